//! The boards that `check` tries.
//!
//! Most plant heavy cells among light ones. A wide gap between the two shows a lost shape far
//! more surely than 2s among 1s do.

use super::board;
use super::shapes::{Piece, SHAPES, Shape};
use crate::grid::{Grid, Pos};
use crate::puzzle::Case;
use crate::random::{Random, RngExt, pick};

/// Heavy cells that no tetromino covers, on a 5×5 board.
const DECOYS: [&[(usize, usize)]; 14] = [
    // Too few, for a cell that is counted twice.
    &[(0, 0)],
    &[(2, 2)],
    &[(2, 1), (2, 2)],
    &[(3, 4), (4, 4), (4, 3)],
    // Too many.
    &[(1, 2), (2, 1), (2, 2), (2, 3), (3, 2)],
    &[(1, 0), (1, 1), (1, 2), (1, 3), (1, 4)],
    // Apart.
    &[(0, 0), (1, 1), (2, 2), (3, 3)],
    &[(1, 2), (2, 1), (2, 3), (3, 2)],
    &[(1, 1), (1, 3), (2, 1), (2, 3)],
    &[(1, 1), (1, 2), (3, 1), (3, 2)],
    // Joined only round an edge.
    &[(0, 1), (0, 2), (0, 3), (4, 2)],
    &[(1, 0), (2, 0), (3, 0), (2, 4)],
    &[(0, 0), (0, 4), (4, 0), (4, 4)],
    &[(1, 3), (1, 4), (2, 0), (2, 1)],
];

pub(super) fn plant(
    (rows, columns): (usize, usize),
    heavy: &[Pos],
    random: &mut Random,
) -> Grid<i32> {
    Grid::from_fn(rows, columns, |pos| {
        random.random_range(if heavy.contains(&pos) { 500..=1000 } else { 1..=9 })
    })
}

/// `shape` planted so many halves of the way down and across: 0, 1 or 2.
pub(super) fn planted(
    shape: Shape,
    size: (usize, usize),
    (down, across): (usize, usize),
    random: &mut Random,
) -> Grid<i32> {
    let corner =
        Pos::new((size.0 - shape.rows()) * down / 2, (size.1 - shape.columns()) * across / 2);
    plant(size, &shape.at(corner), random)
}

pub(super) fn scattered((rows, columns): (usize, usize), random: &mut Random) -> Grid<i32> {
    let (highest, heavy_share) =
        *pick(random, &[(1000, 100), (1000, 100), (1000, 40), (1000, 20), (9, 100)]);
    Grid::from_fn(rows, columns, |_| {
        let heavy = random.random_ratio(heavy_share, 100);
        random.random_range(1..=if heavy { highest } else { 9 })
    })
}

/// Heavy cells at the two ends of `shape`, and the lightest between them, so that a greedy search
/// is lured outwards.
fn bridge(shape: Shape) -> Grid<i32> {
    let cells = shape.at(Pos::new(1, 1));
    let touch = |a: Pos, b: Pos| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1;
    let is_end =
        |pos| cells.contains(&pos) && cells.iter().filter(|&&cell| touch(cell, pos)).count() == 1;
    let in_box = |pos: Pos| {
        (1..=shape.rows()).contains(&pos.row) && (1..=shape.columns()).contains(&pos.column)
    };
    Grid::from_fn(6, 6, |pos| match (is_end(pos), in_box(pos)) {
        (true, _) => 1000,
        (_, true) => 1,
        _ => 9,
    })
}

/// `shape` in cells of `top`, between two lines that make one less. Whichever end a search starts
/// from, it meets a runner-up first, and prunes the winner if its bound is at all too low.
fn narrow_win(shape: Shape, top: i32) -> Grid<i32> {
    let (winner, last) = (shape.at(Pos::new(2, 0)), shape.rows() + 3);
    Grid::from_fn(last + 1, 4, |pos| match pos.row == 0 || pos.row == last {
        true => top - i32::from(pos.column == 1),
        false if winner.contains(&pos) => top,
        false => 1,
    })
}

