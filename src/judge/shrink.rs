//! Making a counterexample smaller, by real runs.

use std::convert::Infallible;

use super::record::{Budget, Record};
use super::search::is_heavy;
use crate::puzzle::{Failing, Pass, Subject, Trial, Verdict, shrink};

/// Nobody follows a counterexample of this many bytes by hand.
const UNREADABLE: usize = 1024;

/// Whether it got to the end of its passes. `record` is left pursuing the result, so that a later
/// stage may still improve on it.
pub(super) fn smallest(record: &mut Record, first: &Trial, budget: Budget) -> bool {
    record.budget = budget;
    if first.verdict == Verdict::TimeLimit && is_heavy(&first.input) {
        // Shrinking this would only find the size at which the clock happens to decide.
        record.pursue(record.failure(first));
        return true;
    }
    let alike = record.trials().iter().filter(|trial| trial.verdict == first.verdict);
    let gravest =
        alike.map(|trial| record.failure(trial)).max_by_key(|&(_, form, symptom)| (form, symptom));
    record.pursue(gravest.unwrap_or(record.failure(first)));
    let mut finished = prediction_comes_true(record) || to_the_end(record);
    if record.counterexample().input.len() > UNREADABLE.max(first.input.len()) {
        // The graver failure needs a large input, and the first one teaches more.
        record.pursue(record.failure(first));
        finished = to_the_end(record);
    }
    finished
}

fn to_the_end(record: &mut Record) -> bool {
    let Ok(()) = shrink(record);
    !record.is_spent()
}

/// Where the answers show what the program does, its smallest failure is found in memory.
fn prediction_comes_true(record: &mut Record) -> bool {
    let (problem, seed) = (record.problem, record.bench.options.seed);
    let predicted =
        record.counterexample().answered().then(|| problem.predict(record.trials(), seed));
    predicted.flatten().is_some_and(|input| {
        record.try_all(std::slice::from_ref(&input));
        problem.measure(&input) == problem.measure(&record.counterexample().input)
    })
}

/// The record keeps the result, and never runs an input twice.
impl Failing for Record<'_> {
    type Input = String;
    type Error = Infallible;

    fn passes(&self) -> Vec<Pass> {
        self.problem.reductions(&self.counterexample().input)
    }

    fn take(&mut self, candidate: String) -> Result<bool, Infallible> {
        Ok(self.would_improve(&candidate) && {
            self.try_all(std::slice::from_ref(&candidate));
            self.counterexample().input == candidate
        })
    }

    fn is_spent(&self) -> bool {
        Record::is_spent(self)
    }
}
