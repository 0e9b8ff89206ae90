//! Which of the hints that a source suggests are borne out by its runs. A redirection is often
//! guarded, so that it only happens on the author's own machine.

use std::time::Duration;

use super::Report;
use super::bench::holds_answer;
use super::record::Record;
use crate::Verdict;
use crate::problem::{Lab, Trial};
use crate::program::Hint;

/// How many boards show whether a program reads them, and how far apart they are in the suite.
const SAMPLES: usize = 6;
const SPACING: usize = 15;
const SAMPLING_TIME: Duration = Duration::from_secs(2);

pub(super) fn keep_those_that_show(report: &mut Report, record: &mut Record, inputs: &[String]) {
    let accepted = record.trials().iter().all(Trial::passed);
    report.hints.retain(|hint| match hint {
        Hint::ReadsAFile { .. } => !accepted && ignores_its_input(record, inputs),
        Hint::WritesAFile { .. } => record.trials().iter().all(|trial| trial.output.is_empty()),
        _ => !(accepted && hint.explains_a_failure()),
    });
}

fn ignores_its_input(record: &mut Record, inputs: &[String]) -> bool {
    let samples: Vec<_> = inputs.iter().step_by(SPACING).take(SAMPLES).cloned().collect();
    record.allow(record.bench.runs + SAMPLES, SAMPLING_TIME);
    record.try_all(&samples);

    let trials = record.trials();
    let mut right = trials.iter().filter(|trial| holds_answer(trial));
    if right.next().is_some_and(|first| right.any(|other| other.expected != first.expected)) {
        return false;
    }
    let language = record.bench.program.language;
    let crashed_otherwise = |trial: &Trial| {
        trial.verdict == Verdict::RuntimeError
            && language.is_some_and(|language| !language.may_lack_a_file(&trial.errors))
    };
    if trials.iter().any(crashed_otherwise) {
        return false;
    }
    // Outputs that differ are a response to the boards, unless they differ on one board too.
    let Some(odd) = trials.iter().find(|trial| trial.output != trials[0].output).cloned() else {
        return true;
    };
    record.repeat(&odd.input, 1).iter().any(|again| again.output != odd.output)
}