/// Half of the cells have four digits, and the best piece ends the lines.
fn longest_lines() -> Grid<i32> {
    Grid::from_fn(4, 500, |pos| match pos.column {
        499 => 1000,
        498 => 1,
        column if (pos.row + column).is_multiple_of(2) => 1000,
        _ => 100,
    })
}

/// Values that give pruning no help, and in the last cells to be read, a win by 1. Diagonals of
/// 1000s take the text past a mebibyte.
fn largest(random: &mut Random) -> Grid<i32> {
    let [runner_up, last] = [400, 498].map(|at| SHAPES[2].at(Pos::new(at, at)));
    Grid::from_fn(500, 500, |pos| {
        let is_near_a_square = matches!(pos.row, 399..=402 | 497..);
        match pos == runner_up[0] {
            true => 999,
            false if last.contains(&pos) || runner_up.contains(&pos) => 1000,
            false if (pos.row + pos.column).is_multiple_of(4) && !is_near_a_square => 1000,
            false => random.random_range(100..999),
        }
    })
}

/// Without the middle rows and columns, where nothing is planted, if it has more than `most`.
fn cut_to(most: usize, grid: &Grid<i32>) -> Grid<i32> {
    let old = |at: usize, length: usize| {
        if at < most / 2 { at } else { at + length.saturating_sub(most) }
    };
    Grid::from_fn(grid.rows().min(most), grid.columns().min(most), |pos| {
        grid[Pos::new(old(pos.row, grid.rows()), old(pos.column, grid.columns()))]
    })
}

/// With sides of up to `most`.
pub(super) fn cases(most: usize, random: &mut Random) -> Vec<Case> {
    let mut boards = vec![("edge", Grid::filled(4, 4, 1)), ("edge", Grid::filled(4, 4, 1000))];
    for &shape in SHAPES.iter() {
        for (size, corner) in
            [((4, 4), (0, 0)), ((4, 4), (2, 2)), ((5, 7), (0, 2)), ((7, 5), (2, 0))]
        {
            boards.push(("planted", planted(shape, size, corner, random)));
        }
    }
    for cells in DECOYS {
        let heavy: Vec<_> = cells.iter().map(|&(row, column)| Pos::new(row, column)).collect();
        boards.push(("decoy", plant((5, 5), &heavy, random)));
    }
    let paths = SHAPES.iter().filter(|shape| !matches!(shape.piece, Piece::O | Piece::T));
    for bridge in paths.map(|&shape| ("decoy", bridge(shape))) {
        if !boards.contains(&bridge) {
            boards.push(bridge);
        }
    }
    for same_piece in SHAPES.chunk_by(|a, b| a.piece == b.piece) {
        boards.extend([2, 1000].map(|top| ("edge", narrow_win(same_piece[0], top))));
    }
    for widest in [4, 6, 12].repeat(8) {
        let size = (random.random_range(4..=widest), random.random_range(4..=widest));
        boards.push(("random", scattered(size, random)));
    }
    boards.push(("random", scattered((40, 40), random)));
    for size in [(4, 500), (500, 4)] {
        boards.push(("large", planted(*pick(random, &SHAPES), size, (2, 2), random)));
    }
    // An index one too large is harmless in an array's unused part. At the full width it reaches
    // the next row, and at the full height whatever lies beyond the array.
    let wrapped = [(1, 497), (1, 498), (1, 499), (2, 0), (2, 1), (2, 2)];
    boards.push((
        "large",
        plant((4, 500), &wrapped.map(|(row, column)| Pos::new(row, column)), random),
    ));
    boards.push(("large", Grid::from_fn(500, 4, |pos| if pos.row == 499 { 2 } else { 1 })));
    boards.push(("large", longest_lines()));
    boards.push(("large", largest(random)));

    boards
        .into_iter()
        .map(|(kind, grid)| Case { kind, input: board::write(&cut_to(most, &grid)) })
        .collect()
}
