//! The course of a check, and how its runs and its time are shared out.

use std::time::Duration;

use super::bench::{BATCH, Bench, holds_answer};
use super::error::Cause;
use super::hints;
use super::record::Record;
use super::shrink::shrink;
use super::{CheckError, Report};
use crate::problem::{Lab, Trial};
use crate::program::Hint;
use crate::{Problem, Verdict};

/// The most runs that a report costs, besides one for each of the user's inputs.
const MOST_RUNS: usize = 300;

/// How often a failing input is run again, to see that it fails alike.
const REPEATS: usize = 3;

/// What slow runs may take of each stage after the first failure.
const STAGE_TIME: Duration = Duration::from_secs(6);

/// After a time-out, the suite goes on looking for a wrong answer until time-outs have taken this.
const SLOW_SUITE_TIME: Duration = Duration::from_millis(2500);

/// An input of this many bytes is there to test speed. Shrinking it would only find the size at
/// which the clock happens to decide.
const HEAVY: usize = 64 * 1024;

/// On an input of fewer bytes, a time-out is a hang, which no faster interpreter mends.
const TINY: usize = 400;

/// Nobody follows a counterexample of this many bytes by hand.
const UNREADABLE: usize = 1024;

pub(super) fn conduct(
    bench: Bench,
    problem: &'static dyn Problem,
    report: &mut Report,
) -> Result<(), CheckError> {
    let options = bench.options;
    let own = options.inputs.iter().enumerate();
    let own = own.map(|(index, bytes)| {
        problem.admit(&mut &bytes[..]).map_err(|error| Cause::Input(index, error))
    });
    let mut inputs = own.collect::<Result<Vec<_>, _>>()?;
    let most_runs = MOST_RUNS + inputs.len();
    inputs.extend(problem.suite(options.seed).into_iter().map(|case| case.input));

    let mut record = Record::new(bench, problem);
    (report.time_limit, report.megabytes) = (record.limits.cpu, record.limits.megabytes);
    let first = first_failure(&mut record, &inputs);
    hints::keep_those_that_show(report, &mut record, &inputs);
    if let Some(first) = first {
        record.bench.planned = most_runs;
        let failure = look_into(&mut record, first, &inputs, most_runs, report);
        let is_python = report.language.is_some_and(|language| language.id() == "python");
        if is_python && failure.verdict == Verdict::TimeLimit && failure.input.len() > TINY {
            report.hints.push(Hint::TryPypy);
        }
        (report.verdict, report.failure) = (failure.verdict, Some(failure));
    }

    let answered = || record.trials().iter().filter(|trial| trial.answered());
    report.passed = answered().filter(|trial| trial.passed()).count();
    report.wrong = answered().count() - report.passed;
    report.slowest = answered().map(|trial| trial.cpu).max().unwrap_or_default();
    report.runs = record.bench.runs;
    record.error.map_or(Ok(()), Err)
}

/// Any other failure is preferred to a time-out. Batches grow, so that a program that fails on
/// everything is run once.
fn first_failure(record: &mut Record, inputs: &[String]) -> Option<Trial> {
    record.bench.planned = record.bench.runs + inputs.len();
    let (mut rest, mut size) = (inputs, 1);
    while !rest.is_empty() && record.error.is_none() {
        let failures = || record.trials().iter().filter(|trial| !trial.passed());
        let timed_out = failures().next().is_some();
        if failures().any(|trial| trial.verdict != Verdict::TimeLimit)
            || failures().map(|trial| trial.wall).sum::<Duration>() > SLOW_SUITE_TIME
        {
            break;
        }
        // A heavy input runs alone: it is timed more fairly, and not at all after a failure.
        let light = rest.iter().take_while(|input| input.len() < HEAVY).count();
        let batch = rest.split_off(..if timed_out { 1 } else { size.min(light).max(1) })?;
        record.allow(record.bench.runs + batch.len(), Duration::MAX);
        record.try_all(batch);
        size = BATCH.min(2 * size);
    }
    let failures = record.trials().iter().filter(|trial| !trial.passed());
    failures.min_by_key(|trial| trial.verdict == Verdict::TimeLimit).cloned()
}

