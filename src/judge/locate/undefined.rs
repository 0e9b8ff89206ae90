//! Undefined behaviour in C and C++, from the second build's checks.

use super::{Kind, Location, watch, watcher};
use crate::judge::hint::Hint;
use crate::judge::record::Record;
use crate::judge::search::is_heavy;
use crate::program::{Interest, Undefined};
use crate::puzzle::{Subject, Trial};
use crate::text;

/// How many boards a program that passed is run on with checks.
pub(in crate::judge) const CHECKED_BOARDS: usize = 4;

pub(super) struct Finding {
    pub undefined: Undefined,
    /// Whether the same happens on a board that the program gets right.
    pub may_be_harmless: bool,
}

impl Finding {
    pub fn location(&self) -> Location {
        let what = &self.undefined.what;
        let account = text!(
            "Here {what}. That is undefined behaviour: anything may follow.",
            "여기서 {what}. 정의되지 않은 동작이라 그 뒤로는 어떤 일이든 일어날 수 있습니다.";
            what
        );
        Location::at(Kind::Undefined, self.undefined.line, account)
    }

    pub fn hint(&self) -> Hint {
        Hint::Undefined { line: self.undefined.line, what: self.undefined.what.clone() }
    }
}

pub(super) fn find(record: &mut Record, failure: &Trial) -> Option<Finding> {
    let undefined = checked(record, std::slice::from_ref(&failure.input)).pop()?;
    let passed = record.trials().iter().filter(|trial| trial.passed() && !is_heavy(&trial.input));
    let largest = passed.max_by_key(|trial| trial.input.len()).map(|trial| trial.input.clone());
    let may_be_harmless =
        checked(record, largest.as_slice()).iter().any(|other| other.line == undefined.line);
    Some(Finding { undefined, may_be_harmless })
}

/// What a program that passed may yet fail by on the judge's machine. Overruns show on the
/// largest boards, and at the edges of any.
pub(in crate::judge) fn in_right_runs(record: &mut Record) -> Option<Hint> {
    let mut inputs: Vec<_> = record
        .trials()
        .iter()
        .map(|trial| trial.input.clone())
        .filter(|input| !is_heavy(input))
        .collect();
    inputs.sort_by_key(String::len);
    let mut chosen = inputs.split_off(inputs.len().saturating_sub(CHECKED_BOARDS - 1));
    chosen.extend(inputs.get(inputs.len() / 2).cloned());
    let undefined = checked(record, &chosen).pop()?;
    Some(Finding { undefined, may_be_harmless: true }.hint())
}

fn checked(record: &mut Record, inputs: &[String]) -> Vec<Undefined> {
    let applies =
        record.bench.program.language().is_some_and(|language| language.has_undefined_behaviour());
    let Some(Ok(watcher)) = applies.then(|| watcher(record)) else { return Vec::new() };
    // A run that hangs has to be stopped, and only one whose lines are counted is.
    let is_hang =
        |input: &str| record.trials().iter().any(|trial| trial.input == input && trial.hangs());
    let inputs: Vec<_> = inputs
        .iter()
        .map(|input| (&**input, if is_hang(input) { Interest::Lines } else { Interest::Faults }))
        .collect();
    watch(record, watcher, &inputs)
        .into_iter()
        .filter_map(|watched| watched.trace.undefined)
        .collect()
}
