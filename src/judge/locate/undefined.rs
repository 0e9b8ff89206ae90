//! Undefined behaviour in C and C++, from the second build's checks.

use super::location::{Kind, Location};
use super::tracing::Tracer;
use crate::judge::harness::is_heavy;
use crate::judge::hint::Hint;
use crate::judge::log::TrialLog;
use crate::program::{Interest, ProgramError, Undefined};
use crate::puzzle::Trial;
use crate::text;

/// How many boards a program that passed is run on with checks.
const CHECKED_BOARDS: usize = 4;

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

pub(super) fn find(log: &TrialLog, failure: &Trial) -> Result<Option<Finding>, ProgramError> {
    let Some(undefined) = checked(log, &[failure])?.pop() else { return Ok(None) };
    let passed = log.trials().iter().filter(|trial| trial.passed() && !is_heavy(&trial.input));
    let largest = passed.max_by_key(|trial| trial.input.len());
    let may_be_harmless =
        checked(log, largest.as_slice())?.iter().any(|other| other.line == undefined.line);
    Ok(Some(Finding { undefined, may_be_harmless }))
}

/// What a program that passed may yet fail by on the judge's machine. Overruns show on the
/// largest boards, and at the edges of any.
pub(in crate::judge) fn in_right_runs(log: &TrialLog) -> Result<Option<Hint>, ProgramError> {
    let mut trials: Vec<_> = log.trials().iter().filter(|trial| !is_heavy(&trial.input)).collect();
    trials.sort_by_key(|trial| trial.input.len());
    let mut chosen = trials.split_off(trials.len().saturating_sub(CHECKED_BOARDS - 1));
    chosen.extend(trials.get(trials.len() / 2));
    let undefined = checked(log, &chosen)?.pop();
    Ok(undefined.map(|undefined| Finding { undefined, may_be_harmless: true }.hint()))
}

fn checked(log: &TrialLog, trials: &[&Trial]) -> Result<Vec<Undefined>, ProgramError> {
    let source = log.harness.source.filter(|source| source.language.has_undefined_behaviour());
    let Some(Ok(tracer)) = source.map(|source| Tracer::new(log, source)) else {
        return Ok(Vec::new());
    };
    // A run that hangs has to be stopped, and only one whose lines are counted is.
    let interest = |trial: &Trial| if trial.hangs() { Interest::Lines } else { Interest::Faults };
    let inputs: Vec<_> = trials.iter().map(|trial| (&*trial.input, interest(trial))).collect();
    Ok(tracer.watch(&inputs)?.into_iter().filter_map(|watched| watched.trace.undefined).collect())
}
