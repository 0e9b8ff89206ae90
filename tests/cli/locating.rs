//! A failing report shows the user's own lines.

use serde_json::{Value, json};

use crate::learner::{Edits, Learner, report};
use crate::support::{Run, Scratch, assert_has, gridjudge, installed};

fn line_of(learner: &Learner, part: &str) -> usize {
    learner.text.lines().position(|line| line.contains(part)).unwrap() + 1
}

fn lines(report: &Value) -> Vec<usize> {
    serde_json::from_value(report["location"]["lines"].clone())
        .unwrap_or_else(|_| panic!("{report}"))
}

/// The last edit is the one that has to be found, within `most` lines.
#[track_caller]
fn assert_located(
    program: &str,
    edits: Edits,
    [kind, step, function]: [&str; 3],
    most: usize,
) -> Option<Value> {
    let learner = Learner::edited(program, edits)?;
    let report = learner.report();
    let found =
        ["kind", "step", "function"].map(|field| report["location"][field].as_str().unwrap_or(""));
    assert_eq!(found, [kind, step, function], "{edits:?}: {report}");
    let changed = line_of(&learner, edits[edits.len() - 1].1.lines().next().unwrap());
    assert!(
        lines(&report).contains(&changed) && lines(&report).len() <= most,
        "{edits:?}: {report}"
    );
    Some(report)
}

#[test]
fn each_wrong_step_is_found_with_its_code() {
    let cases: [(Edits, &str, &str, usize); 6] = [
        (&[("g.col > best.col", "(g.col + g.row) % 2")], "removed", "bfs", 40),
        (
            &[(
                "for (int c = 0; c < n; c++)\n        for (int r = n - 2",
                "for (int c = 1; c < n; c++)\n        for (int r = n - 2",
            )],
            "fallen",
            "gravity",
            14,
        ),
        (&[("a[c][n - 1 - r]", "a[n - 1 - c][r]")], "rotated", "rotate", 14),
        (
            &[("rotate();\n        gravity();", "rotate(); if (n > 99) gravity();")],
            "settled",
            "main",
            14,
        ),
        (&[("best.size * best.size", "best.size * best.size + (n > 2)")], "", "main", 16),
        // Of two faults, the first in the game is shown.
        (
            &[("a[c][n - 1 - r]", "a[c][r]"), ("i < best.size; i++", "i + 1 < best.size; i++")],
            "removed",
            "bfs",
            40,
        ),
    ];
    for (edits, step, function, most) in cases {
        let Some(report) = assert_located("shark/bfs.c", edits, ["step", step, function], most)
        else {
            return;
        };
        let location = &report["location"];
        let Some(input) = location["input"].as_str() else { continue };
        let traced = gridjudge(["trace", "shark", "--format", "json"]).feed(input).exits(0).out;
        let turn = location["turn"].as_u64().unwrap() as usize;
        assert_eq!(
            location["expected"],
            serde_json::from_str::<Value>(&traced).unwrap()["turns"][turn - 1][step]
        );
        assert_ne!(location["found"], location["expected"]);
    }
}

#[test]
fn other_languages_and_habits_are_watched_too() {
    let habits = [
        ("print(score)", "print('#1', score)"),
        ("input = ", "sys.stdin = open('in.txt')\ninput = "),
    ];
    let edits = [habits[0], habits[1], ("zip(*board)][::-1]", "zip(*board)][::1]")];
    assert_located("shark/sorted.py", &edits, ["step", "rotated", ""], 9);
    assert_located(
        "shark/Main.java",
        &[("if (block == -1) to = r;", "if (block == 0) to = r;")],
        ["step", "fallen", "fall"],
        14,
    );
    assert_located(
        "shark/stack.cpp",
        &[("board.at[n - y - 1][x]", "board.at[y][n - x - 1]")],
        ["step", "rotated", "main"],
        14,
    );
    assert_located(
        "robot-vacuum/learner.c",
        &[("(d + 3) % 4", "(d + 1) % 4")],
        ["step", "moved", "main"],
        25,
    );
    assert_located(
        "fishing-king/learner.c",
        &[("next[r][c].z < s.z", "!next[r][c].z")],
        ["step", "swum", "swim"],
        25,
    );
}

#[test]
fn a_wrong_choice_is_told_with_its_tie_break() {
    let Some(learner) = Learner::edited("shark/bfs.c", &[("g.row > best.row", "g.row < best.row")])
    else {
        return;
    };
    let out = learner.check().env("COLUMNS", "999").exits(1).out;
    assert_has(&out, "same size, same rainbows, larger anchor row");
    assert_has(&out, &format!("bfs.c:{}  in bfs()", line_of(&learner, "void bfs")));
}

