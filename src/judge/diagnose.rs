//! Letting a problem question the program, to name its mistake.

use super::log::{Budget, TrialLog};
use crate::program::ProgramError;
use crate::puzzle::{Diagnosis, Model, Subject, Trial};

pub(super) fn diagnose(
    model: &dyn Model,
    log: &mut TrialLog,
    counterexample: &Trial,
    budget: Budget,
) -> Result<Diagnosis, ProgramError> {
    let seed = log.harness.seed;
    model.diagnose(&mut Questioning { log, counterexample, budget }, seed)
}

struct Questioning<'l, 'a> {
    log: &'l mut TrialLog<'a>,
    counterexample: &'l Trial,
    budget: Budget,
}

impl Subject for Questioning<'_, '_> {
    fn trials(&self) -> &[Trial] {
        self.log.trials()
    }

    fn try_all(&mut self, inputs: &[String]) -> Result<Vec<Option<Trial>>, ProgramError> {
        self.log.try_all(inputs, &mut self.budget)?;
        Ok(inputs.iter().map(|input| self.log.trial(input).cloned()).collect())
    }

    fn has_tried(&self, input: &str) -> bool {
        self.log.has_tried(input)
    }

    fn counterexample(&self) -> &Trial {
        self.counterexample
    }
}
