//! Every back end against the definition of each operation.

use std::array::from_fn;

use super::*;
use crate::random::{RngExt, seeded};

#[test]
fn bytes_are_classified() {
    let mut random = seeded(1);
    for _ in 0..200 {
        let bytes: [u8; 64] = random.random();
        let mask = |class: &[u8]| (0..64).map(|i| u64::from(class.contains(&bytes[i])) << i).sum();
        let expected =
            ByteClasses { digit: mask(b"0123456789"), minus: mask(b"-"), space: mask(b" ") };
        for backend in Backend::available() {
            assert_eq!(dispatch!(backend, |cpu| cpu.classify(&bytes)), expected, "{backend:?}");
        }
    }
}

#[test]
fn tiles_keep_to_their_definitions() {
    fn check(cpu: impl Cpu, lanes: [u16; 16]) {
        let tile = cpu.tile(&lanes);
        let lane = |i: usize| lanes.get(i).copied().unwrap_or(0);
        let turned: [u16; 16] = from_fn(|l| (0..16).map(|b| (lanes[b] >> (15 - l) & 1) << b).sum());
        assert_eq!(tile.quarter_turn().lanes(), turned);
        assert_eq!(
            tile.adjacent_lanes().lanes(),
            from_fn(|i| lane(i.wrapping_sub(1)) | lane(i + 1))
        );
        assert_eq!(tile.spread_top_bit().lanes(), lanes.map(|lane| (lane >> 15) * u16::MAX));
        assert_eq!(tile.wrapping_add(tile).lanes(), (tile << 1).lanes());
        assert_eq!(tile.count_ones(), lanes.iter().map(|lane| lane.count_ones()).sum::<u32>());
        let sparse = tile & tile << 1 & tile >> 2 & tile >> 3;
        let bits = (0..16).rev().flat_map(|bit| (0..16).map(move |lane| (bit, lane)));
        let first = bits.clone().find(|&(bit, lane)| sparse.lanes()[lane] >> bit & 1 == 1);
        assert_eq!(Some(sparse.summit()), first);
        let words = (sparse >> 9).words().map(|word| u64::from(word != 0));
        assert_eq!((sparse >> 9).nonzero_words(), (0..4).map(|i| words[i] << i).sum::<u64>());
        assert_eq!(tile.words()[1] as u16, lanes[4]);
        assert!((tile << 16).is_empty() && (tile >> 16).is_empty() && !tile.is_empty());
    }

    let mut random = seeded(2);
    for _ in 0..200 {
        let lanes = random.random();
        for backend in Backend::available() {
            dispatch!(backend, |cpu| check(cpu, lanes));
        }
    }
}
