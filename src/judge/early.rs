//! Telling how a program does on the caller's own inputs, long before the report is ready.

use super::record::{Budget, Record};
use crate::puzzle::Trial;

/// The inputs, with their indices, that [`Options::on_input`](super::Options) has yet to hear of.
pub(super) struct Untold<'a>(Vec<(usize, &'a String)>);

impl<'a> Untold<'a> {
    pub fn new(record: &Record, inputs: &'a [String]) -> Self {
        let options = record.bench.options;
        let count = options.on_input.as_ref().map_or(0, |_| options.inputs.len());
        Self(inputs.iter().enumerate().take(count).collect())
    }

    /// Other output than an answer may be a habit's, so it is only told once those are set aside.
    pub fn tell_if(&mut self, record: &mut Record, is_clear: impl Fn(&Trial) -> bool) {
        let Some(listener) = &record.bench.options.on_input else { return };
        self.0.retain(|&(index, input)| {
            record.budget = Budget::UNLIMITED;
            let trial = record.try_all(std::slice::from_ref(input)).pop().flatten();
            let clear = trial.filter(&is_clear).map(|trial| record.confirmed(trial));
            let clear = clear.filter(|_| !record.is_misled);
            clear.map(|trial| listener(index, trial.verdict)).is_none()
        });
    }
}
