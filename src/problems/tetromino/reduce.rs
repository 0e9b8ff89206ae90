//! What "smaller" means for a board, and the ways to get there.

use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use super::board;
use crate::grid::{Grid, Pos};
use crate::puzzle::Pass;

const SMALLEST_SIDE: usize = 4;

/// A smaller longer side; then fewer cells; then more ones; then smaller numbers.
pub(super) fn measure(grid: &Grid<i32>) -> [u64; 4] {
    let cells = grid.cells();
    let sum = cells.iter().map(|&value| value as usize).sum();
    [
        grid.rows().max(grid.columns()),
        cells.len(),
        cells.iter().filter(|&&value| value > 1).count(),
        sum,
    ]
    .map(|key| key as u64)
}

/// The passes, boldest first.
pub(super) fn passes(grid: Grid<i32>) -> Vec<Pass> {
    let (rows, columns, area) = (grid.rows(), grid.columns(), grid.cells().len());
    let grid = Rc::new(grid);
    let heavy: Vec<_> = grid.positions().filter(|&pos| grid[pos] > 1).collect();

    // Halving sizes make this a binary search for the size at which a failure begins.
    let cuts = (0..9)
        .rev()
        .map(|power| 1 << power)
        .flat_map(|cut| [(cut, 0), (0, cut)])
        .flat_map(|cut| [(cut, false), (cut, true)]);
    let cropped = pass(&grid, cuts, move |grid, ((down, across), from_end)| {
        let part = |total: usize, cut: usize| {
            if from_end { 0..total.saturating_sub(cut) } else { cut..total }
        };
        crop(grid, part(rows, down), part(columns, across))
    });
    let outlined = pass(
        &grid,
        [2, 4, 3, 5, 1].into_iter().flat_map(|count| [(count, 2), (count, 9)]),
        |grid, (count, value)| {
            let mut heaviest: Vec<_> = grid.positions().collect();
            heaviest.select_nth_unstable_by_key(count, |&pos| (Reverse(grid[pos]), pos));
            changed(grid, |pos, _| if heaviest[..count].contains(&pos) { value } else { 1 })
        },
    );
    let floors = pass(&grid, [500, 100, 10], |grid, floor| {
        changed(grid, |_, value| if value < floor { 1 } else { value })
    });
    let spans = [area / 2, area / 4, area / 8].into_iter().filter(|_| heavy.len() > 8);
    let spans: Vec<_> = spans
        .flat_map(|span| (0..area).step_by(span).map(move |start| start..start + span))
        .collect();
    let cleared = pass(&grid, spans, move |grid, span| {
        changed(
            grid,
            |pos, value| if span.contains(&(pos.row * columns + pos.column)) { 1 } else { value },
        )
    });
    let ranked = pass(&grid, [()], |grid, ()| {
        let mut values = grid.cells().to_vec();
        values.sort_unstable();
        values.dedup();
        changed(grid, |_, value| values.partition_point(|&other| other <= value) as i32)
    });
    let singles = [1, 2, 9]
        .into_iter()
        .flat_map(move |to| heavy.clone().into_iter().take(32).map(move |at| (at, to)));
    let lowered = pass(&grid, singles, |grid, (at, to)| {
        changed(grid, |pos, value| if pos == at { to } else { value })
    });
    vec![cropped, outlined, floors, cleared, ranked, lowered]
}

/// One candidate for each of `moves`.
fn pass<M>(
    grid: &Rc<Grid<i32>>,
    moves: impl IntoIterator<Item = M, IntoIter: 'static>,
    apply: impl Fn(&Grid<i32>, M) -> Grid<i32> + 'static,
) -> Pass {
    let grid = Rc::clone(grid);
    Box::new(moves.into_iter().map(move |step| board::write(&apply(&grid, step))))
}

fn changed(grid: &Grid<i32>, value: impl Fn(Pos, i32) -> i32) -> Grid<i32> {
    Grid::from_fn(grid.rows(), grid.columns(), |pos| value(pos, grid[pos]))
}

/// A cut that would go below the official limit changes nothing, and keeps its place in the pass.
fn crop(grid: &Grid<i32>, rows: Range<usize>, columns: Range<usize>) -> Grid<i32> {
    if rows.len().min(columns.len()) < SMALLEST_SIDE {
        return grid.clone();
    }
    Grid::from_fn(rows.len(), columns.len(), |pos| {
        grid[Pos::new(rows.start + pos.row, columns.start + pos.column)]
    })
}
