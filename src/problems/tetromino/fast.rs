//! The streaming solver: O(N M) time, and four rows of memory.
//!
//! Every shape is a core, a bar of three or a domino, plus an extension. Adding each core once to
//! the largest of its extensions covers all 19 shapes in five sums. A shape is counted when its
//! bottom row arrives.
//!
//! The board is framed in cells so low that no placement on them can win, so the loop has no edge
//! cases. It runs in 16-bit lanes until a value needs more, and in 64-bit lanes from then on.

use std::io::Read;
use std::ops::Add;

use crate::cpu::{Backend, dispatch};
use crate::input::{Format, InputError, Rows, decoded};

/// The largest magnitude for 16-bit lanes: seven such cells don't make up for one of the frame.
const NARROW_LIMIT: u32 = 1_170;

/// Rows are padded to a multiple of this, so that the loop has no scalar tail.
const PADDING: usize = 32;

trait Lane: Copy + Ord + Add<Output = Self> {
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
}

impl<T: Lane> Recent<T> {
    fn new(columns: usize) -> Self {
        let length = (columns + 1).next_multiple_of(PADDING) + 3;
        let rows = std::array::from_fn(|_| vec![T::OUTSIDE; length]);
        Self { rows, best: T::OUTSIDE }
    }

    #[inline(always)]
    fn push(&mut self, cells: &[i32]) {
        let [a, b, c, d] = &mut self.rows;
        std::mem::swap(a, b);
        std::mem::swap(b, c);
        std::mem::swap(c, d);
        for (lane, &cell) in d[1..].iter_mut().zip(cells) {
            *lane = T::from_cell(cell);
        }

        let width = d.len() - 3;
        let [_, a1, _, _] = shifts(a, width);
        let [b0, b1, b2, _] = shifts(b, width);
        let [c0, c1, c2, _] = shifts(c, width);
        let [d0, d1, d2, d3] = shifts(d, width);
        let mut best = self.best;
        for i in 0..width {
            // . a1  .  .
            // b0 b1 b2 .
            // c0 c1 c2 .
            // d0 d1 d2 d3
            let (a1, b0, b1, b2) = (a1[i], b0[i], b1[i], b2[i]);
            let (c0, c1, c2, d0, d1, d2, d3) = (c0[i], c1[i], c2[i], d0[i], d1[i], d2[i], d3[i]);
            let beside = b0.max(b2).max(c0.max(c2)).max(d0.max(d2));
            let lower_bar = (d0 + d1 + d2) + c0.max(c2).max(c1).max(d3);
            let upper_bar = (c0 + c1 + c2) + d0.max(d2).max(d1);
            let upright_bar = (b1 + c1 + d1) + beside.max(a1);
            let flat_domino = (c1 + c2) + (d0 + d1).max(d1 + d2).max(d2 + d3);
            let upright_domino = (c1 + d1) + (b0 + c0).max(b2 + c2);
            let bars = lower_bar.max(upper_bar).max(upright_bar);
            best = best.max(bars.max(flat_domino.max(upright_domino)));
        }
        self.best = best;
    }
}

#[inline(always)]
fn shifts<T>(row: &[T], width: usize) -> [&[T]; 4] {
    [&row[..width], &row[1..][..width], &row[2..][..width], &row[3..][..width]]
}

impl Recent<i16> {
    fn widen(self) -> Recent<i64> {
        let widen = |lane: i16| if lane == i16::OUTSIDE { i64::OUTSIDE } else { lane.into() };
        // Below this, the best so far lay partly on the frame.
        let placed = i32::from(self.best) >= -4 * NARROW_LIMIT as i32;
        Recent {
            rows: self.rows.map(|row| row.into_iter().map(widen).collect()),
            best: if placed { self.best.into() } else { i64::OUTSIDE },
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
            dispatch!(backend, |_cpu| wide.push(row.cells));
            while let Some(row) = rows.next()? {
                dispatch!(backend, |_cpu| wide.push(row.cells));
            }
            return Ok(wide.best);
        }
        dispatch!(backend, |_cpu| narrow.push(row.cells));
    }
    Ok(narrow.best.into())
}
