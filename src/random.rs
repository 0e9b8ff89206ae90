//! Seeded randomness that is the same on every platform.

pub(crate) use rand::RngExt;
use rand::SeedableRng;

pub(crate) type Random = rand_chacha::ChaCha8Rng;

pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// One of `items`, which must not be empty.
pub(crate) fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> &'a T {
    &items[random.random_range(0..items.len())]
}
