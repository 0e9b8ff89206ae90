//! Finding the best group while flooding only a few.
//!
//! Peeling a colour strips every cell with fewer than two neighbours. A group with a ring in it
//! survives any number of peels. One without is a tree, and a tree that is soon gone is small. So
//! when a group of some size is known or expected, only what survives needs to be flooded.

use std::hint::select_unpredictable;

use super::blocks::Blocks;
use super::flood::{Patch, Seed, Sprawl, Window};
use super::layout::Layout;
use super::plane::Plane;
use crate::cpu::{Cpu, Tile};

/// `LARGEST_TREE[d]`: the most cells in a tree whose longest path has `d` cells. Such a tree is
/// gone after `d / 2` peels, but for one cell if `d` is odd. A test derives these by enumeration.
pub(super) const LARGEST_TREE: [u32; 8] = [0, 1, 2, 5, 6, 9, 12, 21];

/// Groups compare as these numbers do: size, rainbows, the anchor's row, and its column.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u64);

impl Rank {
    /// A group of rainbows alone gets the lowest rank, which is no group's.
    #[inline(always)]
    fn new(size: u32, colored: u32, anchor: Place) -> Self {
        let rank = u64::from(size) << 43 | u64::from(size - colored) << 22 | u64::from(anchor);
        Self(select_unpredictable(colored > 0, rank, 0))
    }

    #[inline(always)]
    fn size(self) -> u32 {
        (self.0 >> 43) as u32
    }
}

/// A row from the top and a column, 11 bits each, so that places compare in reading order.
type Place = u32;

#[inline(always)]
fn place(height: usize, column: usize) -> Place {
    ((!height & 0x7ff) << 11 | column & 0x7ff) as Place
}

pub(super) struct Search<C: Cpu, L: Layout> {
    cpu: C,
    layout: L,
    colors: u8,
    rainbows: Plane<L>,
    members: Plane<L>,
    peeled: [Plane<L>; 2],
    seeds: L::Tiles<[u64; 4]>,
    /// A bit for each word of `seeds` that isn't zero.
    seeded: L::Tiles<u64>,
    sprawl: Sprawl<L>,
    candidate: Vec<Patch<C::Tile>>,
    /// The best group that fits a window, and the best that doesn't.
    best_small: (Rank, Window, C::Tile),
    best_large: (Rank, Vec<Patch<C::Tile>>),
    group: Plane<L>,
}

impl<C: Cpu, L: Layout> Search<C, L> {
    #[inline(always)]
    pub fn new(cpu: C, layout: L, colors: u8) -> Self {
        let plane = || Plane::new(layout);
        Self {
            cpu,
            layout,
            colors,
            rainbows: plane(),
            members: plane(),
            peeled: [plane(), plane()],
            seeds: layout.for_each_tile([0; 4]),
            seeded: layout.for_each_tile(0),
            sprawl: Sprawl::new(layout),
            candidate: Vec::new(),
            best_small: (Rank::default(), Window::default(), cpu.splat(0)),
            best_large: (Rank::default(), Vec::new()),
            group: plane(),
        }
    }

    /// The best group's size and cells. The caller empties the plane before the next call.
    #[inline(always)]
    pub fn best_group<const BITS: usize>(
        &mut self,
        blocks: &Blocks<C, L, BITS>,
    ) -> Option<(u64, &mut Plane<L>)> {
        blocks.draw_rainbows(&mut self.rainbows);
        // The best group is seldom much smaller than the last one.
        let mut expected = (self.best_size() * 3 / 4).max(3);
        (self.best_small.0, self.best_large.0) = Default::default();
        loop {
            for color in 1..=self.colors {
                blocks.draw_members(color, &self.rainbows, &mut self.members);
                self.find_seeds(path_too_short_for(expected.max(self.best_size())));
                self.flood_seeds();
            }
            let unseen = LARGEST_TREE[path_too_short_for(expected)];
            if self.best_size() > unseen {
                break;
            }
            if unseen < 2 {
                return None;
            }
            expected = unseen;
        }

        let (rank, window, cells) = self.best_small;
        let small = window.patches(cells);
        for patch in if rank > self.best_large.0 { &small[..] } else { &self.best_large.1 } {
            self.group.store(patch.lane, self.group.load(self.cpu, patch.lane) | patch.cells);
        }
        Some((self.best_size().into(), &mut self.group))
    }

