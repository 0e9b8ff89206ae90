//! A puzzle as a [`Model`].

use std::io::Read;

use super::{Kit, Puzzle, Recorder, Valid, mistakes, suite, tell};
use crate::input::InputError;
use crate::program::ProgramError;
use crate::puzzle::{Diagnosis, Method, Model, ReferenceRun, Subject, Trial};
use crate::story::Story;
use crate::text::Text;

impl<P: Puzzle> Model for Kit<P> {
    fn trace(&self, title: Text, input: &mut dyn Read) -> Result<Story, InputError> {
        P::trace(title, input)
    }

    fn reference_run(&self, input: &mut dyn Read) -> Result<Option<ReferenceRun>, InputError> {
        let input = Some(P::read_for_comparing(input)?).filter(|_| P::METHOD == Method::Simulation);
        Ok(input.and_then(|input| tell::reference_run::<P>(input, P::right())))
    }

    fn method(&self) -> Option<Method> {
        P::encoding(suite::mined::<P>().next()?.input()).map(|_| P::METHOD)
    }

    fn watched_run(&self, input: &str) -> Option<ReferenceRun> {
        tell::reference_run::<P>(Valid::<P>::of(input).into_input(), P::right())
    }

    fn is_trivial(&self, input: &str) -> bool {
        const MOST_BYTES: usize = 200;
        const MOST_CELLS: u64 = 100;
        /// Cells, times steps, times choices. Python plays that in well under a tenth of a second.
        const MOST_WORK: u64 = 20_000;

        if input.len() > MOST_BYTES {
            return false;
        }
        let valid = Valid::<P>::of(input);
        let mut steps = 0;
        P::play(valid.input(), P::right(), &mut Recorder::heard_by(&mut |_| steps += 1));
        let cells = valid.size().items as u64;
        cells <= MOST_CELLS
            && (cells * steps).saturating_mul(P::choices(valid.input())) <= MOST_WORK
    }

    fn symptom(&self, trial: &Trial) -> u8 {
        P::symptom(trial)
    }

    fn predict(&self, trials: &[Trial], seed: u64) -> Option<String> {
        mistakes::predict::<P>(trials, seed)
    }

    fn diagnosis_runs(&self) -> usize {
        P::DIAGNOSIS_RUNS
    }

    fn diagnose(&self, subject: &mut dyn Subject, seed: u64) -> Result<Diagnosis, ProgramError> {
        P::diagnose(subject, seed)
    }

    fn mistaken_answers(&self, ids: &[&str], input: &str) -> Vec<Option<String>> {
        let mut versions = vec![P::right()];
        for mistake in P::MISTAKES.iter().filter(|mistake| ids.contains(&mistake.id)) {
            let each = mistake
                .slips()
                .flat_map(|slip| versions.iter().map(move |&rules| slip.applied_to(rules)));
            versions = each.collect();
        }
        let valid = Valid::<P>::of(input);
        versions.into_iter().map(|rules| Some(P::LAYOUT.print(&valid.answer(rules)?))).collect()
    }

    #[cfg(test)]
    fn examined(&self) -> &dyn super::testing::Examined {
        self
    }
}
