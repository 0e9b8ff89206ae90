//! Which problem a program is for, when neither the user nor its path says.

use std::time::Duration;

use super::CheckError;
use super::bench::Bench;
use super::error::Cause;
use super::observation::Observation;
use crate::problems;
use crate::program::Feed;
use crate::puzzle::Problem;
use crate::text::printable;

/// A probe is a tiny board. A program for another problem may well hang on it.
const PROBE_TIME: Duration = Duration::from_secs(1);

/// The problems whose probes the program answers. Only the very first start may stall by chance.
fn answered(bench: &mut Bench, feed: Feed) -> Result<Vec<&'static dyn Problem>, CheckError> {
    let mut answered = Vec::new();
    for &problem in problems::all() {
        let patience = bench.options.time_limit.unwrap_or_default().max(PROBE_TIME);
        let (probe, limits) = (problem.probe(), bench.limits(problem).hurried(patience));
        let mut seen = bench.run(problem, &[&probe], feed, &limits)?;
        if bench.runs == 1 && seen.iter().any(Observation::timed_out) {
            seen = bench.run(problem, &[&probe], feed, &limits)?;
        }
        answered.extend(seen.iter().any(Observation::holds_answer).then_some(problem));
    }
    Ok(answered)
}

pub(super) fn by_answers(bench: &mut Bench) -> Result<&'static dyn Problem, CheckError> {
    let feed = Feed { in_files: true, counted: false };
    let mut answered = match answered(bench, feed)? {
        none if none.is_empty() => answered(bench, Feed { counted: true, ..feed })?,
        some => some,
    };
    // A probe says nothing for its problem if the answer to another would have passed it too.
    let passes_probe = |solver: &dyn Problem, problem: &dyn Problem| {
        let solve = |by: &dyn Problem| by.solve(&mut problem.probe().as_bytes(), &|_| {}).ok();
        solver.name() != problem.name() && solve(solver) == solve(problem)
    };
    let candidates = answered.clone();
    answered.retain(|&problem| !candidates.iter().any(|&other| passes_probe(other, problem)));
    let path = bench.program.source().map(|source| printable(&source.path.to_string_lossy()));
    let hints = bench.program.hints.iter().filter(|hint| hint.explains_a_failure());
    let hints = hints.map(|hint| hint.text(path.as_deref().unwrap_or_default()));
    only(&answered).ok_or_else(|| Cause::UnknownProblem(hints.collect()).into())
}

pub(super) fn only<T: Copy>(items: &[T]) -> Option<T> {
    items.first().copied().filter(|_| items.len() == 1)
}
