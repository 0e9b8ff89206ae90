//! The right game beside a mistaken one, up to the step where they part.

use crate::grid::Grid;
use crate::problems::shark::step::{self, Step};
use crate::problems::shark::story::describe;
use crate::problems::shark::{Board, Cell, Rules, Turn, play};
use crate::story::{Frame, Mark, Scene, Story};
use crate::text;
use crate::text::Text;

pub(super) fn tell(board: &Board, right: Rules, theirs: Rules) -> Story {
    let (mut right_game, mut their_game) = (play(board, right), play(board, theirs));
    let (mut before, mut scenes) = (board.cells.clone(), Vec::new());
    let conclusion = loop {
        let number = scenes.len() + 1;
        let sides = [(right_game.next(), right), (their_game.next(), theirs)];
        let [own, other] = sides.each_ref().map(|(turn, _)| summary(turn.as_ref(), &before));
        let [own_choice, other_choice] =
            sides.each_ref().map(|(turn, rules)| choice(turn.as_ref(), &before, rules));
        let mut scene = Scene {
            heading: text!("Turn {number}", "{number}턴"),
            notes: vec![
                text!("right: {own}", "정답: {own}"; own),
                text!("yours: {other}", "내 코드: {other}"; other),
            ],
            steps: vec![step::contrast(own_choice, other_choice)],
        };

        let parting = match &sides {
            [(Some(own), _), (Some(other), _)]
                if own.group.cells == other.group.cells && own.score == other.score =>
            {
                before = own.settled.clone();
                Step::ALL.into_iter().find_map(|step| {
                    scene
                        .steps
                        .push(step::contrast(step.frame(own, &right), step.frame(other, &theirs)));
                    (step.board(own) != step.board(other)).then(|| step.name())
                })
            }
            [(Some(own), _), (Some(other), _)] if own.group.cells == other.group.cells => {
                Some(Text::new("score", "점수 계산"))
            }
            [(own, _), (other, _)] => {
                let removal = |turn: &Option<Turn>, rules| match turn {
                    Some(turn) => Step::Remove.frame(turn, rules),
                    None => choice(None, &before, rules),
                };
                scene.steps.push(step::contrast(removal(own, &right), removal(other, &theirs)));
                Some(Text::new("choice", "그룹 선택"))
            }
        };
        scenes.push(scene);
        if let Some(step) = parting {
            break text!("The games part in turn {number}, at the {step}.", "{number}턴의 {step} 단계에서 정답과 처음 달라집니다."; step);
        }
    };
    let title = Text::new("Where the two games part", "정답과 처음 달라지는 곳");
    step::with_key(
        Story::new(title, scenes, conclusion),
        &[Mark::Chosen, Mark::Anchor, Mark::Differs],
    )
}

fn summary(turn: Option<&Turn>, before: &Grid<Cell>) -> Text {
    let Some(Turn { group, score, .. }) = turn else {
        return Text::new("the game is over", "게임 끝");
    };
    let group = describe(group, before);
    text!("{group}, +{score}", "{group}, +{score}점"; group)
}

/// The runner-up is left unmarked: here the other game's choice is what matters.
fn choice(turn: Option<&Turn>, before: &Grid<Cell>, rules: &Rules) -> Frame {
    match turn {
        Some(turn) => step::choice(before, &Turn { runner_up: None, ..turn.clone() }, rules),
        None => step::frame(Text::new("end", "끝"), before, rules),
    }
}
