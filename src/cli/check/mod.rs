//! `gridjudge check`

mod arguments;
mod signals;
mod sources;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use clap::ArgMatches;
use gridjudge::view::{self, Format};
use gridjudge::{
    Batch, Counterexample, Options, Report, Skip, Submission, Text, Verdict, printable, text,
};

use super::exit::{Failure, Outcome, Status};
use super::output::Output;
use super::target::Target;
use super::{Console, files};
pub use arguments::define;
use sources::{Candidate, Search};

pub fn run(matches: &ArgMatches, console: &Console) -> Outcome {
    let paths = |id| matches.get_many::<PathBuf>(id).into_iter().flatten().map(PathBuf::as_path);
    let inputs: Vec<_> = paths("input").collect();
    let options = arguments::options(matches, &inputs, console)?;
    let mut search =
        Search::new(&options, matches.get_many("exclude").into_iter().flatten().collect());
    paths("source").try_for_each(|path| search.visit(path))?;
    let Search { mut candidates, mut seen, mut batch, .. } = search;
    if let Some(words) = matches.get_many::<OsString>("command") {
        seen.extend(words.clone().map(PathBuf::from));
        let submission = Submission::Command(words.cloned().collect());
        candidates.push(Candidate { submission, is_named: true });
    }

    let mut in_use: Vec<_> = seen.iter().map(PathBuf::as_path).chain(inputs.clone()).collect();
    let save = Target::of(matches, "save", &in_use)?;
    if matches.contains_id("save") && candidates.len() > 1 {
        return Err(Failure(Text::new(
            "--save takes one source at a time",
            "--save는 소스 파일이 하나일 때만 쓸 수 있습니다",
        )));
    }
    in_use.extend(save.as_ref().map(Target::path));
    let mut output = Output::new(matches, &in_use, console)?;
    output.style.input_name = save.as_ref().map(Target::name);
    let prints_board = matches.contains_id("save") && save.is_none();
    if prints_board {
        output.leave_standard_output()?;
    }

    let status = match judge_all(&candidates, &options, &inputs, &mut batch, console) {
        Some(Status::Interrupted) => return Ok(Status::Interrupted),
        Some(status) => status,
        None => {
            let skipped = batch.skipped().unwrap_or_default();
            return Err(Failure(Text::from_fn(|locale| {
                let nothing = Text::new("there is nothing to judge.", "채점할 파일이 없습니다.");
                format!("{} {}", nothing.get(locale), skipped.get(locale)).trim_end().to_owned()
            })));
        }
    };
    // If one of the two can't be written, the other still is.
    let saved = batch.reports().next().and_then(shown_counterexample).map_or(Ok(()), |found| {
        let write = |out: &mut dyn Write| out.write_all(found.input.as_bytes());
        match &save {
            Some(save) => save.write(console, write),
            None if prints_board => files::print(write),
            None => Ok(()),
        }
    });
    draw(&batch, candidates.len(), &output, console).and(saved).map(|()| status)
}

/// The logic's, if that is wrong too.
fn shown_counterexample(report: &Report) -> Option<Counterexample<'_>> {
    report.logic().and_then(|logic| logic.counterexample).or(report.counterexample())
}

fn draw(batch: &Batch, tried: usize, output: &Output, console: &Console) -> Result<(), Failure> {
    let skipped = batch.skipped();
    if tried == 1 && skipped.is_none() {
        return batch.reports().try_for_each(|report| {
            output.draw(console, |style, out| view::report(report, style, out))
        });
    }
    if let Some(skipped) = skipped.filter(|_| output.style.format == Format::Json) {
        console.note(&skipped);
    }
    output.draw(console, |style, out| view::batch(batch, style, out))
}

/// The worst status, unless all were skipped. One source's trouble doesn't keep the others from
/// being judged.
fn judge_all(
    candidates: &[Candidate],
    options: &Options,
    inputs: &[&Path],
    batch: &mut Batch,
    console: &Console,
) -> Option<Status> {
    signals::set_on_interrupt(&options.stop);
    let mut worst = None;
    for Candidate { submission, is_named } in candidates {
        let path = if let Submission::Source(path) = submission { Some(path) } else { None };
        let name = printable(
            &path.and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy(),
        );
        let checked = gridjudge::check(
            submission,
            options,
            &console.progress(text!("Checking {name}", "{name} 채점 중")),
        );
        if options.stop.load(Ordering::Relaxed) {
            return Some(Status::Interrupted);
        }
        if let Some(reason) = Skip::after_check(&checked).filter(|_| !is_named) {
            batch.add_skipped(reason);
            continue;
        }
        let status = match checked {
            Ok(report) => {
                let accepted = report.verdict() == Verdict::Accepted;
                batch.add_report(report);
                if accepted { Status::Success } else { Status::Failed }
            }
            Err(error) => {
                let input =
                    error.input().map(|index| Failure::in_file(inputs[index], &error.text()));
                let Failure(cause) = input.unwrap_or_else(|| Failure(error.text()));
                if let Some(path) = path {
                    batch.add_unjudged(path.clone(), cause.clone());
                }
                match path.filter(|_| error.input().is_none()) {
                    Some(path) => Failure::in_file(path, &cause),
                    None => Failure(cause),
                }
                .report(console)
            }
        };
        worst = worst.max(Some(status));
    }
    worst
}
