//! Picking the few groups of a colour that could be the largest.
//!
//! Peeling strips every cell with fewer than two neighbours. A group with a ring in it survives
//! any number of peels. One without is a tree, and a tree that is soon gone is small. So when a
//! group of some size is known or expected, only what survives needs to be flooded.

use super::flood::Seed;
use super::layout::Layout;
use super::plane::Plane;
use crate::cpu::{Cpu, Tile};

/// `LARGEST_TREE[d]`: the most cells in a tree whose longest path has `d` cells. Such a tree is
/// gone after `d / 2` peels, but for one cell if `d` is odd. A test derives these by enumeration.
pub(super) const LARGEST_TREE: [u32; 8] = [0, 1, 2, 5, 6, 9, 12, 21];

/// The longest path that is too short for any tree of `size` cells.
#[inline(always)]
pub(super) fn path_too_short_for(size: u32) -> usize {
    LARGEST_TREE[1..].iter().filter(|&&largest| largest < size).count()
}

pub(super) struct Sieve<L: Layout> {
    layout: L,
    /// The cells of one colour, and the rainbows.
    pub members: Plane<L>,
    survivors: Plane<L>,
    spare: Plane<L>,
    seeds: L::Tiles<[u64; 4]>,
    /// A bit for each word of `seeds` that isn't zero.
    seeded: L::Tiles<u64>,
}

impl<L: Layout> Sieve<L> {
    #[inline(always)]
    pub fn new(layout: L) -> Self {
        let (members, survivors, spare) =
            (Plane::new(layout), Plane::new(layout), Plane::new(layout));
        let (seeds, seeded) = (layout.for_each_tile([0; 4]), layout.for_each_tile(0));
        Self { layout, members, survivors, spare, seeds, seeded }
    }

    /// Peels away the trees whose longest path has `path` cells or fewer, but for lone cells.
    #[inline(always)]
    pub fn peel(&mut self, cpu: impl Cpu, path: usize) {
        let Self { members, survivors, spare, .. } = self;
        match path / 2 {
            0 => survivors.tiles_mut().copy_from_slice(members.tiles()),
            1 => peel(cpu, members, survivors),
            2 => {
                peel(cpu, members, spare);
                peel(cpu, spare, survivors);
            }
            _ => {
                peel(cpu, members, survivors);
                peel(cpu, survivors, spare);
                peel(cpu, spare, survivors);
            }
        }
    }

    /// Marks at least one cell of each group that [`peel`](Self::peel) has spared.
    #[inline(always)]
    pub fn sow(&mut self, cpu: impl Cpu, path: usize) {
        let survivors = self.survivors.surroundings();
        let lone_cells_count = cpu.splat(if path.is_multiple_of(2) { u16::MAX } else { 0 });
        for tile in 0..self.layout.tiles() {
            // Every patch has a lower left corner, and most have only one.
            let cell = survivors.of(cpu, tile);
            let corners = cell.here & !(cell.left | cell.below);
            let seeds = corners & (cell.right | cell.above | lone_cells_count);
            self.seeds[tile] = seeds.words();
            self.seeded[tile / 16] |= seeds.nonzero_words() << (tile % 16 * 4);
        }
    }

    /// Takes a seed from the 16 tiles of `chunk`, with one branch for all of their words.
    #[inline(always)]
    pub fn take_seed(&mut self, chunk: usize) -> Option<Seed> {
        let seeded = &mut self.seeded[chunk];
        if *seeded == 0 {
            return None;
        }
        let word = 64 * chunk + seeded.trailing_zeros() as usize;
        let bits = &mut self.seeds.as_flattened_mut()[word];
        let cell = 64 * word + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        *seeded &= *seeded - u64::from(*bits == 0);
        Some(Seed { lane: cell / 16, bit: cell % 16 })
    }
}

#[inline(always)]
fn peel<L: Layout>(cpu: impl Cpu, from: &Plane<L>, to: &mut Plane<L>) {
    let from = from.surroundings();
    for (tile, out) in to.tiles_mut().iter_mut().enumerate() {
        let cell = from.of(cpu, tile);
        *out = (cell.here & cell.at_least_two()).lanes();
    }
}
