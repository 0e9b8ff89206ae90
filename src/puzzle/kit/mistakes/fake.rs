//! For the tests: a program that has some mistakes, in memory, and the search for twins.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::Theory;
use crate::program::{Ending, ProgramError};
use crate::puzzle::kit::{Puzzle, Valid};
use crate::puzzle::{Subject, Trial, Verdict};

pub(crate) type Ids = BTreeSet<&'static str>;

pub(crate) fn ids<Rules>(theory: &Theory<Rules>) -> Ids {
    theory.slips.iter().map(|slip| slip.mistake.id).collect()
}

/// The sets of theories that answer alike on all of `boards`, and differ in their mistakes.
pub(crate) fn alike<P: Puzzle>(
    theories: Vec<Theory<P::Rules>>,
    boards: impl IntoIterator<Item = Valid<P>>,
) -> Vec<Vec<Theory<P::Rules>>> {
    let mut sets = boards.into_iter().fold(vec![theories], |sets, board| {
        let split = sets.into_iter().flat_map(|set| {
            let mut by_score = BTreeMap::<_, Vec<_>>::new();
            for theory in set {
                by_score.entry(board.answer(theory.rules)).or_default().push(theory);
            }
            by_score.into_values()
        });
        split.filter(|set| set.len() > 1).collect()
    });
    sets.retain(|set| causes(set).len() > 1);
    sets
}

/// The mistakes of each theory in `set` that doesn't merely add to another.
pub(crate) fn causes<Rules: Copy + Eq>(set: &[Theory<Rules>]) -> BTreeSet<Ids> {
    let adds =
        |own: &Theory<_>| set.iter().any(|other| own.includes(other) && !other.includes(own));
    set.iter().filter(|own| !adds(own)).map(ids).collect()
}

/// A program that plays by `theirs`. A game that doesn't end times out.
pub(crate) struct FakeProgram<P: Puzzle> {
    pub theirs: P::Rules,
    pub trials: Vec<Trial>,
}

impl<P: Puzzle> Subject for FakeProgram<P> {
    fn trials(&self) -> &[Trial] {
        &self.trials
    }

    fn try_all(&mut self, inputs: &[String]) -> Result<Vec<Option<Trial>>, ProgramError> {
        let trials = inputs.iter().map(|input| {
            let [expected, output] = [P::right(), self.theirs].map(|rules| {
                Valid::<P>::of(input).answer(rules).map(|answer| P::LAYOUT.print(&answer))
            });
            let (verdict, ending) = match &output {
                None => (Verdict::TimeLimit, Ending::Time),
                same if *same == expected => (Verdict::Accepted, Ending::Success),
                _ => (Verdict::WrongAnswer, Ending::Success),
            };
            let [expected, output] = [expected, output].map(Option::unwrap_or_default);
            let (input, errors, cpu) = (input.clone(), String::new(), Duration::ZERO);
            self.trials.push(Trial {
                input,
                expected,
                verdict,
                ending,
                output,
                errors,
                cpu,
                time_limit: cpu,
            });
            self.trials.last().cloned()
        });
        Ok(trials.collect())
    }

    fn has_tried(&self, input: &str) -> bool {
        self.trials.iter().any(|trial| trial.input == input)
    }

    fn counterexample(&self) -> &Trial {
        self.trials
            .iter()
            .find(|trial| trial.verdict == Verdict::WrongAnswer)
            .expect("the suite catches it")
    }
}
