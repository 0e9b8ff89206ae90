//! One bit for each cell, laid out so that a cell's neighbours are one load away.
//!
//! The board is cut into strips of 16 rows, bottom first. A strip is a lane for each column, and
//! the strips follow each other in memory. The board is padded with black to whole tiles.

use super::layout::Layout;
use crate::cpu::{Cpu, Tile};

/// Lanes are numbered from the board's first.
pub(super) struct Plane<L: Layout> {
    lanes: L::Lanes,
    layout: L,
}

/// A plane's tiles, and the same shifted by a column or a strip.
pub(super) struct Surroundings<'a> {
    here: &'a [[u16; 16]],
    left: &'a [[u16; 16]],
    right: &'a [[u16; 16]],
    below: &'a [[u16; 16]],
    above: &'a [[u16; 16]],
}

/// For each cell of a tile, whether it and each of its neighbours is set.
pub(super) struct Neighbours<T> {
    pub here: T,
    pub left: T,
    pub right: T,
    pub below: T,
    pub above: T,
}

impl<L: Layout> Plane<L> {
    #[inline(always)]
    pub fn new(layout: L) -> Self {
        Self { lanes: layout.blank_lanes(), layout }
    }

    /// The 16 lanes from `lane` on, which need not be a tile of the board.
    #[inline(always)]
    pub fn load<C: Cpu>(&self, cpu: C, lane: isize) -> C::Tile {
        cpu.tile(
            &self.lanes[self.layout.border().wrapping_add_signed(lane)..][..16].as_chunks().0[0],
        )
    }

    #[inline(always)]
    pub fn store(&mut self, lane: isize, tile: impl Tile) {
        self.lanes[self.layout.border().wrapping_add_signed(lane)..][..16]
            .copy_from_slice(&tile.lanes());
    }

    #[inline(always)]
    pub fn tiles(&self) -> &[[u16; 16]] {
        self.shifted(0)
    }

    #[inline(always)]
    pub fn tiles_mut(&mut self) -> &mut [[u16; 16]] {
        &mut self.lanes[self.layout.border()..].as_chunks_mut().0[..self.layout.tiles()]
    }

    #[inline(always)]
    pub fn surroundings(&self) -> Surroundings<'_> {
        let pitch = self.layout.pitch() as isize;
        Surroundings {
            here: self.shifted(0),
            left: self.shifted(-1),
            right: self.shifted(1),
            below: self.shifted(-pitch),
            above: self.shifted(pitch),
        }
    }

    #[inline(always)]
    fn shifted(&self, lanes: isize) -> &[[u16; 16]] {
        &self.lanes[self.layout.border().wrapping_add_signed(lanes)..].as_chunks().0
            [..self.layout.tiles()]
    }
}

impl Surroundings<'_> {
    #[inline(always)]
    pub fn of<C: Cpu>(&self, cpu: C, tile: usize) -> Neighbours<C::Tile> {
        let here = cpu.tile(&self.here[tile]);
        Neighbours {
            here,
            left: cpu.tile(&self.left[tile]),
            right: cpu.tile(&self.right[tile]),
            below: here << 1 | cpu.tile(&self.below[tile]) >> 15,
            above: here >> 1 | cpu.tile(&self.above[tile]) << 15,
        }
    }
}

impl<T: Tile> Neighbours<T> {
    #[inline(always)]
    pub fn any(&self) -> T {
        self.left | self.right | self.below | self.above
    }

    #[inline(always)]
    pub fn at_least_two(&self) -> T {
        let Self { left, right, below, above, .. } = *self;
        (left | right) & (below | above) | left & right | below & above
    }
}
