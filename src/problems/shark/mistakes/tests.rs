use std::collections::{BTreeSet, HashSet};
use std::fmt::Write;

use crate::problems::shark::game::{ColoredBomb, Game, Official, Version};
use crate::problems::shark::generate::any_board;
use crate::problems::shark::group::ranked_groups;
use crate::problems::shark::{Board, Rules, plain, play};
use crate::puzzle::kit::mistakes::fake::{FakeProgram, Ids, alike, causes, ids};
use crate::puzzle::kit::mistakes::{Slip, Theory, slips, theories};
use crate::puzzle::kit::{Kit, Puzzle, Valid};
use crate::puzzle::{Diagnosis, Finding, Problem, Subject, Trial};
use crate::random::seeded;
use crate::text::Locale;

/// The boards that are the same for every seed.
fn mined<V: Version>() -> Vec<Board> {
    V::MINED.lines().map(Board::known).filter(|board| board.side() < 20).collect()
}

fn valid<V: Version>(board: &Board) -> Valid<Game<V>> {
    Valid::of(&board.to_string())
}

/// Diagnoses a program that plays by the first of `set`. Each of its other causes has to be
/// refuted by a board that was run, or else offered. Returns whether there was a choice to offer.
fn assert_all_offered<V: Version>(set: &[Theory<Rules>]) -> bool {
    let mut subject = FakeProgram::<Game<V>> { theirs: set[0].rules, trials: Vec::new() };
    subject.try_all(&mined::<V>().iter().map(Board::to_string).collect::<Vec<_>>()).unwrap();
    let Diagnosis { findings, alternatives, .. } = Game::<V>::diagnose(&mut subject, 0).unwrap();
    let whole = |rest: &Vec<Finding>| findings.iter().chain(rest).map(|found| found.id).collect();
    let offered: BTreeSet<Ids> = alternatives.iter().map(whole).collect();

    let fits = |theory: &&Theory<_>| {
        let score = |trial: &Trial| plain::score(&Board::known(&trial.input), theory.rules);
        subject.trials.iter().all(|trial| score(trial).to_string() == trial.output)
    };
    let unrefuted = causes(&set.iter().filter(fits).cloned().collect::<Vec<_>>());
    let has_twins = unrefuted.len() > 1;
    assert!(!has_twins || offered.is_superset(&unrefuted), "{unrefuted:?}, but {offered:?}");
    has_twins
}

#[test]
fn the_suite_tells_every_two_single_mistakes_apart_but_for_the_twins() {
    fn check<V: Version>() {
        let suite: HashSet<_> = Kit::<Game<V>>::PROBLEM
            .suite(1)
            .into_iter()
            .map(|case| Board::known(&case.input))
            .collect();
        assert!(suite.len() <= 141 && mined::<V>().iter().all(|board| suite.contains(board)));
        let sets = alike(
            theories::<Game<V>>().take(2).flatten().collect(),
            mined::<V>().iter().map(valid::<V>),
        );
        let twins: Vec<Vec<_>> =
            sets.iter().map(|set| set.iter().flat_map(ids).collect()).collect();
        assert_eq!(twins, [["nothing-falls", "removed-become-black"]], "{}", V::ABOUT.name);
    }
    check::<Official>();
    check::<ColoredBomb>();
}

#[test]
fn every_single_mistake_shows_on_a_mined_board() {
    fn check<V: Version>() {
        let boards = mined::<V>();
        for slip in slips::<Game<V>>() {
            let theirs = slip.applied_to(V::RULES);
            let shows = |board| plain::score(board, theirs) != plain::score(board, V::RULES);
            assert!(boards.iter().any(shows), "{}", slip.mistake.id);
        }
    }
    check::<Official>();
    check::<ColoredBomb>();
}

#[test]
fn no_twin_is_named_alone() {
    fn check<V: Version>() {
        let mut random = seeded(1);
        let fresh = (0..300).map(|index| any_board(4 + index % 5, &mut random));
        let up_to_pairs = theories::<Game<V>>().take(3).flatten().collect();
        let (mut kinds, mut sizes) = (HashSet::new(), BTreeSet::new());
        for set in alike(
            up_to_pairs,
            mined::<V>().into_iter().chain(fresh).map(|board| valid::<V>(&board)),
        ) {
            let causes = causes(&set);
            // Twins stay twins beside most other mistakes. One set of each kind is enough.
            let shared = causes.iter().cloned().reduce(|a, b| &a & &b).unwrap();
            let kind: Vec<_> = causes.iter().map(|cause| cause - &shared).collect();
            if kinds.insert((kind, shared.len())) && assert_all_offered::<V>(&set) {
                sizes.extend(causes.iter().map(Ids::len));
            }
        }
        assert_eq!(sizes, [1, 2].into(), "{}", V::ABOUT.name);
    }
    check::<Official>();
    check::<ColoredBomb>();
}

#[test]
fn a_game_with_one_mistake_ends_of_itself() {
    for theory in theories::<Game<Official>>().take(2).flatten() {
        for board in mined::<Official>() {
            let last = play(&board, theory.rules).last().map_or(board.cells, |turn| turn.settled);
            assert_eq!(ranked_groups(&last, &theory.rules), [], "{:?}", ids(&theory));
        }
    }
}

#[test]
fn an_endless_game_is_cut_short() {
    let rules = Rules::OFFICIAL.with_mistake("rainbows-alone-are-group")[0];
    let rules = rules.with_mistake("rainbows-not-removed")[0];
    assert_eq!(play(&Board::known("2 1  0 0  0 0"), rules).take(99).count(), 4);
}

#[test]
fn the_page_of_mistakes_is_true() {
    fn check<V: Version>() {
        let mut tables = String::new();
        let (mut listed, boards) = (HashSet::new(), mined::<V>());
        let is_new = |slip: &Slip<_>| {
            V::RULES == Rules::OFFICIAL || slip.applied_to(Rules::OFFICIAL) == Rules::OFFICIAL
        };
        for slip in slips::<Game<V>>()
            .into_iter()
            .filter(|slip| is_new(slip) && listed.insert(slip.mistake.id))
        {
            let answers = |board| {
                [V::RULES, slip.applied_to(V::RULES)].map(|rules| plain::score(board, rules))
            };
            let failing = boards.iter().filter(|board| answers(board)[0] != answers(board)[1]);
            let board = failing.min_by_key(|board| valid::<V>(board).size()).unwrap();
            let (id, as_if, [right, wrong]) =
                (slip.mistake.id, slip.mistake.as_if.get(Locale::English), answers(board));
            let lines = board.to_string().trim_end().replace('\n', "`<br>`");
            writeln!(tables, "| `{id}` | {as_if} | `{lines}` | {right} | {wrong} |").unwrap();
        }
        crate::testing::assert_section("docs/mistakes.md", V::ABOUT.name, &tables);
    }
    check::<Official>();
    check::<ColoredBomb>();
}
