//! The course of a check: its stages in order, each taking the last one's result.

use std::thread;

use super::early::Untold;
use super::error::Cause;
use super::record::{Budget, Record};
use super::report::{Fault, Report, Tally};
use super::{CheckError, habits, hurry, locate, remarks, search, shrink, steady};
use crate::puzzle::{Subject, Trial, Verdict};

/// The most runs that a report costs, besides one for each of the user's inputs.
const MOST_RUNS: usize = 300;
const MOST_RUNS_IF_RIGHT: usize = 150;

/// Whether it wrote the report. It doesn't if warm runs turn out to differ from ordinary ones.
pub(super) fn conduct(mut record: Record, report: &mut Report) -> Result<bool, CheckError> {
    let record = &mut record;
    let inputs = inputs(record)?;
    let mut untold = Untold::new(record, &inputs);

    untold.tell_if(record, Trial::is_well_formed);
    let failure = search::first_failure(record, &inputs);
    record.bench.planned = MOST_RUNS + record.bench.options.inputs.len();
    let habits = failure.as_ref().and_then(|failure| habits::set_aside(record, failure, &inputs));
    let logic_failure = match habits {
        Some(_) => search::first_failure(record, &inputs),
        None => failure.clone(),
    };
    untold.tell_if(record, |_| true);
    let mut fault = logic_failure.filter(|_| !record.is_misled).map(|first| {
        thread::scope(|scope| {
            scope.spawn(locate::preparation(record, &first));
            examine(record, first)
        })
    });
    if fault.is_none() && record.feed().counted {
        let leak = habits::cases::leak(record);
        fault = leak.map(|trial| Fault { has_several_cases: true, ..Fault::bare(trial) });
    }
    let tally = Tally::of(record, fault.is_none());
    // Warm runs may share what ordinary ones don't, so only those can show that an answer varies.
    let varies = fault.as_ref().is_some_and(|fault| fault.other_output.is_some());
    if record.is_misled || (varies && record.bench.is_warm()) {
        return record.error.take().map_or(Ok(false), Err);
    }
    let undefined = match &mut fault {
        Some(fault) if fault.has_several_cases => None,
        Some(fault) => locate::locate(record, fault),
        None => locate::in_right_runs(record),
    };

    report.hints.retain(|hint| fault.is_some() || !hint.explains_a_failure());
    report.hints.extend(habits.iter().flat_map(|habits| habits.hints.clone()));
    report.hints.extend(match &fault {
        Some(fault) => remarks::on_fault(record, fault),
        None => remarks::on_right_logic(record, &tally),
    });
    report.hints.extend(undefined);
    let file = remarks::on_files(record);
    report.hints.extend(file.filter(|new| report.hints.iter().all(|old| old.id() != new.id())));
    report.failure = match habits {
        Some(_) => failure,
        None => fault.as_ref().map(|fault| fault.trial.clone()),
    };
    report.verdict = report.failure.as_ref().map_or(Verdict::Accepted, |trial| trial.verdict);
    (report.habits, report.fault) = (habits, fault);
    report.tally = Tally { runs: record.bench.runs, ..tally };
    record.error.take().map_or(Ok(true), Err)
}

/// The user's own inputs, then the suite.
fn inputs(Record { problem, bench, .. }: &Record) -> Result<Vec<String>, Cause> {
    let own = bench.options.inputs.iter().enumerate().map(|(index, bytes)| {
        problem.admit(&mut &bytes[..]).map_err(|error| Cause::Input(index, error))
    });
    let mut suite = problem.suite(bench.options.seed);
    // Runs that went on telling the problem are taken from the smaller random inputs.
    let mut surplus = (bench.runs + suite.len() + locate::CHECKED_BOARDS + remarks::RUNS + 1)
        .saturating_sub(MOST_RUNS_IF_RIGHT);
    suite.retain(|case| {
        let is_dropped = surplus > 0 && case.kind == "random";
        surplus -= usize::from(is_dropped);
        !is_dropped
    });
    own.chain(suite.into_iter().map(|case| Ok(case.input))).collect()
}

/// From the first failure of the logic to the smallest, and its cause.
fn examine(record: &mut Record, first: Trial) -> Fault {
    if let Some(other) = steady::other_output(record, &first) {
        return Fault { other_output: Some(other), ..Fault::bare(first) };
    }
    let (problem, seed) = (record.problem, record.bench.options.seed);
    let can_be_named = has_logic(record, &first);
    let last_run = record.bench.planned - steady::REPEATS - locate::RUNS;
    let last_shrink = last_run - if can_be_named { problem.diagnosis_runs() } else { 0 };
    let (cut_short, diagnosis) = hurry::if_timed_out(record, &first, |record| {
        let is_smallest = shrink::smallest(record, &first, Budget::stage(last_shrink));
        record.budget = Budget::stage(last_run);
        let is_only_slow = first.verdict == Verdict::TimeLimit && !record.counterexample().hangs();
        (
            !is_smallest,
            (can_be_named && !is_only_slow).then(|| problem.diagnose(record, seed).ok()).flatten(),
        )
    });

    let trial = record.confirmed(record.counterexample().clone());
    let is_new = trial.input != first.input;
    let other_output = is_new.then(|| steady::other_output(record, &trial)).flatten();
    let diagnosis = diagnosis.filter(|_| other_output.is_none());
    let time_needed = locate::time_needed(record, &trial);
    Fault { other_output, cut_short, diagnosis, time_needed, ..Fault::bare(trial) }
}

/// One that has only ever crashed or printed something else has no logic to be seen yet.
fn has_logic(record: &Record, first: &Trial) -> bool {
    matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::TimeLimit)
        && record.trials().iter().any(Trial::is_well_formed)
}
