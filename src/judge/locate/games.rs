//! Choosing a few inputs, and watching a program's variables on each.

use super::align::Game;
use super::location::NotLocated;
use super::tracing::Tracer;
use crate::judge::log::TrialLog;
use crate::program::{Interest, ProgramError, Sight};
use crate::puzzle::{ReferenceRun, Trial};

/// Games that it gets right show how it keeps the state. Of those that it gets wrong, the
/// counterexample is often too plain to tell the steps apart.
const PASSED: usize = 4;
const FAILED: usize = 4;

pub(super) const RUNS: usize = PASSED + FAILED;

/// Larger inputs have long traces, and teach nothing more.
const LARGEST_INPUT: usize = 500;
/// A short input may still describe a large board.
const MOST_CELLS: usize = 200;

pub(super) struct Watched<'a> {
    /// One for each game.
    pub trials: Vec<&'a Trial>,
    pub games: Vec<Game>,
}

/// The counterexample, and the small games that come first by `key`. Those that pass lead.
pub(super) fn chosen<'a, K: Ord>(
    log: &'a TrialLog,
    failure: &'a Trial,
    key: impl Fn(&ReferenceRun) -> K,
) -> Vec<(&'a Trial, ReferenceRun)> {
    let with_game =
        |trial: &'a Trial| Some((trial, log.harness.problem.model?.watched_run(&trial.input)?));
    let is_of_use = |trial: &&Trial| {
        trial.answered() && trial.input.len() <= LARGEST_INPUT && trial.input != failure.input
    };
    let mut small: Vec<_> = log.trials().iter().filter(is_of_use).filter_map(with_game).collect();
    small.retain(|(_, right)| right.size().0 * right.size().1 <= MOST_CELLS);
    small.sort_by_cached_key(|(_, right)| key(right));
    let (passed, failed): (Vec<_>, Vec<_>) =
        small.into_iter().partition(|(trial, _)| trial.passed());
    let failed = with_game(failure).into_iter().chain(failed).take(FAILED);
    passed.into_iter().take(PASSED).chain(failed).collect()
}

/// A run whose answer changes under the tracer is left out.
pub(super) fn watch<'a>(
    tracer: &Tracer,
    chosen: &[(&'a Trial, ReferenceRun)],
    sight: Sight,
) -> Result<Result<Watched<'a>, NotLocated>, ProgramError> {
    let interest =
        |right: &ReferenceRun| Interest::State(Sight { side: right.longest_list(), ..sight });
    let jobs: Vec<_> =
        chosen.iter().map(|(trial, right)| (&*trial.input, interest(right))).collect();
    let runs = tracer.watch(&jobs)?;
    if runs.iter().all(|run| run.trace.visits.is_empty()) {
        return Ok(Err(NotLocated::NotStarted));
    }
    let (mut trials, mut games) = (Vec::new(), Vec::new());
    for (run, &(trial, ref right)) in runs.into_iter().zip(chosen) {
        if run.trace.is_cut_off || run.trial.is_some_and(|again| again.output == trial.output) {
            trials.push(trial);
            games.push(Game { right: right.clone(), trace: run.trace, has_passed: trial.passed() });
        }
    }
    let has_a_failure = games.iter().any(|game| !game.has_passed);
    Ok(if has_a_failure { Ok(Watched { trials, games }) } else { Err(NotLocated::OtherAnswer) })
}
