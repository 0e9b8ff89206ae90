//! Small changes to an input's tree. Each is read again, which mends it or refuses it.

use std::cmp::Reverse;
use std::ops::Range;

use super::tree::{Axis, Field, GridField, Role, Tree};
use crate::grid::{Grid, Pos};
use crate::random::{Random, RngExt, pick};

/// Beyond this many, cells and numbers aren't tried one by one.
const MOST_SINGLES: usize = 64;

/// A grid with more values than this holds quantities, and one with fewer holds kinds.
const MOST_KINDS: usize = 12;

/// A little less than `value`: by one, unless it would take too many such steps to get anywhere.
fn next_below(value: usize) -> usize {
    value.saturating_sub(1 + value / 16 * 3)
}

/// Lists, fields and grids are counted through the whole tree.
#[derive(Clone)]
pub(super) enum Edit {
    /// Takes these out of the board.
    Cut {
        rows: Range<usize>,
        columns: Range<usize>,
    },
    Drop {
        list: usize,
        records: Range<usize>,
    },
    Set {
        field: usize,
        value: i32,
    },
    Repaint {
        grid: usize,
        paint: Paint,
    },
}

/// A change to a grid's cells. Their values are given by rank: 0 is the plainest.
#[derive(Clone)]
pub(super) enum Paint {
    Fill {
        cells: Range<usize>,
        rank: usize,
    },
    Replace {
        from: usize,
        to: usize,
    },
    Divide(usize),
    /// Clears the cells below this.
    Floor(usize),
    /// Gives so many of the highest cells one value, and clears the rest.
    Peaks {
        count: usize,
        rank: usize,
    },
    /// Keeps the cells' order, with the lowest values that do.
    Compress,
}

/// The ways to make `tree` smaller, the boldest first.
pub(super) fn passes(tree: &Tree) -> Vec<Vec<Edit>> {
    let fields: Vec<_> = tree.fields().enumerate().collect();
    let (header, records) = fields.split_at(tree.numbers.len());
    let repaint = |paints: fn(&GridField) -> Vec<Paint>| {
        let mut edits = Vec::new();
        for (grid, field) in tree.all_grids().enumerate() {
            edits.extend(paints(field).into_iter().map(|paint| Edit::Repaint { grid, paint }));
        }
        edits
    };
    vec![
        header.iter().flat_map(lowerings).collect(),
        drops(tree),
        cuts(tree),
        repaint(outlines),
        repaint(clearings),
        records.iter().take(MOST_SINGLES).flat_map(lowerings).collect(),
        repaint(flattenings),
    ]
}

/// Halves, then quarters, and so on, while there are few enough.
fn spans(length: usize) -> Vec<Range<usize>> {
    let (mut spans, mut size) = (Vec::new(), length.div_ceil(2));
    while size > 0 && length / size <= MOST_SINGLES {
        spans.extend((0..length).step_by(size).rev().map(|start| start..length.min(start + size)));
        size = if size == 1 { 0 } else { size.div_ceil(2) };
    }
    spans
}

fn lowerings(&(field, &Field { plainest, value, role }): &(usize, &Field)) -> Vec<Edit> {
    let (gap, sign) = (value.abs_diff(plainest) as usize, (value - plainest).signum());
    let gaps = [0, 1, 2, gap / 2, next_below(gap)].into_iter();
    let smaller = gaps.filter(|&smaller| role.is_free() && smaller < gap);
    smaller.map(|smaller| Edit::Set { field, value: plainest + sign * smaller as i32 }).collect()
}

fn drops(tree: &Tree) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (list, all) in
        tree.trees().into_iter().flat_map(|tree| &tree.lists).enumerate().take(MOST_SINGLES)
    {
        edits.extend(spans(all.len()).into_iter().map(|records| Edit::Drop { list, records }));
    }
    edits
}

