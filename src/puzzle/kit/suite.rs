//! The inputs that `check` tries for a puzzle: mined, random, and extreme.

use std::collections::HashSet;

use super::maker::Scale;
use super::{Puzzle, Valid};
use crate::puzzle::Case;
use crate::random::{Random, seeded};

/// How far over the least the sides of random inputs may be, and how many there are of each.
const RANDOM: [(usize, usize); 8] =
    [(0, 2), (1, 6), (2, 10), (3, 12), (5, 12), (8, 6), (14, 4), (30, 3)];
const LARGEST: usize = 5;

/// The first is the probe.
pub(super) fn mined<P: Puzzle>() -> impl Iterator<Item = Valid<P>> {
    P::MINED.lines().map(Valid::of)
}

pub(super) fn random_cases<P: Puzzle>(random: &mut Random) -> Vec<Case> {
    let mut inputs = Vec::new();
    for (room, count) in RANDOM {
        inputs.extend((0..count).map(|_| Valid::<P>::within(room, random)));
    }
    inputs.extend((0..LARGEST).map(|_| Valid::largest(random)));
    inputs.iter().map(|valid| Case { kind: "random", input: valid.to_string() }).collect()
}

pub(super) fn cases<P: Puzzle>(seed: u64) -> Vec<Case> {
    let mut inputs: Vec<_> = mined::<P>().map(|valid| ("mined", valid)).collect();
    inputs
        .extend(P::cases(&mut seeded(seed)).iter().map(|case| (case.kind, Valid::of(&case.input))));
    inputs.extend(P::extremes().iter().map(|text| ("extreme", Valid::of(text))));
    inputs.sort_by_cached_key(|(_, valid)| valid.size());

    let mut seen = HashSet::new();
    let cases = inputs.into_iter().map(|(kind, valid)| Case { kind, input: valid.to_string() });
    cases.filter(|case| seen.insert(case.input.clone())).collect()
}

/// A random input as large as `pins` let it be. Each gives the numbers of one name their value.
pub(crate) fn drawn<P: Puzzle>(pins: &[(&str, usize)], random: &mut Random) -> Option<String> {
    Some(Valid::<P>::draw(Scale::Pinned(pins), random).ok()?.to_string())
}

/// `count` [`drawn`] inputs, which are always the same.
pub(crate) fn pinned<P: Puzzle>(count: usize, pins: &[(&str, usize)]) -> Vec<String> {
    let random = &mut seeded(0);
    (0..count)
        .map(|_| drawn::<P>(pins, random).expect("the pins leave room for an input"))
        .collect()
}

pub(crate) fn is_valid<P: Puzzle>(input: &str) -> bool {
    Valid::<P>::parse(input).is_ok()
}
