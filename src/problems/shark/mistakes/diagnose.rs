//! What the judge asks of the mistakes: where a program should fail, and why it does.

use super::confirm::{CONFIRMING, survivors};
use super::fit::{Theory, fit};
use super::{Mistake, patterns, replay, slips};
use crate::problems::shark::course::course;
use crate::problems::shark::generate::any_board;
use crate::problems::shark::problem::Game;
use crate::problems::shark::{Board, Rules, plain, reduce};
use crate::puzzle::{Diagnosis, Finding, Lab, Trial, Verdict};
use crate::random::seeded;
use crate::text;
use crate::text::Text;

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
    let Some(theories) = is_wrong_answer.then(|| survivors(game, lab, &mut random)).flatten()
    else {
        return Diagnosis {
            evidence: [
                patterns::find(game, lab, &mut random),
                guess(game, lab.trials()).into_iter().collect(),
            ]
            .concat(),
            ..Diagnosis::default()
        };
    };
    explain(game, lab, &theories)
}

/// The one mistake that predicts most of the wrong answers, and most of all the answers.
fn guess(game: &Game, trials: &[Trial]) -> Option<Text> {
    /// Fewer wrong answers could be predicted by chance.
    const ENOUGH: usize = 8;

    let answers = trials.iter().filter(|trial| trial.is_tiny());
    let answers: Vec<_> = answers
        .filter_map(|trial| Some((Board::known(&trial.input), trial.number()?, trial.passed())))
        .collect();
    let wrong = answers.iter().filter(|(.., passed)| !passed).count();
    let counted = slips(game.rules).into_iter().rev().map(|slip| {
        let rules = slip.applied_to(game.rules);
        let predicted: Vec<_> = answers
            .iter()
            .filter(|(board, answer, _)| plain::score(board, rules) as i64 == *answer)
            .collect();
        (predicted.len(), predicted.iter().filter(|(.., passed)| !passed).count(), slip.mistake)
    });
    let (all, count, Mistake { id, as_if, .. }) = counted.max_by_key(|&(all, ..)| all)?;
    (count >= ENOUGH && 2 * count > wrong && all > answers.len() - wrong).then(|| text!(
        "A guess only: `{id}`, as if {as_if}, predicts {count} of its {wrong} wrong answers on small boards.",
        "추측일 뿐입니다: {as_if} 실수(`{id}`)를 가정하면 작은 입력에서 낸 오답 {wrong}개 중 {count}개가 설명됩니다.";
        as_if
    ))
}

/// Names the mistakes that all of `theories` share, and offers the rest of each as an alternative.
fn explain(game: &Game, lab: &dyn Lab, theories: &[Theory]) -> Diagnosis {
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
    let findings = |theory: &Theory, shared: bool| -> Vec<_> {
        let mistakes = theory.slips.iter().map(|slip| slip.mistake);
        mistakes
            .filter(|mistake| theories.iter().all(|other| other.has(mistake)) == shared)
            .map(|mistake| finding(mistake, &game.rules))
            .collect()
    };
    let courses =
        theories.iter().map(|&Theory { rules, .. }| -> Box<dyn Fn(&str) -> _ + Send + Sync> {
            Box::new(move |input| course(&Board::known(input), rules))
        });
    let courses = courses.collect();
    let common = Diagnosis {
        findings: findings(&theories[0], true),
        evidence,
        courses,
        ..Diagnosis::default()
    };
    match theories {
        [only] => {
            let board = Board::known(&lab.counterexample().input);
            Diagnosis { illustration: Some(replay::tell(&board, game.rules, only.rules)), ..common }
        }
        // Twins go wrong at different steps, so only the program's own boards can show which it is.
        _ => Diagnosis {
            alternatives: theories.iter().map(|theory| findings(theory, false)).collect(),
            ..common
        },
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
