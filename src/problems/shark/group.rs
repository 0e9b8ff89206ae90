//! Finding the groups on a board, and ranking them.

use std::cmp::Reverse;

use super::Cell;
use super::rules::{Anchor, Blocks, DeadHeat, Gaps, Key, Matching, Prefer, Reach, Rules, Sharing};
use crate::grid::{Grid, Pos};

/// Blocks of one colour, and the rainbows among them, joined up, down, left and right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// Its blocks, in reading order.
    pub cells: Vec<Pos>,
    /// How many of them are rainbows.
    pub rainbows: usize,
    /// The block that stands for the group in a tie.
    pub anchor: Pos,
    /// The block that the search started from.
    pub(super) founder: Pos,
}

impl Blocks {
    pub(super) fn include(self, cell: Cell) -> bool {
        cell.is_colored() || (self == Self::All && cell == Cell::Rainbow)
    }
}

impl Rules {
    /// What groups are compared by, in order.
    pub(super) fn keys(&self) -> [Key; 4] {
        let ([first, second], [third, fourth]) = (self.count_keys, self.anchor_keys);
        [first, second, third, fourth]
    }
}

impl Group {
    pub(super) fn count(&self, blocks: Blocks) -> usize {
        match blocks {
            Blocks::All => self.cells.len(),
            Blocks::Colored => self.cells.len() - self.rainbows,
        }
    }

    /// In the order that they are compared in, and signed so that the smallest wins.
    pub(super) fn keys(&self, rules: &Rules) -> [i64; 4] {
        rules.keys().map(|key| {
            let value = match key {
                Key::Size => self.count(rules.sized_by),
                Key::Rainbows => self.rainbows,
                Key::Row => self.anchor.row,
                Key::Column => self.anchor.column,
            };
            let sign = match rules.preference(key) {
                Prefer::Largest => -1,
                Prefer::Smallest => 1,
                Prefer::Neither => 0,
            };
            sign * value as i64
        })
    }
}

/// Every group on `board`, best first.
pub(super) fn ranked_groups(board: &Grid<Cell>, rules: &Rules) -> Vec<Group> {
    let (least, counted) = rules.minimum;
    let is_shared =
        |cell| cell == Cell::Rainbow || (cell == Cell::Empty && rules.gaps == Gaps::JoinAll);
    let mut visited = board.map(|_| false);
    let (mut groups, mut cells) = (Vec::new(), Vec::new());
    for founder in board.positions() {
        if visited[founder] || !rules.founders.include(board[founder]) {
            continue;
        }
        flood(board, founder, rules, &mut visited, &mut cells);
        if rules.sharing == Sharing::Shared {
            cells.iter().for_each(|&pos| visited[pos] = !is_shared(board[pos]));
        }
        let counts = |pos: &&Pos| counted == Blocks::All || board[**pos] != Cell::Rainbow;
        if cells.iter().filter(counts).count() >= least {
            groups.push(describe(board, &cells, rules));
        }
    }
    match rules.dead_heat {
        DeadHeat::FoundFirst => {}
        DeadHeat::FoundLast => groups.reverse(),
        DeadHeat::LaterCells => groups.sort_by(|a, b| b.cells.cmp(&a.cells)),
    }
    groups.sort_by_cached_key(|group| group.keys(rules));
    groups
}

/// The whole group around `founder`, whatever other groups have claimed.
pub(super) fn group_at(board: &Grid<Cell>, founder: Pos, rules: &Rules) -> Group {
    let mut cells = Vec::new();
    flood(board, founder, rules, &mut board.map(|_| false), &mut cells);
    describe(board, &cells, rules)
}

/// A breadth-first search, with `cells` as its queue.
fn flood(
    board: &Grid<Cell>,
    founder: Pos,
    rules: &Rules,
    visited: &mut Grid<bool>,
    cells: &mut Vec<Pos>,
) {
    const STEPS: [(isize, isize); 8] =
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
    let steps = match rules.reach {
        Reach::Sides => &STEPS[..4],
        Reach::SidesAndCorners => &STEPS[..],
    };
    cells.clear();
    cells.push(founder);
    visited[founder] = true;
    let mut expanded = 0;
    while let Some(&pos) = cells.get(expanded) {
        expanded += 1;
        for next in steps.iter().filter_map(|&step| board.step(pos, step)) {
            if !visited[next] && joins(board[founder], board[pos], board[next], rules) {
                visited[next] = true;
                cells.push(next);
            }
        }
    }
}

/// Whether a search that began on `founder` steps from `previous` to `next`.
fn joins(founder: Cell, previous: Cell, next: Cell, rules: &Rules) -> bool {
    match (next, rules.matching) {
        (Cell::Black, _) => false,
        (Cell::Rainbow, _) => true,
        (Cell::Empty, _) => rules.gaps != Gaps::Divide,
        (Cell::Color(_), Matching::Founder) => next == founder,
        (Cell::Color(_), Matching::Previous) => next == previous,
        (Cell::Color(_), Matching::PreviousOrAny) => next == previous || previous == Cell::Rainbow,
    }
}

/// `found` starts with the founder.
fn describe(board: &Grid<Cell>, found: &[Pos], rules: &Rules) -> Group {
    let founder = found[0];
    let mut cells = found.to_vec();
    cells.sort_unstable();
    let rainbows = cells.iter().filter(|&&pos| board[pos] == Cell::Rainbow).count();

    let eligible = cells.iter().copied().filter(|&pos| rules.anchor_among.include(board[pos]));
    let anchor = match rules.anchor {
        Anchor::TopThenLeft => eligible.min(),
        Anchor::LeftThenTop => eligible.min_by_key(|pos| (pos.column, pos.row)),
        Anchor::BottomThenLeft => eligible.max_by_key(|pos| (pos.row, Reverse(pos.column))),
        Anchor::BottomThenRight => eligible.max(),
        Anchor::TopAndLeft => {
            eligible.reduce(|a, b| Pos::new(a.row.min(b.row), a.column.min(b.column)))
        }
    };
    Group { anchor: anchor.unwrap_or(cells[0]), cells, rainbows, founder }
}
