//! The few operations that differ between processors, chosen at run time.
//!
//! A kernel is written once, in safe code, against [`Cpu`]. [`dispatch!`] compiles it once for
//! each back end. Everything that a kernel calls in its hot loops is `#[inline(always)]`: code
//! only gets vector instructions by being inlined into the one function that enables them.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
#[cfg(test)]
mod tests;

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};
use std::sync::LazyLock;

pub(crate) use portable::Portable;

/// A processor that is known to be present.
pub(crate) trait Cpu: Copy {
    type Tile: Tile;

    /// Runs `kernel` with this processor's instructions enabled.
    fn enter<T>(self, kernel: impl FnOnce() -> T) -> T;

    fn classify(self, bytes: &[u8; 64]) -> ByteClasses;

    /// Appends the number that ends just before each bit of `ends`. The numbers are right only if
    /// the block, up to the last of them, has nothing but spaces and runs of one to four digits.
    fn push_short_numbers(self, block: &Block, ends: u64, numbers: &mut Vec<i32>);

    fn tile(self, lanes: &[u16; 16]) -> Self::Tile;

    #[inline(always)]
    fn splat(self, lane: u16) -> Self::Tile {
        self.tile(&[lane; 16])
    }
}

/// How many bytes before a block may belong to a token that ends in it.
pub(crate) const LOOK_BACK: usize = 16;

/// 64 bytes of text, after those that came before them.
pub(crate) type Block = [u8; LOOK_BACK + 64];

/// One bit for each of 64 bytes.
#[derive(Debug, PartialEq)]
pub(crate) struct ByteClasses {
    pub digit: u64,
    pub minus: u64,
    pub space: u64,
}

/// 16×16 bits, as 16 lanes. Shifts act within each lane, and give zero from 16 bits on.
pub(crate) trait Tile:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    fn lanes(self) -> [u16; 16];

    /// Four lanes to a word, the first in the low bits.
    fn words(self) -> [u64; 4];

    /// A bit for each of those words that isn't zero.
    fn nonzero_words(self) -> u64;

    fn is_empty(self) -> bool;

    fn wrapping_add(self, other: Self) -> Self;

    /// Fills each lane with its top bit.
    fn spread_top_bit(self) -> Self;

    /// Each lane becomes the union of the two beside it.
    fn adjacent_lanes(self) -> Self;

    /// Bit `b` of lane `l` comes from bit `15 - l` of lane `b`.
    fn quarter_turn(self) -> Self;

    /// The highest bit that any lane has, and the first lane that has it. Unless the tile is empty.
    fn summit(self) -> (usize, usize);

    #[inline(always)]
    fn count_ones(self) -> u32 {
        let [a, b, c, d] = self.words();
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
}

impl Backend {
    /// Every back end that this processor has, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vector =
            [avx512::Avx512::detect().map(Self::Avx512), avx2::Avx2::detect().map(Self::Avx2)];
        #[cfg(not(target_arch = "x86_64"))]
        let vector = [None];
        vector.into_iter().flatten().chain([Self::Portable(Portable)])
    }

    fn name(self) -> &'static str {
        match self {
            Self::Portable(_) => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
        }
    }

    /// The fastest back end, unless `GRIDJUDGE_CPU` names another that this processor has.
    pub fn best() -> Self {
        static BEST: LazyLock<Backend> = LazyLock::new(|| {
            let asked = std::env::var_os("GRIDJUDGE_CPU").unwrap_or_default();
            let named = Backend::available().find(|backend| asked == backend.name());
            named.or(Backend::available().next()).unwrap_or(Backend::Portable(Portable))
        });
        *BEST
    }
}

/// `dispatch!(backend, |cpu| kernel(cpu))` runs the copy of `kernel` compiled for `backend`.
macro_rules! dispatch {
    ($backend:expr, |$cpu:ident| $kernel:expr) => {
        match $backend {
            $crate::cpu::Backend::Portable($cpu) => $crate::cpu::Cpu::enter($cpu, || $kernel),
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::Backend::Avx2($cpu) => $crate::cpu::Cpu::enter(
                $cpu,
                #[inline(always)]
                || $kernel,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::Backend::Avx512($cpu) => $crate::cpu::Cpu::enter(
                $cpu,
                #[inline(always)]
                || $kernel,
            ),
        }
    };
}
pub(crate) use dispatch;
