//! The fast parser, for lines of ASCII numbers between spaces. It declines anything else.
//!
//! It looks at 64 bytes at once, as bitmasks. A token ends where a space follows something else,
//! and its value is worked out backwards from there, by arithmetic with no branch for each byte.

use super::window::MARGIN;
use crate::cpu::{Block, ByteClasses, Cpu, LOOK_BACK};

/// A kind of token, and how to convert all that end in a block.
pub(super) trait Tokens: Default {
    /// The bytes that may be part of a token.
    fn ink(classes: &ByteClasses) -> u64;

    /// Appends the tokens that end just before the bits of `ends`.
    fn convert(
        &mut self,
        cpu: impl Cpu,
        block: &Block,
        ink: u64,
        ends: u64,
        numbers: &mut Vec<i32>,
    );

    /// Whether every token so far was of this kind.
    fn all_valid(&self) -> bool;
}

/// Up to four digits and no sign, as on an official `tetromino` board.
#[derive(Default)]
pub(super) struct Short {
    previous_ink: u64,
    too_long: u64,
}

impl Short {
    pub fn covers(number: i32) -> bool {
        (0..10_000).contains(&number)
    }
}

impl Tokens for Short {
    #[inline(always)]
    fn ink(classes: &ByteClasses) -> u64 {
        classes.digit
    }

    #[inline(always)]
    fn convert(
        &mut self,
        cpu: impl Cpu,
        block: &Block,
        ink: u64,
        ends: u64,
        numbers: &mut Vec<i32>,
    ) {
        let five_in_a_row = |bits: u64| {
            let pairs = bits & bits >> 1;
            pairs & pairs >> 2 & bits >> 4
        };
        self.too_long |= five_in_a_row(ink) | five_in_a_row(ink << 4 | self.previous_ink >> 60);
        self.previous_ink = ink;
        cpu.push_short_numbers(block, ends, numbers);
    }

    #[inline(always)]
    fn all_valid(&self) -> bool {
        self.too_long == 0
    }
}

/// Any 32-bit number.
///
/// One count checks everything: a misplaced sign, or a token too long or too large, leaves some
/// of its bytes unused.
#[derive(Default)]
pub(super) struct Long {
    unused_bytes: u32,
}

impl Tokens for Long {
    #[inline(always)]
    fn ink(classes: &ByteClasses) -> u64 {
        classes.digit | classes.minus
    }

    #[inline(always)]
    fn convert(
        &mut self,
        _: impl Cpu,
        block: &Block,
        ink: u64,
        mut ends: u64,
        numbers: &mut Vec<i32>,
    ) {
        self.unused_bytes += ink.count_ones();
        while ends != 0 {
            let last_bytes = block[ends.trailing_zeros() as usize..].as_chunks::<LOOK_BACK>().0[0];
            let (number, length) = number_ending(last_bytes);
            numbers.push(number);
            self.unused_bytes -= length;
            ends &= ends - 1;
        }
    }

    #[inline(always)]
    fn all_valid(&self) -> bool {
        self.unused_bytes == 0
    }
}

/// The number that `bytes` end in, and how many of them spell it.
#[inline(always)]
fn number_ending(bytes: [u8; 16]) -> (i32, u32) {
    let [first, last] = [0, 8].map(|at| u64::from_le_bytes(bytes[at..].as_chunks().0[0]));
    let (mut magnitude, mut digits) = trailing_digits(last);
    if digits == 8 {
        // The first byte is left for a sign.
        let (high, more) = trailing_digits(first & !0xff);
        (magnitude, digits) = (high * 100_000_000 + magnitude, 8 + more);
    }
    let negative = bytes[15 - digits as usize] == b'-';
    let fits = digits > 0 && magnitude <= i32::MAX as u64;
    let sign = 1 - 2 * i32::from(negative);
    ((magnitude as i32).wrapping_mul(sign), (digits + u32::from(negative)) * u32::from(fits))
}

/// The value of the digits that `word` ends in, and their count.
#[inline(always)]
fn trailing_digits(word: u64) -> (u64, u32) {
    // Of the bytes that a clean line has, only digits have bit 4 set.
    let digits = (!word & 0x1010_1010_1010_1010).leading_zeros() / 8;
    let values = word & 0x0f0f_0f0f_0f0f_0f0f & !u64::MAX.unbounded_shr(8 * digits);
    // Each multiplication joins neighbours: digits into pairs, pairs into fours, fours into eight.
    let pairs = (values.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, digits)
}

/// Does what `plain::parse` does with `bytes[start..end]`, which has a [`MARGIN`] around it.
/// When it declines, `numbers` may have grown.
#[inline(always)]
pub(super) fn parse<T: Tokens>(
    cpu: impl Cpu,
    bytes: &mut [u8],
    (start, end): (usize, usize),
    numbers: &mut Vec<i32>,
) -> Option<usize> {
    const { assert!(MARGIN >= size_of::<Block>()) };
    // What came before has been read already. As spaces, it can't spill into the first token.
    bytes[start - LOOK_BACK..start].fill(b' ');
    let (mut tokens, mut inside_token) = (T::default(), 0);
    let mut at = start;
    loop {
        let block: &Block = bytes[at - LOOK_BACK..].first_chunk()?;
        let classes = cpu.classify(block.last_chunk()?);
        let (mut ink, mut length) = (T::ink(&classes), 64);
        let stops = !(ink | classes.space);
        if stops != 0 || end - at < 64 {
            length = (stops.trailing_zeros() as usize).min(end - at);
            ink &= (1 << length) - 1;
        }
        tokens.convert(cpu, block, ink, !ink & (ink << 1 | inside_token), numbers);
        inside_token = ink >> 63;
        at += length;
        if length < 64 {
            let clean = tokens.all_valid() && (at == end || b"\r\n".contains(&bytes[at]));
            return clean.then_some(at - start);
        }
    }
}
