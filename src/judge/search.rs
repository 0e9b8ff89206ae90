//! Running the suite until something fails.

use std::time::Duration;

use super::bench::BATCH;
use super::record::{Budget, Record};
use crate::puzzle::{Subject, Trial, Verdict};

/// After a time-out, the suite goes on looking for a wrong answer until time-outs have taken this.
const SLOW_SUITE_TIME: Duration = Duration::from_millis(2500);

/// An input of this many bytes is there to test speed.
const HEAVY: usize = 32 * 1024;

pub(super) fn is_heavy(input: &str) -> bool {
    input.len() >= HEAVY
}

/// Any other failure is preferred to a time-out. Batches grow, so that a program that fails on
/// everything is run once.
pub(super) fn first_failure(record: &mut Record, inputs: &[String]) -> Option<Trial> {
    record.bench.planned = record.bench.planned.max(record.bench.runs + inputs.len());
    let (mut rest, mut size) = (inputs, 1);
    while !rest.is_empty() && record.error.is_none() {
        let failures = || record.trials().iter().filter(|trial| !trial.passed());
        let timed_out = failures().next().is_some();
        if failures().any(|trial| trial.verdict != Verdict::TimeLimit)
            || record.limits.cpu.saturating_mul(failures().count() as u32) > SLOW_SUITE_TIME
        {
            break;
        }
        // A heavy input runs alone: it is timed more fairly, and not at all after a failure.
        let light = rest.iter().take_while(|input| !is_heavy(input)).count();
        let batch = &rest[..if timed_out { 1 } else { size.min(light).max(1) }];
        record.budget = Budget { last_run: record.bench.runs + batch.len(), ..Budget::UNLIMITED };
        record.try_all(batch);
        // Those after one that passed a limit were abandoned, and come again.
        rest = &rest[rest.iter().take_while(|input| record.has_tried(input)).count()..];
        size = BATCH.min(2 * size);
    }
    let failures = record.trials().iter().filter(|trial| !trial.passed());
    let first = failures.min_by_key(|trial| trial.verdict == Verdict::TimeLimit).cloned()?;
    Some(record.confirmed(first))
}

/// Runs all of the suite that is quick, so that the later stages have many answers to go by.
pub(super) fn survey(record: &mut Record, inputs: &[String]) {
    let light: Vec<_> = inputs.iter().filter(|input| !is_heavy(input)).cloned().collect();
    record.budget = Budget::stage(record.bench.planned);
    record.try_all(&light);
}
