//! A [`Tile`] in one AVX2 register.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::cpu::Tile;

#[derive(Clone, Copy)]
pub(crate) struct Vector(pub(super) __m256i);

macro_rules! operator {
    ($name:ident::$method:ident($other:ident: $type:ty), $intrinsic:ident($operand:expr)) => {
        impl $name<$type> for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                // SAFETY: `self` proves AVX2.
                Self(unsafe { $intrinsic(self.0, $operand) })
            }
        }
    };
}
operator!(BitAnd::bitand(other: Vector), _mm256_and_si256(other.0));
operator!(BitOr::bitor(other: Vector), _mm256_or_si256(other.0));
operator!(BitXor::bitxor(other: Vector), _mm256_xor_si256(other.0));
operator!(Shl::shl(bits: usize), _mm256_sll_epi16(_mm_cvtsi64_si128(bits as i64)));
operator!(Shr::shr(bits: usize), _mm256_srl_epi16(_mm_cvtsi64_si128(bits as i64)));

impl Not for Vector {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        // SAFETY: `self` proves AVX2.
        self ^ Self(unsafe { _mm256_set1_epi8(-1) })
    }
}

impl Vector {
    /// Reorders the bytes within each half.
    #[inline(always)]
    fn shuffle(self, order: [u8; 16]) -> Self {
        // SAFETY: `self` proves AVX2, and any 32 bytes are a vector.
        Self(unsafe {
            _mm256_shuffle_epi8(self.0, transmute::<[[u8; 16]; 2], __m256i>([order; 2]))
        })
    }

    /// In each word, swaps the bits under `mask` with those `DISTANCE` higher.
    #[inline(always)]
    fn swap_bits<const DISTANCE: i32>(self, mask: i64) -> Self {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let higher = Self(_mm256_srli_epi64::<DISTANCE>(self.0));
            let differing = (self ^ higher) & Self(_mm256_set1_epi64x(mask));
            self ^ differing ^ Self(_mm256_slli_epi64::<DISTANCE>(differing.0))
        }
    }
}

impl Tile for Vector {
    #[inline(always)]
    fn lanes(self) -> [u16; 16] {
        // SAFETY: both types are 32 bytes, and allow any bits.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: both types are 32 bytes, and allow any bits.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn nonzero_words(self) -> u64 {
        // SAFETY: `self` proves AVX2.
        let zero = unsafe {
            _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(
                self.0,
                _mm256_setzero_si256(),
            )))
        };
        zero as u64 ^ 0b1111
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn spread_top_bit(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_srai_epi16::<15>(self.0) })
    }

    #[inline(always)]
    fn adjacent_lanes(self) -> Self {
        // SAFETY: `self` proves AVX2.
        unsafe {
            // Byte shifts stop at the middle, so each is fed the half that lies beyond it.
            let before = _mm256_permute2x128_si256::<0x08>(self.0, self.0);
            let after = _mm256_permute2x128_si256::<0x81>(self.0, self.0);
            Self(_mm256_alignr_epi8::<14>(self.0, before))
                | Self(_mm256_alignr_epi8::<2>(after, self.0))
        }
    }

    #[inline(always)]
    fn summit(self) -> (usize, usize) {
        // SAFETY: `self` proves AVX2.
        unsafe {
            // The smallest of the inverted lanes is the largest lane, which has the highest bit.
            let inverted = (!self).0;
            let halves = _mm_min_epu16(
                _mm256_castsi256_si128(inverted),
                _mm256_extracti128_si256::<1>(inverted),
            );
            let bit = (!(_mm_cvtsi128_si32(_mm_minpos_epu16(halves)) as u16) | 1).ilog2() as usize;
            let lanes = _mm256_movemask_epi8((self << (15 - bit)).spread_top_bit().0);
            (bit, lanes.trailing_zeros() as usize / 2)
        }
    }

    /// Gathers the four 8×8 quarters into a word each, transposes those, and deals them back.
    #[inline(always)]
    fn quarter_turn(self) -> Self {
        let quarters = self
            .shuffle([1, 3, 5, 7, 9, 11, 13, 15, 0, 2, 4, 6, 8, 10, 12, 14])
            .swap_bits::<7>(0x00aa_00aa_00aa_00aa)
            .swap_bits::<14>(0x0000_cccc_0000_cccc)
            .swap_bits::<28>(0x0000_0000_f0f0_f0f0);
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_permute4x64_epi64::<0b11_01_10_00>(quarters.0) })
            .shuffle([7, 15, 6, 14, 5, 13, 4, 12, 3, 11, 2, 10, 1, 9, 0, 8])
    }
}
