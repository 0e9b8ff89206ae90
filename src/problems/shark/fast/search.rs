//! Finding the best group: sieve each colour, and flood what is left.

use super::best::Best;
use super::blocks::Blocks;
use super::layout::Layout;
use super::plane::Plane;
use super::sieve::{LARGEST_TREE, Sieve, path_too_short_for};
use crate::cpu::Cpu;

pub(super) struct Search<C: Cpu, L: Layout> {
    cpu: C,
    layout: L,
    colors: u8,
    sieves: Vec<Sieve<L>>,
    best: Best<C, L>,
    group: Plane<L>,
}

impl<C: Cpu, L: Layout> Search<C, L> {
    #[inline(always)]
    pub fn new(cpu: C, layout: L, colors: u8) -> Self {
        // A load that spans two fresh stores waits for both. On a small board, taking all the
        // colours through each stage together gives the stores time to land.
        let together = if layout.tiles() <= 4 { colors } else { 1 };
        let sieves = (0..together).map(|_| Sieve::new(layout)).collect();
        Self {
            cpu,
            layout,
            colors,
            sieves,
            best: Best::new(cpu, layout),
            group: Plane::new(layout),
        }
    }

    /// The best group's size and cells. The caller empties the plane before the next call.
    #[inline(always)]
    pub fn best_group<const BITS: usize>(
        &mut self,
        blocks: &Blocks<C, L, BITS>,
    ) -> Option<(u64, &mut Plane<L>)> {
        blocks.draw_rainbows(&mut self.best.rainbows);
        // The best group is seldom much smaller than the last one.
        let mut expected = (self.best.size() * 7 / 8).max(3);
        self.best.reset();
        loop {
            for first in (0..self.colors).step_by(self.sieves.len()) {
                self.offer_colors(
                    blocks,
                    first + 1,
                    path_too_short_for(expected.max(self.best.size())),
                );
            }
            let unseen = LARGEST_TREE[path_too_short_for(expected)];
            if self.best.size() > unseen {
                self.best.draw(&mut self.group);
                return Some((self.best.size().into(), &mut self.group));
            }
            if unseen < 2 {
                return None;
            }
            expected = unseen;
        }
    }

    /// Offers every group of the colours from `first` on, one for each sieve, except the trees
    /// whose longest path has `path` cells or fewer.
    #[inline(always)]
    fn offer_colors<const BITS: usize>(
        &mut self,
        blocks: &Blocks<C, L, BITS>,
        first: u8,
        path: usize,
    ) {
        for (sieve, color) in self.sieves.iter_mut().zip(first..) {
            blocks.draw_members(color, &self.best.rainbows, &mut sieve.members);
        }
        for sieve in &mut self.sieves {
            sieve.peel(self.cpu, path);
        }
        for sieve in &mut self.sieves {
            sieve.sow(self.cpu, path);
        }
        for sieve in &mut self.sieves {
            self.best.next_color();
            for chunk in 0..self.layout.tiles().div_ceil(16) {
                while let Some(seed) = sieve.take_seed(chunk) {
                    self.best.offer(seed, &sieve.members);
                }
            }
        }
    }
}
