//! The size of the padded board, and storage to match.
//!
//! The engine is compiled twice: for any size, and for the one that holds every official board.
//! There every length is a constant, so loops unroll and bounds checks vanish.

use std::ops::{Deref, DerefMut};

pub(super) trait Layout: Copy {
    /// Something for each tile.
    type Tiles<T: Copy>: DerefMut<Target = [T]>;
    /// A plane's lanes with its borders, aligned so that no tile straddles a cache line.
    type Lanes: DerefMut<Target = [u16]>;

    /// Tiles along a side.
    fn across(self) -> usize;

    fn for_each_tile<T: Copy>(self, value: T) -> Self::Tiles<T>;

    fn blank_lanes(self) -> Self::Lanes;

    /// Lanes in a strip: from a lane to the one above it.
    #[inline(always)]
    fn pitch(self) -> usize {
        16 * self.across()
    }

    #[inline(always)]
    fn tiles(self) -> usize {
        self.across() * self.across()
    }

    /// The lanes of zeros beyond each end of a plane: a strip and a tile.
    #[inline(always)]
    fn border(self) -> usize {
        self.pitch() + 16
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
    /// With at least one column of padding, so that a strip never touches the next.
    pub fn holding(side: usize) -> Self {
        Self(side / 16 + 1)
    }
}

impl Layout for AnySize {
    type Tiles<T: Copy> = Vec<T>;
    type Lanes = Heap;

    #[inline(always)]
    fn across(self) -> usize {
        self.0
    }

    fn for_each_tile<T: Copy>(self, value: T) -> Vec<T> {
        vec![value; self.tiles()]
    }

    fn blank_lanes(self) -> Heap {
        let lanes = vec![0_u16; 16 * self.tiles() + 2 * self.border() + 16];
        Heap { aligned: lanes.as_ptr().align_offset(32).min(16), lanes }
    }
}

#[derive(Clone, Copy)]
pub(super) struct TwoByTwo;

impl Layout for TwoByTwo {
    type Tiles<T: Copy> = Inline<T, 4>;
    type Lanes = Inline<u16, { 16 * (4 + 2 * 3) }>;

    #[inline(always)]
    fn across(self) -> usize {
        2
    }

    #[inline(always)]
    fn for_each_tile<T: Copy>(self, value: T) -> Inline<T, 4> {
        Inline([value; _])
    }

    #[inline(always)]
    fn blank_lanes(self) -> Self::Lanes {
        Inline([0; _])
    }
}

pub(super) struct Heap {
    lanes: Vec<u16>,
    aligned: usize,
}

impl Deref for Heap {
    type Target = [u16];

    #[inline(always)]
    fn deref(&self) -> &[u16] {
        &self.lanes[self.aligned..]
    }
}

impl DerefMut for Heap {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u16] {
        &mut self.lanes[self.aligned..]
    }
}

#[repr(align(32))]
pub(super) struct Inline<T, const N: usize>([T; N]);

impl<T, const N: usize> Deref for Inline<T, N> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const N: usize> DerefMut for Inline<T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
