//! Growing a group from one of its cells.
//!
//! Nearly every group fits in the 16×16 window around its seed, and grows there in one register.
//! One that reaches the window's rim grows again, tile by tile.

use super::layout::Layout;
use super::plane::Plane;
use crate::cpu::{Cpu, Tile};

/// A cell, as a bit of a lane.
#[derive(Clone, Copy)]
pub(super) struct Seed {
    pub lane: usize,
    pub bit: usize,
}

/// Some cells of the 16 lanes from `lane` on.
#[derive(Clone, Copy)]
pub(super) struct Patch<T> {
    pub lane: isize,
    pub cells: T,
}

const CENTRE: [u16; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1 << 8, 0, 0, 0, 0, 0, 0, 0];

const RIM: [u16; 16] = {
    let mut rim = [0x8001; 16];
    (rim[0], rim[15]) = (u16::MAX, u16::MAX);
    rim
};

/// The 16×16 cells around a seed. They lie in two strips.
#[derive(Clone, Copy, Default)]
pub(super) struct Window {
    lower: isize,
    upper: isize,
    shift: usize,
}

impl Window {
    #[inline(always)]
    pub fn around(seed: Seed, layout: impl Layout) -> Self {
        let pitch = layout.pitch() as isize;
        let lower = seed.lane as isize - 8 - if seed.bit < 8 { pitch } else { 0 };
        Self { lower, upper: lower + pitch, shift: (seed.bit + 8) % 16 }
    }

    #[inline(always)]
    pub fn view<C: Cpu>(self, cpu: C, plane: &Plane<impl Layout>) -> C::Tile {
        plane.load(cpu, self.lower) >> self.shift | plane.load(cpu, self.upper) << (16 - self.shift)
    }

    /// The seed's group, unless it may go on outside the window.
    #[inline(always)]
    pub fn flood<C: Cpu>(self, cpu: C, members: &Plane<impl Layout>) -> Option<C::Tile> {
        let group = grow(cpu.tile(&CENTRE), self.view(cpu, members));
        (group & cpu.tile(&RIM)).is_empty().then_some(group)
    }

    #[inline(always)]
    pub fn patches<T: Tile>(self, cells: T) -> [Patch<T>; 2] {
        [
            Patch { lane: self.lower, cells: cells << self.shift },
            Patch { lane: self.upper, cells: cells >> (16 - self.shift) },
        ]
    }
}

/// All `members` that are joined to `group` within one tile.
#[inline(always)]
fn grow<T: Tile>(mut group: T, members: T) -> T {
    /// A step costs less than a mispredicted test, so several are taken between tests.
    const STEPS: usize = 4;
    loop {
        let mut before = group;
        for _ in 0..STEPS {
            before = group;
            group = (group | group << 1 | group >> 1 | group.adjacent_lanes()) & members;
        }
        if (group ^ before).is_empty() {
            return group;
        }
    }
}

/// Floods groups of any size.
pub(super) struct Sprawl<L: Layout> {
    layout: L,
    /// The groups flooded since `forget`.
    reached: Plane<L>,
    any_reached: bool,
    waiting: Vec<usize>,
}

impl<L: Layout> Sprawl<L> {
    pub fn new(layout: L) -> Self {
        Self { layout, reached: Plane::new(layout), any_reached: false, waiting: Vec::new() }
    }

    #[inline(always)]
    pub fn forget(&mut self) {
        if std::mem::take(&mut self.any_reached) {
            self.reached.tiles_mut().fill([0; 16]);
        }
    }

    #[inline(always)]
    pub fn has_reached(&self, seed: Seed) -> bool {
        self.any_reached && self.reached.tiles().as_flattened()[seed.lane] >> seed.bit & 1 == 1
    }

    /// Replaces `patches` with the group of `seed`, in pieces that share no cell.
    #[inline(always)]
    pub fn flood<C: Cpu>(
        &mut self,
        cpu: C,
        seed: Seed,
        members: &Plane<L>,
        patches: &mut Vec<Patch<C::Tile>>,
    ) {
        let (across, tiles) = (self.layout.across(), self.layout.tiles());
        let mut lanes = [0; 16];
        lanes[seed.lane % 16] = 1 << seed.bit;
        let mut spark = cpu.tile(&lanes);
        patches.clear();
        self.any_reached = true;
        self.waiting.push(seed.lane / 16);
        while let Some(tile) = self.waiting.pop() {
            let reached = self.reached.surroundings().of(cpu, tile);
            let fresh = cpu.tile(&members.tiles()[tile]) & !reached.here;
            let entries = (reached.any() | std::mem::replace(&mut spark, cpu.splat(0))) & fresh;
            if entries.is_empty() {
                continue;
            }
            let cells = grow(entries, fresh);
            self.reached.tiles_mut()[tile] = (reached.here | cells).lanes();
            patches.push(Patch { lane: 16 * tile as isize, cells });
            let around = [tile.wrapping_sub(1), tile + 1, tile.wrapping_sub(across), tile + across];
            self.waiting.extend(around.into_iter().filter(|&next| next < tiles));
        }
    }
}
