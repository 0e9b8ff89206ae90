//! Problem 14500, 테트로미노: the largest sum under one tetromino.
//!
//! The input is `N M` and then N rows of M integers. Pieces may be turned and mirrored.

mod board;
mod diagnose;
mod fast;
mod plain;
mod puzzle;
mod shapes;
mod story;
mod suite;
#[cfg(test)]
mod tests;

use std::io::Read;

pub use board::read;
pub use plain::{Placement, best_placement};
pub(super) use puzzle::Tetromino;
pub use shapes::Piece;

use crate::cpu::Backend;
use crate::input::InputError;

/// Solves the board in `input` as it streams by, in memory that grows only with its width.
///
/// ```
/// let board = "3 4
///     1 1 1 1
///     1 8 9 1
///     6 7 1 1";
/// assert_eq!(gridjudge::tetromino::solve(board.as_bytes())?, 30);
/// # Ok::<(), gridjudge::InputError>(())
/// ```
///
/// # Errors
///
/// If `input` can't be read or isn't a board, a side is over 100,000, a value is beyond
/// ±1,000,000,000, or no piece fits.
pub fn solve(input: impl Read) -> Result<i64, InputError> {
    fast::solve(input, &board::SOLVABLE, Backend::best())
}
