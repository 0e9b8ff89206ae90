//! A set of cells of a board of up to 8 by 8 as one word, for searches that try many boards.

use std::iter::successors;

use crate::grid::{Grid, Pos};

/// A byte for each row, so that bits rise in reading order.
pub(super) type Bits = u64;

const FIRST_COLUMN: Bits = 0x0101_0101_0101_0101;
const LAST_COLUMN: Bits = FIRST_COLUMN << 7;

pub(super) fn at(pos: Pos) -> Bits {
    1 << (8 * pos.row + pos.column)
}

pub(super) fn of(cells: impl IntoIterator<Item = Pos>) -> Bits {
    cells.into_iter().fold(0, |set, pos| set | at(pos))
}

pub(super) fn holding(grid: &Grid<i32>, value: i32) -> Bits {
    of(grid.positions().filter(|&pos| grid[pos] == value))
}

/// The first cell in reading order, if any.
pub(super) fn first(set: Bits) -> Bits {
    set & set.wrapping_neg()
}

/// In reading order.
pub(super) fn cells(set: Bits) -> impl Iterator<Item = Pos> {
    successors(Some(set), |&rest| Some(rest ^ first(rest)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
        .map(|index| Pos::new(index / 8, index % 8))
}

/// `set`, and the cells to its left and right.
pub(super) fn widened(set: Bits) -> Bits {
    set | (set & !LAST_COLUMN) << 1 | (set & !FIRST_COLUMN) >> 1
}

/// `set`, and the cells above and below it.
pub(super) fn heightened(set: Bits) -> Bits {
    set | set << 8 | set >> 8
}
