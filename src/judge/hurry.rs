//! A hang shows long before the time limit, so the runs that look into one get little time.

use std::time::Duration;

use super::record::{Budget, Record};
use crate::program::Ending;
use crate::puzzle::{Subject, Trial, Verdict};

/// Runs `work` in a hurry if `first` timed out. Its counterexample then gets the whole limit, and
/// stands only if it passes that too.
pub(super) fn if_timed_out<T>(
    record: &mut Record,
    first: &Trial,
    work: impl FnOnce(&mut Record) -> T,
) -> T {
    if first.verdict != Verdict::TimeLimit {
        return work(record);
    }
    // A warm run is timed by the wall clock, which a busy machine stretches.
    let runs = record.observations().iter().map(|seen| &seen.run);
    let measured = runs.filter(|run| !run.is_warm && run.ending == Ending::Success);
    let usual = measured.map(|run| run.cpu).max();
    let patience = usual.map_or(Duration::MAX, |usual| (4 * usual).max(Duration::from_millis(150)));
    let (full, count) = (record.limits, record.observations().len());
    record.limits = full.hurried(patience);
    let result = work(record);
    record.limits = full;

    let smallest = record.counterexample().input.clone();
    record.forget_time_outs(count);
    record.budget = Budget::stage(record.bench.runs + 1);
    record.pursue(record.failure(first));
    record.try_all(&[smallest]);
    result
}
