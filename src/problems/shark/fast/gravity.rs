//! Gravity on a band of 16 columns, in a logarithmic number of rounds.
//!
//! A block falls by the number of holes between it and the black block below. In round k, the
//! blocks for which that number has bit k set all fall 2^k cells; taken in this order, no two
//! collide. Bit 0 is the running parity of the holes, and dropping every other hole halves the
//! numbers for the next round. This is `pext` done in lanes, with a fresh start at each black.

use super::layout::Layout;
use crate::cpu::{Cpu, Tile};

pub(super) struct Gravity<C: Cpu, L: Layout> {
    cpu: C,
    layout: L,
    /// The band's holes, bottom tile first.
    pub holes: L::Tiles<C::Tile>,
    /// The cells with an odd number of holes at or below them.
    odd: L::Tiles<C::Tile>,
}

impl<C: Cpu, L: Layout> Gravity<C, L> {
    #[inline(always)]
    pub fn new(cpu: C, layout: L) -> Self {
        let (holes, odd) = (layout.for_each_tile(cpu.splat(0)), layout.for_each_tile(cpu.splat(0)));
        Self { cpu, layout, holes, odd }
    }

    /// `codes` and `open` start at the band's bottom tile.
    #[inline(always)]
    pub fn close_holes<const BITS: usize>(
        &mut self,
        codes: &mut [[C::Tile; BITS]],
        open: &[C::Tile],
    ) {
        let (across, none) = (self.layout.across(), self.cpu.splat(0));
        let (holes, odd) = (&mut self.holes[..across], &mut self.odd[..across]);
        let mut distance = 1;
        loop {
            let (mut carry, mut left) = (none, none);
            for strip in 0..across {
                odd[strip] = running_parity(holes[strip], open[strip * across], carry);
                carry = odd[strip].spread_top_bit();
                holes[strip] = holes[strip] & !odd[strip];
                left = left | holes[strip];
            }

            if distance < 16 {
                let mut arriving = [none; BITS];
                for strip in (0..across).rev() {
                    for (code, arriving) in codes[strip * across].iter_mut().zip(&mut arriving) {
                        let falling = *code & odd[strip];
                        *code = (*code ^ falling) | falling >> distance | *arriving;
                        *arriving = falling << (16 - distance);
                    }
                }
            } else {
                for (strip, &odd) in odd.iter().enumerate().skip(distance / 16) {
                    let (from, to) = (strip * across, (strip - distance / 16) * across);
                    let mut staying = codes[from];
                    for (code, below) in staying.iter_mut().zip(&mut codes[to]) {
                        *below = *below | *code & odd;
                        *code = *code & !odd;
                    }
                    codes[from] = staying;
                }
            }

            if left.is_empty() {
                return;
            }
            distance *= 2;
        }
    }
}

/// The parity of the `holes` at or below each cell, counted afresh above each black block.
/// `carry` fills the lanes that arrive from the tile below with an odd count.
#[inline(always)]
fn running_parity<T: Tile>(holes: T, open: T, carry: T) -> T {
    let mut parity = holes ^ holes << 1;
    parity = parity ^ parity << 2;
    parity = parity ^ parity << 4;
    parity = parity ^ parity << 8 ^ carry;
    // Adding one just above a black block ripples through the open cells up to the next.
    let odd_floors = (parity & !open) << 1;
    (parity ^ !open.wrapping_add(odd_floors)) & open
}
