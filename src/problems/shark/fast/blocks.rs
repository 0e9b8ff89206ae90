//! The board during a game, and the steps that change it.
//!
//! A cell holds a code of `BITS` bits, each bit in a tile of its own: zero for empty or black, all
//! ones for a rainbow, else the colour. So moving the blocks of five colours moves three tiles.

use super::gravity::Gravity;
use super::layout::Layout;
use super::plane::Plane;
use crate::cpu::{Cpu, Tile};
use crate::problems::shark::{Board, Cell};

pub(super) struct Blocks<C: Cpu, L: Layout, const BITS: usize> {
    cpu: C,
    layout: L,
    codes: L::Tiles<[C::Tile; BITS]>,
    /// The cells that aren't black.
    open: L::Tiles<C::Tile>,
    /// What a rotation reads from.
    old_codes: L::Tiles<[C::Tile; BITS]>,
    old_open: L::Tiles<C::Tile>,
    gravity: Gravity<C, L>,
}

impl<C: Cpu, L: Layout, const BITS: usize> Blocks<C, L, BITS> {
    #[inline(always)]
    pub fn new(cpu: C, layout: L, board: &Board) -> Self {
        let mut codes = layout.for_each_tile([cpu.splat(0); BITS]);
        let mut open = layout.for_each_tile(cpu.splat(0));
        for (row, cells) in board.cells.lines().enumerate() {
            let height = board.side() - 1 - row;
            for (band, cells) in cells.chunks(16).enumerate() {
                // The bit above the code says that the cell is open.
                let mut lanes = [0; 16];
                for (lane, cell) in lanes.iter_mut().zip(cells) {
                    *lane = match *cell {
                        Cell::Color(color) => 1 << BITS | u16::from(color),
                        Cell::Rainbow => (2 << BITS) - 1,
                        Cell::Black | Cell::Empty => 0,
                    };
                }
                let (tile, lanes) = (height / 16 * layout.across() + band, cpu.tile(&lanes));
                for (bit, code) in codes[tile].iter_mut().enumerate() {
                    *code = *code | (lanes >> bit & cpu.splat(1)) << (height % 16);
                }
                open[tile] = open[tile] | (lanes >> BITS) << (height % 16);
            }
        }
        let (old_codes, old_open) = (layout.for_each_tile(codes[0]), layout.for_each_tile(open[0]));
        Self { cpu, layout, codes, open, old_codes, old_open, gravity: Gravity::new(cpu, layout) }
    }

    #[inline(always)]
    pub fn draw_rainbows(&self, plane: &mut Plane<L>) {
        for (out, code) in plane.tiles_mut().iter_mut().zip(&*self.codes) {
            let mut all = code[0];
            for &bit in code {
                all = all & bit;
            }
            *out = all.lanes();
        }
    }

    /// Draws the cells that a group of `color` may have: its own and the rainbows.
    #[inline(always)]
    pub fn draw_members(&self, color: u8, rainbows: &Plane<L>, plane: &mut Plane<L>) {
        let mut wanted = [self.cpu.splat(0); BITS];
        for (bit, wanted) in wanted.iter_mut().enumerate() {
            *wanted = self.cpu.splat(u16::from(color >> bit & 1).wrapping_neg());
        }
        for ((out, code), rainbows) in
            plane.tiles_mut().iter_mut().zip(&*self.codes).zip(rainbows.tiles())
        {
            let mut differs = self.cpu.splat(0);
            for bit in 0..BITS {
                differs = differs | (code[bit] ^ wanted[bit]);
            }
            *out = (!differs | self.cpu.tile(rainbows)).lanes();
        }
    }

    /// The board was settled, so the group's cells are the only holes with blocks above them.
    /// Leaves `group` empty.
    #[inline(always)]
    pub fn remove_and_fall(&mut self, group: &mut Plane<L>) {
        let across = self.layout.across();
        let group = group.tiles_mut();
        for band in 0..across {
            let mut any = self.cpu.splat(0);
            for strip in 0..across {
                any = any | self.cpu.tile(&group[strip * across + band]);
            }
            if any.is_empty() {
                continue;
            }
            for strip in 0..across {
                let tile = strip * across + band;
                let holes = self.cpu.tile(&std::mem::take(&mut group[tile]));
                for code in &mut self.codes[tile] {
                    *code = *code & !holes;
                }
                self.gravity.holes[strip] = holes;
            }
            self.gravity.close_holes(&mut self.codes[band..], &self.open[band..]);
        }
    }

    /// The padding turns with the board. It is black, so it makes no difference where it is.
    #[inline(always)]
    pub fn rotate_and_fall(&mut self) {
        let across = self.layout.across();
        std::mem::swap(&mut self.codes, &mut self.old_codes);
        std::mem::swap(&mut self.open, &mut self.old_open);
        for band in 0..across {
            for strip in 0..across {
                let (from, to) = ((across - 1 - band) * across + strip, strip * across + band);
                let (mut code, mut holes) =
                    (self.old_codes[from], self.old_open[from].quarter_turn());
                self.open[to] = holes;
                for bit in &mut code {
                    *bit = bit.quarter_turn();
                    holes = holes & !*bit;
                }
                self.codes[to] = code;
                self.gravity.holes[strip] = holes;
            }
            self.gravity.close_holes(&mut self.codes[band..], &self.open[band..]);
        }
    }
}