/// The counterexample to report.
fn look_into(
    record: &mut Record,
    first: Trial,
    suite: &[String],
    most_runs: usize,
    report: &mut Report,
) -> Trial {
    let (problem, seed) = (record.problem, report.seed);
    record.pursue(record.failure(&first));
    if first.verdict == Verdict::TimeLimit {
        return shrink_hang(record, most_runs, report);
    }
    if varies(record, &first, report) {
        return first;
    }
    if first.verdict == Verdict::WrongAnswer && holds_answer(&first) {
        report.hints.push(Hint::ExtraOutput);
    }

    // One that has only ever crashed or printed something else has no logic to be seen yet.
    let has_logic = record.trials().iter().any(|trial| trial.number().is_some())
        && matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        && !report.hints.iter().any(Hint::hides_the_logic);
    let last_run = most_runs - REPEATS;
    let last_shrink = last_run - if has_logic { problem.diagnosis_runs() } else { 0 };
    if has_logic {
        let light: Vec<_> = suite.iter().filter(|input| input.len() < HEAVY).cloned().collect();
        record.allow(last_shrink, STAGE_TIME);
        record.try_all(&light);
        let alike = record.trials().iter().filter(|trial| trial.verdict == first.verdict);
        let gravest = alike
            .map(|trial| record.failure(trial))
            .max_by_key(|&(_, well_formed, symptom)| (well_formed, symptom));
        record.pursue(gravest.unwrap_or(record.failure(&first)));
    }

    record.allow(last_shrink, STAGE_TIME);
    let predicted =
        problem.predict(record.trials(), seed).filter(|_| has_logic && first.answered());
    record.try_all(predicted.as_slice());
    let came_true = predicted.is_some_and(|input| {
        problem.measure(&input) == problem.measure(&record.counterexample().input)
    });
    report.cut_short = !came_true && !shrink(record);
    if record.counterexample().input.len() > UNREADABLE.max(first.input.len()) {
        // The graver failure needs a large input, and the first one teaches more.
        record.pursue(record.failure(&first));
        report.cut_short = !shrink(record);
    }

    record.allow(last_run, STAGE_TIME);
    let diagnosis = has_logic.then(|| problem.diagnose(record, seed));
    let smallest = record.counterexample().clone();
    if smallest.input == first.input || !varies(record, &smallest, report) {
        report.diagnosis = diagnosis;
    }
    smallest
}

/// Runs a failing input again. Where a flood or an allocation is cut off is chance, so those are
/// left alone.
fn varies(record: &mut Record, trial: &Trial, report: &mut Report) -> bool {
    if !matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return false;
    }
    // Debugging prints may hold a time or an address, so only the last word counts.
    let result = |trial: &Trial| {
        trial.answered().then(|| trial.output.split_whitespace().next_back().map(String::from))
    };
    let mut repeats = record.repeat(&trial.input, REPEATS).into_iter();
    let other =
        repeats.find(|other| other.verdict != Verdict::TimeLimit && result(other) != result(trial));
    report.hints.extend(other.is_some().then_some(Hint::AnswerVaries));
    report.other_output = other.map(|other| other.output);
    report.other_output.is_some()
}

/// A hang shows long before the limit, so smaller inputs get little time. The result then gets
/// the whole limit, and stands only if it passes that too.
fn shrink_hang(record: &mut Record, most_runs: usize, report: &mut Report) -> Trial {
    let first = record.counterexample().clone();
    if first.input.len() >= HEAVY {
        return first;
    }
    let usual =
        record.trials().iter().filter(|trial| trial.answered()).map(|trial| trial.cpu).max();
    let patience = usual.map_or(Duration::MAX, |usual| (4 * usual).max(Duration::from_millis(200)));
    let full = record.limits;
    record.limits = full.hurried(patience);
    record.allow(most_runs - 1, STAGE_TIME);
    report.cut_short = !shrink(record);
    record.limits = full;

    let smallest = record.counterexample().input.clone();
    let confirmed = if smallest == first.input { None } else { record.repeat(&smallest, 1).pop() };
    confirmed.filter(|trial| trial.verdict == Verdict::TimeLimit).unwrap_or(first)
}
