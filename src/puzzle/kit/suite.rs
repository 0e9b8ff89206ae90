//! The inputs that `check` tries for a puzzle: mined, random, and extreme.

use std::collections::HashSet;

use super::Puzzle;
use super::maker::Scale;
use super::rulebook::Known;
use crate::puzzle::Case;
use crate::random::seeded;

/// How far over the least the sides of random inputs may be, and how many there are of each.
const RANDOM: [(i32, usize); 8] =
    [(0, 2), (1, 6), (2, 10), (3, 12), (5, 12), (8, 6), (14, 4), (30, 3)];
const LARGEST: usize = 5;

/// The first is the probe.
pub(super) fn mined<P: Puzzle>() -> impl Iterator<Item = Known<P>> {
    P::ABOUT.mined.lines().map(Known::of)
}

pub(super) fn cases<P: Puzzle>(seed: u64) -> Vec<Case> {
    let random = &mut seeded(seed);
    let mut inputs: Vec<_> = mined::<P>().map(|known| ("mined", known)).collect();
    for (extra, count) in RANDOM {
        inputs.extend((0..count).map(|_| ("random", Known::within(extra, random))));
    }
    inputs.extend(
        (0..LARGEST)
            .flat_map(|_| Known::draw(Scale::Largest, random))
            .map(|known| ("random", known)),
    );
    inputs.extend(P::extremes().iter().map(|text| ("extreme", Known::of(text))));
    inputs.sort_by_cached_key(|(_, known)| known.sheet().measure());

    let mut seen = HashSet::new();
    let cases = inputs.into_iter().map(|(kind, known)| Case { kind, input: known.to_string() });
    cases.filter(|case| seen.insert(case.input.clone())).collect()
}
