//! Whether a failure is the same each time.

use std::time::Duration;

use super::error::Halt;
use super::log::TrialLog;
use crate::puzzle::{Trial, Verdict};

/// How often a failing input is run again, each time with another hash seed.
pub(super) const REPEATS: usize = 5;

/// A run that takes longer than this is repeated only once.
const SLOW: Duration = Duration::from_millis(700);

/// What another run on the same input gave, if that differs. Where a flood or an allocation is
/// cut off is chance, so those are left alone.
pub(super) fn other_output(log: &TrialLog, trial: &Trial) -> Result<Option<String>, Halt> {
    if !matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(None);
    }
    let repeats = if trial.cpu > SLOW { 1..2 } else { 0..REPEATS };
    let jobs: Vec<_> =
        repeats.map(|repeat| log.harness.job(&trial.input, log.feed(), repeat)).collect();
    let answer = |trial: &Trial| trial.answered().then(|| trial.output.clone());
    for seen in log.harness.observe(&jobs)? {
        let Some(other) = log.reading().judge(&seen) else { continue };
        if other.verdict != Verdict::TimeLimit && answer(&other) != answer(trial) {
            // Warm runs may share what cold ones don't, so only those can show this.
            return if seen.run.is_warm {
                Err(Halt::WarmRunsDiffer)
            } else {
                Ok(Some(other.output))
            };
        }
    }
    Ok(None)
}
