//! The features of a board that a failure may depend on.

use crate::problems::shark::generate::Mix;
use crate::problems::shark::{Board, Cell, Rules, play};
use crate::program::ProgramError;
use crate::puzzle::{Feature, Subject, common_features};
use crate::random::{Random, pick};
use crate::text;
use crate::text::Text;

pub(in crate::problems::shark) fn find(
    rules: Rules,
    subject: &mut dyn Subject,
    random: &mut Random,
) -> Result<Vec<Text>, ProgramError> {
    let smallest = Board::known(&subject.counterexample().input).side();
    let feature = |claim, present: Box<dyn Fn(&Board) -> bool>| Feature {
        claim,
        present: Box::new(move |input| present(&Board::known(input))),
    };
    let holds = |cell| Box::new(move |board: &Board| board.cells.cells().contains(&cell));
    let has_tie = move |board: &Board| {
        play(board, rules).any(|turn| {
            turn.runner_up.is_some_and(|rival| rival.cells.len() == turn.group.cells.len())
        })
    };

    let mut features = Vec::new();
    // Any mistake needs a few cells to show. Only a larger side is a clue.
    if smallest > 5 {
        let claim = match smallest {
            20 => Text::new(
                "at N = 20, as when an array is one too small",
                "N = 20일 때만(배열이 한 칸 모자랄 때 흔한 증상)",
            ),
            _ => text!("from N = {smallest} up", "N이 {smallest} 이상일 때만"),
        };
        features.push(feature(claim, Box::new(move |board| board.side() >= smallest)));
    }
    let has_rainbow_pair = move |board: &Board| {
        let starts = play(board, rules).map(|turn| turn.settled).chain([board.cells.clone()]);
        starts.into_iter().any(|cells| {
            let pairs = cells
                .positions()
                .flat_map(|pos| [(0, 1), (1, 0)].map(|step| (pos, cells.step(pos, step))));
            pairs.into_iter().any(|(pos, next)| {
                next.is_some_and(|next| [cells[pos], cells[next]] == [Cell::Rainbow; 2])
            })
        })
    };
    let clears_the_colors = move |board: &Board| {
        let last = play(board, rules).last().map_or(board.cells.clone(), |turn| turn.settled);
        !last.cells().iter().any(|cell| cell.is_colored())
    };
    features.push(feature(
        Text::new("when two rainbows are side by side", "무지개 블록 두 개가 맞닿을 때만"),
        Box::new(has_rainbow_pair),
    ));
    features.push(feature(
        Text::new(
            "when no coloured block is left at the end",
            "마지막에 일반 블록이 하나도 남지 않을 때만",
        ),
        Box::new(clears_the_colors),
    ));
    features.push(feature(
        Text::new("with a rainbow block on the board", "무지개 블록이 있을 때만"),
        holds(Cell::Rainbow),
    ));
    features.push(feature(
        Text::new("with a black block on the board", "검은색 블록이 있을 때만"),
        holds(Cell::Black),
    ));
    // Large boards have these two anyway, and small ones pass anyway.
    if smallest <= 5 {
        features.push(feature(
            Text::new(
                "when two groups tie for the largest size",
                "가장 큰 그룹이 둘 이상인 턴이 있을 때만",
            ),
            Box::new(has_tie),
        ));
        features.push(feature(
            Text::new("in games that reach a second turn", "게임이 두 턴 이상 이어질 때만"),
            Box::new(move |board| play(board, rules).nth(1).is_some()),
        ));
    }

    // Boards of the sizes that fail come first, and then those just too small to.
    let failing = subject.trials().iter().filter(|trial| !trial.passed());
    let sides: Vec<_> = failing.map(|trial| Board::known(&trial.input).side()).collect();
    let below = (smallest - 1).max(3);
    let pool = (0..600).map(|index| {
        let side = if index < 200 {
            *pick(random, &sides)
        } else {
            below + index % 2 * usize::from(smallest <= 5)
        };
        Mix::any(random).board(side, random).to_string()
    });
    common_features(subject, features, pool.collect())
}
