//! The search for the sets of mistakes that predict every answer.

use std::collections::HashSet;

use super::{Mistake, Slip, slips};
use crate::puzzle::Trial;
use crate::puzzle::kit::{Puzzle, Valid};

const MOST_MISTAKES: usize = 3;

type Theories<P> = Vec<Theory<<P as Puzzle>::Rules>>;

/// Some mistakes made together.
#[derive(Clone)]
pub(crate) struct Theory<Rules: 'static> {
    pub slips: Vec<Slip<Rules>>,
    pub rules: Rules,
}

impl<Rules: Copy + Eq> Theory<Rules> {
    pub fn has(&self, mistake: &Mistake<Rules>) -> bool {
        self.slips.iter().any(|slip| slip.mistake.id == mistake.id)
    }

    /// Whether it makes each of `other`'s mistakes, by name or as part of a larger one.
    pub fn includes(&self, other: &Self) -> bool {
        let is_made =
            |slip: &Slip<_>| self.has(slip.mistake) || slip.applied_to(self.rules) == self.rules;
        other.slips.iter().all(is_made)
    }
}

/// The theories that fit: the simplest, and those with one mistake more.
pub(super) struct Fit<Rules: 'static> {
    pub simplest: Vec<Theory<Rules>>,
    pub rivals: Vec<Theory<Rules>>,
}

impl<Rules: Copy + Eq> Fit<Rules> {
    /// One theory for each different explanation, the simplest first. A theory that only adds to
    /// another explains nothing new.
    pub fn contenders(&self) -> Vec<&Theory<Rules>> {
        let mut contenders: Vec<&Theory<_>> = Vec::new();
        for theory in self.simplest.iter().chain(&self.rivals) {
            if !contenders.iter().any(|earlier| theory.includes(earlier)) {
                contenders.push(theory);
            }
        }
        contenders
    }
}

/// `None` if nothing fits.
pub(super) fn fit<P: Puzzle>(trials: &[Trial]) -> Option<Fit<P::Rules>> {
    let mut levels = fitting::<P>(trials)?;
    Some(Fit { simplest: levels.next()?, rivals: levels.next().unwrap_or_default() })
}

/// What [`fit`] gives, for less work where it gave `before` for the first `known` of `trials`.
pub(super) fn refit<P: Puzzle>(
    before: &Fit<P::Rules>,
    trials: &[Trial],
    known: usize,
) -> Option<Fit<P::Rules>> {
    let mut sift = sieve::<P>(&trials[known..])?;
    let after =
        Fit { simplest: sift(before.simplest.clone()), rivals: sift(before.rivals.clone()) };
    if after.simplest.is_empty() { fit::<P>(trials) } else { Some(after) }
}

/// The theories that fit, by their number of mistakes, from the least that does.
pub(super) fn fitting<P: Puzzle>(trials: &[Trial]) -> Option<impl Iterator<Item = Theories<P>>> {
    let mut levels = theories::<P>().map(sieve::<P>(trials)?).skip_while(Vec::is_empty).peekable();
    let has_mistakes = !levels.peek()?[0].slips.is_empty();
    has_mistakes.then_some(levels)
}

/// Keeps the theories that predict `trials`. Runs that gave no answer are left out.
fn sieve<P: Puzzle>(trials: &[Trial]) -> Option<impl FnMut(Theories<P>) -> Theories<P>> {
    let answers = trials.iter().filter(|trial| trial.answered());
    let answers = answers.map(|trial| Some((Valid::<P>::of(&trial.input), trial.numbers()?)));
    let mut answers = answers.collect::<Option<Vec<_>>>()?;
    answers.sort_by_key(|(board, _)| board.side());

    Some(move |mut theories: Theories<P>| {
        theories.retain(|theory| {
            let refuting = answers
                .iter()
                .position(|(board, answer)| board.answer(theory.rules).as_ref() != Some(answer));
            // A board that refutes one theory refutes many, so it moves to the front. Large boards
            // are slow to play, and stay behind.
            if let Some(at) = refuting.filter(|&at| answers[at].0.side() <= 6) {
                answers[..=at].rotate_right(1);
            }
            refuting.is_none()
        });
        theories
    })
}

/// The theories of no mistake, of one, and so on. Each value of `Rules` comes once, with the
/// fewest mistakes that make it.
pub(crate) fn theories<P: Puzzle>() -> impl Iterator<Item = Vec<Theory<P::Rules>>> {
    let right = P::right();
    let (slips, mut seen) = (slips::<P>(), HashSet::from([right]));
    // Two slips that set the same rule can't both be made.
    let compatible = move |a: Slip<_>, b: Slip<_>| {
        a.applied_to(b.applied_to(right)) == b.applied_to(a.applied_to(right))
    };
    let mut level = vec![Theory { slips: Vec::new(), rules: right }];
    (0..=MOST_MISTAKES).map(move |count| {
        if count > 0 {
            let pairs =
                level.iter().flat_map(|theory| slips.iter().map(move |&slip| (theory, slip)));
            let new = pairs.filter(|(theory, slip)| {
                theory.slips.iter().all(|&made| compatible(made, *slip))
                    && seen.insert(slip.applied_to(theory.rules))
            });
            level = new
                .map(|(theory, slip)| Theory {
                    slips: [&theory.slips[..], &[slip]].concat(),
                    rules: slip.applied_to(theory.rules),
                })
                .collect();
        }
        level.clone()
    })
}
