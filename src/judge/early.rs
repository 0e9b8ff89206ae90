//! Telling how a program does on the caller's own inputs, long before the report is ready.

use super::error::Halt;
use super::log::{Budget, TrialLog};
use super::options::Options;
use crate::puzzle::Trial;

/// The inputs that [`Options::on_input`] has yet to hear of.
pub(super) struct PendingInputs<'a> {
    options: &'a Options,
    inputs: &'a [String],
    indices: Vec<usize>,
}

impl<'a> PendingInputs<'a> {
    /// `inputs` begin with the caller's.
    pub fn new(options: &'a Options, inputs: &'a [String]) -> Self {
        Self { options, inputs, indices: (0..options.inputs.len()).collect() }
    }

    /// Other output than an answer may be a habit's, so it is only told once those are set aside.
    pub fn tell_if(
        &mut self,
        log: &mut TrialLog,
        is_clear: fn(&Trial) -> bool,
    ) -> Result<(), Halt> {
        let Some(listener) = &self.options.on_input else { return Ok(()) };
        for index in std::mem::take(&mut self.indices) {
            let input = &self.inputs[index];
            if log.try_one(input, &mut Budget::patient(1))?.is_some_and(is_clear)
                && let Some(trial) = log.confirmed(input)?
            {
                listener(index, trial.verdict);
            } else {
                self.indices.push(index);
            }
        }
        Ok(())
    }
}