    #[inline(always)]
    fn best_size(&self) -> u32 {
        self.best_small.0.max(self.best_large.0).size()
    }

    /// Seeds every group of `members` but the trees whose longest path is `path` cells or fewer.
    #[inline(always)]
    fn find_seeds(&mut self, path: usize) {
        // Fixed places for the planes keep their addresses constant.
        let [survivors, spare] = &mut self.peeled;
        match path / 2 {
            0 => survivors.tiles_mut().copy_from_slice(self.members.tiles()),
            1 => peel(self.cpu, &self.members, survivors),
            2 => {
                peel(self.cpu, &self.members, spare);
                peel(self.cpu, spare, survivors);
            }
            _ => {
                peel(self.cpu, &self.members, survivors);
                peel(self.cpu, survivors, spare);
                peel(self.cpu, spare, survivors);
            }
        }
        let survivors = survivors.surroundings();
        let lone_cells_count = self.cpu.splat(if path.is_multiple_of(2) { u16::MAX } else { 0 });
        self.seeded[..self.layout.tiles().div_ceil(16)].fill(0);
        for tile in 0..self.layout.tiles() {
            // Every patch has a lower left corner, and most have only one.
            let cell = survivors.of(self.cpu, tile);
            let corners = cell.here & !(cell.left | cell.below);
            let seeds = corners & (cell.right | cell.above | lone_cells_count);
            self.seeds[tile] = seeds.words();
            self.seeded[tile / 16] |= seeds.nonzero_words() << (tile % 16 * 4);
        }
    }

    /// One loop with few branches, so that several floods are under way at once.
    #[inline(always)]
    fn flood_seeds(&mut self) {
        self.sprawl.forget();
        for chunk in 0..self.layout.tiles().div_ceil(16) {
            let mut seeded = self.seeded[chunk];
            while seeded != 0 {
                let word = 64 * chunk + seeded.trailing_zeros() as usize;
                let bits = &mut self.seeds.as_flattened_mut()[word];
                let cell = 64 * word + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                seeded &= seeded - u64::from(*bits == 0);
                self.offer(Seed { lane: cell / 16, bit: cell % 16 });
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, seed: Seed) {
        if self.sprawl.has_reached(seed) {
            return;
        }
        let window = Window::around(seed, self.layout);
        match window.flood(self.cpu, &self.members) {
            Some(cells) => self.offer_small(seed, window, cells),
            None => self.offer_large(seed),
        }
    }

    #[inline(always)]
    fn offer_small(&mut self, seed: Seed, window: Window, cells: C::Tile) {
        let size = cells.count_ones();
        if size < self.best_small.0.size() {
            return;
        }
        let colored = cells & !window.view(self.cpu, &self.rainbows);
        let ((bit, lane), (height, column)) = (colored.summit(), self.layout.locate(seed.lane));
        let anchor =
            place((height + seed.bit + bit).wrapping_sub(8), (column + lane).wrapping_sub(8));
        let rank = Rank::new(size, colored.count_ones(), anchor);
        if rank > self.best_small.0 {
            self.best_small = (rank, window, cells);
        }
    }

    #[inline(always)]
    fn offer_large(&mut self, seed: Seed) {
        self.sprawl.flood(self.cpu, seed, &self.members, &mut self.candidate);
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
        if rank > self.best_large.0 {
            self.best_large.0 = rank;
            std::mem::swap(&mut self.best_large.1, &mut self.candidate);
        }
    }
}

/// The longest path that no tree of `size` cells makes do with.
#[inline(always)]
fn path_too_short_for(size: u32) -> usize {
    const PATHS: [u8; 23] = {
        let (mut paths, mut size) = ([0; 23], 2);
        while size < paths.len() {
            let shorter = paths[size - 1];
            paths[size] = shorter + (LARGEST_TREE[shorter as usize + 1] < size as u32) as u8;
            size += 1;
        }
        paths
    };
    PATHS[(size as usize).min(PATHS.len() - 1)].into()
}

#[inline(always)]
fn peel<L: Layout>(cpu: impl Cpu, from: &Plane<L>, to: &mut Plane<L>) {
    let from = from.surroundings();
    for (tile, out) in to.tiles_mut().iter_mut().enumerate() {
        let cell = from.of(cpu, tile);
        *out = (cell.here & cell.at_least_two()).lanes();
    }
}
