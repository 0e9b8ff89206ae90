//! What every problem offers. It trades in input and answer text, never in grids, so that the
//! commands, the judge and the views know no problem by name.

use std::io::Read;

use crate::{InputError, Text};

/// How far a long job has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Units of work done.
    pub done: u64,
    /// The most that there can be. A job may end sooner.
    pub total: u64,
}

/// A problem from the list in [`problems`](crate::problems).
pub trait Problem: Sync {
    /// The name on the command line and in JSON.
    fn name(&self) -> &'static str;

    /// The number on the online judge, if it has one.
    fn number(&self) -> Option<u32>;

    /// The title of its statement.
    fn title(&self) -> Text;

    /// The answer, without a final newline. A long job calls `progress` now and then.
    ///
    /// # Errors
    ///
    /// If `input` can't be read, isn't an input of this problem, or is past the solver's limits.
    fn solve(
        &self,
        input: &mut dyn Read,
        progress: &dyn Fn(Progress),
    ) -> Result<String, InputError>;
}
