//! Solves grid problems from Korean coding tests.
//!
//! Each problem has a typed API of its own, in [`shark`] and [`tetromino`]. The [`Problem`] trait
//! offers them all alike, in terms of text. The library prints nothing and never exits.

mod cpu;
mod grid;
mod input;
mod judge;
mod problem;
pub mod problems;
mod program;
mod random;
mod story;
#[cfg(test)]
mod testing;
mod text;
pub mod view;

pub use grid::{Grid, Pos};
pub use input::InputError;
pub use judge::{CheckError, Counterexample, Options, Report, Submission, check};
pub use problem::{Case, CompareError, Comparison, Lines, Problem, Progress, Recipe, Verdict};
pub use problems::{shark, tetromino};
pub use program::Language;
pub use story::Story;
pub use text::{Locale, Text, printable};
