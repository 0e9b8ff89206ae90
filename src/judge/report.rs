//! What a check found.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use super::{Options, Submission};
use crate::problem::{Diagnosis, Trial};
use crate::program::{Ending, Hint};
use crate::{Language, Problem, Verdict};

/// The outcome of [`check`](crate::check). Pass it to [`view::reports`](crate::view::reports).
pub struct Report {
    pub(crate) source: Option<PathBuf>,
    pub(crate) language: Option<&'static Language>,
    /// Unknown only for a program that didn't build.
    pub(crate) problem: Option<&'static dyn Problem>,
    /// Whether the program's answers told the problem.
    pub(crate) guessed: bool,
    pub(crate) verdict: Verdict,
    pub(crate) seed: u64,
    pub(crate) runs: usize,
    /// What a compiler that failed said, and how it ended.
    pub(crate) build: Option<(String, Ending)>,
    pub(crate) failure: Option<Trial>,
    /// What another run on the failing input printed, if that differs.
    pub(crate) other_output: Option<String>,
    /// Whether shrinking ended for lack of runs or time.
    pub(crate) cut_short: bool,
    pub(crate) passed: usize,
    pub(crate) wrong: usize,
    pub(crate) slowest: Duration,
    pub(crate) time_limit: Duration,
    pub(crate) megabytes: u64,
    pub(crate) hints: Vec<Hint>,
    /// `None` when the answers weren't looked into.
    pub(crate) diagnosis: Option<Diagnosis>,
}

/// An input within the official limits that a program fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample<'a> {
    /// Ready to paste.
    pub input: &'a str,
    /// The right answer.
    pub expected: &'a str,
    /// What the program printed, without trailing whitespace. A long output loses its middle.
    pub output: &'a str,
}

impl Report {
    pub(super) fn new(submission: &Submission, options: &Options) -> Self {
        Self {
            source: match submission {
                Submission::Source(path) => Some(path.clone()),
                Submission::Command(_) => None,
            },
            language: None,
            problem: options.problem,
            guessed: false,
            verdict: Verdict::Accepted,
            seed: options.seed,
            runs: 0,
            build: None,
            failure: None,
            other_output: None,
            cut_short: false,
            passed: 0,
            wrong: 0,
            slowest: Duration::ZERO,
            time_limit: Duration::ZERO,
            megabytes: 0,
            hints: Vec::new(),
            diagnosis: None,
        }
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The problem that the program was judged on. One that didn't build may have none.
    pub fn problem(&self) -> Option<&'static dyn Problem> {
        self.problem
    }

    /// How often the program was started.
    pub fn runs(&self) -> usize {
        self.runs
    }

    /// The smallest failing input that was found.
    pub fn counterexample(&self) -> Option<Counterexample<'_>> {
        let Trial { input, expected, output, .. } = self.failure.as_ref()?;
        Some(Counterexample { input, expected, output })
    }

    /// The compiler's complaint, or the end of the failing run's standard error.
    pub fn message(&self) -> Option<&str> {
        let errors =
            self.failure.as_ref().map(|trial| &trial.errors).filter(|errors| !errors.is_empty());
        self.build.as_ref().map(|(message, _)| message).or(errors).map(String::as_str)
    }

    /// The ids of the mistakes that the program has, all together.
    pub fn mistakes(&self) -> Vec<&'static str> {
        self.diagnosis
            .iter()
            .flat_map(|diagnosis| &diagnosis.findings)
            .map(|finding| finding.id)
            .collect()
    }

    /// The ids of the remarks about the file.
    pub fn hints(&self) -> Vec<&'static str> {
        self.hints.iter().map(Hint::id).collect()
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Report")
            .field("verdict", &self.verdict)
            .field("counterexample", &self.counterexample())
            .field("mistakes", &self.mistakes())
            .finish_non_exhaustive()
    }
}
