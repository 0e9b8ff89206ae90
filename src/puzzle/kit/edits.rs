//! Small changes to a sheet. Each is read again, which mends it or refuses it.

use std::ops::Range;

use super::sheet::{Axis, Field, Role, Sheet};
use crate::grid::{Grid, Pos};
use crate::random::{Random, RngExt, pick};

/// Beyond this many, cells and numbers aren't tried one by one.
const MOST_SINGLES: usize = 64;

#[derive(Clone)]
pub(super) enum Edit {
    /// Takes out these rows and columns.
    Cut(Range<usize>, Range<usize>),
    /// Takes these records out of a list.
    Drop(usize, Range<usize>),
    /// Gives the cells at these indices a value.
    Fill(Range<usize>, i32),
    /// Gives the field with this index a value.
    Set(usize, i32),
    /// Divides every cell.
    Divide(i32),
}

/// Halves, then quarters, and so on, while there are few enough.
fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length.div_ceil(2)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    let sizes = sizes.take_while(move |&size| size > 0 && length / size <= MOST_SINGLES);
    sizes.flat_map(move |size| {
        (0..length).step_by(size).rev().map(move |start| start..length.min(start + size))
    })
}

/// The ways to make `sheet` smaller, the boldest first.
pub(super) fn passes(sheet: &Sheet) -> Vec<Vec<Edit>> {
    // What can go of an axis: much at either end, or one line anywhere on a small board.
    let cuts = |axis| {
        let (length, spare) = sheet
            .size(axis)
            .map_or((0, 0), |size| (size.value as usize, (size.value - size.least) as usize));
        let amounts = std::iter::successors(Some(spare), |amount| Some(amount / 2))
            .take_while(|&amount| amount > 0);
        let ends = amounts.flat_map(move |amount| [length - amount..length, 0..amount]);
        ends.chain(
            (1..length.saturating_sub(1))
                .filter(move |_| spare > 0 && length <= 10)
                .map(|at| at..at + 1),
        )
    };
    let is_square =
        sheet.size(Axis::Row).is_some_and(|size| matches!(size.role, Role::Size([_, _])));
    let cuts: Vec<_> = match is_square {
        true => cuts(Axis::Row)
            .flat_map(|rows| cuts(Axis::Column).map(move |columns| (rows.clone(), columns)))
            .filter(|(rows, columns)| rows.len() == columns.len())
            .map(|(rows, columns)| Edit::Cut(rows, columns))
            .take(MOST_SINGLES)
            .collect(),
        false => cuts(Axis::Row)
            .map(|rows| Edit::Cut(rows, 0..0))
            .chain(cuts(Axis::Column).map(|columns| Edit::Cut(0..0, columns)))
            .collect(),
    };
    let lists = sheet.lists.iter().enumerate();
    let drops = lists
        .flat_map(|(list, records)| spans(records.len()).map(move |span| Edit::Drop(list, span)));

    let lowered = |(index, field): (usize, &Field)| {
        let (least, value) = (field.least, field.value);
        let is_free = field.role.is_free();
        [least, least + 1, least + 2, least.midpoint(value), value - 1]
            .into_iter()
            .filter(move |&lower| is_free && (least..value).contains(&lower))
            .map(move |lower| Edit::Set(index, lower))
    };
    let header = sheet.numbers.iter().enumerate().flat_map(lowered);
    let records =
        sheet.fields().enumerate().skip(sheet.numbers.len()).take(MOST_SINGLES).flat_map(lowered);
    let cells = sheet.grid.as_ref().map_or(&[][..], Grid::cells);
    let cleared = spans(cells.len()).map(|span| Edit::Fill(span, sheet.plain));
    let large = cells.iter().enumerate().filter(|&(_, &cell)| cell > 1).take(MOST_SINGLES);
    let halved = large
        .flat_map(|(at, &cell)| [cell / 2, cell - 1].map(|lower| Edit::Fill(at..at + 1, lower)));
    let divided = [10, 2].map(Edit::Divide).into_iter().filter(|_| !cells.is_empty());
    vec![
        header.collect(),
        drops.collect(),
        cuts,
        cleared.collect(),
        records.collect(),
        divided.chain(halved).collect(),
    ]
}

/// Gives a cell or a number another value, often one that is on the sheet already.
pub(super) fn any(sheet: &Sheet, random: &mut Random) -> Edit {
    let cells = sheet.grid.as_ref().map_or(&[][..], Grid::cells);
    let free = sheet.fields().enumerate().filter(|(_, field)| field.role.is_free());
    let free: Vec<_> = free.collect();
    let at = random.random_range(0..(cells.len() + free.len()).max(1));
    match free.get(at) {
        Some(&(index, field)) => Edit::Set(index, field.value + random.random_range(-3..=3)),
        None if cells.is_empty() => Edit::Divide(1),
        None => Edit::Fill(
            at - free.len()..at - free.len() + 1,
            *pick(random, cells) + *pick(random, &[0, 0, 0, 1, -1]),
        ),
    }
}

impl Edit {
    pub fn applied_to(&self, sheet: &Sheet) -> Sheet {
        let mut sheet = sheet.clone();
        match self {
            Self::Cut(rows, columns) => cut(&mut sheet, rows, columns),
            Self::Drop(list, span) => _ = sheet.lists[*list].drain(span.clone()),
            Self::Set(index, value) => {
                sheet.fields_mut().nth(*index).into_iter().for_each(|field| field.value = *value)
            }
            Self::Fill(span, value) => {
                let mut indices = 0..;
                sheet.grid = sheet.grid.map(|grid| {
                    grid.map(|&cell| {
                        if indices.next().is_some_and(|at| span.contains(&at)) {
                            *value
                        } else {
                            cell
                        }
                    })
                });
            }
            Self::Divide(by) => {
                sheet.grid =
                    sheet.grid.map(|grid| grid.map(|&cell| if cell > 0 { cell / by } else { cell }))
            }
        }
        for field in &mut sheet.numbers {
            if let Role::Count(list) = field.role {
                field.value = sheet.lists[list].len() as i32;
            }
        }
        sheet
    }
}

/// A record that stood in the cut goes with it, and the places after the cut move up.
fn cut(sheet: &mut Sheet, rows: &Range<usize>, columns: &Range<usize>) {
    let gone = |axis| if axis == Axis::Row { rows } else { columns };
    let is_cut = |field: &Field| matches!(field.role, Role::Place(axis, first) if gone(axis).contains(&((field.value - first) as usize)));
    sheet.lists.iter_mut().for_each(|list| list.retain(|record| !record.iter().any(is_cut)));
    for field in sheet.fields_mut() {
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
    sheet.grid = sheet.grid.take().map(|grid| {
        Grid::from_fn(grid.rows() - rows.len(), grid.columns() - columns.len(), |pos| {
            grid[Pos::new(old(pos.row, rows), old(pos.column, columns))]
        })
    });
}
