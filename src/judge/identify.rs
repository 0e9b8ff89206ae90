//! Which problem a program is for, when the user doesn't say, and its path doesn't or is wrong.

use std::collections::HashSet;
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

/// A small answer may be met by chance. So a program that gets a probe right has to get so many of
/// a few more inputs right too.
const SECOND_PROBES: usize = 4;
const CONVINCING: usize = 2;

/// How many of `inputs` the program answers. Only the very first start may stall by chance.
fn right_answers(
    bench: &mut Bench,
    problem: &dyn Problem,
    inputs: &[String],
    feed: Feed,
) -> Result<usize, CheckError> {
    let patience = bench.options.time_limit.unwrap_or_default().max(PROBE_TIME);
    let (inputs, limits): (Vec<_>, _) =
        (inputs.iter().map(String::as_str).collect(), bench.limits(problem).hurried(patience));
    let mut seen = bench.run(problem, &inputs, feed, &limits)?;
    if bench.runs == 1 && seen.iter().any(Observation::timed_out) {
        seen = bench.run(problem, &inputs, feed, &limits)?;
    }
    Ok(seen.iter().filter(|seen| seen.holds_answer()).count())
}

/// The smallest inputs with different answers, none of them one that any program might print.
fn second_probes(problem: &dyn Problem) -> Vec<String> {
    let mut answers = HashSet::from(["", "0", "1", "-1"].map(String::from));
    answers.insert(problem.answer(&problem.probe()));
    let inputs = problem.suite(0).into_iter().map(|case| case.input);
    inputs.filter(|input| answers.insert(problem.answer(input))).take(SECOND_PROBES).collect()
}

fn answered(bench: &mut Bench, feed: Feed) -> Result<Vec<&'static dyn Problem>, CheckError> {
    let mut answered = Vec::new();
    for &problem in problems::all() {
        if right_answers(bench, problem, &[problem.probe()], feed)? == 1
            && right_answers(bench, problem, &second_probes(problem), feed)? >= CONVINCING
        {
            answered.push(problem);
        }
    }
    Ok(answered)
}

/// The problem that a program solves, if that isn't the one that its path has `named`.
pub(super) fn in_place_of(
    bench: &mut Bench,
    named: &dyn Problem,
) -> Result<Option<&'static dyn Problem>, CheckError> {
    /// A program that hangs on so many probes hangs on anything.
    const MOST_TIME_OUTS: usize = 2;

    let feed = Feed { in_files: true, counted: false };
    if right_answers(bench, named, &[named.probe()], feed)? == 1 {
        return Ok(None);
    }
    // A wrong program for one of two like problems may be a right one for the other.
    let own = second_probes(named);
    let is_alike = |other: &dyn Problem| {
        let solved = |input: &String| other.solve(&mut input.as_bytes(), &|_| {}).ok();
        own.iter().filter(|input| solved(input) == Some(named.answer(input))).count() >= CONVINCING
    };
    let mut time_outs = 0;
    for &other in problems::all().iter().filter(|&&other| !is_alike(other)) {
        let limits = bench.limits(other).hurried(PROBE_TIME / 2);
        let seen = bench.run(other, &[&other.probe()], feed, &limits)?;
        if seen.iter().any(Observation::holds_answer)
            && right_answers(bench, other, &second_probes(other), feed)? > CONVINCING
        {
            return Ok(Some(other));
        }
        time_outs += usize::from(seen.iter().any(Observation::timed_out));
        if time_outs > MOST_TIME_OUTS {
            break;
        }
    }
    Ok(None)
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
