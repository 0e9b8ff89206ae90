//! Making a counterexample smaller, by real runs.

use super::error::Halt;
use super::log::{Budget, TrialLog};
use super::task::Task;
use crate::program::ProgramError;
use crate::puzzle::{Failing, Pass, Trial, Verdict, shrink};

/// Nobody follows a counterexample of this many bytes by hand.
const UNREADABLE: usize = 1024;

pub(super) struct Shrunk {
    pub trial: Trial,
    /// Whether the budget ended it.
    pub was_cut_short: bool,
}

/// The smallest failure to be found that is of `first`'s kind, or of a graver one with its verdict.
pub(super) fn smallest(log: &mut TrialLog, first: &Trial, budget: Budget) -> Result<Shrunk, Halt> {
    let problem = log.harness.problem;
    let alike = log.trials().iter().filter(|trial| trial.verdict == first.verdict);
    let gravest = alike.map(|trial| Symptom::of(problem, trial)).max();
    let own = Symptom::of(problem, first);

    let mut pursuit = Pursuit::new(log, first.verdict, gravest.unwrap_or(own), budget);
    if !pursuit.prediction_comes_true()? {
        shrink(&mut pursuit)?;
    }
    if pursuit.smallest.input.len() > UNREADABLE.max(first.input.len()) {
        // The graver failure needs a large input, and the first one teaches more.
        let left = pursuit.budget;
        pursuit = Pursuit::new(log, first.verdict, own, left);
        shrink(&mut pursuit)?;
    }
    let (input, was_cut_short) = (pursuit.smallest.input, pursuit.budget.is_spent());
    // A run that was hurried may pass with all of its time.
    let trial = log.confirmed(&input)?.filter(|trial| trial.verdict == first.verdict);
    Ok(Shrunk { trial: trial.unwrap_or(first).clone(), was_cut_short })
}

/// What tells wrong answers apart. The greater is the graver.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Symptom {
    is_well_formed: bool,
    /// The problem's own.
    kind: u8,
}

impl Symptom {
    fn of(problem: Task, trial: &Trial) -> Self {
        if trial.verdict != Verdict::WrongAnswer {
            return Self::default();
        }
        Self {
            is_well_formed: trial.is_well_formed(),
            kind: problem.model.map_or(0, |model| model.symptom(trial)),
        }
    }
}

/// The search for ever smaller trials that fail as `smallest` does.
struct Pursuit<'l, 'a> {
    log: &'l mut TrialLog<'a>,
    smallest: Trial,
    budget: Budget,
}

impl<'l, 'a> Pursuit<'l, 'a> {
    fn new(log: &'l mut TrialLog<'a>, verdict: Verdict, symptom: Symptom, budget: Budget) -> Self {
        let problem = log.harness.problem;
        let is_alike =
            |trial: &&Trial| trial.verdict == verdict && Symptom::of(problem, trial) == symptom;
        let alike = log.trials().iter().filter(is_alike);
        let smallest = alike.min_by_key(|trial| problem.format.size(&trial.input));
        Self { smallest: smallest.expect("the symptom is a trial's").clone(), log, budget }
    }

    /// Where the answers show what the program does, its smallest failure is found in memory.
    fn prediction_comes_true(&mut self) -> Result<bool, ProgramError> {
        let (problem, seed) = (self.log.harness.problem, self.log.harness.seed);
        if !self.smallest.answered() {
            return Ok(false);
        }
        let Some(input) = problem.model.and_then(|model| model.predict(self.log.trials(), seed))
        else {
            return Ok(false);
        };
        let size = problem.format.size(&input);
        self.take(input)?;
        Ok(size == problem.format.size(&self.smallest.input))
    }
}

impl Failing for Pursuit<'_, '_> {
    type Input = String;
    type Error = ProgramError;

    fn passes(&self) -> Vec<Pass> {
        self.log.harness.problem.format.reductions(&self.smallest.input)
    }

    fn take(&mut self, candidate: String) -> Result<bool, ProgramError> {
        let problem = self.log.harness.problem;
        if problem.format.size(&candidate) >= problem.format.size(&self.smallest.input) {
            return Ok(false);
        }
        let Some(trial) = self.log.try_one(&candidate, &mut self.budget)? else { return Ok(false) };
        let fails_alike = trial.verdict == self.smallest.verdict
            && Symptom::of(problem, trial) == Symptom::of(problem, &self.smallest);
        if fails_alike {
            self.smallest = trial.clone();
        }
        Ok(fails_alike)
    }

    fn is_spent(&self) -> bool {
        self.budget.is_spent()
    }
}
