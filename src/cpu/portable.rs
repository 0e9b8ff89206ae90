//! The back end for every processor: plain loops, which the compiler turns into SSE2 or NEON.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::{Block, ByteClasses, Cpu, LOOK_BACK, Tile};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Cpu for Portable {
    type Tile = Lanes;

    #[inline(always)]
    fn enter<T>(self, kernel: impl FnOnce() -> T) -> T {
        kernel()
    }

    #[inline(always)]
    fn classify(self, bytes: &[u8; 64]) -> ByteClasses {
        ByteClasses {
            digit: bitmask(&from_fn(|i| u8::from(bytes[i].is_ascii_digit()))),
            minus: bitmask(&from_fn(|i| u8::from(bytes[i] == b'-'))),
            space: bitmask(&from_fn(|i| u8::from(bytes[i] == b' '))),
        }
    }

    #[inline(always)]
    fn push_short_numbers(self, block: &Block, mut ends: u64, numbers: &mut Vec<i32>) {
        numbers.extend((0..ends.count_ones()).map(|_| {
            let end = LOOK_BACK + ends.trailing_zeros() as usize;
            ends &= ends - 1;
            let word = u32::from_le_bytes(block[end - 4..].as_chunks().0[0]);
            // A digit has bit 4 set, and a space hasn't. Keep what follows the last space.
            let spaces = (!word & 0x1010_1010) >> 4;
            let digits = word & 0x0f0f_0f0f & !((spaces | spaces >> 8 | spaces >> 16) * 0x0f);
            let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff;
            (pairs.wrapping_mul(100 << 16 | 1) >> 16) as i32
        }));
    }

    #[inline(always)]
    fn tile(self, lanes: &[u16; 16]) -> Lanes {
        Lanes(*lanes)
    }
}

/// Packs bytes that are 0 or 1 into bits. One multiplication lines up eight of them in a byte.
#[inline(always)]
fn bitmask(flags: &[u8; 64]) -> u64 {
    let (words, _) = flags.as_chunks::<8>();
    let packed = |word| u64::from_le_bytes(word).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    (0..8).fold(0, |mask, i| mask | packed(words[i]) << (8 * i))
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(crate) struct Lanes([u16; 16]);

impl Lanes {
    #[inline(always)]
    fn each(mut self, lane: impl Fn(usize, u16) -> u16) -> Self {
        for i in 0..16 {
            self.0[i] = lane(i, self.0[i]);
        }
        self
    }
}

macro_rules! operator {
    ($name:ident::$method:ident($other:ident: $type:ty), $lane:expr) => {
        impl $name<$type> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                self.each($lane)
            }
        }
    };
}
operator!(BitAnd::bitand(other: Lanes), |i, lane| lane & other.0[i]);
operator!(BitOr::bitor(other: Lanes), |i, lane| lane | other.0[i]);
operator!(BitXor::bitxor(other: Lanes), |i, lane| lane ^ other.0[i]);
operator!(Shl::shl(bits: usize), |_, lane| lane.unbounded_shl(bits as u32));
operator!(Shr::shr(bits: usize), |_, lane| lane.unbounded_shr(bits as u32));

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.each(|_, lane| !lane)
    }
}

impl Tile for Lanes {
    #[inline(always)]
    fn lanes(self) -> [u16; 16] {
        self.0
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        from_fn(|word| (0..4).fold(0, |bits, i| bits | u64::from(self.0[4 * word + i]) << (16 * i)))
    }

    #[inline(always)]
    fn nonzero_words(self) -> u64 {
        let words = self.words();
        (0..4).fold(0, |mask, i| mask | u64::from(words[i] != 0) << i)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == [0; 16]
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self.each(|i, lane| lane.wrapping_add(other.0[i]))
    }

    #[inline(always)]
    fn spread_top_bit(self) -> Self {
        self.each(|_, lane| (lane as i16 >> 15) as u16)
    }

    #[inline(always)]
    fn adjacent_lanes(self) -> Self {
        let lane = |i: usize| self.0.get(i).copied().unwrap_or(0);
        self.each(|i, _| lane(i.wrapping_sub(1)) | lane(i + 1))
    }

    #[inline(always)]
    fn summit(self) -> (usize, usize) {
        let bit = self.0.iter().fold(1, |all, lane| all | lane).ilog2();
        (bit as usize, self.0.iter().take_while(|&lane| lane >> bit == 0).count())
    }

    /// A transpose swaps ever smaller blocks across the diagonal; reversing makes it a turn.
    #[inline(always)]
    fn quarter_turn(mut self) -> Self {
        for (size, low) in [(8, 0x00ff), (4, 0x0f0f), (2, 0x3333), (1, 0x5555)] {
            let old = self.0;
            self = self.each(|i, lane| match i & size {
                0 => lane & low | (old[i ^ size] & low) << size,
                _ => lane & !low | (old[i ^ size] & !low) >> size,
            });
        }
        self.0.reverse();
        self
    }
}
