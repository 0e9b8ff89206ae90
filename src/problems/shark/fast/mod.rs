//! The fast engine, for the official rules.
//!
//! Most blocks move on every turn, so nothing is worth remembering between turns. Instead each
//! step handles the whole board, 256 cells at a time, as 16×16 [`Tile`](crate::cpu::Tile)s of
//! bits. A lane of a tile is a piece of a column, with its lowest cell in bit 0.
//!
//! A turn costs O(M N² / 256) for the [`sieve`], O(N² log N / 256) for [`gravity`], and a
//! [`flood`] for each of the few groups that could be the largest.

mod best;
mod blocks;
mod flood;
mod gravity;
mod layout;
mod plane;
mod search;
mod sieve;
#[cfg(test)]
mod tests;

use super::{Board, Cell};
use crate::cpu::{Backend, Cpu, dispatch};
use crate::puzzle::Progress;
use blocks::Blocks;
use layout::{AnySize, Layout, TwoByTwo};
use search::Search;

/// Turns between two calls of `progress`.
const REPORT_EVERY: u32 = 256;

pub(super) fn score(board: &Board, backend: Backend, progress: &dyn Fn(Progress)) -> u64 {
    let layout = AnySize::holding(board.side());
    // Three bits tell six colours, the rainbow and an empty cell apart; seven do for the rest.
    match board.colors {
        ..=6 if layout.across() == TwoByTwo.across() => {
            dispatch!(backend, |cpu| play::<_, _, 3>(cpu, TwoByTwo, board, progress))
        }
        ..=6 => dispatch!(backend, |cpu| play::<_, _, 3>(cpu, layout, board, progress)),
        _ => dispatch!(backend, |cpu| play::<_, _, 7>(cpu, layout, board, progress)),
    }
}

#[inline(always)]
fn play<C: Cpu, L: Layout, const BITS: usize>(
    cpu: C,
    layout: L,
    board: &Board,
    progress: &dyn Fn(Progress),
) -> u64 {
    let mut blocks = Blocks::<C, L, BITS>::new(cpu, layout, board);
    let mut search = Search::new(cpu, layout, board.colors);
    let total = board.cells.cells().iter().filter(|&&cell| cell != Cell::Black).count() as u64;
    let (mut score, mut done, mut turns) = (0, 0, 0_u32);
    while let Some((size, group)) = search.best_group(&blocks) {
        blocks.remove_and_fall(group);
        blocks.rotate_and_fall();
        score += size * size;
        done += size;
        turns += 1;
        if turns % REPORT_EVERY == 0 {
            progress(Progress { done, total });
        }
    }
    score
}
