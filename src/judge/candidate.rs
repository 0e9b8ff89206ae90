//! A built program, as it is handed to the judge.

use super::harness::{Harness, Setting};
use super::options::Options;
use super::task::Task;
use crate::program::{Hint, Runner, Source};
use crate::puzzle::Progress;

#[derive(Clone, Copy)]
pub(crate) struct Candidate<'a> {
    pub runner: &'a dyn Runner,
    /// `None` for a user's own command.
    pub source: Option<&'a Source>,
    /// What its text and its build suggest.
    pub hints: &'a [Hint],
    /// See [`Setting::is_lenient`].
    pub is_lenient: bool,
    pub options: &'a Options,
    pub progress: &'a dyn Fn(Progress),
}

impl<'a> Candidate<'a> {
    pub(super) fn harness(&self, problem: Task<'a>, may_be_warm: bool) -> Harness<'a> {
        let Options { seed, time_limit, .. } = *self.options;
        let setting =
            Setting { problem, seed, time_limit, may_be_warm, is_lenient: self.is_lenient };
        Harness::new(self.runner, self.source, setting, self.progress)
    }
}
