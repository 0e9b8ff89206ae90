//! The search for the sets of mistakes that predict every answer.

use std::collections::HashSet;

use super::{Mistake, Rulebook, Slip};
use crate::puzzle::Trial;

const MOST_MISTAKES: usize = 3;

type Theories<Book> = Vec<Theory<<Book as Rulebook>::Rules>>;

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
pub(super) fn fit<Book: Rulebook>(book: &Book, trials: &[Trial]) -> Option<Fit<Book::Rules>> {
    let mut levels = fitting(book, trials)?;
    Some(Fit { simplest: levels.next()?, rivals: levels.next().unwrap_or_default() })
}

/// What [`fit`] gives, for less work where it gave `before` for the first `known` of `trials`.
pub(super) fn refit<Book: Rulebook>(
    book: &Book,
    before: &Fit<Book::Rules>,
    trials: &[Trial],
    known: usize,
) -> Option<Fit<Book::Rules>> {
    let mut sift = sieve::<Book>(&trials[known..])?;
    let after =
        Fit { simplest: sift(before.simplest.clone()), rivals: sift(before.rivals.clone()) };
    if after.simplest.is_empty() { fit(book, trials) } else { Some(after) }
}

/// The theories that fit, by their number of mistakes, from the least that does.
pub(super) fn fitting<Book: Rulebook>(
    book: &Book,
    trials: &[Trial],
) -> Option<impl Iterator<Item = Theories<Book>>> {
    let mut levels =
        theories(book).map(sieve::<Book>(trials)?).skip_while(Vec::is_empty).peekable();
    let has_mistakes = !levels.peek()?[0].slips.is_empty();
    has_mistakes.then_some(levels)
}

/// Keeps the theories that predict `trials`. Runs that gave no answer are left out.
fn sieve<Book: Rulebook>(trials: &[Trial]) -> Option<impl FnMut(Theories<Book>) -> Theories<Book>> {
    let answers = trials.iter().filter(|trial| trial.answered());
    let answers = answers.map(|trial| Some((Book::known(&trial.input), trial.numbers()?)));
    let mut answers = answers.collect::<Option<Vec<_>>>()?;
    answers.sort_by_key(|(board, _)| Book::side(board));

    Some(move |mut theories: Theories<Book>| {
        theories.retain(|theory| {
            let refuting = answers.iter().position(|(board, answer)| {
                Book::answer(board, theory.rules).as_ref() != Some(answer)
            });
            // A board that refutes one theory refutes many, so it moves to the front. Large boards
            // are slow to play, and stay behind.
            if let Some(at) = refuting.filter(|&at| Book::side(&answers[at].0) <= 6) {
                answers[..=at].rotate_right(1);
            }
            refuting.is_none()
        });
        theories
    })
}

/// The theories of no mistake, of one, and so on. Each value of `Rules` comes once, with the
/// fewest mistakes that make it.
pub(crate) fn theories<Book: Rulebook>(
    book: &Book,
) -> impl Iterator<Item = Vec<Theory<Book::Rules>>> {
    let right = book.right();
    let (slips, mut seen) = (book.slips(), HashSet::from([right]));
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
