//! The rows that a header promises, one at a time.
//!
//! A board has a line for each row, or all its cells on one line. Which it is shows on the first
//! line of cells, so only that line can be taken for the wrong layout, and gets a closer look.

use std::io::Read;

use super::lexer::Lexer;
use super::{Cause, Format, Header, InputError};
use crate::cpu::{Backend, dispatch};

/// A line that is too long is counted this far for the message's sake.
const COUNTED: usize = 200_000;

pub(crate) struct Rows<'a, R> {
    lexer: Lexer<R>,
    format: &'a Format,
    pub header: Header,
    header_line: usize,
    rows: usize,
    columns: usize,
    rows_read: usize,
    one_line: bool,
    /// The current line so far. Those before `taken` have been handed out.
    numbers: Vec<i32>,
    taken: usize,
}

/// One row, within the format's range.
pub(crate) struct Row<'a> {
    pub cells: &'a [i32],
    /// No cell is further from zero.
    pub magnitude: u32,
}

impl<'a, R: Read> Rows<'a, R> {
    /// Reads the header of `text`, which is [`decoded`](super::decoded) already.
    pub fn open(text: R, format: &'a Format, backend: Option<Backend>) -> Result<Self, InputError> {
        let mut lexer = Lexer::new(text, backend);
        let mut numbers = Vec::with_capacity(64);
        let found = lexer.next_line(&mut numbers, 2).map_err(|error| {
            error.map_cause(|cause| match cause {
                Cause::Overflow(value) if numbers.len() < 2 => {
                    format.size_error(numbers.len(), value)
                }
                other => other,
            })
        })?;
        let header_line = lexer.line.max(1);
        let header = match numbers[..] {
            _ if !found => Err(Cause::Empty),
            [n, m, ..] => format.header(n.into(), m.into()),
            _ => Err(Cause::Header(numbers.len())),
        };
        let header = header.map_err(|cause| cause.at(header_line))?;
        let (rows, columns) = (format.shape)(header);
        let one_line = numbers.len() > 2;
        let (rows_read, taken) = (0, 2);
        Ok(Self {
            lexer,
            format,
            header,
            header_line,
            rows,
            columns,
            rows_read,
            one_line,
            numbers,
            taken,
        })
    }

    /// The next row, or `None` once the input has been seen to end with the board.
    pub fn next(&mut self) -> Result<Option<Row<'_>>, InputError> {
        let allowed = (self.format.cells)(self.header);
        let more = self.advance().map_err(|error| {
            error.map_cause(|cause| match cause {
                Cause::Overflow(value) => Cause::Cell { value, allowed: allowed.clone() },
                other => other,
            })
        })?;
        if !more {
            return Ok(None);
        }
        let cells = &self.numbers[self.taken..][..self.columns];
        self.taken += self.columns;
        self.rows_read += 1;
        let (low, high) = dispatch!(Backend::best(), |_cpu| extremes(cells));
        if !allowed.contains(&low) || !allowed.contains(&high) {
            self.format
                .check_cells(self.header, cells)
                .map_err(|cause| cause.at(self.lexer.line))?;
        }
        Ok(Some(Row { cells, magnitude: low.unsigned_abs().max(high.unsigned_abs()) }))
    }

    /// Puts a row at `taken`. False after the last.
    fn advance(&mut self) -> Result<bool, InputError> {
        let (expected, columns) = (self.rows, self.columns);
        if self.rows_read == expected {
            let (line, surplus) = (self.lexer.line, self.lexer.next_line(&mut self.numbers, 0)?);
            return match surplus {
                true if line == self.header_line => Err(self.crowded_header(expected * columns)),
                true => Err(Cause::TooManyRows { expected }.at(self.lexer.line)),
                false => Ok(false),
            };
        }
        if !self.one_line {
            self.taken = 0;
            if !self.lexer.next_line(&mut self.numbers, columns)? {
                return Err(
                    Cause::TooFewRows { found: self.rows_read, expected }.at(self.lexer.line)
                );
            }
            if self.numbers.len() == columns {
                return Ok(true);
            }
            if self.rows_read > 0 {
                self.lexer.continue_line(&mut self.numbers, COUNTED)?;
                return Err(self.row_length(self.numbers.len()).at(self.lexer.line));
            }
            self.one_line = true;
        }

        if self.numbers.len() - self.taken <= columns {
            self.numbers.drain(..std::mem::take(&mut self.taken));
            self.lexer.continue_line(&mut self.numbers, columns)?;
        }
        let found = self.found_on_one_line();
        if found > expected * columns || (found < expected * columns && !self.lexer.mid_line) {
            return Err(self.explain_first_line()?);
        }
        Ok(true)
    }

    fn found_on_one_line(&self) -> usize {
        self.rows_read * self.columns + self.numbers.len() - self.taken
    }

    fn row_length(&self, found: usize) -> Cause {
        match self.lexer.mid_line {
            true => Cause::EndlessRow { expected: self.columns },
            false => Cause::RowLength { found, expected: self.columns },
        }
    }

    fn crowded_header(&self, cells: usize) -> InputError {
        Cause::Header(2 + cells).at(self.header_line)
    }

    /// The first line of cells is neither a row nor the board. What follows tells what was meant.
    fn explain_first_line(&mut self) -> Result<InputError, InputError> {
        let (line, expected) = (self.lexer.line, self.rows * self.columns);
        self.lexer.continue_line(&mut self.numbers, self.taken + COUNTED)?;
        if self.lexer.mid_line {
            return Ok(Cause::TooManyCells { expected }.at(line));
        }
        let found = self.found_on_one_line();
        let wrong_row = self.row_length(found);

        let Header { n, m } = self.header;
        let (rows, columns) = (self.format.shape)(Header { n: m, m: n });
        let (mut lines, mut even) = (1, true);
        while even && lines <= rows && self.lexer.next_line(&mut self.numbers, columns)? {
            lines += 1;
            even = found == columns && self.numbers.len() == columns;
        }
        Ok(if even && lines * found == rows * columns {
            Cause::Swapped(self.header).at(self.header_line)
        } else if line == self.header_line && lines > 1 {
            self.crowded_header(found)
        } else if lines == 1 && self.rows > 1 && (found > self.columns || line == self.header_line)
        {
            Cause::CellCount { found, expected }.at(line)
        } else {
            wrong_row.at(line)
        })
    }
}

#[inline(always)]
fn extremes(cells: &[i32]) -> (i32, i32) {
    cells.iter().fold((i32::MAX, i32::MIN), |(low, high), &cell| (low.min(cell), high.max(cell)))
}
