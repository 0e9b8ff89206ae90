//! The engine that reads like the rules. A turn costs O(M N²), and there are at most N² turns.

use super::group::{Group, group_at, ranked_groups};
use super::rules::{Drop, Footing, Remains, Rotation, Rules, Sharing, Weight};
use super::{Board, Cell};
use crate::grid::{Grid, Pos};

/// One turn, with the board after each of its steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The group that was removed.
    pub group: Group,
    /// The best of the other groups.
    pub runner_up: Option<Group>,
    /// What this turn alone scored.
    pub score: u64,
    /// The board without the group.
    pub removed: Grid<Cell>,
    /// After gravity.
    pub fallen: Grid<Cell>,
    /// After the quarter turn.
    pub rotated: Grid<Cell>,
    /// After gravity again: the board that the next turn starts from.
    pub settled: Grid<Cell>,
}

/// Plays `board` by `rules`, a turn at a time.
///
/// ```
/// use gridjudge::shark::{self, Rules};
///
/// let board = "3 2
///      1  1 -1
///      2  0  2
///     -1  1  2".parse()?;
/// let turns: Vec<_> = shark::play(&board, Rules::OFFICIAL).collect();
/// // Both colours have four blocks with the rainbow. The anchor of the 2s is lower.
/// assert_eq!(turns[0].group.anchor, gridjudge::Pos::new(1, 0));
/// assert_eq!(turns[0].score, 16);
/// # Ok::<(), gridjudge::InputError>(())
/// ```
pub fn play(board: &Board, rules: Rules) -> impl Iterator<Item = Turn> + use<> {
    let first = take_turn(&board.cells, &rules);
    // Some pairs of mistakes would remove the same rainbows for ever.
    let most_turns = board.side().pow(2);
    std::iter::successors(first, move |turn| take_turn(&turn.settled, &rules)).take(most_turns)
}

pub(super) fn score(board: &Board, rules: Rules) -> u64 {
    play(board, rules).map(|turn| turn.score).sum()
}

fn take_turn(board: &Grid<Cell>, rules: &Rules) -> Option<Turn> {
    let mut groups = ranked_groups(board, rules).into_iter();
    let turn = take_turn_with(groups.next()?, board, rules);
    Some(Turn { runner_up: groups.next(), ..turn })
}

pub(super) fn take_turn_with(chosen: Group, board: &Grid<Cell>, rules: &Rules) -> Turn {
    let whole = || group_at(board, chosen.founder, rules);
    let (counted, group) = match rules.sharing {
        Sharing::Shared | Sharing::Kept => (chosen.count(rules.scored), chosen),
        Sharing::KeptUntilRemoval => (whole().count(rules.scored), whole()),
        Sharing::KeptUntilScored => (chosen.count(rules.scored), whole()),
    };
    let score = (counted as u64).pow(rules.power);

    let removed = remove(board, &group, rules);
    let fallen = if rules.falls_before_rotation { fall(&removed, rules) } else { removed.clone() };
    let rotated = rotate(&fallen, rules);
    let settled = if rules.falls_after_rotation { fall(&rotated, rules) } else { rotated.clone() };
    Turn { group, runner_up: None, score, removed, fallen, rotated, settled }
}

fn remove(board: &Grid<Cell>, group: &Group, rules: &Rules) -> Grid<Cell> {
    let mut after = board.clone();
    for &pos in group.cells.iter().filter(|&&pos| rules.removed.include(board[pos])) {
        after[pos] = match rules.leaves {
            Remains::Nothing => Cell::Empty,
            Remains::Rainbow => Cell::Rainbow,
            Remains::Black => Cell::Black,
        };
    }
    after
}

fn fall(board: &Grid<Cell>, rules: &Rules) -> Grid<Cell> {
    let weight = |cell| match cell {
        Cell::Black => rules.black,
        Cell::Rainbow => rules.rainbow,
        Cell::Color(_) => Weight::Falls,
        Cell::Empty => Weight::Porous,
    };
    let side = board.rows();
    let mut rows: Vec<usize> = (rules.first_falling_row..side).rev().collect();
    let mut furthest = side;
    match rules.drop {
        Drop::AllTheWay => {}
        Drop::OneCell => furthest = 1,
        Drop::TopFirst => rows.reverse(),
    }

    let mut after = board.clone();
    for column in 0..side {
        for from in rows.iter().map(|&row| Pos::new(row, column)) {
            if weight(after[from]) != Weight::Falls {
                continue;
            }
            let mut at = from;
            for to in (from.row + 1..side).take(furthest).map(|row| Pos::new(row, column)) {
                let left_behind = match (after[to], rules.footing) {
                    (Cell::Empty, _) | (Cell::Rainbow, Footing::Crushed) => Cell::Empty,
                    (Cell::Rainbow, Footing::Swapped) => Cell::Rainbow,
                    (block, _) if weight(block) == Weight::Porous => continue,
                    _ => break,
                };
                after[to] = std::mem::replace(&mut after[at], left_behind);
                at = to;
            }
        }
    }
    after
}

fn rotate(board: &Grid<Cell>, rules: &Rules) -> Grid<Cell> {
    let last = board.rows() - 1;
    Grid::from_fn(last + 1, last + 1, |Pos { row, column }| {
        board[match rules.rotation {
            Rotation::CounterClockwise => Pos::new(column, last - row),
            Rotation::Clockwise => Pos::new(last - column, row),
            Rotation::Transpose => Pos::new(column, row),
            Rotation::Still => Pos::new(row, column),
        }]
    })
}
