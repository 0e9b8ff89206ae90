//! The back end for x86-64 processors with AVX-512 and its byte instructions (Ice Lake, Zen 4).
//!
//! `vpcompressb` gathers a block's numbers in one step, where AVX2 needs four table look-ups.
//! Tiles stay 256 bits wide, but gain three-input logic and twice the registers.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::avx2::Avx2;
use super::{Block, ByteClasses, Cpu, LOOK_BACK};

/// Exists only once the processor has been asked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2");
        Avx2::detect().filter(|_| present).map(Self)
    }
}

impl Cpu for Avx512 {
    type Tile = <Avx2 as Cpu>::Tile;

    #[inline(always)]
    fn enter<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2")]
        fn enabled<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { enabled(kernel) }
    }

    #[inline(always)]
    fn classify(self, bytes: &[u8; 64]) -> ByteClasses {
        // SAFETY: `self` proves the features.
        unsafe { classify(bytes) }
    }

    #[inline(always)]
    fn push_short_numbers(self, block: &Block, ends: u64, numbers: &mut Vec<i32>) {
        // SAFETY: `self` proves the features.
        unsafe { push_short_numbers(block, ends, numbers) }
    }

    #[inline(always)]
    fn tile(self, lanes: &[u16; 16]) -> Self::Tile {
        self.0.tile(lanes)
    }
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn load(bytes: &[u8]) -> __m512i {
    // SAFETY: the slice is 64 readable bytes.
    unsafe { _mm512_loadu_si512(bytes[..64].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn classify(bytes: &[u8; 64]) -> ByteClasses {
    let (text, each) = (load(bytes), |byte: u8| _mm512_set1_epi8(byte as i8));
    ByteClasses {
        digit: _mm512_cmplt_epu8_mask(_mm512_sub_epi8(text, each(b'0')), each(10)),
        minus: _mm512_cmpeq_epi8_mask(text, each(b'-')),
        space: _mm512_cmpeq_epi8_mask(text, each(b' ')),
    }
}

/// Every byte works out the last two digits and the two before of a number that would end there.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi2,popcnt")]
fn push_short_numbers(block: &Block, ends: u64, numbers: &mut Vec<i32>) {
    let back = |bytes: usize| load(&block[LOOK_BACK - bytes..]);
    let digit = |bytes| _mm512_subs_epu8(back(bytes), _mm512_set1_epi8(b'0' as i8));
    // Ten times a digit fits in a byte, so multiplying two bytes at once carries nothing.
    let tens = |bytes| _mm512_mullo_epi16(digit(bytes), _mm512_set1_epi16(10));
    // A digit has bit 4 set, and a space hasn't.
    let reached = _mm512_test_epi8_mask(_mm512_and_si512(back(2), back(3)), _mm512_set1_epi8(0x10));
    let gather = |pairs| {
        _mm512_cvtepu8_epi16(_mm512_castsi512_si256(_mm512_maskz_compress_epi8(ends, pairs)))
    };
    let last = gather(_mm512_add_epi8(digit(1), tens(2)));
    let first = gather(_mm512_maskz_add_epi8(reached, digit(3), tens(4)));
    let values = _mm512_add_epi16(last, _mm512_mullo_epi16(first, _mm512_set1_epi16(100)));

    numbers.reserve(32);
    let (count, high) =
        (ends.count_ones().min(32) as usize, _mm512_extracti64x4_epi64::<1>(values));
    // SAFETY: room for 32 numbers is reserved, and the first `count` of them are written.
    unsafe {
        let free = numbers.as_mut_ptr().add(numbers.len());
        _mm512_storeu_si512(free.cast(), _mm512_cvtepu16_epi32(_mm512_castsi512_si256(values)));
        // An official board has 16 or 17 numbers in a block, and a wide store costs double.
        if count <= 20 {
            _mm_storeu_si128(free.add(16).cast(), _mm_cvtepu16_epi32(_mm256_castsi256_si128(high)));
        } else {
            _mm512_storeu_si512(free.add(16).cast(), _mm512_cvtepu16_epi32(high));
        }
        numbers.set_len(numbers.len() + count);
    }
}
