//! `trace --compare` on boards as programs really print them.

use gridjudge::shark::{self, Cell, Rules};
use gridjudge::view::{self, Format, Style};
use gridjudge::{Comparison, Grid, problems};
use serde_json::{Value, json};

use crate::support::{Run, assert_has, gridjudge};

const BOARDS: [&str; 4] = [
    "2 2  1 1  2 -1",
    "3 2  2 -1 2  1 1 0  -1 2 -1",
    "4 3  1 1 2 0  -1 3 2 1  3 0 -1 2  1 2 2 3",
    "5 3  2 2 -1 3 1  3 3 2 0 -1  0 0 0 1 2  -1 3 1 3 2  0 3 2 2 1",
];

/// The 2s beat the 1s by the anchor's row. The 3s come third.
const TIED: &str = "3 3  1 1 1  2 2 2  3 3 -1";

type Rows = Vec<Vec<&'static str>>;
type Print = fn(&Rows) -> String;

fn lines(rows: &Rows, line: impl Fn(usize, &[&str]) -> String) -> String {
    rows.iter().enumerate().map(|(index, row)| line(index, row) + "\n").collect()
}

fn each(row: &[&str], cell: impl Fn(&str) -> String) -> String {
    row.iter().copied().map(cell).collect()
}

fn nested(rows: &Rows, within: &str, between: &str) -> String {
    let rows: Vec<_> = rows.iter().map(|row| format!("[{}]", row.join(within))).collect();
    format!("[{}]", rows.join(between))
}

fn spaced(rows: &Rows) -> String {
    lines(rows, |_, row| row.join(" "))
}

fn padded(rows: &Rows, after: usize) -> String {
    let wall = "-1 ".repeat(rows.len() + 1 + after) + "\n";
    let inside = lines(rows, |_, row| format!("-1 {}{}", row.join(" "), " -1".repeat(after)));
    format!("{wall}{inside}{}", wall.repeat(after))
}

