//! Random boards.

use super::game::SIDES;
use super::{Board, Cell};
use crate::grid::Grid;
use crate::input::{Cause, Format, InputError};
use crate::puzzle::{Lines, Recipe, any_side, board_lines};
use crate::random::{Random, RngExt, pick, seeded};
use crate::text::Text;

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

pub(super) fn lines(recipe: &Recipe, format: &Format) -> Result<Lines, InputError> {
    let mut random = seeded(recipe.seed);
    let side = match recipe.size {
        None => any_side(&SIDES, &mut random),
        Some((rows, columns)) if rows == columns => rows,
        Some(_) => {
            return Err(Cause::Rule(Text::new(
                "this problem's boards are square",
                "이 문제의 격자는 정사각형입니다",
            ))
            .into());
        }
    };
    let any = Mix::any(&mut random);
    let colors = recipe.colors.unwrap_or(any.colors.into());
    // Someone who asks for one board expects to see every kind of block on it.
    let mix = Mix { colors: colors as u8, black: any.black.max(5), rainbow: any.rainbow.max(5) };
    board_lines(format, (side, colors), move || mix.cell(&mut random).number().unwrap_or_default())
}
