//! What "smaller" means for a board, and the ways to get there.

use super::{Board, Cell, Rules, play};
use crate::grid::{Grid, Pos};
use crate::puzzle::Pass;

/// A smaller side; then fewer turns; then more black, fewer colours and fewer rainbows; then
/// smaller numbers.
pub(super) fn measure(board: &Board, rules: Rules) -> [u64; 4] {
    let cells = board.cells.cells();
    let count = |kind| cells.iter().filter(|&&cell| cell == kind).count();
    let blocks = cells.len() - count(Cell::Black);
    let variety = usize::from(board.colors) << 20 | count(Cell::Rainbow) << 10;
    let numbers = cells
        .iter()
        .filter_map(|cell| cell.number())
        .map(|number| number.max(0) as usize)
        .sum::<usize>();
    [board.side(), play(board, rules).count(), blocks, variety + numbers].map(|key| key as u64)
}

/// The passes, boldest first.
pub(super) fn passes(board: &Board, rules: Rules) -> Vec<Pass<Board>> {
    let side = board.side();
    let owned = || board.clone();

    // What is left after some turns is often all that matters. Gaps are filled with black.
    let later = play(board, rules)
        .map(|turn| turn.settled.map(|&cell| if cell == Cell::Empty { Cell::Black } else { cell }));
    let mut later: Vec<_> = later
        .enumerate()
        .filter(|(turn, _)| (turn + 1).is_power_of_two())
        .map(|(_, cells)| fitted(cells))
        .collect();
    later.reverse();

    // Equally many rows and columns go, from one place each: many at a corner, or one anywhere.
    let corners = |cut: usize| {
        [(0, 0), (0, side - cut), (side - cut, 0), (side - cut, side - cut)]
            .map(|(row, column)| (cut, row, column))
    };
    let bold =
        [side / 2, side / 4, 1].into_iter().filter(|&cut| 0 < cut && cut < side).flat_map(corners);
    let inner = board
        .cells
        .positions()
        .filter(|_| (2..=5).contains(&side))
        .map(|pos| (1, pos.row, pos.column));
    let (cuts, whole): (Vec<_>, _) = (bold.chain(inner).collect(), owned());
    let cropped = cuts.into_iter().map(move |(cut, row, column)| {
        let skip = |index: usize, from: usize| if index < from { index } else { index + cut };
        fitted(Grid::from_fn(side - cut, side - cut, |pos| {
            whole.cells[Pos::new(skip(pos.row, row), skip(pos.column, column))]
        }))
    });

    let (spans, whole) = ([side * side / 2, side * side / 4, side, 1], owned());
    let spans = spans.into_iter().filter(|&span| span > 0);
    let blackened = spans
        .flat_map(move |span| (0..side * side).step_by(span).map(move |start| start..start + span))
        .map(move |span| {
            replaced(&whole, |pos, _| span.contains(&(pos.row * side + pos.column)), Cell::Black)
        });

    let whole = owned();
    let merges = (0..=board.colors).flat_map(|from| (1..from.max(2)).map(move |to| (from, to)));
    let recolored = merges.map(move |(from, to)| {
        replaced(&whole, |_, cell| cell == Cell::from_number(from.into()), Cell::Color(to))
    });

    // An overflow needs nothing but a large group.
    let one_group = (side > 1).then(|| fitted(Grid::filled(side - 1, side - 1, Cell::Color(1))));

    vec![
        Box::new(cropped),
        Box::new(one_group.into_iter()),
        Box::new(later.into_iter()),
        Box::new(blackened),
        Box::new(recolored),
        Box::new([tidy(owned().cells)].into_iter()),
    ]
}

fn replaced(board: &Board, chosen: impl Fn(Pos, Cell) -> bool, with: Cell) -> Board {
    let cell = |pos| if chosen(pos, board.cells[pos]) { with } else { board.cells[pos] };
    fitted(Grid::from_fn(board.side(), board.side(), cell))
}

/// A board whose M is its highest colour.
fn fitted(cells: Grid<Cell>) -> Board {
    let highest = cells.cells().iter().filter_map(|cell| cell.number()).fold(1, i32::max);
    Board { colors: highest as u8, cells }
}

/// A board with its colours numbered in order of appearance.
pub(super) fn tidy(cells: Grid<Cell>) -> Board {
    let mut order = Vec::new();
    fitted(cells.map(|&cell| {
        if cell.is_colored() && !order.contains(&cell) {
            order.push(cell);
        }
        order
            .iter()
            .position(|&seen| seen == cell)
            .map_or(cell, |index| Cell::Color(index as u8 + 1))
    }))
}
