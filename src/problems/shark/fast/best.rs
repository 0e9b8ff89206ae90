//! The best of the groups offered so far.

use super::flood::{Patch, Seed, Sprawl, Window};
use super::layout::Layout;
use super::plane::Plane;
use crate::cpu::{Cpu, Tile};

/// Groups compare as these numbers do: size, rainbows, the anchor's row, and its column.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u64);

impl Rank {
    /// Rainbows alone get the lowest rank, which is no group's.
    #[inline(always)]
    fn new(size: u32, colored: u32, anchor: u32) -> Self {
        let rank = u64::from(size) << 43 | u64::from(size - colored) << 22 | u64::from(anchor);
        Self(if colored > 0 { rank } else { 0 })
    }

    #[inline(always)]
    fn size(self) -> u32 {
        (self.0 >> 43) as u32
    }
}

/// A row from the top and a column, 11 bits each, so that places compare in reading order.
#[inline(always)]
fn place(height: usize, column: usize) -> u32 {
    ((!height & 0x7ff) << 11 | column & 0x7ff) as u32
}

pub(super) struct Best<C: Cpu, L: Layout> {
    cpu: C,
    layout: L,
    pub rainbows: Plane<L>,
    /// The best group that fits a window, and the best that doesn't.
    small: (Rank, Window, C::Tile),
    large: (Rank, Vec<Patch<C::Tile>>),
    sprawl: Sprawl<L>,
    candidate: Vec<Patch<C::Tile>>,
}

impl<C: Cpu, L: Layout> Best<C, L> {
    #[inline(always)]
    pub fn new(cpu: C, layout: L) -> Self {
        Self {
            cpu,
            layout,
            rainbows: Plane::new(layout),
            small: (Rank::default(), Window::default(), cpu.splat(0)),
            large: (Rank::default(), Vec::new()),
            sprawl: Sprawl::new(layout),
            candidate: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn reset(&mut self) {
        (self.small.0, self.large.0) = Default::default();
    }

    /// A rainbow that one colour has flooded is free for the next.
    #[inline(always)]
    pub fn next_color(&mut self) {
        self.sprawl.forget();
    }

    #[inline(always)]
    pub fn size(&self) -> u32 {
        self.small.0.max(self.large.0).size()
    }

    #[inline(always)]
    pub fn draw(&self, plane: &mut Plane<L>) {
        let (rank, window, cells) = self.small;
        let small = window.patches(cells);
        for patch in if rank > self.large.0 { &small[..] } else { &self.large.1 } {
            plane.store(patch.lane, plane.load(self.cpu, patch.lane) | patch.cells);
        }
    }

    /// Floods the group of `seed`, and keeps it if it is the best.
    #[inline(always)]
    pub fn offer(&mut self, seed: Seed, members: &Plane<L>) {
        if self.sprawl.has_reached(seed) {
            return;
        }
        let window = Window::around(seed, self.layout);
        let Some(cells) = window.flood(self.cpu, members) else {
            return self.offer_large(seed, members);
        };
        let size = cells.count_ones();
        if size < self.small.0.size() {
            return;
        }
        let colored = cells & !window.view(self.cpu, &self.rainbows);
        let ((bit, lane), (height, column)) = (colored.summit(), self.layout.locate(seed.lane));
        let anchor =
            place((height + seed.bit + bit).wrapping_sub(8), (column + lane).wrapping_sub(8));
        let rank = Rank::new(size, colored.count_ones(), anchor);
        if rank > self.small.0 {
            self.small = (rank, window, cells);
        }
    }

    #[inline(always)]
    fn offer_large(&mut self, seed: Seed, members: &Plane<L>) {
        self.sprawl.flood(self.cpu, seed, members, &mut self.candidate);
        let (mut size, mut colored_count, mut anchor) = (0, 0, place(0, usize::MAX));
        for patch in &self.candidate {
            let colored = patch.cells & !self.rainbows.load(self.cpu, patch.lane);
            size += patch.cells.count_ones();
            colored_count += colored.count_ones();
            if !colored.is_empty() {
                let ((bit, lane), (height, column)) =
                    (colored.summit(), self.layout.locate(patch.lane as usize));
                anchor = place(height + bit, column + lane).min(anchor);
            }
        }
        let rank = Rank::new(size, colored_count, anchor);
        if rank > self.large.0 {
            self.large.0 = rank;
            std::mem::swap(&mut self.large.1, &mut self.candidate);
        }
    }
}
