//! One bit for each cell, laid out so that a cell's neighbours are one load away.
//!
//! The board is cut into strips of 16 rows, bottom first. A strip is a lane for each column, and
//! the strips follow each other in memory. The board is padded with black to whole tiles, by at
//! least one column, so the end of one strip never touches the start of the next.

use crate::cpu::{Cpu, Tile};

/// The size of the padded board.
pub(super) trait Layout: Copy {
    /// Tiles along a side.
    fn across(self) -> usize;

    /// Lanes in a strip: from a lane to the one above it.
    #[inline(always)]
    fn pitch(self) -> usize {
        16 * self.across()
    }

    #[inline(always)]
    fn tiles(self) -> usize {
        self.across() * self.across()
    }

    /// The height of a lane's lowest cell, and its column.
    #[inline(always)]
    fn locate(self, lane: usize) -> (usize, usize) {
        (lane / self.pitch() * 16, lane % self.pitch())
    }
}

#[derive(Clone, Copy)]
pub(super) struct AnySize(usize);

impl AnySize {
    pub fn holding(side: usize) -> Self {
        Self(side / 16 + 1)
    }
}

impl Layout for AnySize {
    #[inline(always)]
    fn across(self) -> usize {
        self.0
    }
}

/// The size that holds every official board. Known at compile time, its loops unroll.
#[derive(Clone, Copy)]
pub(super) struct TwoByTwo;

impl Layout for TwoByTwo {
    #[inline(always)]
    fn across(self) -> usize {
        2
    }
}

/// Lanes are numbered from the board's first. A strip and a tile of zeros lie beyond each end.
pub(super) struct Plane<L> {
    lanes: Vec<u16>,
    first: usize,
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
    pub fn new(layout: L) -> Self {
        let border = layout.pitch() + 16;
        let lanes = vec![0_u16; 16 * layout.tiles() + 2 * border + 16];
        // Aligned tiles don't straddle cache lines.
        let first = border + lanes.as_ptr().align_offset(32).min(16);
        Self { lanes, first, layout }
    }

    /// The 16 lanes from `lane` on, which need not be a tile of the board.
    #[inline(always)]
    pub fn load<C: Cpu>(&self, cpu: C, lane: isize) -> C::Tile {
        cpu.tile(&self.lanes[self.first.wrapping_add_signed(lane)..][..16].as_chunks().0[0])
    }

    #[inline(always)]
    pub fn store(&mut self, lane: isize, tile: impl Tile) {
        self.lanes[self.first.wrapping_add_signed(lane)..][..16].copy_from_slice(&tile.lanes());
    }

    #[inline(always)]
    pub fn tiles(&self) -> &[[u16; 16]] {
        self.shifted(0)
    }

    #[inline(always)]
    pub fn tiles_mut(&mut self) -> &mut [[u16; 16]] {
        &mut self.lanes[self.first..].as_chunks_mut().0[..self.layout.tiles()]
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
        &self.lanes[self.first.wrapping_add_signed(lanes)..].as_chunks().0[..self.layout.tiles()]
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
