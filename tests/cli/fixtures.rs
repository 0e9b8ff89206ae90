//! Wrong programs, each with a snapshot of its whole report.
//!
//! A fixture is `tests/fixtures/PROBLEM/NAME`, and its snapshot is beside it. A comment with `BUG`
//! marks the faulty line. A program that is meant to run out of time starts with `time limit: SECONDS`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::learner::can_build;
use crate::support::{Run, gridjudge};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// So long that a busy machine changes no verdict.
const PATIENT_LIMIT: &str = "10";

const QUOTE: &str = "[the tool's own words]";

macro_rules! fixtures {
    ($($name:ident: $path:literal,)*) => {
        const FIXTURES: &[&str] = &[$($path),*];
        $(
            #[test]
            fn $name() {
                assert_report($path);
            }
        )*
    };
}

fixtures! {
    baby_shark_counts_meals: "baby-shark/counts_meals.c",
    chicken_delivery_missing_semicolon: "chicken-delivery/missing_semicolon.c",
    colored_bomb_shark_rules: "colored-bomb/shark_rules.c",
    dice_n_for_m: "dice/n_for_m.c",
    dice_start_transposed: "dice/start_transposed.c",
    easy_2048_merges_twice: "easy-2048/merges_twice.c",
    fine_dust_spreads_into_purifier: "fine-dust/spreads_into_purifier.c",
    fishing_king_first_shark_stays: "fishing-king/first_shark_stays.c",
    knights_duel_parallel_arrays: "knights-duel/ParallelArrays.java",
    knights_duel_pusher_is_hurt: "knights-duel/pusher_is_hurt.py",
    laboratory_last_cell_unbuilt: "laboratory/last_cell_unbuilt.c",
    laboratory_spreads_three_ways: "laboratory/spreads_three_ways.c",
    laboratory_two_walls: "laboratory/two_walls.c",
    marble_escape_eleven_tilts: "marble-escape/eleven_tilts.c",
    maze_runner_exit_stays: "maze-runner/exit_stays.cpp",
    maze_runner_prints_nothing: "maze-runner/prints_nothing.py",
    maze_runner_shared_rows: "maze-runner/shared_rows.py",
    maze_runner_stops_early: "maze-runner/stops_early.py",
    maze_runner_turns_back: "maze-runner/turns_back.py",
    population_flat: "population/flat.js",
    population_gap_excludes_high: "population/gap_excludes_high.c",
    ramps_ramps_overlap: "ramps/ramps_overlap.c",
    robot_vacuum_turns_right: "robot-vacuum/turns_right.c",
    shark_black_falls: "shark/BlackFalls.java",
    shark_cannot_be_watched: "shark/cannot_be_watched.c",
    shark_clockwise: "shark/clockwise.cpp",
    shark_debugging_prints: "shark/debugging_prints.c",
    shark_deep_recursion: "shark/deep_recursion.py",
    shark_elementary_fewest_free_seats: "shark-elementary/fewest_free_seats.c",
    shark_endless_between_rainbows: "shark/endless_between_rainbows.c",
    shark_falls_in_a_copy: "shark/falls_in_a_copy.c",
    shark_first_column_floats: "shark/first_column_floats.c",
    shark_nearly_clockwise: "shark/nearly_clockwise.c",
    shark_negative_index: "shark/negative_index.c",
    shark_no_second_fall: "shark/no_second_fall.c",
    shark_null_cell: "shark/NullCell.java",
    shark_odd_tie_break: "shark/odd_tie_break.c",
    shark_past_the_floor: "shark/past_the_floor.py",
    shark_removed_become_black: "shark/removed_become_black.c",
    shark_score_leaks: "shark/score_leaks.c",
    shark_score_too_high: "shark/score_too_high.c",
    shark_smallest_row: "shark/smallest_row.c",
    shark_stale: "shark/stale.py",
    shark_transposes: "shark/transposes.py",
    shark_two_faults: "shark/two_faults.c",
    snake_own_codes: "snake/own_codes.c",
    snake_stamps: "snake/stamps.c",
    surveillance_sees_through_walls: "surveillance/sees_through_walls.c",
    tetromino_greedy: "tetromino/greedy.cpp",
    tetromino_n_for_m: "tetromino/n_for_m.c",
    tetromino_no_tee: "tetromino/no_tee.c",
    tetromino_past_the_last_row: "tetromino/past_the_last_row.js",
    tetromino_slow_when_large: "tetromino/slow_when_large.c",
    tetromino_wraps_around: "tetromino/wraps_around.py",
}

#[test]
fn every_file_has_a_test() {
    for entry in WalkDir::new(ROOT) {
        let entry = entry.unwrap();
        if entry.file_type().is_dir() {
            continue;
        }
        let path = entry.path().strip_prefix(ROOT).unwrap().to_str().unwrap().replace('\\', "/");
        let fixture = path.trim_end_matches(".new").trim_end_matches(".snap");
        assert!(FIXTURES.contains(&fixture), "{path} is not in `fixtures!`");
    }
}

