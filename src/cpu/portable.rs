//! The back end for every processor: plain arithmetic on 64-bit words.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::{Block, ByteClasses, Cpu, LOOK_BACK, Tile};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Cpu for Portable {
    type Tile = Words;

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
    fn tile(self, lanes: &[u16; 16]) -> Words {
        let word =
            |at: usize| (0..4).fold(0, |word, i| word | u64::from(lanes[at + i]) << (16 * i));
        Words([word(0), word(4), word(8), word(12)])
    }
}

/// Packs bytes that are 0 or 1 into bits. One multiplication lines up eight of them in a byte.
#[inline(always)]
fn bitmask(flags: &[u8; 64]) -> u64 {
    let (words, _) = flags.as_chunks::<8>();
    let packed = |word| u64::from_le_bytes(word).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    (0..8).fold(0, |mask, i| mask | packed(words[i]) << (8 * i))
}

/// Four lanes to a word. An array of lanes would be plainer, but compilers take that apart into
/// sixteen scalars as often as they vectorise it.
#[derive(Clone, Copy)]
pub(crate) struct Words([u64; 4]);

/// A word with `lane` in each of its four lanes.
const fn each_lane(lane: u16) -> u64 {
    lane as u64 * 0x0001_0001_0001_0001
}

impl Words {
    #[inline(always)]
    fn each(self, word: impl Fn(usize, u64) -> u64) -> Self {
        let [a, b, c, d] = self.0;
        Self([word(0, a), word(1, b), word(2, c), word(3, d)])
    }
}

macro_rules! operator {
    ($name:ident::$method:ident($other:ident: $type:ty), $word:expr) => {
        impl $name<$type> for Words {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                self.each($word)
            }
        }
    };
}
operator!(BitAnd::bitand(other: Words), |i, word| word & other.0[i]);
operator!(BitOr::bitor(other: Words), |i, word| word | other.0[i]);
operator!(BitXor::bitxor(other: Words), |i, word| word ^ other.0[i]);
operator!(Shl::shl(bits: usize), |_, word| (word & lowest_but(bits)) << (bits % 16));
operator!(Shr::shr(bits: usize), |_, word| word >> (bits % 16) & lowest_but(bits));

/// All but the top `bits` of each lane.
#[inline(always)]
fn lowest_but(bits: usize) -> u64 {
    each_lane(u16::MAX.unbounded_shr(bits as u32))
}

impl Not for Words {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.each(|_, word| !word)
    }
}

impl Tile for Words {
    #[inline(always)]
    fn lanes(self) -> [u16; 16] {
        from_fn(|i| (self.0[i / 4] >> (i % 4 * 16)) as u16)
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    fn nonzero_words(self) -> u64 {
        (0..4).fold(0, |mask, i| mask | u64::from(self.0[i] != 0) << i)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// The top bits are added apart, so that no carry leaves its lane.
    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        let low = lowest_but(1);
        self.each(|i, word| ((word & low) + (other.0[i] & low)) ^ (word ^ other.0[i]) & !low)
    }

    #[inline(always)]
    fn spread_top_bit(self) -> Self {
        (self >> 15).each(|_, word| word * u64::from(u16::MAX))
    }

    #[inline(always)]
    fn adjacent_lanes(self) -> Self {
        let at = |i: usize| self.0.get(i).copied().unwrap_or(0);
        self.each(|i, word| at(i.wrapping_sub(1)) >> 48 | word << 16 | word >> 16 | at(i + 1) << 48)
    }

    #[inline(always)]
    fn summit(self) -> (usize, usize) {
        let lanes = self.lanes();
        let bit = lanes.iter().fold(1, |all, lane| all | lane).ilog2();
        (bit as usize, lanes.iter().take_while(|&lane| lane >> bit == 0).count())
    }

    /// A transpose swaps ever smaller blocks across the diagonal; reversing makes it a turn.
    #[inline(always)]
    fn quarter_turn(mut self) -> Self {
        for (upper, lower, size, mask) in
            [(0, 2, 8, 0x00ff), (1, 3, 8, 0x00ff), (0, 1, 4, 0x0f0f), (2, 3, 4, 0x0f0f)]
        {
            let differing = (self.0[upper] >> size ^ self.0[lower]) & each_lane(mask);
            self.0[upper] ^= differing << size;
            self.0[lower] ^= differing;
        }
        self.0.reverse();
        self.each(|_, word| {
            let transposed = swap_bits(swap_bits(word, 30, 0xcccc_cccc), 15, 0xaaaa_0000_aaaa);
            swap_bits(transposed.rotate_left(32), 16, 0xffff_0000_ffff)
        })
    }
}

/// Swaps the bits under `mask` with those `distance` higher.
#[inline(always)]
fn swap_bits(word: u64, distance: u32, mask: u64) -> u64 {
    let differing = (word ^ word >> distance) & mask;
    word ^ differing ^ differing << distance
}
