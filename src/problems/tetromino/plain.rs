//! The solver that reads like the rules: try every shape at every place. O(19 N M).

use std::cmp::Reverse;

use super::shapes::{Piece, SHAPES, Shape};
use crate::grid::{Grid, Pos};

/// A tetromino on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// Which of the five pieces it is.
    pub piece: Piece,
    /// The cells that it covers, in reading order.
    pub cells: [Pos; 4],
    /// The sum of their values.
    pub sum: i64,
}

/// The placement with the largest sum; of equals, the one whose cells come first. `None` if no
/// piece fits on the board.
///
/// ```
/// use gridjudge::tetromino::{self, Piece};
///
/// let board = tetromino::read("2 3\n 1 9 1\n 9 9 9\n".as_bytes())?;
/// let best = tetromino::best_placement(&board).unwrap();
/// assert_eq!((best.piece, best.sum), (Piece::T, 36));
/// # Ok::<(), gridjudge::InputError>(())
/// ```
pub fn best_placement(board: &Grid<i32>) -> Option<Placement> {
    best(SHAPES.iter().filter_map(|&shape| best_of_shape(board, shape)))
}

pub(super) fn best_of_shape(board: &Grid<i32>, shape: Shape) -> Option<Placement> {
    let last = Pos::new(
        board.rows().checked_sub(shape.rows())?,
        board.columns().checked_sub(shape.columns())?,
    );
    let corners = board.positions().filter(|pos| pos.row <= last.row && pos.column <= last.column);
    best(corners.map(|corner| {
        let cells = shape.at(corner);
        Placement {
            piece: shape.piece,
            cells,
            sum: cells.iter().map(|&pos| i64::from(board[pos])).sum(),
        }
    }))
}

pub(super) fn best(placements: impl Iterator<Item = Placement>) -> Option<Placement> {
    placements.max_by_key(|placement| (placement.sum, Reverse(placement.cells)))
}
