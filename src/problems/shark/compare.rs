//! Holding a learner's printed boards against the right game.
//!
//! A learner may print after any of the steps, and more than once. So each board has to be the
//! same as the last one matched, or as one later in the game.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Read;

use serde_json::{Value, json};

use super::problem::Game;
use super::step::{self, Step};
use super::{Board, Cell, log, play};
use crate::input::{Cause, InputError};
use crate::story::{Mark, Scene, pairs};
use crate::text::plural;
use crate::{Comparison, Grid, Problem, Story, Text, text};

/// An index into the right game's boards: 0 is the input, and each turn adds four.
#[derive(Clone, Copy, Default)]
struct Moment(usize);

impl Moment {
    fn turn(self) -> usize {
        self.0.div_ceil(Step::ALL.len())
    }

    fn step(self) -> Option<Step> {
        Some(Step::ALL[self.0.checked_sub(1)? % Step::ALL.len()])
    }

    fn text(self) -> Text {
        let (turn, Some(step)) = (self.turn(), self.step().map(Step::name)) else {
            return Text::new("the starting board", "처음 격자");
        };
        text!("turn {turn}, after the {step}", "{turn}턴, {step} 직후"; step)
    }

    fn json(self) -> Value {
        json!({"turn": self.turn(), "step": self.step().map_or("start", Step::id)})
    }
}

/// The first board that doesn't belong.
#[derive(Clone)]
struct Stray {
    line: usize,
    cells: Vec<Cell>,
    closest: Moment,
    distance: usize,
}

/// How a log has fared so far.
#[derive(Clone, Default)]
struct Tally {
    matched: usize,
    reached: Moment,
    stray: Option<Stray>,
}

struct RightGame<'a> {
    boards: &'a [Grid<Cell>],
    /// When each board occurs, in order.
    moments: HashMap<&'a [Cell], Vec<usize>>,
}

impl<'a> RightGame<'a> {
    fn new(boards: &'a [Grid<Cell>]) -> Self {
        let mut moments = HashMap::<_, Vec<_>>::new();
        for (moment, board) in boards.iter().enumerate() {
            moments.entry(board.cells()).or_default().push(moment);
        }
        Self { boards, moments }
    }

    /// Goes on with the reading of `run` that is kindest to the learner.
    fn follow(&self, run: &log::Run, tally: Tally) -> Tally {
        let readings = run.readings().map(|boards| self.follow_boards(boards, tally.clone()));
        let kindest = readings.min_by_key(|after| {
            (Reverse(after.matched), after.stray.as_ref().map(|stray| stray.distance))
        });
        kindest.unwrap_or(tally)
    }

    fn follow_boards<'b>(
        &self,
        boards: impl Iterator<Item = (usize, &'b [Cell])>,
        mut tally: Tally,
    ) -> Tally {
        for (line, cells) in boards {
            let mut moments = self.moments.get(cells).into_iter().flatten();
            let Some(&moment) = moments.find(|&&moment| moment >= tally.reached.0) else {
                return Tally { stray: self.stray(line, cells, &tally), ..tally };
            };
            tally.reached = Moment(moment);
            tally.matched += 1;
        }
        tally
    }

    /// Of the boards still to come, the closest is the first with the fewest differing cells.
    /// Those of the coming turn get the benefit of the doubt, since a step gone wrong can change
    /// most cells, and some later board is then nearer by chance.
    fn stray(&self, line: usize, cells: &[Cell], tally: &Tally) -> Option<Stray> {
        let distance = |moment: usize| {
            self.boards[moment].cells().iter().zip(cells).filter(|(a, b)| a != b).count()
        };
        let reached = tally.reached.0;
        let coming = reached + usize::from(tally.matched > 0)..=reached + Step::ALL.len();
        let closest = (reached..self.boards.len()).min_by_key(|moment| {
            let unlikely = !coming.contains(moment);
            (distance(*moment) << usize::from(unlikely), unlikely)
        })?;
        Some(Stray {
            line,
            cells: cells.to_vec(),
            closest: Moment(closest),
            distance: distance(closest),
        })
    }
}

