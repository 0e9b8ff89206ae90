//! The hints that a program's runs earn, besides its habits.

use super::hint::Hint;
use super::observation::Observation;
use super::record::Record;
use super::report::{Fault, Tally};
use super::search::is_heavy;
use crate::program::Ending;
use crate::puzzle::{Subject, Trial};

/// How many inputs [`on_right_logic`] runs.
pub(super) const RUNS: usize = 1;

pub(super) fn on_files(record: &Record) -> Option<Hint> {
    record.observations().iter().find_map(|seen| match &seen.run.left_file {
        _ if seen.was_refused_a_file() => Some(Hint::RefusedAFile { is_habit: false }),
        Some(name) if seen.run.ending == Ending::Success => {
            Some(Hint::WritesALog { name: name.clone() })
        }
        _ => None,
    })
}

pub(super) fn on_fault(record: &Record, fault: &Fault) -> Vec<Hint> {
    let mut hints = Vec::new();
    let language = record.bench.program.language();
    if language.is_some_and(|language| language.id() == "python") && is_slow(record, &fault.trial) {
        hints.push(Hint::TryPypy);
    }
    if fault.other_output.is_some() {
        hints.push(Hint::AnswerVaries);
    }
    if fault.has_several_cases {
        hints.push(Hint::StateLeaks);
    }
    hints
}

pub(super) fn on_right_logic(record: &mut Record, tally: &Tally) -> Vec<Hint> {
    let mut hints = Vec::new();
    if 2 * tally.slowest > tally.time_limit {
        hints.push(Hint::NearTimeLimit { took: tally.slowest, limit: tally.time_limit });
    }
    if minds_trailing_spaces(record) == Some(true) {
        hints.push(Hint::TrailingSpace);
    }
    hints
}

/// Slow, and not endless. A search may be slow on a tiny input, and then takes long on others too.
fn is_slow(record: &Record, trial: &Trial) -> bool {
    let takes_long = |other: &Trial| other.answered() && 20 * other.cpu > record.limits.cpu;
    let is_search = record.problem.course(&record.problem.probe()).is_none();
    trial.ending == Ending::Time
        && (!trial.is_tiny() || (is_search && record.trials().iter().any(takes_long)))
}

fn minds_trailing_spaces(record: &mut Record) -> Option<bool> {
    let source = record.bench.program.source()?;
    if !source.lines().any(|line| line.contains("\" \"") || line.contains("' '")) {
        return Some(false);
    }
    let light: Vec<_> = record.trials().iter().filter(|trial| !is_heavy(&trial.input)).collect();
    let typical = (*light.get(light.len() / 2)?).clone();
    let padded = |line: &str| [line, if line.contains(' ') { " \n" } else { "\n" }].concat();
    let input: String = typical.input.lines().map(padded).collect();
    let run = record.run_text(&input, record.feed(), record.limits)?;
    let trial = record.judge(&Observation::new(&input, typical.expected, run))?;
    Some(!trial.passed())
}
