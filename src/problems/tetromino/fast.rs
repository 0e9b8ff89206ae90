//! The streaming solver: O(N M) time, and four rows of memory.
//!
//! Every shape is a core, a bar of three or a domino, plus an extension. Adding each core once to
//! the largest of its extensions covers all 19 shapes in five sums. A shape is counted when its
//! bottom row arrives.
//!
//! Every shape with a cell in the newest row has a domino there. Once a good sum is known, most
//! stretches of a row have no domino heavy enough to beat it, and are skipped.
//!
//! The board is framed in cells so low that no placement on them can win, so the loop has no edge
//! cases. It runs in 16-bit lanes until a value needs more, and in 64-bit lanes from then on.

use std::io::Read;
use std::ops::{Add, Sub};

use crate::cpu::{Backend, dispatch};
use crate::input::{Format, InputError, Row, Rows, decoded};

/// The largest magnitude for 16-bit lanes: seven such cells don't make up for one of the frame.
const NARROW_LIMIT: u32 = 1_170;

/// Rows are padded to whole stretches, so that no loop has a scalar tail.
const STRETCH: usize = 128;

/// The cells that are looked at to rule a stretch out: its own, and a vector more for the shapes
/// that reach beyond it.
const GLANCE: usize = STRETCH + 32;

trait Lane: Copy + Ord + Add<Output = Self> + Sub<Output = Self> {
    /// The frame's value. Four of them don't overflow.
    const OUTSIDE: Self;

    fn from_cell(cell: i32) -> Self;
}

impl Lane for i16 {
    const OUTSIDE: Self = Self::MIN / 4;

    #[inline(always)]
    fn from_cell(cell: i32) -> Self {
        cell as Self
    }
}

impl Lane for i64 {
    const OUTSIDE: Self = Self::MIN / 4;

    #[inline(always)]
    fn from_cell(cell: i32) -> Self {
        cell.into()
    }
}

/// The last four rows, oldest first, each with one cell of frame on its left.
struct Recent<T> {
    rows: [Vec<T>; 4],
    best: T,
    /// No cell so far is larger.
    ceiling: T,
}

impl<T: Lane> Recent<T> {
    fn new(columns: usize) -> Self {
        let length = (columns + 1).next_multiple_of(STRETCH) + GLANCE - STRETCH + 1;
        let rows = std::array::from_fn(|_| vec![T::OUTSIDE; length]);
        Self { rows, best: T::OUTSIDE, ceiling: T::from_cell(0) }
    }

    #[inline(always)]
    fn push(&mut self, row: &Row) {
        let [a, b, c, d] = &mut self.rows;
        std::mem::swap(a, b);
        std::mem::swap(b, c);
        std::mem::swap(c, d);
        for (lane, &cell) in d[1..].iter_mut().zip(row.cells) {
            *lane = T::from_cell(cell);
        }
        self.ceiling = self.ceiling.max(T::from_cell(row.magnitude as i32));

        for start in (0..=row.cells.len()).step_by(STRETCH) {
            let rows = [&a[start..], &b[start..], &c[start..], &d[start..]];
            if has_domino_over(self.best - self.ceiling - self.ceiling, rows[2], rows[3]) {
                self.best = self.best.max(best_ending_in(rows));
            }
        }
    }
}

#[inline(always)]
fn has_domino_over<T: Lane>(least: T, c: &[T], d: &[T]) -> bool {
    let (above, here, beside) = (&c[..GLANCE], &d[..GLANCE], &d[1..=GLANCE]);
    let mut heaviest = T::OUTSIDE;
    for i in 0..GLANCE {
        heaviest = heaviest.max(here[i] + above[i].max(beside[i]));
    }
    heaviest > least
}

/// The best of the shapes whose bottom row is `d`, in the first stretch of these rows.
#[inline(always)]
fn best_ending_in<T: Lane>([a, b, c, d]: [&[T]; 4]) -> T {
    let (a, b, c, d) = (&a[..STRETCH + 3], &b[..STRETCH + 3], &c[..STRETCH + 3], &d[..STRETCH + 3]);
    let mut best = T::OUTSIDE;
    for i in 0..STRETCH {
        let a1 = a[i + 1];
        let (b0, b1, b2) = (b[i], b[i + 1], b[i + 2]);
        let (c0, c1, c2) = (c[i], c[i + 1], c[i + 2]);
        let (d0, d1, d2, d3) = (d[i], d[i + 1], d[i + 2], d[i + 3]);

        let beside = b0.max(b2).max(c0.max(c2)).max(d0.max(d2));
        let lower_bar = (d0 + d1 + d2) + c0.max(c2).max(c1).max(d3);
        let upper_bar = (c0 + c1 + c2) + d0.max(d2).max(d1);
        let upright_bar = (b1 + c1 + d1) + beside.max(a1);
        let flat_domino = (c1 + c2) + (d0 + d1).max(d1 + d2).max(d2 + d3);
        let upright_domino = (c1 + d1) + (b0 + c0).max(b2 + c2);
        let bars = lower_bar.max(upper_bar).max(upright_bar);
        best = best.max(bars.max(flat_domino.max(upright_domino)));
    }
    best
}

impl Recent<i16> {
    fn widen(self) -> Recent<i64> {
        let widen = |lane: i16| if lane == i16::OUTSIDE { i64::OUTSIDE } else { lane.into() };
        // Below this, the best so far lay partly on the frame.
        let placed = i32::from(self.best) >= -4 * NARROW_LIMIT as i32;
        Recent {
            rows: self.rows.map(|row| row.into_iter().map(widen).collect()),
            best: if placed { self.best.into() } else { i64::OUTSIDE },
            ceiling: self.ceiling.into(),
        }
    }
}

pub(super) fn solve(
    input: impl Read,
    format: &Format,
    backend: Backend,
) -> Result<i64, InputError> {
    let mut rows = Rows::open(decoded(input), format, Some(backend))?;
    let mut narrow = Recent::<i16>::new(rows.header.m);
    while let Some(row) = rows.next()? {
        if row.magnitude > NARROW_LIMIT {
            let mut wide = narrow.widen();
            dispatch!(backend, |_cpu| wide.push(&row));
            while let Some(row) = rows.next()? {
                dispatch!(backend, |_cpu| wide.push(&row));
            }
            return Ok(wide.best);
        }
        dispatch!(backend, |_cpu| narrow.push(&row));
    }
    Ok(narrow.best.into())
}
