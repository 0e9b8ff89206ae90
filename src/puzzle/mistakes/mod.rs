//! Known mistakes, and naming them from a program's answers alone.
//!
//! A mistake is an edit to a problem's rules. So the one engine plays a learner's version of the
//! game, and a diagnosis is a search for the edits that predict every answer.

mod confirm;
mod diagnose;
mod fit;
#[cfg(test)]
pub(crate) mod mine;
#[cfg(test)]
pub(crate) mod model;

use crate::program::ProgramError;
use std::collections::HashSet;
use std::convert::Infallible;
use std::fmt::Display;
use std::hash::Hash;

pub(crate) use confirm::DIAGNOSIS_RUNS;
pub(crate) use diagnose::{diagnose, predict};
#[cfg(test)]
pub(crate) use fit::{Theory, theories};

use super::{Course, Failing, Pass, Subject, shrink};
use crate::random::Random;
use crate::story::Story;
use crate::text::Text;

/// The numbers that a program has to print.
pub(crate) type Answer = Vec<i64>;

pub(crate) fn printed(answer: &Answer) -> String {
    answer.iter().map(i64::to_string).collect::<Vec<_>>().join("\n")
}

/// Ids are public: they may be added to, but never renamed.
pub(crate) struct Mistake<Rules: 'static> {
    pub id: &'static str,
    /// The ways in which programs make it.
    pub edits: &'static [fn(&mut Rules)],
    /// Completes "Your program behaves as if ...", and "이 프로그램은 ... 것처럼 동작합니다".
    pub as_if: Text,
    /// The part of the statement that it breaks.
    pub rule: fn(&Rules) -> Text,
    pub look_at: Text,
}

/// One way of making one mistake.
#[derive(Clone, Copy)]
pub(crate) struct Slip<Rules: 'static> {
    pub mistake: &'static Mistake<Rules>,
    edit: fn(&mut Rules),
}

impl<Rules> Mistake<Rules> {
    pub fn slips(&'static self) -> impl Iterator<Item = Slip<Rules>> {
        self.edits.iter().map(move |&edit| Slip { mistake: self, edit })
    }
}

impl<Rules> Slip<Rules> {
    pub fn applied_to(self, mut rules: Rules) -> Rules {
        (self.edit)(&mut rules);
        rules
    }
}

/// A problem whose rules are a value.
pub(crate) trait Rulebook: 'static {
    /// It displays in the official format.
    type Input: Clone + Display;
    type Rules: Copy + Eq + Hash + Send + Sync;

    /// Of two that give the same answers, the commoner comes first.
    const MISTAKES: &'static [Mistake<Self::Rules>];

    /// How many small games of `shark` one small game of this takes the time of.
    const COST: usize = 1;

    /// In a search for inputs that part two theories, how seldom one is made from another.
    const NUDGE_EVERY: usize = 16;

    fn right(&self) -> Self::Rules;

    /// An input that this crate wrote itself.
    fn known(text: &str) -> Self::Input;

    /// `None` if the game doesn't end by these rules.
    fn answer(input: &Self::Input, rules: Self::Rules) -> Option<Answer>;

    fn course(input: &Self::Input, rules: Self::Rules) -> Option<Course>;

    /// The length of the board's longer side.
    fn side(input: &Self::Input) -> usize;

    /// The `index`th of a series of random inputs of the very smallest sizes.
    fn tiny(index: usize, random: &mut Random) -> Self::Input;

    /// A random input that is quick to play, and large enough for most rules to matter.
    fn small(random: &mut Random) -> Self::Input;

    /// `input` with a value or two drawn anew.
    fn nudged(input: &Self::Input, random: &mut Random) -> Self::Input;

    /// Defines "smaller".
    fn size(&self, input: &Self::Input) -> [u64; 4];

    fn passes(&self, input: &Self::Input) -> Vec<Pass<Self::Input>>;

    /// What the failing inputs have in common, for when no mistake fits.
    fn common_ground(
        &self,
        subject: &mut dyn Subject,
        random: &mut Random,
    ) -> Result<Vec<Text>, ProgramError>;

    /// The right game beside a mistaken one, up to where they part.
    fn replay(&self, input: &Self::Input, theirs: Self::Rules) -> Option<Story>;

    /// The slips that change the rules. Of two that change them alike, the first is kept.
    fn slips(&self) -> Vec<Slip<Self::Rules>> {
        let mut seen = HashSet::from([self.right()]);
        let all = Self::MISTAKES.iter().flat_map(Mistake::slips);
        all.filter(|slip| seen.insert(slip.applied_to(self.right()))).collect()
    }

    /// Whether both versions answer `input`, and differently.
    fn parts(input: &Self::Input, one: Self::Rules, other: Self::Rules) -> bool {
        Self::answer(input, one)
            .is_some_and(|own| Self::answer(input, other).is_some_and(|theirs| theirs != own))
    }

    /// Shrinks in memory, for as long as an input `fails`.
    fn minimize(&self, input: Self::Input, fails: impl Fn(&Self::Input) -> bool) -> Self::Input {
        let mut failing = InMemory { book: self, size: self.size(&input), input, fails };
        let Ok(()) = shrink(&mut failing);
        failing.input
    }
}

struct InMemory<'a, Book: Rulebook + ?Sized, Fails> {
    book: &'a Book,
    input: Book::Input,
    size: [u64; 4],
    fails: Fails,
}

impl<Book: Rulebook + ?Sized, Fails: Fn(&Book::Input) -> bool> Failing
    for InMemory<'_, Book, Fails>
{
    type Input = Book::Input;
    type Error = Infallible;

    fn passes(&self) -> Vec<Pass<Book::Input>> {
        self.book.passes(&self.input)
    }

    fn take(&mut self, candidate: Book::Input) -> Result<bool, Infallible> {
        let size = self.book.size(&candidate);
        let is_better = size < self.size && (self.fails)(&candidate);
        if is_better {
            (self.input, self.size) = (candidate, size);
        }
        Ok(is_better)
    }
}
