//! Cutting consecutive rows into boards.

use super::rows::Row;
use crate::grid::{Grid, Pos};
use crate::puzzle::boards::token::{Token, TokenGrid};

/// A board's worth of tokens, and the line that it starts at.
pub(crate) struct Printed {
    pub line: usize,
    pub sheet: TokenGrid,
}

/// Consecutive rows of one width: some boards, and perhaps text that looks like a row.
pub(crate) struct Run {
    pub is_named_visited: bool,
    is_nested: bool,
    /// The rows and columns of a board.
    size: (usize, usize),
    width: usize,
    lines: Vec<u32>,
    tokens: Vec<Token>,
}

/// What is printed round a board.
#[derive(Clone, Copy)]
struct Margins {
    /// Columns of row numbers: 0 or 1. Numbered boards may stand side by side.
    labels: usize,
    /// Padding above and to the left.
    before: usize,
    /// Padding below and to the right.
    after: usize,
}

impl Run {
    pub(super) fn new(row: Row, size: (usize, usize)) -> Self {
        let Row { line, tokens, is_nested, is_named_visited, .. } = row;
        let (width, lines) = (tokens.len(), vec![line as u32]);
        Self { is_named_visited, is_nested, size, width, lines, tokens }
    }

    pub(super) fn goes_on_with(&self, row: &Row) -> bool {
        row.follows && row.tokens.len() == self.width
    }

    pub(super) fn push(&mut self, row: Row) {
        self.lines.push(row.line as u32);
        self.tokens.extend(row.tokens);
    }

    pub(super) fn height(&self) -> usize {
        self.lines.len()
    }

    /// The ways to cut the run into boards, plainest first.
    pub fn readings(&self) -> impl Iterator<Item = impl Iterator<Item = Printed>> {
        let margins = [0, 1].into_iter().flat_map(|labels| {
            [(0, 0), (1, 1), (1, 0), (0, 1)].map(|(before, after)| Margins {
                labels,
                before,
                after,
            })
        });
        margins.flat_map(move |margins| {
            let Margins { labels, before, after } = margins;
            let (height, width) =
                (before + self.size.0 + after, labels + before + self.size.1 + after);
            let fits = self.width == width || (labels > 0 && self.width.is_multiple_of(width));
            let corners = self.cuts(height).filter(move |_| fits).map(move |tops| {
                let lefts = (0..self.width).step_by(width);
                tops.flat_map(move |top| lefts.clone().map(move |left| Pos::new(top, left)))
            });
            corners
                .filter(move |corners| corners.clone().all(|corner| self.has(margins, corner)))
                .map(move |corners| corners.map(move |corner| self.board(margins, corner)))
        })
    }

    /// The ways to cut the run into pieces of `height` rows, each as the first rows of its pieces.
    ///
    /// A line such as `3 16`, a turn and a score, is also a row of a 2×2 board. So a few rows may
    /// be left out at the ends, and the same number between any two boards, but never a board's
    /// worth.
    fn cuts(&self, height: usize) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        let few = 0..height.min(4);
        let cuts = few.clone().flat_map(move |gap| few.clone().map(move |skip| (gap, skip)));
        cuts.filter_map(move |(gap, skip)| {
            let last_start = self.height().checked_sub(skip + height)?;
            let (gaps, tail) = (last_start / (height + gap), last_start % (height + gap));
            let plausible = skip + tail < height
                && (gap == 0 || (gaps > 0 && skip + tail >= gap))
                && (!self.is_nested || self.height() == height);
            plausible.then(|| (skip..=skip + last_start).step_by(height + gap))
        })
    }

    /// Whether the piece at `corner` has labels that count up, and padding that is all alike.
    fn has(&self, Margins { labels, before, after }: Margins, corner: Pos) -> bool {
        let (height, width) = (before + self.size.0 + after, before + self.size.1 + after);
        let counts_from = |first: usize| {
            (0..height).all(|row| self.at(corner, row, 0) == Token::Number((first + row) as i32))
        };
        let is_padded = || {
            let edges = |length: usize| (0..before).chain(length - after..length);
            let across = edges(height).flat_map(|row| (0..width).map(move |column| (row, column)));
            let down = edges(width).flat_map(|column| (0..height).map(move |row| (row, column)));
            let mut border = across.chain(down).map(|(r, c)| self.at(corner, r, labels + c));
            border.next().is_none_or(|first| border.all(|token| token == first))
        };
        (labels == 0 || counts_from(0) || counts_from(1)) && is_padded()
    }

    fn board(&self, Margins { labels, before, .. }: Margins, corner: Pos) -> Printed {
        let sheet = Grid::from_fn(self.size.0, self.size.1, |Pos { row, column }| {
            self.at(corner, before + row, labels + before + column)
        });
        Printed { line: self.lines[corner.row + before] as usize, sheet }
    }

    fn at(&self, corner: Pos, down: usize, right: usize) -> Token {
        self.tokens[(corner.row + down) * self.width + corner.column + right]
    }
}
