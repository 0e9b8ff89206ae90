//! Finding the best group while flooding only a few.
//!
//! Peeling a colour strips every cell with fewer than two neighbours. A group with a ring in it
//! survives any number of peels. One without is a tree, and a tree that is soon gone is small. So
//! when a group of some size is known or expected, only what survives needs to be flooded.

use super::blocks::Blocks;
use super::flood::{Patch, Seed, Sprawl, Window};
use super::plane::{Layout, Plane};
use crate::cpu::{Cpu, Tile};

/// `LARGEST_TREE[d]`: the most cells in a tree whose longest path has `d` cells. Such a tree is
/// gone after `d / 2` peels, but for one cell if `d` is odd. A test derives these by enumeration.
pub(super) const LARGEST_TREE: [u32; 8] = [0, 1, 2, 5, 6, 9, 12, 21];

/// Groups compare as the rules say. The anchor's row counts from the top of the padded board.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    size: u32,
    rainbows: u32,
    anchor: (u16, u16),
}

pub(super) struct Search<C: Cpu, L> {
    cpu: C,
    layout: L,
    colors: u8,
    rainbows: Plane<L>,
    members: Plane<L>,
    peeled: [Plane<L>; 2],
    /// The tiles that hold seeds.
    seeds: Vec<(usize, [u64; 4])>,
    sprawl: Sprawl<L>,
    candidate: Vec<Patch<C::Tile>>,
    best: Rank,
    best_cells: Vec<Patch<C::Tile>>,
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
            seeds: vec![(0, [0; 4]); layout.tiles()],
            sprawl: Sprawl::new(layout),
            candidate: Vec::new(),
            best: Rank::default(),
            best_cells: Vec::new(),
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
        let mut expected = (self.best.size * 3 / 4).max(3);
        self.best = Rank::default();
        loop {
            for color in 1..=self.colors {
                blocks.draw_members(color, &self.rainbows, &mut self.members);
                let tiles = self.find_seeds(path_too_short_for(expected.max(self.best.size)));
                self.flood_seeds(tiles);
            }
            let unseen = LARGEST_TREE[path_too_short_for(expected)];
            if self.best.size > unseen {
                break;
            }
            if unseen < 2 {
                return None;
            }
            expected = unseen;
        }
        for patch in &self.best_cells {
            self.group.store(patch.lane, self.group.load(self.cpu, patch.lane) | patch.cells);
        }
        Some((self.best.size.into(), &mut self.group))
    }

    /// Seeds every group of `members` but the trees whose longest path is `path` cells or fewer.
    /// Returns how many tiles have seeds.
    #[inline(always)]
    fn find_seeds(&mut self, path: usize) -> usize {
        let [mut target, mut spare] = self.peeled.each_mut();
        if path >= 2 {
            peel(self.cpu, &self.members, target);
        }
        for _ in 1..path / 2 {
            peel(self.cpu, target, spare);
            std::mem::swap(&mut target, &mut spare);
        }
        let survivors = if path >= 2 { target.surroundings() } else { self.members.surroundings() };
        let lone_cells_count = self.cpu.splat(if path.is_multiple_of(2) { u16::MAX } else { 0 });
        let mut found = 0;
        for tile in 0..self.layout.tiles() {
            // Every patch has a lower left corner, and most have only one.
            let cell = survivors.of(self.cpu, tile);
            let corners = cell.here & !(cell.left | cell.below);
            let seeds = corners & (cell.right | cell.above | lone_cells_count);
            self.seeds[found] = (tile, seeds.words());
            found += usize::from(!seeds.is_empty());
        }
        found
    }

    #[inline(always)]
    fn flood_seeds(&mut self, tiles: usize) {
        self.sprawl.forget();
        for index in 0..tiles {
            let (tile, words) = self.seeds[index];
            for (word, mut bits) in words.into_iter().enumerate() {
                while bits != 0 {
                    let cell = 256 * tile + 64 * word + bits.trailing_zeros() as usize;
                    bits &= bits - 1;
                    self.flood(Seed { lane: cell / 16, bit: cell % 16 });
                }
            }
        }
    }

    #[inline(always)]
    fn flood(&mut self, seed: Seed) {
        if self.sprawl.has_reached(seed) {
            return;
        }
        let window = Window::around(seed, self.layout);
        match window.flood(self.cpu, &self.members) {
            Some(cells) if cells.count_ones() < self.best.size => return,
            Some(cells) => {
                self.candidate.clear();
                self.candidate.extend(window.patches(cells));
            }
            None => self.sprawl.flood(self.cpu, seed, &self.members, &mut self.candidate),
        }
        if let Some(rank) = self.rank_candidate().filter(|&rank| rank > self.best) {
            self.best = rank;
            std::mem::swap(&mut self.best_cells, &mut self.candidate);
        }
    }

    /// `None` if the candidate is all rainbows.
    #[inline(always)]
    fn rank_candidate(&self) -> Option<Rank> {
        let pitch = self.layout.pitch();
        let (mut size, mut colored_count, mut anchor) = (0, 0, (u16::MAX, 0));
        for patch in &self.candidate {
            let colored = patch.cells & !self.rainbows.load(self.cpu, patch.lane);
            size += patch.cells.count_ones();
            colored_count += colored.count_ones();
            let lanes = colored.lanes();
            if let Some(top) = lanes.iter().fold(0, |all, lane| all | lane).checked_ilog2() {
                let leftmost = lanes.iter().take_while(|&lane| lane >> top == 0).count();
                let lane = leftmost.wrapping_add_signed(patch.lane);
                let height = 16 * (lane / pitch) + top as usize;
                anchor = anchor.min(((pitch - height) as u16, (lane % pitch) as u16));
            }
        }
        (colored_count > 0).then_some(Rank { size, rainbows: size - colored_count, anchor })
    }
}

/// The longest path that no tree of `size` cells makes do with.
#[inline(always)]
fn path_too_short_for(size: u32) -> usize {
    LARGEST_TREE[1..].iter().filter(|&&largest| largest < size).count()
}

#[inline(always)]
fn peel<L: Layout>(cpu: impl Cpu, from: &Plane<L>, to: &mut Plane<L>) {
    let from = from.surroundings();
    for (tile, out) in to.tiles_mut().iter_mut().enumerate() {
        let cell = from.of(cpu, tile);
        *out = (cell.here & cell.at_least_two()).lanes();
    }
}
