//! Earning a name: fit the answers, then try to refute the fit on fresh boards.

use std::collections::HashSet;

use super::fit::{Fit, Theory, fit};
use crate::problems::shark::generate::{Mix, any_board};
use crate::problems::shark::problem::Game;
use crate::problems::shark::{Board, Rules, plain};
use crate::puzzle::Lab;
use crate::random::{Random, RngExt, pick};

/// The fresh boards that a theory has to predict.
pub(super) const CONFIRMING: usize = 30;

/// A second theory gets its turn when fresh boards refute the first.
const ROUNDS: usize = 2;

pub(in crate::problems::shark) const DIAGNOSIS_RUNS: usize = ROUNDS * CONFIRMING + 1;

/// How many games are played in memory in search of boards that part two theories.
const SEARCHED: usize = 12_000;

/// The theories that predicted fresh boards before they were run, the likeliest first. There are
/// several if no board was found to part them.
pub(super) fn survivors(
    game: &Game,
    lab: &mut dyn Lab,
    random: &mut Random,
) -> Option<Vec<Theory>> {
    let mut before = fit(game.rules, lab.trials())?;
    for round in 1..=ROUNDS {
        let boards = separating_boards(game, &before, lab, random);
        let answered =
            lab.try_all(&boards).iter().flatten().filter(|trial| trial.answered()).count();
        let after = fit(game.rules, lab.trials()).filter(|_| answered >= CONFIRMING)?;
        let (leader, contenders) = (after.simplest[0].rules, after.contenders());
        let held = before.simplest.iter().position(|theory| theory.rules == leader);
        // The boards were chosen to part the old leader from the rest, and not a new one.
        if held.is_some_and(|place| place == 0 || contenders.len() == 1 || round == ROUNDS) {
            return Some(contenders.into_iter().cloned().collect());
        }
        before = after;
    }
    None
}

/// Untried boards on which the leading theory parts from its alternatives: its contenders, itself
/// less one mistake, the others that fit, and for the rest, the right rules.
fn separating_boards(game: &Game, fit: &Fit, lab: &dyn Lab, random: &mut Random) -> Vec<String> {
    let leader = &fit.simplest[0];
    let without = |skipped: usize| {
        let kept = leader.slips.iter().enumerate().filter(|&(index, _)| index != skipped);
        kept.fold(game.rules, |rules, (_, slip)| slip.applied_to(rules))
    };
    let contenders: Vec<_> = fit.contenders()[1..].iter().map(|theory| theory.rules).collect();
    let others = fit.simplest[1..]
        .iter()
        .chain(&fit.rivals)
        .map(|theory| theory.rules)
        .filter(|rules| !contenders.contains(rules));
    let alternatives: Vec<_> = (0..leader.slips.len()).map(without).chain(others).collect();

    // A rare difference is easier found near a board that shows it than at random.
    let known: Vec<_> = lab
        .trials()
        .iter()
        .map(|trial| Board::known(&trial.input))
        .filter(|board| board.side() <= 8)
        .collect();
    let (mut chosen, mut seen) = (Vec::new(), HashSet::new());
    let mut search = |other: Rules, wanted: usize, tries: usize, chosen: &mut Vec<String>| {
        let parts = |board: &Board| plain::score(board, other) != plain::score(board, leader.rules);
        let mut near: Vec<_> = known.iter().filter(|board| parts(board)).cloned().collect();
        let enough = CONFIRMING.min(chosen.len() + wanted);
        for attempt in 0..tries {
            if chosen.len() >= enough {
                break;
            }
            let board = match near.is_empty() || attempt % 16 > 0 {
                true => any_board(*pick(random, &[3, 4, 4, 5, 5, 6, 8]), random),
                false => nudged(pick(random, &near), random),
            };
            if parts(&board) && !lab.has_tried(&board.to_string()) && seen.insert(board.clone()) {
                chosen.push(board.to_string());
                near.push(board);
            }
        }
    };
    for others in [contenders, alternatives] {
        for &other in &others {
            let wanted = (CONFIRMING / 2 / others.len()).clamp(1, CONFIRMING / 3);
            search(other, wanted, SEARCHED / 4 / others.len(), &mut chosen);
        }
    }
    search(game.rules, CONFIRMING, SEARCHED / 2, &mut chosen);
    chosen
}

/// `board` with a cell or two drawn anew.
fn nudged(board: &Board, random: &mut Random) -> Board {
    let mut nudged = Board { colors: 5, ..board.clone() };
    let places: Vec<_> = board.cells.positions().collect();
    for _ in 0..random.random_range(1..=2) {
        nudged.cells[*pick(random, &places)] =
            Mix { colors: 5, black: 20, rainbow: 20 }.cell(random);
    }
    nudged
}