/// What can go of an axis: much at either end, or one line anywhere on a small board.
fn cuts_along(tree: &Tree, axis: Axis) -> Vec<Range<usize>> {
    let Some(size) = tree.size_along(axis) else { return Vec::new() };
    let (length, spare) = (size.value as usize, (size.value - size.plainest) as usize);
    let (mut cuts, mut amount) = (Vec::new(), spare);
    while amount > 0 {
        cuts.extend([length - amount..length, 0..amount]);
        amount /= 2;
    }
    if spare > 0 && length <= 10 {
        cuts.extend((1..length - 1).map(|at| at..at + 1));
    }
    cuts
}

fn cuts(tree: &Tree) -> Vec<Edit> {
    let (all_rows, all_columns) = (cuts_along(tree, Axis::Row), cuts_along(tree, Axis::Column));
    let mut edits = Vec::new();
    if tree.size_along(Axis::Row).is_some_and(|size| matches!(size.role, Role::Size([_, _]))) {
        for rows in all_rows {
            for columns in all_columns.iter().filter(|columns| columns.len() == rows.len()) {
                edits.push(Edit::Cut { rows: rows.clone(), columns: columns.clone() });
            }
        }
        edits.truncate(MOST_SINGLES);
    } else {
        edits.extend(all_rows.into_iter().map(|rows| Edit::Cut { rows, columns: 0..0 }));
        edits.extend(all_columns.into_iter().map(|columns| Edit::Cut { rows: 0..0, columns }));
    }
    edits
}

/// Among quantities, it is often only the largest few that matter.
fn outlines(grid: &GridField) -> Vec<Paint> {
    let values = grid.values.count();
    if values <= MOST_KINDS {
        return Vec::new();
    }
    let peaks = [2, 4, 3, 5, 1]
        .into_iter()
        .flat_map(|count| [1, 8].map(|rank| Paint::Peaks { count, rank }));
    peaks.chain([2, 10, 100].map(|part| Paint::Floor(values / part))).collect()
}

fn clearings(grid: &GridField) -> Vec<Paint> {
    spans(grid.cells.cells().len())
        .into_iter()
        .map(|cells| Paint::Fill { cells, rank: 0 })
        .collect()
}

fn flattenings(grid: &GridField) -> Vec<Paint> {
    let mut paints = vec![Paint::Compress, Paint::Divide(10), Paint::Divide(2)];
    if grid.values.count() <= MOST_KINDS {
        for from in (2..grid.values.count()).rev() {
            paints.extend((1..from).map(|to| Paint::Replace { from, to }));
        }
    }
    let ranks = grid.cells.cells().iter().map(|&cell| grid.rank(cell)).enumerate();
    for (at, rank) in ranks.filter(|&(_, rank)| rank > 1).take(MOST_SINGLES) {
        paints.extend(
            [1, rank.min(8), rank / 2, next_below(rank)]
                .map(|rank| Paint::Fill { cells: at..at + 1, rank }),
        );
    }
    paints
}

/// Gives a cell or a number another value, often one that the input has already.
pub(super) fn any(tree: &Tree, random: &mut Random) -> Edit {
    let free: Vec<_> =
        tree.fields().enumerate().filter(|(_, field)| field.role.is_free()).collect();
    let cells: usize = tree.all_grids().map(|grid| grid.cells.cells().len()).sum();
    let mut at = random.random_range(0..(cells + free.len()).max(1));
    if let Some(&(field, old)) = free.get(at) {
        return Edit::Set { field, value: old.value + random.random_range(-3..=3) };
    }
    at -= free.len();
    for (grid, field) in tree.all_grids().enumerate() {
        let cells = field.cells.cells();
        if at < cells.len() {
            let rank = field
                .rank(*pick(random, cells))
                .saturating_add_signed(*pick(random, &[0, 0, 0, 1, -1]));
            return Edit::Repaint { grid, paint: Paint::Fill { cells: at..at + 1, rank } };
        }
        at -= cells.len();
    }
    Edit::Cut { rows: 0..0, columns: 0..0 }
}

