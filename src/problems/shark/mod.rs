//! Problem 21609, 상어 중학교: remove the best group, fall, rotate, fall, until no group is left.
//!
//! The input is `N M` and then N rows of N cells: -1 for black, 0 for a rainbow, or a colour from
//! 1 to M. The best group has the most blocks, then the most rainbows, then the lowest anchor,
//! then the rightmost. It scores its size squared.

mod board;
mod fast;
mod game;
mod generate;
mod group;
mod mistakes;
mod plain;
mod removal;
mod rules;
mod step;
mod story;
mod suite;

pub use board::{Board, Cell};
pub(super) use game::{ColoredBomb, Game, Official};
pub use group::Group;
pub use plain::{Turn, play};
pub use rules::Rules;

/// The total score by the official rules, from the fast engine.
///
/// ```
/// let board = "2 2
///     1 0
///     2 1".parse()?;
/// assert_eq!(gridjudge::shark::solve(&board), 9);
/// # Ok::<(), gridjudge::InputError>(())
/// ```
pub fn solve(board: &Board) -> u64 {
    fast::score(board, crate::cpu::Backend::best(), &|_| {})
}
