//! Text to numbers with AVX2.
//!
//! Two tokens can't end at neighbouring bytes, so each 16-bit lane holds at most one end. Every
//! lane works out the number that would end in it, and a shuffle keeps the lanes where one does.

use std::arch::x86_64::*;

use crate::cpu::{Block, ByteClasses, LOOK_BACK};

/// `KEEP[mask]` moves the chosen ones of eight lanes to the front. Lanes 0 to 3 are the mask's
/// even bits and 4 to 7 its odd bits, an order that takes two shifts to make and no `pext`, which
/// older AMD processors run slowly.
static KEEP: [u128; 256] = {
    let mut table = [0; 256];
    let mut mask = 0;
    while mask < 256 {
        let (mut lane, mut kept) = (0, 0);
        while lane < 8 {
            if mask >> (lane % 4 * 2 + lane / 4) & 1 == 1 {
                table[mask] |= ((2 * lane + 1) << 8 | (2 * lane)) << kept;
                kept += 16;
            }
            lane += 1;
        }
        mask += 1;
    }
    table
};

#[inline]
#[target_feature(enable = "avx2")]
fn load(bytes: &[u8]) -> __m256i {
    // SAFETY: the slice is 32 readable bytes.
    unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn classify(bytes: &[u8; 64]) -> ByteClasses {
    let mut classes = ByteClasses { digit: 0, minus: 0, space: 0 };
    for half in [0, 32] {
        let text = load(&bytes[half..]);
        let bits = |found| u64::from(_mm256_movemask_epi8(found) as u32) << half;
        // With '9' moved to the largest signed byte, one comparison bounds both ends.
        let raised = _mm256_add_epi8(text, _mm256_set1_epi8(i8::MAX - b'9' as i8));
        classes.digit |= bits(_mm256_cmpgt_epi8(raised, _mm256_set1_epi8(i8::MAX - 10)));
        classes.minus |= bits(_mm256_cmpeq_epi8(text, _mm256_set1_epi8(b'-' as i8)));
        classes.space |= bits(_mm256_cmpeq_epi8(text, _mm256_set1_epi8(b' ' as i8)));
    }
    classes
}

/// For each pair of bytes from `at` on, the number that ends just before one of the two.
#[inline]
#[target_feature(enable = "avx2")]
fn lane_numbers(block: &Block, at: usize) -> __m256i {
    let high_byte_is_digit = |lanes| _mm256_cmpgt_epi16(lanes, _mm256_set1_epi16(0x2fff));
    let two_digits = |lanes| {
        let values = _mm256_subs_epu8(lanes, _mm256_set1_epi8(b'0' as i8));
        _mm256_maddubs_epi16(values, _mm256_set1_epi16(1 << 8 | 10))
    };
    let back = |bytes: usize| load(&block[at - bytes..]);

    let ends_late = high_byte_is_digit(back(1));
    let last = _mm256_blendv_epi8(back(2), back(1), ends_late);
    let first = _mm256_blendv_epi8(back(4), back(3), ends_late);
    // The first two bytes count if the token reaches them: the middle two are both digits.
    let reached = high_byte_is_digit(_mm256_and_si256(first, _mm256_slli_epi16::<8>(last)));
    let hundreds = _mm256_and_si256(reached, _mm256_set1_epi16(100));
    _mm256_add_epi16(two_digits(last), _mm256_mullo_epi16(two_digits(first), hundreds))
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
pub(super) fn push_short_numbers(block: &Block, ends: u64, numbers: &mut Vec<i32>) {
    let lanes = (ends | ends >> 1) & 0x5555_5555_5555_5555;
    let masks = lanes | lanes >> 7;
    numbers.reserve(32);
    let (start, mut length) = (numbers.as_mut_ptr(), numbers.len());
    for half in [0, 32] {
        let values = lane_numbers(block, LOOK_BACK + half);
        let quarters = [_mm256_castsi256_si128(values), _mm256_extracti128_si256::<1>(values)];
        for (values, shift) in quarters.into_iter().zip([half, half + 16]) {
            let mask = (masks >> shift) as u8;
            // SAFETY: a row of `KEEP` is 16 bytes. There are four stores of 8 numbers, each at
            // most 8 after the last, and room for 32 is reserved.
            unsafe {
                let kept = _mm_shuffle_epi8(
                    values,
                    _mm_loadu_si128((&raw const KEEP[usize::from(mask)]).cast()),
                );
                _mm256_storeu_si256(start.add(length).cast(), _mm256_cvtepu16_epi32(kept));
            }
            length += mask.count_ones() as usize;
        }
    }
    // SAFETY: the stores wrote every number up to `length`.
    unsafe { numbers.set_len(length) }
}
