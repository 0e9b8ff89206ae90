//! Random boards.

use super::{Board, Cell};
use crate::Grid;
use crate::random::{Random, RngExt, pick};

/// What a random board is made of. Shares are in per cent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mix {
    pub colors: u8,
    pub black: u32,
    pub rainbow: u32,
}

impl Mix {
    /// Mostly a few of both special blocks, and now and then none or many.
    pub fn any(random: &mut Random) -> Self {
        const SHARES: [u32; 8] = [0, 5, 10, 10, 15, 20, 25, 35];
        let colors = *pick(random, &[1, 2, 2, 3, 3, 3, 4, 4, 5, 5]);
        Self { colors, black: *pick(random, &SHARES), rainbow: *pick(random, &SHARES) }
    }

    pub fn cell(self, random: &mut Random) -> Cell {
        match random.random_range(0..100) {
            roll if roll < self.black => Cell::Black,
            roll if roll < self.black + self.rainbow => Cell::Rainbow,
            _ => Cell::Color(random.random_range(1..=self.colors)),
        }
    }

    pub fn board(self, side: usize, random: &mut Random) -> Board {
        Board { colors: self.colors, cells: Grid::from_fn(side, side, |_| self.cell(random)) }
    }
}

pub(super) fn any_board(side: usize, random: &mut Random) -> Board {
    Mix::any(random).board(side, random)
}
