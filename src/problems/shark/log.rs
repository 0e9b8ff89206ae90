//! The rows in a learner's debugging output.

use std::io::Read;

use super::{Board, Cell};
use crate::input::{Cause, InputError, decoded, is_separator, number};
use crate::text;

/// Enough for every step of a long game at the largest size that `trace` takes.
const LIMIT_MB: usize = 64;

/// Words that programs print for an empty cell. Any single character or symbol is one too.
const EMPTY_WORDS: [&str; 11] =
    ["none", "null", "nil", "nan", "undefined", "empty", "blank", "inf", "-inf", "false", "빈칸"];

/// Consecutive lines of N cells each: some boards, and perhaps text that looks like a row.
pub(super) struct Run {
    first_line: usize,
    side: usize,
    cells: Vec<Cell>,
}

impl Run {
    /// The ways to cut the run into boards, each with its line, plainest first.
    ///
    /// A line such as `3 16`, a turn and a score, is also a row of a 2×2 board. So a few rows may
    /// be left out at the ends, and the same number between any two boards, but never a board's
    /// worth.
    pub fn readings(&self) -> impl Iterator<Item = impl Iterator<Item = (usize, &[Cell])>> {
        let (side, rows) = (self.side, self.cells.len() / self.side);
        let few = 0..side.min(4);
        let cuts = few.clone().flat_map(move |gap| few.clone().map(move |skip| (gap, skip)));
        cuts.filter_map(move |(gap, skip)| {
            let last_start = rows.checked_sub(skip + side)?;
            let (gaps, tail) = (last_start / (side + gap), last_start % (side + gap));
            let plausible = skip + tail < side && (gap == 0 || (gaps > 0 && skip + tail >= gap));
            let starts = (skip..=skip + last_start).step_by(side + gap);
            plausible.then(|| {
                starts.map(move |row| {
                    (self.first_line + row, &self.cells[row * side..][..side * side])
                })
            })
        })
    }
}

pub(super) fn read(log: impl Read) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    decoded(log).take((LIMIT_MB << 20) as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > LIMIT_MB << 20 {
        let reason = text!(
            "the log is over {LIMIT_MB} MB; keep its beginning, or try a smaller board",
            "로그가 {LIMIT_MB} MB를 넘습니다. 앞부분만 남기거나 더 작은 격자로 해 보세요"
        );
        return Err(Cause::Rule(reason).into());
    }
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}

/// The runs that are long enough to hold a board like `board`.
pub(super) fn runs<'a>(log: &'a str, board: &'a Board) -> impl Iterator<Item = Run> + 'a {
    let mut rows = log.split(['\n', '\r']).map(|line| row(line, board)).zip(1..);
    std::iter::from_fn(move || {
        let (mut cells, first_line) = rows.find_map(|(row, line)| Some((row?, line)))?;
        cells.extend(rows.by_ref().map_while(|(row, _)| row).flatten());
        Some(Run { first_line, side: board.side(), cells })
    })
    .filter(|run| run.cells.len() >= board.side().pow(2))
}

fn row(line: &str, board: &Board) -> Option<Vec<Cell>> {
    let tokens =
        || line.split(|c| is_separator(c) || "|(){}".contains(c)).filter(|token| !token.is_empty());
    let cells = tokens().take(board.side() + 1).map(|token| cell(token, board.colors));
    let cells = cells.collect::<Option<Vec<_>>>()?;
    let is_rule = tokens().all(|token| {
        token.chars().all(|c| "-=~+*#".contains(c)) && (token.len() > 1 || token == "=")
    });
    (cells.len() == board.side() && !is_rule).then_some(cells)
}

fn cell(token: &str, colors: u8) -> Option<Cell> {
    match number(token) {
        Ok(value) if (-1..=colors.into()).contains(&value) => Some(Cell::from_number(value)),
        Ok(_) | Err(Cause::Overflow(_)) => Some(Cell::Empty),
        Err(_) => {
            let placeholder = token.chars().nth(1).is_none()
                || !token.chars().any(char::is_alphanumeric)
                || EMPTY_WORDS.iter().any(|word| word.eq_ignore_ascii_case(token));
            placeholder.then_some(Cell::Empty)
        }
    }
}
