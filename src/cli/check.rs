//! `gridjudge check`

use std::ffi::OsString;
use std::io::Read;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use gridjudge::{
    Language, Locale, Options, Report, Submission, Text, Verdict, printable, problems, text, view,
};

use super::arguments::{self, Explain};
use super::exit::{Failure, Outcome, Status};
use super::files::Input;
use super::output::{self, Output, Target};
use super::{Console, usage};

/// Several times the largest official input, even as UTF-16.
const INPUT_LIMIT_MB: u64 = 16;

pub fn define(locale: Locale) -> Command {
    let ids: Vec<_> = Language::all().iter().map(Language::id).collect();
    let (list, allowed) = (ids.join(", "), ids.join(", "));
    let own = [
        Arg::new("source")
            .value_name("SOURCE")
            .num_args(1..)
            .action(ArgAction::Append)
            .value_parser(value_parser!(PathBuf))
            .required_unless_present("command")
            .explain(
                locale,
                "Source files, or folders of them",
                "소스 파일 또는 소스 파일이 든 폴더",
            ),
        Arg::new("command")
            .value_name("COMMAND")
            .num_args(1..)
            .last(true)
            .value_parser(value_parser!(OsString))
            .conflicts_with_all(["source", "language"])
            .explain(
                locale,
                "A program that is built already, with its arguments",
                "이미 빌드한 프로그램과 그 인자",
            ),
        arguments::problem(locale).long("problem").required(false).explain(
            locale,
            "The problem; by default, the path or the answers tell",
            "문제. 생략하면 경로나 출력을 보고 알아냅니다",
        ),
        Arg::new("language")
            .long("language")
            .value_name("LANGUAGE")
            .value_parser(move |name: &str| Language::find(name).ok_or(allowed.clone()))
            .help(text!("One of {list}", "언어: {list}").get(locale).to_owned()),
        arguments::file_option("input", "FILE").action(ArgAction::Append).explain(
            locale,
            "Try this input first; may be repeated",
            "이 입력으로 먼저 채점합니다. 여러 번 쓸 수 있습니다",
        ),
        arguments::file_option("save", "FILE").explain(
            locale,
            "Write the counterexample to FILE",
            "반례를 FILE에 저장합니다",
        ),
        arguments::seed().explain(
            locale,
            "Picks the random boards; 0 by default",
            "무작위 입력을 정하는 시드. 기본값은 0",
        ),
        Arg::new("time-limit")
            .long("time-limit")
            .value_name("SECONDS")
            .allow_negative_numbers(true)
            .value_parser(seconds)
            .explain(
                locale,
                "CPU time for each run, in place of the problem's",
                "실행 한 번의 CPU 시간 제한(초). 문제의 시간 제한 대신 적용합니다",
            ),
        Arg::new("jobs")
            .long("jobs")
            .value_name("N")
            .value_parser(|text: &str| text.parse::<NonZero<usize>>().or(Err("1, 2, 3, ...")))
            .explain(
                locale,
                "Runs at a time; by default, one for each processor",
                "동시에 실행할 테스트 수. 기본값은 프로세서 수",
            ),
    ];
    usage::command(
        "check",
        &Text::new(
            "Judge a program, find its smallest counterexample and name the mistake",
            "프로그램을 채점하고, 가장 작은 반례와 틀린 이유를 찾습니다",
        ),
        "gridjudge check Main.java\n\
         gridjudge check 14500.py --language pypy\n\
         gridjudge check main.cpp --problem shark --save board.txt -o report.html\n\
         gridjudge check study/\n\
         gridjudge check --problem 21609 -- ./a.out",
        own.into_iter().chain(output::options(locale)),
        locale,
    )
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("0.001 ~ 3600")
}

pub fn run(matches: &ArgMatches, console: &Console) -> Outcome {
    let paths = |id| matches.get_many::<PathBuf>(id).into_iter().flatten().map(PathBuf::as_path);
    let inputs: Vec<_> = paths("input").collect();
    let options = options(matches, &inputs, console)?;
    let sources = paths("source")
        .map(|path| sources_at(path, options.language))
        .collect::<Result<Vec<_>, _>>()?
        .concat();
    let submissions = match matches.get_many::<OsString>("command") {
        Some(words) => vec![Submission::Command(words.cloned().collect())],
        None => sources.iter().cloned().map(Submission::Source).collect(),
    };

    let command = matches.get_many::<OsString>("command").into_iter().flatten().map(Path::new);
    let mut in_use: Vec<_> =
        sources.iter().map(PathBuf::as_path).chain(command).chain(inputs.clone()).collect();
    let save = Target::of(matches, "save", &in_use)?;
    if save.is_some() && submissions.len() > 1 {
        return Err(Failure(Text::new(
            "--save takes one source at a time",
            "--save는 소스 파일이 하나일 때만 쓸 수 있습니다",
        )));
    }
    in_use.extend(arguments::path(matches, "save"));
    let mut output = Output::new(matches, &in_use, console)?;
    output.style.input_name = save.as_ref().map(Target::name);

    let (reports, status) = judge_all(&submissions, &options, &inputs, console);
    if let (Some(save), Some(found)) = (&save, reports.first().and_then(Report::counterexample)) {
        save.write(console, |out| out.write_all(found.input.as_bytes()))?;
    }
    match &reports[..] {
        [] => {}
        [report] if submissions.len() == 1 => {
            output.draw(console, |style, out| view::report(report, style, out))?
        }
        _ => output.draw(console, |style, out| view::reports(&reports, style, out))?,
    }
    Ok(status)
}

