//! Earning a name: fit the answers, then try to refute the fit on fresh boards.

use std::collections::HashSet;

use super::fit::{Fit, Theory, fit};
use super::{Mistake, patterns, replay};
use crate::problem::{Diagnosis, Finding, Lab, Trial};
use crate::random::{Random, RngExt, pick, seeded};
use crate::shark::generate::{Mix, any_board};
use crate::shark::problem::Game;
use crate::shark::{Board, Rules, plain, reduce};
use crate::{Verdict, text};

/// The fresh boards that a theory has to predict.
const CONFIRMING: usize = 30;

/// Enough to confirm a second theory when fresh boards refute the first.
pub(in crate::problems::shark) const DIAGNOSIS_RUNS: usize = 2 * CONFIRMING + 1;

/// How many games are played in memory in search of boards that part two theories.
const SEARCHED: usize = 12_000;

pub(in crate::problems::shark) fn predict(
    game: &Game,
    trials: &[Trial],
    seed: u64,
) -> Option<String> {
    let theirs = fit(game.rules, trials)?.simplest[0].rules;
    plainest(game, theirs, trials, seed).map(|board| board.to_string())
}

/// The smallest board found on which `theirs` scores wrongly.
fn plainest(game: &Game, theirs: Rules, trials: &[Trial], seed: u64) -> Option<Board> {
    /// Shrinking stops at a local minimum, so it starts from several boards.
    const STARTS: usize = 10;

    let mut random = seeded(seed);
    let fails = |board: &Board| plain::score(board, theirs) != plain::score(board, game.rules);
    let tiny = (0..2400).map(|index| any_board([1, 2, 2, 3, 3, 3, 3, 3][index % 8], &mut random));
    let tried = trials
        .iter()
        .filter(|trial| trial.verdict == Verdict::WrongAnswer)
        .map(|trial| Board::known(&trial.input));
    let mut failing: Vec<_> = tiny.filter(fails).chain(tried).collect();
    failing.sort_by_cached_key(|board| reduce::measure(board, game.rules));
    let side = failing.first()?.side();
    let starts = failing.into_iter().take(STARTS).take_while(|board| board.side() <= side + 1);
    starts
        .map(|board| reduce::minimize(board, game.rules, fails))
        .min_by_key(|board| reduce::measure(board, game.rules))
}

pub(in crate::problems::shark) fn diagnose(game: &Game, lab: &mut dyn Lab, seed: u64) -> Diagnosis {
    // The suite's boards came from the seed itself.
    let mut random = seeded(!seed);
    let is_wrong_answer = lab.counterexample().verdict == Verdict::WrongAnswer;
    let Some(theory) = is_wrong_answer.then(|| confirmed_theory(game, lab, &mut random)).flatten()
    else {
        return Diagnosis {
            evidence: patterns::find(game, lab, &mut random),
            has_steps: true,
            ..Diagnosis::default()
        };
    };
    let answers = lab.trials().iter().filter(|trial| trial.answered()).count();
    let mut evidence = vec![text!(
        "That predicts its answer on all {answers} boards that it answered, {CONFIRMING} of them made to test this.",
        "프로그램이 답을 낸 입력 {answers}개(확인용으로 새로 만든 {CONFIRMING}개 포함) 모두에서, 위 실수를 가정하고 예측한 값이 실제 출력과 일치합니다."
    )];
    let unanswered = lab.trials().len() - answers;
    evidence.extend((unanswered > 0).then(|| text!(
        "It also crashed or passed a limit on {unanswered} of the boards. That is a separate fault.",
        "이와 별개로 입력 {unanswered}개에서는 비정상 종료하거나 제한을 넘었습니다."
    )));
    Diagnosis {
        findings: theory.slips.iter().map(|slip| finding(slip.mistake, &game.rules)).collect(),
        evidence,
        illustration: Some(replay::tell(
            &Board::known(&lab.counterexample().input),
            game.rules,
            theory.rules,
        )),
        ..Diagnosis::default()
    }
}

fn finding(Mistake { id, topic, as_if, look_at, .. }: &Mistake, right: &Rules) -> Finding {
    let rule = topic.rule(right);
    let lines = vec![
        text!("Your program behaves as if {as_if}.", "이 프로그램은 {as_if} 것처럼 동작합니다."; as_if),
        text!("The rule: {rule}", "규칙: {rule}"; rule),
        text!("Look at: {look_at}.", "확인할 곳: {look_at}"; look_at),
    ];
    Finding { id, lines }
}

/// The theory that predicted fresh boards before they were run, if no other is as simple.
fn confirmed_theory(game: &Game, lab: &mut dyn Lab, random: &mut Random) -> Option<Theory> {
    let mut before = fit(game.rules, lab.trials())?;
    for _ in 0..2 {
        let boards = separating_boards(game, &before, lab, random);
        let answered =
            lab.try_all(&boards).iter().flatten().filter(|trial| trial.answered()).count();
        let after = fit(game.rules, lab.trials()).filter(|_| answered >= CONFIRMING)?;
        let leader = &after.simplest[0];
        let held = before.simplest.iter().any(|theory| theory.rules == leader.rules);
        if held && after.simplest.iter().all(|theory| theory.ids() == leader.ids()) {
            return Some(leader.clone());
        }
        before = after;
    }
    None
}

/// Untried boards on which the leading theory parts from its alternatives: the others that fit,
/// itself less one mistake, and for the rest, the right rules.
fn separating_boards(game: &Game, fit: &Fit, lab: &dyn Lab, random: &mut Random) -> Vec<String> {
    let leader = &fit.simplest[0];
    let without = |skipped: usize| {
        let kept = leader.slips.iter().enumerate().filter(|&(index, _)| index != skipped);
        kept.fold(game.rules, |rules, (_, slip)| slip.applied_to(rules))
    };
    let others = fit.simplest[1..].iter().chain(&fit.rivals).map(|theory| theory.rules);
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
    for &other in &alternatives {
        search(
            other,
            (CONFIRMING / 2 / alternatives.len()).max(1),
            SEARCHED / 4 / alternatives.len(),
            &mut chosen,
        );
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
