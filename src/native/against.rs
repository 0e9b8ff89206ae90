//! Building the programs that stand in for a problem, and running its generator.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::build::{Built, build};
use super::launch::Program;
use super::run::Stop;
use super::runner::ProcessRunner;
use super::warm::Host;
use crate::judge::{Against, Candidate, CheckError, Options};
use crate::program::{Ending, Job, Limits, Source, excerpt};
use crate::puzzle::{InputFormat, OwnFormat};
use crate::text;
use crate::text::{Text, printable};

const GENERATED: u64 = 100;
const GENERATOR: Limits = Limits::new(Duration::from_secs(10), Duration::from_secs(10), 2048);

/// A program that is taken to be right.
pub(super) struct Friend {
    program: Box<Program>,
    host: Option<Host>,
}

impl Friend {
    pub fn build(path: &Path, options: &Options, stop: Stop) -> Result<Self, CheckError> {
        let name = printable(&path.to_string_lossy());
        let blame = |cause: Text| {
            CheckError::against(
                text!("--against {name}: {cause}", "--against {name}: {cause}"; cause),
            )
        };
        let source = Source::read(path, None).map_err(|error| blame(error.text()))?;
        match build(&source, stop).map_err(|error| blame(error.text()))? {
            Built::Program(program) => Ok(Self {
                program,
                host: (!options.cold).then(|| Host::build(&source, stop)).flatten(),
            }),
            Built::Rejected(message, _) => {
                let said = quoted(&message);
                Err(blame(text!("it doesn't build:\n{said}", "빌드되지 않습니다:\n{said}")))
            }
        }
    }
}

/// Gives `work` each of `friends` as a candidate, after those that are `ready`.
pub(super) fn with_runners<T>(
    friends: &[Friend],
    ready: &[Candidate],
    options: &Options,
    work: &dyn Fn(&[Candidate]) -> T,
) -> T {
    let Some((Friend { program, host }, rest)) = friends.split_first() else { return work(ready) };
    ProcessRunner::with(program, host.as_ref(), options.jobs, &|| options.stopped(), |runner| {
        let friend = Candidate {
            runner,
            source: program.source(),
            hints: &[],
            is_lenient: false,
            options,
            progress: &|_| {},
        };
        with_runners(rest, &[ready, &[friend]].concat(), options, work)
    })
}

pub(super) fn format<'a>(
    against: &'a Against,
    seed: u64,
    stop: Stop,
) -> Result<OwnFormat<'a>, CheckError> {
    let mut format = OwnFormat { description: against.description.as_ref(), generated: Vec::new() };
    for index in (1..=GENERATED).filter(|_| !against.generator.is_empty()) {
        // Generators take a seed of 31 bits.
        let seed = (seed % 1_000_000) * GENERATED + index;
        let words = [&against.generator[..], &[OsString::from(seed.to_string())]].concat();
        let run = Program::from_command(&words)?.run(Job::new("", GENERATOR), stop)?;
        let blame = |cause: Text| {
            CheckError::against(
                text!("--generator, with seed {seed}: {cause}", "--generator(시드 {seed}): {cause}"; cause),
            )
        };
        if run.ending != Ending::Success || run.output.trim().is_empty() {
            let said = quoted(&run.errors);
            return Err(blame(text!(
                "it failed, or printed nothing\n{said}",
                "실패했거나 아무것도 출력하지 않았습니다\n{said}"
            )));
        }
        let input =
            format.admit(&mut run.output.as_bytes()).map_err(|error| blame(error.text()))?;
        format.generated.push(input);
    }
    Ok(format)
}

fn quoted(message: &str) -> String {
    excerpt(message)
        .lines()
        .take(12)
        .map(|line| format!("  | {}", printable(line)))
        .collect::<Vec<_>>()
        .join("\n")
}
