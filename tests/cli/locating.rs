//! What the fixtures don't say of a location: its JSON, and crashes in every language.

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
fn the_json_of_a_wrong_step_agrees_with_the_trace() {
    let edits = [("a[c][n - 1 - r]", "a[n - 1 - c][r]")];
    let Some(report) = assert_located("shark/bfs.c", &edits, ["step", "rotated", "rotate"], 14)
    else {
        return;
    };
    let location = &report["location"];
    let input = location["input"].as_str().unwrap();
    let traced = gridjudge(["trace", "shark", "--format", "json"]).feed(input).exits(0).out;
    let traced: Value = serde_json::from_str(&traced).unwrap();
    let turn = location["turn"].as_u64().unwrap() as usize;
    assert_eq!(location["expected"], traced["turns"][turn - 1]["rotated"]);
    assert_ne!(location["found"], location["expected"]);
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
fn an_overrun_that_does_no_harm_is_a_hint() {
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
