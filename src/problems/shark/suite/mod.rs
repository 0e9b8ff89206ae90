//! The boards that `check` tries.
//!
//! No kind is enough alone. Mined boards tell the known mistakes apart, some of which show on one
//! random board in ten thousand. Random ones find the unknown mistakes, and many faults need the
//! full N = 20.

#[cfg(test)]
mod mine;

use super::game::{Game, Version};
use super::generate::{Mix, any_board};
use super::{Board, Cell, plain};
use crate::grid::{Grid, Pos};
use crate::puzzle::Case;
use crate::puzzle::kit::mistakes::slips;
use crate::random::{Random, seeded};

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

pub(super) fn extremes() -> Vec<String> {
    let full = |cell: fn(usize, usize) -> i32| {
        Grid::from_fn(20, 20, |Pos { row, column }| cell(row, column))
    };
    EXTREMES.into_iter().chain(CLOSE_TIES).map(|cell| format!("20 5\n{}", full(cell))).collect()
}

pub(super) fn cases(random: &mut Random) -> Vec<Case> {
    let mut boards = Vec::from(EDGES.map(|text| ("edge", Board::known(text))));
    boards.extend(RANDOM_SIDES.map(|side| ("random", any_board(side, random))));
    boards.extend(FULL_MIXES.map(|mix| ("random", mix.board(20, random))));
    boards.into_iter().map(|(kind, board)| Case { kind, input: board.to_string() }).collect()
}

/// Boards to try in place of a counterexample.
pub(super) fn substitutes<V: Version>(board: &Board) -> impl Iterator<Item = Board> + use<V> {
    let side = board.side();
    // An overflow needs nothing but a large group.
    let mut boards = Vec::new();
    if side > 1 {
        boards.push(Board { colors: 1, cells: Grid::filled(side - 1, side - 1, Cell::Color(1)) });
    }
    // What is left after some turns is often all that matters. Gaps are filled with black.
    let turns: Vec<_> = plain::play(board, V::RULES).zip(1_usize..).collect();
    for (turn, _) in turns.iter().rev().filter(|(_, number)| number.is_power_of_two()) {
        let cells = turn.settled.map(|&cell| if cell == Cell::Empty { Cell::Black } else { cell });
        boards.push(Board { colors: board.colors, cells });
    }
    stock::<V>(side).chain(boards)
}

/// Boards of less than `side`. Each is the one of a few that the most known mistakes show on: such
/// a board puts many rules to work, and so tends to show unknown mistakes too.
fn stock<V: Version>(side: usize) -> impl Iterator<Item = Board> + use<V> {
    let (right, mut random) = (V::RULES, seeded(0));
    let mistaken: Vec<_> = slips::<Game<V>>().iter().map(|slip| slip.applied_to(right)).collect();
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