#[test]
fn the_watched_board_decides_between_twins() {
    let cases: [(Edits, &str); 3] = [
        (&[("gravity();", ";")], "nothing-falls"),
        (&[("[best.c[i]] = EMPTY", "[best.c[i]] = -1")], "removed-become-black"),
        // Gravity is right, but on a copy that is never stored.
        (
            &[(
                "void gravity(void) {",
                "void gravity(void) { int b[20][20]; memcpy(b, a, sizeof a); int (*a)[20] = b;",
            )],
            "nothing-falls",
        ),
    ];
    for (edits, id) in cases {
        let Some(learner) = Learner::edited("shark/bfs.c", edits) else { return };
        let report = learner.report();
        assert_eq!(
            [&report["mistakes"], &report["alternatives"]],
            [&json!([id]), &json!([])],
            "{report}"
        );
    }
}

#[test]
fn a_name_that_the_board_contradicts_is_dropped() {
    // Its gravity renames the colours instead, which gives the answers of `nothing-falls`.
    let edits = [(
        "gravity();\n        rotate();\n        gravity();",
        "for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) if (a[r][c] > 0) a[r][c] = a[r][c] % m + 1;\nrotate();",
    )];
    let Some(learner) = Learner::edited("shark/bfs.c", &edits) else { return };
    let report = learner.report();
    assert_eq!(
        [&report["mistakes"], &report["location"]["kind"]],
        [&json!([]), &json!("step")],
        "{report}"
    );
}

#[test]
fn a_crash_is_at_the_innermost_line_of_the_users_file() {
    let programs = [
        (
            "gcc",
            "a.c",
            "int *p;\nint f(void) {\n  return *p;\n}\nint main(void) { return f(); }",
            "f",
        ),
        (
            "g++",
            "a.cpp",
            "#include <vector>\nint f() {\n  return std::vector<int>().at(1);\n}\nint main() { f(); }",
            "f",
        ),
        (
            "javac",
            "A.java",
            "class A {\n  static void f() {\n    Integer.parseInt(\"x\");\n  }\n  public static void main(String[] a) { f(); } }",
            "f",
        ),
        ("python3", "a b.py", "import json\ndef f():\n  json.loads('')\nf()", "f"),
        ("node", "a.js", "const a = null\nfunction f() {\n  return a.x\n}\nf()", "f"),
        ("kotlinc", "a.kt", "\nfun f() {\n  \"x\".toInt()\n}\nfun main() { f() }", ""),
        ("rustc", "a.rs", "\nfn f() {\n  \"x\".parse::<u8>().unwrap();\n}\nfn main() { f() }", ""),
    ];
    for (_, name, text, function) in
        programs.into_iter().filter(|(tool, ..)| installed(&[tool]).is_some())
    {
        let scratch = Scratch::new();
        let report =
            report(gridjudge(["check", "--problem", "shark"]).arg(scratch.write(name, text)));
        let location = &report["location"];
        assert_eq!(
            [&location["kind"], &location["lines"]],
            [&json!("crash"), &json!([3])],
            "{name}: {report}"
        );
        assert_eq!(location["function"].as_str().unwrap_or(""), function);
        assert!(!report["message"].to_string().contains("Main."), "{report}");
    }
}

#[test]
fn a_full_stack_is_called_a_recursion_that_is_too_deep() {
    let edits = [("input = ", "down = lambda n: n and down(n - 1)\ndown(5000)\ninput = ")];
    let Some(learner) = Learner::edited("shark/sorted.py", &edits) else { return };
    assert_has(&learner.check().exits(1).out, "Its recursion goes too deep here.");
}

#[test]
fn an_endless_loop_is_shown_with_what_its_boards_share() {
    let edits = [(
        "seen[nr][nc] = 1;",
        "seen[nr][nc] = 1;\nfor (volatile int x = a[r][c]; x == 0 && a[nr][nc] == 0;)\n{}",
    )];
    let Some(learner) = Learner::edited("shark/bfs.c", &edits) else { return };
    let out = learner.check().args(["--time-limit", "0.3"]).env("COLUMNS", "999").exits(1).out;
    assert_has(&out, "endless loop");
    assert_has(&out, &format!("bfs.c:{}  in bfs()", line_of(&learner, "volatile")));
    assert_has(&out, "only when two rainbows are side by side");
    assert_has(&out, "\n\nIts answers were right");
}

