//! From a file or a command to its report: build it, and hand the judge a runner for it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;

use super::build::{Built, build};
use super::launch::Program;
use super::neighbour::missed_neighbour;
use super::runner::ProcessRunner;
use super::warm::Host;
use crate::judge::{self, Candidate, CheckError, Options, Report};
use crate::program::Source;
use crate::puzzle::{Definition, Progress};

/// What is to be judged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Submission {
    /// A source file, which is built in a temporary folder.
    Source(PathBuf),
    /// A program and its arguments. No shell sees them.
    Command(Vec<OsString>),
}

/// Judges a program, and looks for the smallest input that it gets wrong.
///
/// What is built from a source can write only in its own temporary folder, and has no network,
/// as far as the system can see to that. It still reads what the caller can. A command has all of
/// the caller's rights.
///
/// ```no_run
/// use gridjudge::{Options, Submission, check};
///
/// let report = check(&Submission::Source("21609/Main.java".into()), &Options::default(), &|_| {})?;
/// if let Some(counterexample) = report.counterexample() {
///     println!("{:?} on\n{}", report.mistakes(), counterexample.input);
/// }
/// # Ok::<(), gridjudge::CheckError>(())
/// ```
///
/// # Errors
///
/// If the source or an input can't be read, a compiler is missing, the problem can't be told, or
/// the check is stopped. A program that fails, or doesn't build, is a [`Report`].
pub fn check(
    submission: &Submission,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, CheckError> {
    match submission {
        Submission::Source(path) => check_source(path, options, progress),
        Submission::Command(words) => {
            check_program(&Program::from_command(words)?, None, None, options, progress)
        }
    }
}

fn check_source(
    path: &Path,
    options: &Options,
    progress: &dyn Fn(Progress),
) -> Result<Report, CheckError> {
    let source = Source::read(path, options.language)?;
    let named = match options.definition() {
        Some(asked) => Some(asked),
        None => judge::problem_in_path(path)?,
    };
    progress(Progress { done: 0, total: 1 });
    let stop = &|| options.stopped();
    let (built, host) = thread::scope(|scope| {
        let host = (!options.cold).then(|| scope.spawn(|| Host::build(&source, stop)));
        (build(&source, stop), host.and_then(|host| host.join().ok().flatten()))
    });
    let mut report = match built? {
        Built::Rejected(message, ending) => {
            Report::rejected(&source, named, options.seed, message, ending)
        }
        Built::Program(program) => {
            check_program(&program, host.as_ref(), named, options, progress)?
        }
    };
    if let Some(hint) = report.message().and_then(|message| missed_neighbour(path, message)) {
        report.add_hint(hint);
    }
    Ok(report)
}

fn check_program(
    program: &Program,
    host: Option<&Host>,
    named: Option<&'static Definition>,
    options: &Options,
    progress: &dyn Fn(Progress),
) -> Result<Report, CheckError> {
    ProcessRunner::with(program, host, options.jobs, &|| options.stopped(), |runner| {
        let (source, hints) = (program.source(), &program.hints);
        judge::judge(Candidate { runner, source, hints, options, progress }, named)
    })
}
