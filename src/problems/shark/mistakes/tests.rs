use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use super::fit::theories;
use super::*;
use crate::shark::problem::{GAMES, Game};
use crate::shark::{Board, plain, reduce};
use crate::{Locale, Problem};

/// The boards that are the same for every seed.
fn mined(game: &Game) -> Vec<Board> {
    game.mined.lines().map(Board::known).filter(|board| board.side() < 20).collect()
}

#[test]
fn the_suite_tells_every_two_single_mistakes_apart() {
    for game in GAMES {
        let suite: HashSet<_> =
            game.suite(1).into_iter().map(|case| Board::known(&case.input)).collect();
        let boards = mined(game);
        assert!(boards.iter().all(|board| suite.contains(board)));
        let mut seen = HashMap::new();
        for theory in theories(game.rules).take(2).flatten() {
            let answers: Vec<_> =
                boards.iter().map(|board| plain::score(board, theory.rules)).collect();
            assert_eq!(
                *seen.entry(answers).or_insert(theory.ids()),
                theory.ids(),
                "{}",
                game.name()
            );
        }
    }
}

#[test]
fn every_game_ends_whatever_the_mistakes() {
    let board = Board::known("3 2  1 0 0  2 -1 0  2 1 1");
    for theory in theories(Rules::OFFICIAL).flatten() {
        assert!(plain::score(&board, theory.rules) <= 9 * 81, "{:?}", theory.ids());
    }
}

#[test]
fn the_page_of_mistakes_is_true() {
    let page = std::fs::read_to_string("docs/mistakes.md").unwrap();
    let mut tables = String::new();
    for game in GAMES {
        let (mut listed, boards) = (HashSet::new(), mined(game));
        let is_new = |slip: &Slip| {
            game.rules == Rules::OFFICIAL || slip.applied_to(Rules::OFFICIAL) == Rules::OFFICIAL
        };
        let name = game.name();
        write!(tables, "\n### `{name}`\n\n| id | the program behaves as if | smallest board | right | it prints |\n|---|---|---|---|---|\n").unwrap();
        for slip in slips(game.rules)
            .into_iter()
            .filter(|slip| is_new(slip) && listed.insert(slip.mistake.id))
        {
            let answers = |board| {
                [game.rules, slip.applied_to(game.rules)].map(|rules| plain::score(board, rules))
            };
            let failing = boards.iter().filter(|board| answers(board)[0] != answers(board)[1]);
            let board = failing.min_by_key(|board| reduce::measure(board, game.rules)).unwrap();
            let (id, as_if, [right, wrong]) =
                (slip.mistake.id, slip.mistake.as_if.get(Locale::English), answers(board));
            let lines = board.to_string().trim_end().replace('\n', "`<br>`");
            writeln!(tables, "| `{id}` | {as_if} | `{lines}` | {right} | {wrong} |").unwrap();
        }
    }
    let (start, end) = ("<!-- generated -->\n", "\n<!-- end -->");
    let (before, after) = (page.split_once(start).unwrap().0, page.split_once(end).unwrap().1);
    crate::testing::assert_file("docs/mistakes.md", &[before, start, &tables, end, after].concat());
}