#[test]
fn a_slow_program_hears_its_time_and_its_busiest_line() {
    let edits = [(
        "int best = 0;\n    scanf(\"%d %d\", &n, &m);",
        "int best = 0; scanf(\"%d %d\", &n, &m);\nfor (volatile int x = n * m; x > 100000;) {}",
    )];
    let Some(learner) = Learner::edited("tetromino/table.c", &edits) else { return };
    let out = learner.check().args(["--time-limit", "0.2"]).exits(1).out;
    assert_has(&out, "Given 0.6 s, against a limit of 0.2 s");
    assert_has(&out, &format!("table.c:{}", line_of(&learner, "volatile")));
}

#[test]
fn an_overrun_outranks_what_follows_and_is_a_hint_where_nothing_does() {
    assert_located(
        "shark/bfs.c",
        &[("tmp[r][c] = a[c][n - 1 - r]", "tmp[r][c] = a[c][-r]")],
        ["undefined", "", "rotate"],
        1,
    );
    let harmless = ("int score = 0;", "int score = 0; volatile int corner = seen[0][n];");
    let Some(learner) = Learner::edited("shark/bfs.c", &[harmless]) else { return };
    assert_has(
        &learner.check().env("COLUMNS", "999").exits(0).out,
        &format!("bfs.c:{}: index 20 is outside", line_of(&learner, "corner")),
    );

    let everywhere = ("int score = 0;", "int score = 0; volatile int corner = seen[1][n - n - 1];");
    let report = assert_located(
        "shark/bfs.c",
        &[everywhere, ("a[c][n - 1 - r]", "a[c][r]")],
        ["step", "rotated", "rotate"],
        14,
    );
    assert_eq!(report.unwrap()["hints"], json!(["undefined-behaviour"]));
}

#[test]
fn a_program_that_cannot_be_watched_is_told_why_and_keeps_its_verdict() {
    // The tracer's own name is taken, so the second build fails.
    let edits = [crate::check::STAYS_VISITED, ("int n, m,", "int gj_at, n, m,")];
    let Some(learner) = Learner::edited("shark/bfs.c", &edits) else { return };
    let out = learner.check().exits(1).out;
    assert_has(&out, "No line is shown: its code couldn't be built for watching");
    assert_has(&out, "Mistake: rainbow-stays-visited");
    assert_has(&out, "The games part in turn 1");
}

#[test]
fn a_board_that_reads_as_the_right_one_is_no_wrong_step() {
    let Some(learner) = Learner::edited("snake/stamps.c", &[]) else { return };
    assert_has(&learner.check().exits(1).out, "No line is shown: none of its arrays");
}

#[test]
fn a_blank_array_is_not_taken_for_an_empty_board() {
    let edits = [("answer += best", "answer += 1")];
    assert_located("baby-shark/learner.c", &edits, ["step", "", "main"], 14);
}

#[test]
fn a_board_in_the_programs_own_codes_is_seen_whole() {
    let edits = [("= 1;", "= 5;"), ("!= 1", "!= 5"), (r#"\n", t)"#, r#"\n", t + 1)"#)];
    assert_located("snake/learner.c", &edits, ["step", "", "main"], 6);
    let Some(learner) = Learner::edited("snake/learner.c", &edits) else { return };
    assert_has(&learner.check().exits(1).out, "Your board `board` is right at every step");
}

#[test]
fn a_step_that_is_left_out_is_shown_in_the_game_with_its_input() {
    let edits = [("nc >= m", "nc >= n")];
    let Some(learner) = Learner::edited("dice/learner.c", &edits) else { return };
    let out = learner.check().exits(1).out;
    assert_has(&out, learner.report()["location"]["input"].as_str().unwrap());
    let title = out.lines().find(|line| line.ends_with("the wrong step")).unwrap();
    let game = line_of(&learner, "i < k")..=line_of(&learner, "nc >= n");
    assert!(game.into_iter().any(|line| title.contains(&format!(".c:{line} "))), "{out}");
}

#[test]
fn a_mistake_that_explains_most_answers_is_only_a_guess() {
    let edits = [("a[c][n - 1 - r]", "a[n - 1 - c][r]"), ("int score = 0;", "int score = n == 7;")];
    let Some(learner) = Learner::edited("shark/bfs.c", &edits) else { return };
    assert_eq!(learner.report()["mistakes"], json!([]));
    assert_has(&learner.check().exits(1).out, "A guess only: `rotates-clockwise`");
}
