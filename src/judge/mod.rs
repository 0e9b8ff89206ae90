//! Judging a program: build it, tell its problem, and hand it to the stages of [`inquiry`].

mod batch;
mod bench;
mod early;
mod error;
mod habits;
mod hint;
mod hurry;
mod identify;
mod inquiry;
mod locate;
mod observation;
mod path;
mod record;
mod remarks;
mod report;
mod search;
mod shrink;
mod skip;
mod steady;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

pub use batch::Batch;
pub(crate) use batch::{Skipped, Unjudged};
pub use error::CheckError;
pub(crate) use locate::Kind;
pub use locate::Location;
pub(crate) use path::{Solution, members};
pub(crate) use report::Fault;
pub use report::{Counterexample, Logic, Report};
pub use skip::Skip;

use crate::program::{self, Built, Host, Language, Program, Source};
use crate::puzzle::{Problem, Progress, Verdict};
use bench::Bench;
use error::Cause;
use hint::Hint;
use record::Record;

/// What is to be judged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Submission {
    /// A source file, which is built in a temporary folder.
    Source(PathBuf),
    /// A program and its arguments. No shell sees them.
    Command(Vec<OsString>),
}

/// How to judge. Start from [`Options::default`].
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// By default the source's path tells, or else the program's answers do.
    pub problem: Option<&'static dyn Problem>,
    /// By default the source's extension tells.
    pub language: Option<&'static Language>,
    /// Inputs to try before the suite, as they were saved.
    pub inputs: Vec<Vec<u8>>,
    /// Picks the random boards. The same seed gives the same report.
    pub seed: u64,
    /// CPU time for each run, in place of the problem's own limit.
    pub time_limit: Option<Duration>,
    /// Runs at a time; by default, one for each processor.
    pub jobs: Option<NonZero<usize>>,
    /// Starts the program afresh for every run. Otherwise Python, Java and Kotlin are searched in a
    /// process that is started once, which gives the same report sooner.
    pub cold: bool,
    /// Hears the index and the verdict of each of `inputs` as soon as that is known. Debugging
    /// prints and the like are set aside for this.
    pub on_input: Option<InputListener>,
    /// Set this from another thread to end the check early and cleanly.
    pub stop: Arc<AtomicBool>,
}

type InputListener = Arc<dyn Fn(usize, Verdict) + Send + Sync>;

impl Options {
    fn stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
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
    let mut report = Report::new(submission, options);
    let (built, host) = match submission {
        Submission::Command(words) => (Built::Program(Program::from_command(words)?.into()), None),
        Submission::Source(path) => {
            let source = Source::read(path, options.language)?;
            report.language = Some(source.language);
            report.hints = source.hints.iter().cloned().map(Hint::File).collect();
            if report.problem.is_none() {
                report.problem = path::by_path(path)?;
            }
            progress(Progress { done: 0, total: 1 });
            build(&source, options)?
        }
    };
    match built {
        Built::Rejected(message, ending) => {
            report.verdict = Verdict::CompileError;
            report.build = Some((message, ending));
        }
        Built::Program(program) => {
            let named = report.problem;
            if !judge(&program, host.as_ref(), named, options, progress, &mut report)? {
                judge(&program, None, named, options, progress, &mut report)?;
            }
        }
    }
    let complaint = report.source.as_deref().zip(report.message());
    let neighbour = complaint.and_then(|(path, message)| program::missed_neighbour(path, message));
    report.hints.extend(neighbour.map(Hint::File));
    if options.stopped() { Err(Cause::Stopped.into()) } else { Ok(report) }
}

/// The program, and meanwhile what runs it warm.
fn build(source: &Source, options: &Options) -> Result<(Built, Option<Host>), CheckError> {
    let stop = &|| options.stopped();
    thread::scope(|scope| {
        let host = (!options.cold).then(|| scope.spawn(|| Host::build(source, stop)));
        Ok((program::build(source, stop)?, host.and_then(|host| host.join().ok().flatten())))
    })
}

/// Whether it wrote the report. Without a `host`, it always does.
fn judge(
    program: &Program,
    host: Option<&Host>,
    named: Option<&'static dyn Problem>,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
    report: &mut Report,
) -> Result<bool, CheckError> {
    let mut bench = Bench::new(program, host, options, progress);
    report.hints = program.hints.iter().cloned().map(Hint::File).collect();
    let problem = match (options.problem, named) {
        (Some(asked), _) => asked,
        (None, Some(named)) => match identify::in_place_of(&mut bench, named)? {
            Some(other) => {
                report.hints.push(Hint::OtherProblem { named: named.heading() });
                other
            }
            None => named,
        },
        (None, None) => {
            report.guessed = true;
            identify::by_answers(&mut bench)?
        }
    };
    report.problem = Some(problem);
    report.code = program.source().into_iter().flat_map(Source::lines).map(Into::into).collect();
    thread::scope(|scope| {
        // Right or wrong, such a program is run with checks, so that build starts now.
        if program.language().is_some_and(Language::has_undefined_behaviour) {
            scope.spawn(|| _ = program.watcher(&|| options.stopped()));
        }
        inquiry::conduct(Record::new(bench, problem), report)
    })
}