pub(super) fn compare(
    game: &Game,
    board: &Board,
    log: impl Read,
) -> Result<Comparison, InputError> {
    let log = log::read(log)?;
    let steps =
        play(board, game.rules).flat_map(|turn| Step::ALL.map(|step| step.board(&turn).clone()));
    let boards: Vec<_> = [board.cells.clone()].into_iter().chain(steps).collect();
    let (right, mut tally) = (RightGame::new(&boards), Tally::default());
    for run in log::runs(&log, board) {
        tally = right.follow(&run, tally);
        if tally.stray.is_some() {
            break;
        }
    }
    let Tally { reached, matched, stray } = &tally;

    let (story, mismatch) = match stray {
        Some(stray) => tell_stray(game, &boards, &tally, stray),
        None if *matched > 0 => (tell_progress(game, &boards, &tally), Value::Null),
        None => {
            let side = board.side();
            let reason = text!(
                "no board found; print {side} lines of {side} cells, with spaces between the cells",
                "격자를 찾지 못했습니다. 칸 사이를 공백으로 띄워 {side}칸씩 {side}줄을 출력해 주세요"
            );
            return Err(Cause::Rule(reason).into());
        }
    };
    let json = json!({
        "problem": game.name(),
        "matched": matched,
        "reached": (*matched > 0).then(|| reached.json()),
        "mismatch": mismatch,
    });
    Ok(Comparison { belongs: stray.is_none(), story: story.with_json(json) })
}

fn tell_progress(game: &Game, boards: &[Grid<Cell>], tally: &Tally) -> Story {
    let Tally { reached, matched, .. } = *tally;
    let (count, moment, turns) =
        (plural(matched, "board"), reached.text(), Moment(boards.len() - 1).turn());
    let conclusion = match boards.last() == Some(&boards[reached.0]) {
        true => Text::new(
            "That is the final board. If the answer is still wrong, look at the score.",
            "게임의 마지막 격자까지 맞습니다. 그래도 답이 틀린다면 점수 계산을 확인해 보세요.",
        ),
        false => text!(
            "The game goes on to the end of turn {turns}.",
            "게임은 {turns}턴 끝까지 이어집니다."
        ),
    };
    let scene = Scene {
        heading: text!(
            "Every board in the log belongs ({count})",
            "로그의 격자 {matched}개가 모두 맞습니다"
        ),
        notes: vec![
            text!("the log gets as far as: {moment}", "로그에서 확인한 마지막 단계: {moment}"; moment),
        ],
        steps: vec![vec![step::frame(moment, &boards[reached.0], &game.rules)]],
    };
    step::with_key(Story::new(game.heading(), vec![scene], conclusion), &[])
}

fn tell_stray(game: &Game, boards: &[Grid<Cell>], tally: &Tally, stray: &Stray) -> (Story, Value) {
    let right = &boards[stray.closest.0];
    let yours = Grid::from_cells(right.rows(), right.columns(), stray.cells.clone());
    let differing: Vec<_> = right.positions().filter(|&pos| right[pos] != yours[pos]).collect();
    let (line, ordinal, count) = (stray.line, tally.matched + 1, differing.len());
    let (closest, reached, cells) =
        (stray.closest.text(), tally.reached.text(), plural(count, "cell"));

    let mut notes = vec![text!(
        "closest right board: {closest} ({cells} marked)",
        "가장 비슷한 정답 격자: {closest} (다른 칸 {count}개)";
        closest
    )];
    let mut conclusion = Text::new(
        "Print the board after every step to see which one goes wrong.",
        "단계마다 격자를 출력하면 어느 단계에서 틀리는지 알 수 있습니다.",
    );
    if tally.matched > 0 {
        notes.push(
            text!("last board that belongs: {reached}", "마지막으로 맞은 격자: {reached}"; reached),
        );
        conclusion = text!(
            "Look at what your program does between printing board {ordinal} and the one before.",
            "로그의 {ordinal}번째 격자와 그 앞 격자를 출력하는 사이에 실행되는 코드를 살펴보세요."
        );
    }
    let scene = Scene {
        heading: text!(
            "Board {ordinal} of the log, at line {line}, doesn't belong",
            "로그의 {ordinal}번째 격자({line}번째 줄)가 정답과 다릅니다"
        ),
        notes,
        steps: vec![step::contrast(
            step::frame(closest, right, &game.rules),
            step::frame(text!("line {line}", "{line}번째 줄"), &yours, &game.rules),
        )],
    };
    let json = json!({
        "line": line,
        "closest": stray.closest.json(),
        "expected": step::numbers(right),
        "found": step::numbers(&yours),
        "cells": pairs(&differing),
    });
    (step::with_key(Story::new(game.heading(), vec![scene], conclusion), &[Mark::Differs]), json)
}