fn options(matches: &ArgMatches, inputs: &[&Path], console: &Console) -> Result<Options, Failure> {
    let mut options = Options::default();
    options.problem =
        matches.contains_id("problem").then(|| arguments::chosen_problem(matches)).transpose()?;
    options.language = matches.get_one("language").copied();
    options.seed = matches.get_one("seed").copied().unwrap_or_default();
    options.time_limit = matches.get_one("time-limit").copied();
    options.jobs = matches.get_one("jobs").copied();
    for path in inputs {
        let (mut input, mut bytes) = (Input::open(Some(path), console)?, Vec::new());
        let read = input.reader.by_ref().take(INPUT_LIMIT_MB << 20).read_to_end(&mut bytes);
        if read.map_err(|error| input.blame(&error.into()))? as u64 == INPUT_LIMIT_MB << 20 {
            let cause = text!(
                "at {INPUT_LIMIT_MB} MB, this is past every official limit",
                "{INPUT_LIMIT_MB} MB 이상인 입력은 문제의 제한을 벗어납니다"
            );
            return Err(Failure::in_file(path, &cause));
        }
        options.inputs.push(bytes);
    }
    Ok(options)
}

/// A file, or the source files in and under a folder, hidden ones apart.
fn sources_at(path: &Path, language: Option<&Language>) -> Result<Vec<PathBuf>, Failure> {
    // The other commands take the problem first.
    if let Some(name) =
        path.to_str().filter(|name| problems::find(name).is_some() && !path.exists())
    {
        let advice = text!(
            "no such file or folder. To name the problem, write `--problem {name}`",
            "그런 파일이나 폴더가 없습니다. 문제를 지정하려면 `--problem {name}`처럼 써 주세요"
        );
        return Err(Failure::in_file(path, &advice));
    }
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_shown = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "node_modules")
    };
    let mut sources = Vec::new();
    for entry in walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown)
    {
        let file =
            entry.map_err(|error| super::files::file_failure(path, &error.into()))?.into_path();
        let wanted =
            language.map_or(Language::of_file(&file).is_some(), |language| language.claims(&file));
        sources.extend((wanted && file.is_file()).then_some(file));
    }
    if sources.is_empty() {
        return Err(Failure::in_file(
            path,
            &Text::new("this folder has no source files", "폴더에 소스 파일이 없습니다"),
        ));
    }
    Ok(sources)
}

/// One source's trouble doesn't keep the others from being judged.
fn judge_all(
    submissions: &[Submission],
    options: &Options,
    inputs: &[&Path],
    console: &Console,
) -> (Vec<Report>, Status) {
    // Programs run in groups of their own, which Ctrl-C doesn't reach. The judge has to end them.
    let stop = Arc::clone(&options.stop);
    _ = ctrlc::set_handler(move || stop.store(true, Ordering::Relaxed));

    let (mut reports, mut worst) = (Vec::new(), Status::Success);
    for submission in submissions {
        let path = if let Submission::Source(path) = submission { Some(path) } else { None };
        let name = printable(
            &path.and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy(),
        );
        let checked = gridjudge::check(
            submission,
            options,
            &console.progress(text!("Checking {name}", "{name} 채점 중")),
        );
        let status = match checked {
            _ if options.stop.load(Ordering::Relaxed) => return (Vec::new(), Status::Interrupted),
            Ok(report) => {
                let accepted = report.verdict() == Verdict::Accepted;
                reports.push(report);
                if accepted { Status::Success } else { Status::Failed }
            }
            Err(error) => match (error.input(), path) {
                (Some(index), _) => Failure::in_file(inputs[index], &error.text()),
                (None, Some(path)) => Failure::in_file(path, &error.text()),
                (None, None) => Failure(error.text()),
            }
            .report(console),
        };
        worst = worst.max(status);
    }
    (reports, worst)
}
