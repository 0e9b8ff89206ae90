//! A problem that is only its rules: one `read`, one `play`, and its mistakes.
//!
//! [`Kit`] makes the rest from those: parser, validator, generator, suite, shrinker, traces and
//! diagnosis.

mod adapter;
mod cells;
mod edits;
mod maker;
mod reader;
mod rulebook;
mod run;
mod sheet;
mod suite;
mod tell;
#[cfg(test)]
pub(crate) mod testing;
mod text;

use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

pub(crate) use cells::Cells;
pub(crate) use reader::{Reader, Result};
pub(crate) use run::{Run, Shot};

use super::{Allowance, Answer, Mask, Mistake};
use crate::random::Random;
use crate::story::{Cell, Symbol};
use crate::text::Text;

/// What a problem's file needs.
pub(crate) mod prelude {
    pub(crate) use super::{About, Cells, Kind, Puzzle, Reader, Result, Run, Shot};
    pub(crate) use crate::grid::{Grid, Heading, Pos};
    pub(crate) use crate::puzzle::{Allowance, Answer, Mask, Mistake, Step};
    pub(crate) use crate::random::{Random, RngExt};
    pub(crate) use crate::story::{Cell, Mark, Sign, Symbol};
    pub(crate) use crate::text;
    pub(crate) use crate::text::Text;
}

pub(crate) struct About {
    pub name: &'static str,
    pub number: u32,
    pub title: Text,
    pub allowance: Allowance,
    pub kind: Kind,
    /// The heading of a turn in a trace.
    pub turn: fn(usize) -> Text,
    /// What the symbols of a trace mean.
    pub key: &'static [(Symbol, Text)],
    /// `mined/NAME.txt`, which a test writes.
    pub mined: &'static str,
}

pub(crate) enum Kind {
    /// Its boards can be held against a program's. A cell outside `values` is empty, and `masks`
    /// are the other ways in which programs keep a board.
    Simulation { values: RangeInclusive<i32>, masks: &'static [Mask] },
    /// Its steps show the best choice, which a program need never have on a board.
    Search,
}

pub(crate) trait Puzzle: Sized + 'static {
    type Input;
    /// The default is the statement.
    type Rules: Copy + Default + Eq + Hash + Send + Sync;

    const ABOUT: About;
    const MISTAKES: &'static [Mistake<Self::Rules>];

    /// Whether the answer is any number of lines, as opposed to one number.
    const ANSWER_IS_A_LIST: bool = false;

    /// How many times longer than a plain simulation a small input takes to play.
    const COST: usize = 1;

    /// States the format and the limits. It parses, validates, generates and shrinks.
    fn read(from: &mut Reader) -> Result<Self::Input>;

    /// The statement. `None` if the game doesn't end, or can't go on, by these `rules`.
    fn play(input: &Self::Input, rules: Self::Rules, run: &mut Run) -> Option<Answer>;

    /// How a cell of a board is drawn.
    fn cell(value: Option<i32>) -> Cell;

    /// Inputs at the edges of the limits, and the worst for time. Any loose form will do.
    fn extremes() -> Vec<String>;

    /// A small input of a kind that chance seldom gives. One that isn't valid is passed over.
    fn invent(_random: &mut Random) -> Option<String> {
        None
    }
}

/// A [`Puzzle`] as a [`Problem`](super::Problem).
pub(crate) struct Kit<P>(PhantomData<fn() -> P>);

impl<P> Kit<P> {
    pub const PROBLEM: Self = Self(PhantomData);
}
