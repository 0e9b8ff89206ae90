//! A board at the start of a game, as text and as cells, and the limits on it.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use crate::grid::Grid;
use crate::input::{Cause, Format, Header, InputError, read_grid};

pub(super) const SOLVABLE: Format = Format {
    n: 1..=1024,
    m: 1..=100,
    shape: |Header { n, .. }| (n, n),
    cells: |Header { m, .. }| -1..=m as i32,
    veto: |_| None,
    advice: None,
};

pub(super) const TRACEABLE: Format =
    Format { n: 1..=64, advice: Format::SOLVE_INSTEAD, ..SOLVABLE };

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing. Only removal and gravity leave a cell empty.
    Empty,
    /// A black block, -1 in the input. It joins no group and never falls.
    Black,
    /// A rainbow block, 0 in the input. It joins groups of any colour.
    Rainbow,
    /// A block of one colour, from 1.
    Color(u8),
}

impl Cell {
    /// The number that stands for the block in an input.
    pub fn number(self) -> Option<i32> {
        match self {
            Self::Empty => None,
            Self::Black => Some(-1),
            Self::Rainbow => Some(0),
            Self::Color(color) => Some(color.into()),
        }
    }

    /// `number` is from -1 to 100.
    pub(super) fn from_number(number: i32) -> Self {
        match number {
            -1 => Self::Black,
            0 => Self::Rainbow,
            color => Self::Color(color as u8),
        }
    }

    pub(super) fn is_colored(self) -> bool {
        matches!(self, Self::Color(_))
    }
}

/// A full, square board, of side 1 to 1,024 and with 1 to 100 colours. It displays as an input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) colors: u8,
    pub(super) cells: Grid<Cell>,
}

impl Board {
    /// A board from the numbers of an input.
    ///
    /// ```
    /// use gridjudge::{Grid, shark::Board};
    ///
    /// let board = Board::new(2, &Grid::from_fn(2, 2, |pos| pos.column as i32 + 1))?;
    /// assert_eq!(board.to_string(), "2 2\n1 2\n1 2\n");
    /// # Ok::<(), gridjudge::InputError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the grid isn't square, a limit is passed, or a number is outside `-1..=colors`.
    pub fn new(colors: u8, numbers: &Grid<i32>) -> Result<Self, InputError> {
        let header = SOLVABLE.header(numbers.rows() as i64, colors.into())?;
        if numbers.columns() != header.n {
            return Err(Cause::RowLength { found: numbers.columns(), expected: header.n }.into());
        }
        SOLVABLE.check_cells(header, numbers.cells())?;
        Ok(Self { colors, cells: numbers.map(|&number| Cell::from_number(number)) })
    }

    /// Reads `N M` and then N rows of N cells.
    ///
    /// # Errors
    ///
    /// If `input` can't be read, isn't a board, or is past the limits.
    pub fn read(input: impl Read) -> Result<Self, InputError> {
        Self::read_as(input, &SOLVABLE)
    }

    pub(super) fn read_as(input: impl Read, format: &Format) -> Result<Self, InputError> {
        let (header, cells) = read_grid(input, format, Cell::from_number)?;
        Ok(Self { colors: header.m as u8, cells })
    }

    /// A board that this crate wrote itself.
    pub(super) fn known(text: &str) -> Self {
        text.parse().expect("the crate writes valid boards")
    }

    /// N, the length of a side.
    pub fn side(&self) -> usize {
        self.cells.rows()
    }

    /// M, the number of colours.
    pub fn colors(&self) -> u8 {
        self.colors
    }

    /// The blocks.
    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }
}

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::read(text.as_bytes())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = self.cells.map(|cell| cell.number().expect("a starting board is full"));
        write!(f, "{} {}\n{numbers}", self.side(), self.colors)
    }
}