impl Edit {
    pub fn applied_to(&self, old: &Tree) -> Tree {
        let (mut root, shape) = (old.clone(), old.shape());
        // How many lists, fields or grids the trees so far have had.
        let mut passed = 0;
        let mut own = |wanted: usize, count: usize| {
            let index = wanted.checked_sub(passed).filter(|&index| index < count);
            passed += count;
            index
        };
        root.change_each(&mut |tree| {
            match self {
                Self::Cut { rows, columns } => cut(tree, shape, rows, columns),
                Self::Drop { list, records } => {
                    if let Some(list) = own(*list, tree.lists.len()) {
                        tree.lists[list].drain(records.clone());
                    }
                }
                Self::Set { field, value } => {
                    if let Some(field) = own(*field, tree.numbers.len()) {
                        tree.numbers[field].value = *value;
                    }
                }
                Self::Repaint { grid, paint } => {
                    if let Some(grid) = own(*grid, tree.grids.len()) {
                        tree.grids[grid].cells = paint.applied_to(&tree.grids[grid]);
                    }
                }
            }
            for field in &mut tree.numbers {
                if let Role::Count(Some(list)) = field.role {
                    field.value = tree.lists[list].len() as i32;
                }
            }
        });
        root
    }
}

impl Paint {
    fn applied_to(&self, grid: &GridField) -> Grid<i32> {
        let mut ranks: Vec<_> = grid.cells.cells().iter().map(|&cell| grid.rank(cell)).collect();
        let mut change =
            |new: &dyn Fn(usize) -> usize| ranks.iter_mut().for_each(|rank| *rank = new(*rank));
        match *self {
            Self::Fill { ref cells, rank } => ranks[cells.clone()].fill(rank),
            Self::Replace { from, to } => change(&|rank| if rank == from { to } else { rank }),
            Self::Divide(by) => change(&|rank| rank / by),
            Self::Floor(floor) => change(&|rank| if rank < floor { 0 } else { rank }),
            Self::Peaks { count, rank } => {
                let mut highest: Vec<_> = (0..ranks.len()).collect();
                highest.sort_by_key(|&at| Reverse(ranks[at]));
                ranks.fill(0);
                highest.iter().take(count).for_each(|&at| ranks[at] = rank);
            }
            Self::Compress => {
                let mut used: Vec<_> = ranks.iter().copied().chain([0]).collect();
                used.sort_unstable();
                used.dedup();
                ranks
                    .iter_mut()
                    .for_each(|rank| *rank = used.partition_point(|other| other < rank));
            }
        }
        let cells = ranks.into_iter().map(|rank| grid.values.at(rank));
        Grid::from_cells(grid.cells.rows(), grid.cells.columns(), cells.collect())
    }
}

/// A record that stood in the cut goes with it, and the places after the cut move up.
fn cut(tree: &mut Tree, shape: (usize, usize), rows: &Range<usize>, columns: &Range<usize>) {
    let gone = |axis| if axis == Axis::Row { rows } else { columns };
    let is_cut = |field: &Field| match field.role {
        Role::Place(axis, first) => gone(axis).contains(&((field.value - first) as usize)),
        _ => false,
    };
    for list in &mut tree.lists {
        list.retain(|record| !record.numbers.iter().any(is_cut));
    }
    for field in &mut tree.numbers {
        field.value -= match field.role {
            Role::Size(axes) => gone(axes[0]).len(),
            Role::Place(axis, first) => {
                gone(axis).clone().filter(|&at| (at as i32) < field.value - first).count()
            }
            _ => 0,
        } as i32;
    }
    let old = |index: usize, gone: &Range<usize>| {
        if index < gone.start { index } else { index + gone.len() }
    };
    for GridField { cells, .. } in &mut tree.grids {
        if (cells.rows(), cells.columns()) == shape {
            *cells = Grid::from_fn(shape.0 - rows.len(), shape.1 - columns.len(), |pos| {
                cells[Pos::new(old(pos.row, rows), old(pos.column, columns))]
            });
        }
    }
}
