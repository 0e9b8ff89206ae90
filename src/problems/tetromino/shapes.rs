//! The 5 pieces, and the 19 shapes that turning and mirroring makes of them.

use std::sync::LazyLock;

use crate::grid::Pos;

/// A tetromino, however it is turned or mirrored. It displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// Four in a line.
    I,
    /// The square.
    O,
    /// Three in a line, and one beside the middle.
    T,
    /// Three in a line, and one beside an end.
    L,
    /// Two dominoes, one step apart.
    S,
}

impl std::fmt::Display for Piece {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, f)
    }
}

const PIECES: [(Piece, [(usize, usize); 4]); 5] = [
    (Piece::I, [(0, 0), (0, 1), (0, 2), (0, 3)]),
    (Piece::O, [(0, 0), (0, 1), (1, 0), (1, 1)]),
    (Piece::T, [(0, 0), (0, 1), (0, 2), (1, 1)]),
    (Piece::L, [(0, 0), (1, 0), (2, 0), (2, 1)]),
    (Piece::S, [(0, 1), (0, 2), (1, 0), (1, 1)]),
];

/// A piece lying one way, against the top and the left, with its cells in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub piece: Piece,
    pub cells: [Pos; 4],
}

pub(super) static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let mut shapes = Vec::new();
    for (piece, cells) in PIECES {
        let mut shape = Shape { piece, cells: cells.map(|(row, column)| Pos::new(row, column)) };
        // Two mirrors make a quarter turn, so taking them in turn visits all eight symmetries.
        for mirror in [Shape::transposed, Shape::upside_down].repeat(4) {
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
            shape = mirror(shape);
        }
    }
    shapes
});

impl Shape {
    pub fn rows(self) -> usize {
        self.cells[3].row + 1
    }

    pub fn columns(self) -> usize {
        self.cells.iter().fold(0, |widest, cell| widest.max(cell.column + 1))
    }

    /// The cells covered when the top left of the shape's box is at `corner`.
    pub fn at(self, corner: Pos) -> [Pos; 4] {
        self.cells.map(|cell| Pos::new(corner.row + cell.row, corner.column + cell.column))
    }

    fn transposed(self) -> Self {
        self.moved(|cell| Pos::new(cell.column, cell.row))
    }

    fn upside_down(self) -> Self {
        self.moved(|cell| Pos::new(self.rows() - 1 - cell.row, cell.column))
    }

    fn moved(self, to: impl Fn(Pos) -> Pos) -> Self {
        let mut cells = self.cells.map(to);
        cells.sort();
        Self { cells, ..self }
    }
}
