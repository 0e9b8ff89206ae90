//! The boards that `check` tries.
//!
//! No kind is enough alone. Mined boards tell the known mistakes apart, some of which show on one
//! random board in ten thousand. Random ones find the unknown mistakes, and many faults need the
//! full N = 20.

#[cfg(test)]
mod mine;

use super::game::Game;
use super::generate::{Mix, any_board};
use super::{Board, Cell, plain};
use crate::grid::{Grid, Pos};
use crate::puzzle::{Case, Rulebook};
use crate::random::seeded;

const EDGES: [&str; 12] = [
    "1 1 -1",
    "1 1 0",
    "1 1 1",
    "2 1 -1 -1 -1 -1",
    "2 1 0 0 0 0",
    "2 1 1 1 1 1",
    "2 4 1 2 3 4",
    "2 5 5 5 4 4",
    "2 5 0 0 0 5",
    "2 2 1 2 1 2",
    "3 5 1 2 3 4 0 5 1 2 3",
    "3 3 0 -1 0 0 -1 0 3 -1 0",
];

const RANDOM_SIDES: [usize; 40] = [
    2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 8, 9, 10,
    11, 12, 13, 14, 15, 16, 17, 18, 19,
];

const FULL_MIXES: [Mix; 8] = [
    Mix { colors: 5, black: 10, rainbow: 10 },
    Mix { colors: 5, black: 0, rainbow: 0 },
    Mix { colors: 5, black: 5, rainbow: 35 },
    Mix { colors: 4, black: 20, rainbow: 15 },
    Mix { colors: 3, black: 3, rainbow: 5 },
    Mix { colors: 3, black: 35, rainbow: 20 },
    Mix { colors: 2, black: 10, rainbow: 10 },
    Mix { colors: 1, black: 40, rainbow: 20 },
];

/// The largest group, the most lone blocks, the most groups, one rainbow lake for every colour,
/// the longest path, the most rainbows in a group, 140 turns, and two huge groups of which either
/// wins by one.
const EXTREMES: [fn(usize, usize) -> i32; 9] = [
    |_, _| 5,
    |row, column| ((row + column) % 2 + 1) as i32,
    |row, column| ((row * 2 + column / 2) % 5 + 1) as i32,
    |row, column| if row % 4 == 1 && column % 4 == 2 { ((row + column) % 5 + 1) as i32 } else { 0 },
    |row, column| if row % 2 == 0 || column == (row / 2 % 2) * 19 { 1 } else { -1 },
    |row, column| if (row, column) == (19, 19) { 5 } else { 0 },
    |row, column| if row % 3 == 2 { -1 } else { (column % 5 + 1) as i32 },
    |row, column| close_contest(row * 20 + column, 179),
    |row, column| close_contest(row * 20 + column, 181),
];

/// Two groups of one size vie for a line of rainbows, and only one of them leaves a pair behind.
/// Their anchors are a row apart and at opposite sides, either way round, or else one has a rainbow
/// more and the other is far below it. A sort key that packs these too tightly picks the wrong one.
const CLOSE_TIES: [fn(usize, usize) -> i32; 3] = [
    |row, column| match (row, column) {
        (17, 19) | (18, 10) => 1,
        (18..=19, 0) => 2,
        (17, _) => 0,
        _ => -1,
    },
    |row, column| match (row, column) {
        (18, 19) | (16, 10) => 1,
        (16..=17, 0) => 2,
        (17, _) => 0,
        _ => -1,
    },
    |row, column| match (row, column) {
        (0, 9) => 1,
        (18, 11) | (19, 9) => 2,
        (0, 8) | (_, 10) => 0,
        _ => -1,
    },
];

/// 180 coloured blocks and a group of `rival` blocks, nearly all rainbows, vie for one more rainbow.
/// A sort key that packs the rainbows into too few digits picks the smaller.
fn close_contest(index: usize, rival: usize) -> i32 {
    match index {
        0..180 => 5,
        180 => 0,
        200 => 4,
        201.. if index < 200 + rival => 0,
        _ => -1,
    }
}

pub(super) fn cases(game: &Game, seed: u64) -> Vec<Case> {
    let mut random = seeded(seed);
    let full = |cell: fn(usize, usize) -> i32| Board {
        colors: 5,
        cells: Grid::from_fn(20, 20, |Pos { row, column }| Cell::from_number(cell(row, column))),
    };
    let mut boards: Vec<(&str, Board)> = Vec::new();
    boards.extend(EDGES.map(|text| ("edge", Board::known(text))));
    boards.extend(game.mined.lines().map(|text| ("mined", Board::known(text))));
    boards.extend(RANDOM_SIDES.map(|side| ("random", any_board(side, &mut random))));
    boards.extend(FULL_MIXES.map(|mix| ("random", mix.board(20, &mut random))));
    boards.extend(EXTREMES.map(|cell| ("extreme", full(cell))));
    boards.extend(CLOSE_TIES.map(|cell| ("extreme", full(cell))));
    boards.sort_by_key(|(_, board)| board.side());

    let mut seen = std::collections::HashSet::new();
    boards.retain(|(_, board)| seen.insert(board.clone()));
    boards.into_iter().map(|(kind, board)| Case { kind, input: board.to_string() }).collect()
}

/// Small boards to try in place of a counterexample of `side`, since cutting a board down seldom
/// keeps its game. Each is the one of a few that the most known mistakes show on: such a board
/// puts many rules to work, and so tends to show unknown mistakes too.
pub(super) fn stock(game: &Game, side: usize) -> impl Iterator<Item = Board> + use<> {
    let (right, mut random) = (game.rules, seeded(0));
    let mistaken: Vec<_> = game.slips().iter().map(|slip| slip.applied_to(right)).collect();
    let sides =
        [(2, 6), (3, 26), (4, 10), (5, 4)].into_iter().flat_map(|(side, count)| vec![side; count]);
    sides.take_while(move |&smaller| smaller < side).filter_map(move |side| {
        let candidates = (0..8).map(|_| any_board(side, &mut random));
        candidates.max_by_key(|board| {
            let answer = plain::score(board, right);
            mistaken.iter().filter(|&&rules| plain::score(board, rules) != answer).count()
        })
    })
}
