//! Which problem a program is for, when neither the user nor its path says.

use std::time::Duration;

use super::CheckError;
use super::bench::{Bench, holds_answer};
use super::error::Cause;
use crate::program::Hint;
use crate::{Problem, problems};

/// A probe is a tiny board. A program for another problem may well hang on it.
const PROBE_TIME: Duration = Duration::from_secs(1);

pub(super) fn by_answers(
    bench: &mut Bench,
    hints: &[Hint],
) -> Result<&'static dyn Problem, CheckError> {
    let mut answered = Vec::new();
    for &problem in problems::all() {
        let limits = bench
            .limits(problem)
            .hurried(bench.options.time_limit.unwrap_or_default().max(PROBE_TIME));
        let trials = bench.run(problem, &[&problem.probe()], &limits)?;
        answered.extend(trials.iter().any(holds_answer).then_some(problem));
    }
    // A probe says nothing for its problem if the answer to another would have passed it too.
    let passes_probe = |solver: &dyn Problem, problem: &dyn Problem| {
        let solve = |by: &dyn Problem| by.solve(&mut problem.probe().as_bytes(), &|_| {}).ok();
        solver.name() != problem.name() && solve(solver) == solve(problem)
    };
    let candidates = answered.clone();
    answered.retain(|&problem| !candidates.iter().any(|&other| passes_probe(other, problem)));
    let hints = hints.iter().filter(|hint| hint.hides_the_logic()).cloned();
    only(&answered).ok_or_else(|| Cause::UnknownProblem(hints.collect()).into())
}

pub(super) fn only<T: Copy>(items: &[T]) -> Option<T> {
    items.first().copied().filter(|_| items.len() == 1)
}
