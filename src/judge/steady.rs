//! Whether a failure is the same each time.

use super::record::Record;
use crate::puzzle::{Trial, Verdict};

/// How often a failing input is run again, each time with another hash seed.
pub(super) const REPEATS: usize = 5;

/// What another run on the same input gave, if that differs. Where a flood or an allocation is
/// cut off is chance, so those are left alone.
pub(super) fn other_output(record: &mut Record, trial: &Trial) -> Option<String> {
    if !matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return None;
    }
    let answer = |trial: &Trial| trial.answered().then(|| trial.output.clone());
    let mut repeats = record.repeat(&trial.input, REPEATS).into_iter();
    let differs =
        |other: &Trial| other.verdict != Verdict::TimeLimit && answer(other) != answer(trial);
    repeats.find(differs).map(|other| other.output)
}
