//! Earning a name: fit the answers, then try to refute the fit on fresh boards.

use std::collections::HashSet;

use super::fit::{Fit, Theory, fit, refit};
use crate::program::ProgramError;
use crate::puzzle::Subject;
use crate::puzzle::kit::{Puzzle, Valid};
use crate::random::{Random, pick};

/// The fresh boards that a theory has to predict.
pub(super) const CONFIRMING: usize = 30;

/// A second theory gets its turn when fresh boards refute the first.
const ROUNDS: usize = 2;

pub(crate) const DIAGNOSIS_RUNS: usize = ROUNDS * CONFIRMING + 1;

/// How many games are played in memory in search of boards that part two theories.
const SEARCHED: usize = 12_000;

/// The theories that predicted fresh boards before they were run, the likeliest first. There are
/// several if no board was found to part them.
pub(super) fn survivors<P: Puzzle>(
    subject: &mut dyn Subject,
    random: &mut Random,
) -> Result<Option<Vec<Theory<P::Rules>>>, ProgramError> {
    let Some(mut before) = fit::<P>(subject.trials()) else { return Ok(None) };
    for round in 1..=ROUNDS {
        let boards = separating_boards::<P>(&before, subject, random);
        let known = subject.trials().len();
        let answered =
            subject.try_all(&boards)?.iter().flatten().filter(|trial| trial.answered()).count();
        if answered < CONFIRMING {
            return Ok(None);
        }
        let Some(after) = refit::<P>(&before, subject.trials(), known) else { return Ok(None) };
        let (leader, contenders) = (after.simplest[0].rules, after.contenders());
        let held = before.simplest.iter().position(|theory| theory.rules == leader);
        // The boards were chosen to part the old leader from the rest, and not a new one.
        if held.is_some_and(|place| place == 0 || contenders.len() == 1 || round == ROUNDS) {
            return Ok(Some(contenders.into_iter().cloned().collect()));
        }
        before = after;
    }
    Ok(None)
}

/// Untried boards on which the leading theory parts from its alternatives: its contenders, itself
/// less one mistake, the others that fit, and for the rest, the right rules.
fn separating_boards<P: Puzzle>(
    fit: &Fit<P::Rules>,
    subject: &dyn Subject,
    random: &mut Random,
) -> Vec<String> {
    let leader = &fit.simplest[0];
    let without = |skipped: usize| {
        let kept = leader.slips.iter().enumerate().filter(|&(index, _)| index != skipped);
        kept.fold(P::right(), |rules, (_, slip)| slip.applied_to(rules))
    };
    let contenders: Vec<_> = fit.contenders()[1..].iter().map(|theory| theory.rules).collect();
    let others = fit.simplest[1..]
        .iter()
        .chain(&fit.rivals)
        .map(|theory| theory.rules)
        .filter(|rules| !contenders.contains(rules));
    let alternatives: Vec<_> = (0..leader.slips.len()).map(without).chain(others).collect();

    // A rare difference is easier found near a board that shows it than at random.
    let known: Vec<_> = subject
        .trials()
        .iter()
        .map(|trial| Valid::<P>::of(&trial.input))
        .filter(|board| board.side() <= 8)
        .collect();
    let (mut chosen, mut seen) = (Vec::new(), HashSet::new());
    let mut search = |other: P::Rules, wanted: usize, tries: usize, chosen: &mut Vec<String>| {
        let parts = |board: &Valid<P>| {
            let own = board.answer(leader.rules);
            own.is_some() && own != board.answer(other)
        };
        let mut near: Vec<_> = known.iter().filter(|board| parts(board)).cloned().collect();
        let enough = CONFIRMING.min(chosen.len() + wanted);
        for attempt in 0..tries / P::COST {
            if chosen.len() >= enough {
                break;
            }
            let board = match near.is_empty() || attempt % 2 == 1 {
                true => Valid::<P>::small(random),
                false => pick(random, &near).nudged(random),
            };
            if parts(&board)
                && !subject.has_tried(&board.to_string())
                && seen.insert(board.to_string())
            {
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
    search(P::right(), CONFIRMING, SEARCHED / 2, &mut chosen);
    chosen
}
