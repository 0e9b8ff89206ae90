//! Solves grid problems from Korean coding tests.
//!
//! Each problem has a typed API of its own, in [`shark`] and [`tetromino`]. The [`Problem`] trait
//! offers them all alike, in terms of text. The library prints nothing and never exits.

mod cpu;
mod grid;
mod input;
mod problem;
pub mod problems;
mod random;
mod story;
mod text;
pub mod view;

pub use grid::{Grid, Pos};
pub use input::InputError;
pub use problem::{CompareError, Comparison, Problem, Progress};
pub use problems::{shark, tetromino};
pub use story::Story;
pub use text::{Locale, Text, printable};