fn with_visited(rows: &Rows, [no, yes]: [&'static str; 2]) -> String {
    let flags = |row: &Vec<_>| row.iter().map(|&cell| if cell == "1" { yes } else { no }).collect();
    spaced(&rows.iter().map(flags).collect()) + &spaced(rows)
}

/// The symbols for black, a rainbow and an empty cell, and how a board is laid out.
const STYLES: &[([&str; 3], Print)] = &[
    (["■", "0", "."], spaced),
    (["#", "*", "."], spaced),
    (["X", "R", "_"], spaced),
    (["⬛", "🌈", "⬜"], spaced),
    (["-9", "9", "-2"], spaced),
    (["-1", "0", "None"], |rows| format!("board: {}\n", nested(rows, ", ", ", "))),
    (["-1", "0", "null"], |rows| nested(rows, ",\n  ", ",\n ") + "\n"),
    (["-1", "0", "-2"], |rows| format!("array({}, dtype=int8)\n", nested(rows, ", ", ",\n   "))),
    (["-1.", "0.", "nan"], |rows| nested(rows, " ", "\n ") + "\n"),
    (["-1", "0", "' '"], |rows| lines(rows, |_, row| format!("[{}]", row.join(", ")))),
    (["-1", "0", "-2"], |rows| lines(rows, |_, row| format!("({})", row.join(", ")))),
    (["-1", "0", "-2"], |rows| lines(rows, |at, row| format!("{at} [{}]", row.join(", ")))),
    (["-1", "0", "-2"], |rows| lines(rows, |at, row| format!("row {}: {}", at + 1, row.join(" ")))),
    (["-1", "0", "-2"], |rows| lines(rows, |_, row| each(row, |cell| format!("{cell:>2}")))),
    (["-1", "0", ""], |rows| lines(rows, |_, row| each(row, |cell| format!("{cell:>3}")))),
    (["-1", "0", " "], |rows| lines(rows, |_, row| each(row, |cell| format!("{cell} ")))),
    (["-1", "0", " "], |rows| lines(rows, |_, row| each(row, |cell| format!("{cell}|")))),
    (["-1", "0", ""], |rows| lines(rows, |_, row| each(row, |cell| format!("{cell}\t")))),
    (["-1", "0", " "], |rows| lines(rows, |_, row| format!("| {} |\n+--+--+", row.join(" | ")))),
    (["-1", "0", "-2"], |rows| padded(rows, 0)),
    (["-1", "0", "-2"], |rows| padded(rows, 1)),
    (["-1", "0", "-2"], |rows| with_visited(rows, ["0", "1"])),
    (["-1", "0", "-2"], |rows| with_visited(rows, ["False", "True"])),
];

fn game(input: &str) -> Vec<Grid<Cell>> {
    let board: shark::Board = input.parse().unwrap();
    let turns = shark::play(&board, Rules::OFFICIAL);
    let steps = turns.flat_map(|turn| [turn.removed, turn.fallen, turn.rotated, turn.settled]);
    [board.cells().clone()].into_iter().chain(steps).collect()
}

fn rows(board: &Grid<Cell>, [black, rainbow, empty]: [&'static str; 3]) -> Rows {
    let cells = board.map(|cell| match cell {
        Cell::Empty => empty,
        Cell::Black => black,
        Cell::Rainbow => rainbow,
        Cell::Color(color) => ["1", "2", "3"][usize::from(color - 1)],
    });
    cells.lines().map(<[_]>::to_vec).collect()
}

#[track_caller]
fn shown(input: &str, log: &str, format: Format) -> String {
    let compared = problems::all()[0].compare(&mut input.as_bytes(), &mut log.as_bytes());
    let Ok(Comparison { story, .. }) = compared else { panic!("{compared:?}\n{log}") };
    let mut out = Vec::new();
    view::story(&story, &Style::new(format), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[track_caller]
fn compared(input: &str, log: &str) -> Value {
    serde_json::from_str(&shown(input, log, Format::Json)).unwrap()
}

#[test]
fn in_every_style_right_boards_belong_and_one_wrong_cell_is_found() {
    for input in BOARDS {
        let boards = game(input);
        for (&(symbols, print), between) in STYLES.iter().flat_map(|s| [(s, ""), (s, "next\n")]) {
            let log = |boards: &[Grid<Cell>]| -> String {
                boards.iter().map(|board| print(&rows(board, symbols)) + between).collect()
            };
            let (text, count) = (log(&boards), boards.len());
            let right = compared(input, &text);
            assert_eq!(
                (&right["matched"], &right["mismatch"]),
                (&json!(count), &json!(null)),
                "{text}"
            );

            for pos in boards[3].positions().filter(|&pos| boards[3][pos] != Cell::Color(2)) {
                let mut wrong = boards.clone();
                wrong[3][pos] = Cell::Color(2);
                let text = log(&wrong);
                let found = compared(input, &text);
                assert_eq!(found["matched"], 3, "{text}");
                assert!(found["mismatch"].is_object(), "{text}");
            }
        }
    }
}

#[test]
fn a_trace_is_a_log_that_belongs() {
    for input in BOARDS {
        let log = gridjudge(["trace", "shark"]).feed(input).env("COLUMNS", "100").exits(0).out;
        let boards = game(input).len();
        let found = compared(input, &log);
        assert_eq!(found["mismatch"], json!(null), "{log}");
        assert_eq!(found["matched"], boards + boards / 4, "{log}");
    }
}

#[test]
fn symbols_are_learned_from_a_single_board() {
    for log in ["2 ■ 2\n. . .\n■ 2 ■\n", "2|-1|2|\n | | |\n-1|2|-1|\n", "b # b\n. . .\n# b #\n"]
    {
        assert_eq!(compared(BOARDS[1], log)["reached"], json!({"turn": 1, "step": "removed"}));
    }
}

#[test]
fn no_legend_excuses_a_wrong_board() {
    for (log, cells) in [
        ("2 ■ 2\n■ ■ ■\n■ 2 ■\n", None),
        ("2 ■ 2\n. . .\n. 2 ■\n", Some(json!([[2, 0]]))),
        ("2 -1 2\n0 0 0\n-1 2 -1\n", Some(json!([[1, 0], [1, 1], [1, 2]]))),
        ("2 -1 2\nX X 0\n-1 2 -1\n", Some(json!([[1, 2]]))),
        ("2 -1 2\n1 1 .\n-1 2 -1\n", Some(json!([[1, 0], [1, 1]]))),
        ("2 # 2\n1 1 *\n# 2 #\n\n2 * 2\n. . .\n* 2 *\n", Some(json!([[0, 1], [2, 0], [2, 2]]))),
    ] {
        let mismatch = &compared(BOARDS[1], log)["mismatch"];
        assert!(mismatch.is_object(), "{log}");
        assert!(cells.is_none_or(|cells| mismatch["cells"] == cells), "{log}{mismatch}");
    }
}

#[test]
fn a_wrong_removal_is_explained() {
    for (log, words) in [
        (". . .\n2 2 2\n3 3 -1\n", ["the runner-up: colour 1", "same rainbows, larger anchor row"]),
        ("1 1 1\n2 2 2\nX X #\n", ["another: colour 3", "wins: larger size"]),
        ("1 1 1\n. . 2\n. 3 -1\n", ["left behind: (1, 2)", "removed as well: (2, 0)"]),
    ] {
        for start in ["", "1 1 1\n2 2 2\n3 3 -1\n\n"] {
            let text = shown(TIED, &format!("{start}{log}"), Format::Text);
            assert_has(&text, "closest right board: turn 1, after the removal");
            words.into_iter().for_each(|words| assert_has(&text, words));
        }
    }
}

#[test]
fn other_arrays_are_no_boards() {
    let noise = "visited\n1 1 1\n2 2 2\n3 3 0\n[(3, 0, 0), (3, 1, 0), (2, 2, 0), (1, 2, 2)]\n";
    let text = shown(TIED, &format!("{noise}1 1 1\n. . .\n3 3 -1\n"), Format::Text);
    assert_has(&text, "Every board in the log belongs (1 board)");
    assert_has(&text, "or the like: 1 array");
}
