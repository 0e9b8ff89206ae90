//! Making a counterexample smaller: the problem's passes, under one driver, until none helps.

use super::record::{Budget, Record};
use super::search::is_heavy;
use crate::puzzle::{Lab, Trial, Verdict};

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
    let mut finished = prediction_comes_true(record) || shrink(record);
    if record.counterexample().input.len() > UNREADABLE.max(first.input.len()) {
        // The graver failure needs a large input, and the first one teaches more.
        record.pursue(record.failure(first));
        finished = shrink(record);
    }
    finished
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

/// Whether it got to the end. The record keeps the result, and never runs an input twice.
fn shrink(record: &mut Record) -> bool {
    loop {
        let mut improved = false;
        for pass in 0.. {
            match run_pass(record, pass) {
                _ if record.is_spent() => return false,
                Some(helped) => improved |= helped,
                None => break,
            }
        }
        if !improved {
            return true;
        }
    }
}

/// Whether the pass helped, or `None` if there is no such pass.
fn run_pass(record: &mut Record, pass: usize) -> Option<bool> {
    let (mut resume_at, mut helped) = (0, false);
    loop {
        let current = record.counterexample().input.clone();
        let candidates = record.problem.reductions(&current).into_iter().nth(pass)?;
        let success = candidates.enumerate().skip(resume_at).find(|(_, candidate)| {
            if record.would_improve(candidate) {
                record.try_all(std::slice::from_ref(candidate));
            }
            record.is_spent() || record.counterexample().input != current
        });
        match success {
            Some((index, _)) if !record.is_spent() => (resume_at, helped) = (index, true),
            _ => return Some(helped),
        }
    }
}
