//! The back end for x86-64 processors with AVX2.
//!
//! An [`Avx2`] exists only once the processor has been asked, and a [`Vector`] is only made from
//! an `Avx2` or another `Vector`. So holding either proves that the instructions are there.
#![allow(unsafe_code)]

mod digits;
mod tile;

use std::arch::x86_64::_mm256_loadu_si256;

use super::{Block, ByteClasses, Cpu};
use tile::Vector;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Cpu for Avx2 {
    type Tile = Vector;

    #[inline(always)]
    fn enter<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { enabled(kernel) }
    }

    #[inline(always)]
    fn classify(self, bytes: &[u8; 64]) -> ByteClasses {
        // SAFETY: `self` proves AVX2.
        unsafe { digits::classify(bytes) }
    }

    #[inline(always)]
    fn push_short_numbers(self, block: &Block, ends: u64, numbers: &mut Vec<i32>) {
        // SAFETY: `self` proves AVX2 and POPCNT.
        unsafe { digits::push_short_numbers(block, ends, numbers) }
    }

    #[inline(always)]
    fn tile(self, lanes: &[u16; 16]) -> Vector {
        // SAFETY: `self` proves AVX2, and `lanes` is 32 readable bytes.
        Vector(unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) })
    }
}
