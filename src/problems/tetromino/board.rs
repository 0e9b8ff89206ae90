//! A board as text, and the limits on it.

use std::io::Read;

use crate::grid::Grid;
use crate::input::{Format, Header, InputError, read_grid};
use crate::text;

pub(super) const SOLVABLE: Format = Format {
    n: 1..=100_000,
    m: 1..=100_000,
    shape: |Header { n, m }| (n, m),
    cells: |_| -1_000_000_000..=1_000_000_000,
    veto: |Header { n, m }| {
        let fits = n.max(m) >= 4 || n.min(m) >= 2;
        (!fits).then(|| {
            text!(
                "no piece fits on a {n}x{m} board",
                "{n}x{m} 종이에는 테트로미노를 놓을 수 없습니다"
            )
        })
    },
    advice: None,
};

pub(super) const TRACEABLE: Format =
    Format { n: 1..=2000, m: 1..=2000, advice: Format::SOLVE_INSTEAD, ..SOLVABLE };

/// Reads a whole board into memory. [`solve`](super::solve) needs only four rows of it.
///
/// # Errors
///
/// As for [`solve`](super::solve).
pub fn read(input: impl Read) -> Result<Grid<i32>, InputError> {
    read_as(input, &SOLVABLE)
}

pub(super) fn read_as(input: impl Read, format: &Format) -> Result<Grid<i32>, InputError> {
    Ok(read_grid(input, format, |value| value)?.1)
}

pub(super) fn write(board: &Grid<i32>) -> String {
    format!("{} {}\n{board}", board.rows(), board.columns())
}

/// A board that this crate wrote itself.
pub(super) fn known(text: &str) -> Grid<i32> {
    read(text.as_bytes()).expect("the crate writes valid boards")
}