fn assert_report(fixture: &str) {
    let (problem, name) = fixture.split_once('/').unwrap();
    if !can_build(Path::new(name)) {
        return;
    }
    let folder = Path::new(ROOT).join(problem);
    let source = fs::read_to_string(folder.join(name)).unwrap();
    let mut check = gridjudge(["check", name, "--problem", problem]);
    check.args(["--time-limit", time_limit(&source)]).current_dir(&folder);
    let report = check.exits(1).out;
    assert!(!report.contains("gridjudge-"), "a temporary folder is named in:\n{report}");

    let line = marked_line(&source);
    let finding = finding(&report, name, line);
    let mut report = without_quotes(&report);
    if report.starts_with("Time limit exceeded") {
        report = without_counts(&report);
    }
    let snapshot = format!("BUG on line {line}: {finding}\n\n{report}");
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, snapshot));
}

fn time_limit(source: &str) -> &str {
    let first_line = source.lines().next().unwrap();
    first_line.split_once("time limit: ").map_or(PATIENT_LIMIT, |(_, seconds)| seconds)
}

fn marked_line(source: &str) -> usize {
    assert_eq!(source.matches("BUG").count(), 1, "one line has to be marked");
    source.lines().position(|line| line.contains("BUG")).unwrap() + 1
}

/// Where the marked `line` ranks among the report's suspects, and whether its location holds it.
fn finding(report: &str, name: &str, line: usize) -> String {
    let number =
        |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok();
    let first = report.lines().filter(|text| text.ends_with("the likeliest line"));
    let others = report.lines().filter_map(|text| text.strip_prefix("Or "));
    let mut suspects =
        first.chain(others).filter_map(|text| number(text.strip_prefix(name)?.strip_prefix(':')?));
    let rank = suspects.position(|own| own == line);
    let rank = rank.map_or("no suspect".into(), |index| format!("suspect {}", index + 1));

    let Some((_, summary)) = report.split_once("\nLines of ") else {
        return format!("{rank}; no list of lines");
    };
    let list = summary.split("\n\n").next().unwrap().split_once(':').unwrap().1;
    let passage = |text: &str| Some(number(text)?..=number(text.rsplit('-').next()?)?);
    let lines: Vec<_> = list.split_whitespace().map_while(passage).flatten().collect();
    let side = if lines.contains(&line) { "inside" } else { "outside" };
    format!("{rank}; {side} a location of {}", lines.len())
}

/// Each snapshot is held to its program by its own test. Crashes say their own line, and would
/// flatter these figures.
#[test]
fn the_wrong_answers_are_located_and_ranked_well_enough() {
    let mut wrong = Vec::new();
    for fixture in FIXTURES {
        let snapshot = fs::read_to_string(format!("{ROOT}/{fixture}.snap")).unwrap();
        let finding = snapshot.lines().find(|line| line.starts_with("BUG")).unwrap().to_owned();
        wrong.extend(snapshot.contains("\nWrong answer: ").then_some((*fixture, finding)));
    }
    let with =
        |words: &'static str| wrong.iter().filter(move |(_, finding)| finding.contains(words));
    let [located, inside, first, listed] =
        ["side a location", "inside", ": suspect 1;", ": suspect"].map(|words| with(words).count());
    let mut sizes: Vec<usize> = with("side a location")
        .map(|(_, finding)| finding.rsplit(' ').next().unwrap().parse().unwrap())
        .collect();
    sizes.sort_unstable();
    let (all, median) = (wrong.len(), sizes[sizes.len() / 2]);
    let figures = format!(
        "of {all}: {located} located, {inside} inside, median {median}, {first} first, {listed} listed"
    );
    assert!(100 * located >= 70 * all && 100 * inside >= 90 * located && median <= 25, "{figures}");
    assert!(100 * first >= 40 * all && 100 * listed >= 70 * all, "{figures}");

    for ending in [".c", ".cpp", ".java", ".js", ".py"] {
        assert!(with("inside").any(|(fixture, _)| fixture.ends_with(ending)), "{ending}");
    }
    let problems: BTreeSet<_> =
        with("inside").map(|(fixture, _)| fixture.split('/').next()).collect();
    assert!(problems.len() >= 8, "{problems:?}");
}

/// The report without what a compiler or a runtime said, which differs between their versions.
fn without_quotes(report: &str) -> String {
    let mut lines = Vec::new();
    for line in report.lines() {
        if line.trim_start().starts_with('|') {
            if lines.last() != Some(&QUOTE) {
                lines.push(QUOTE);
            }
        } else {
            lines.push(line);
        }
    }
    lines.join("\n")
}

/// How many boards a slow program gets through is up to the clock.
fn without_counts(report: &str) -> String {
    let mut words: Vec<_> = report.split_inclusive([' ', '\n']).collect();
    for index in 1..words.len() {
        let is_counted = matches!(words[index].trim(), "boards" | "of");
        if is_counted && words[index - 1].trim().parse::<usize>().is_ok() {
            words[index - 1] = "[count] ";
        }
    }
    words.concat()
}
