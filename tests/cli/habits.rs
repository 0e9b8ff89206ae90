//! The verdict stays the online judge's, and the logic behind a habit is judged in full.

use serde_json::{Value, json};

use crate::check::STAYS_VISITED;
use crate::learner::{Edits, Learner, report};
use crate::support::{Run, Scratch, assert_has, gridjudge, installed};

const START: &str = "int main(void) {";
const ANSWER: &str = r#"printf("%d\n", score);"#;

/// Edits to shark/bfs.c, with the verdict and the hints that they earn.
const HABITS: [(Edits, &str, &[&str]); 13] = [
    (&[("rotate();\n", r#"rotate(); printf("%d\n", score);"#)], "wrong-answer", &["extra-output"]),
    (&[(ANSWER, r#"printf("score = %d\n", score);"#)], "wrong-answer", &["extra-output"]),
    (&[(ANSWER, r##"printf("#1 %d\n", score);"##)], "wrong-answer", &["extra-output"]),
    (
        &[(ANSWER, r#"printf("%d\n%d %d\n", score, n, a[0][0]);"#)],
        "wrong-answer",
        &["extra-output"],
    ),
    (
        &[
            ("rotate();\n", r#"rotate(); printf("took %d\n", best.size);"#),
            (ANSWER, r#"printf("총 %d점\n", score); while (n--) printf("%d ", a[n][0]);"#),
        ],
        "wrong-answer",
        &["extra-output"],
    ),
    (
        &[(START, r#"int main(void) { freopen("C:\\ps\\in.txt", "r", stdin);"#)],
        "wrong-answer",
        &["reads-a-file"],
    ),
    (
        &[(START, r#"int main(void) { freopen("out.txt", "w", stdout);"#)],
        "wrong-answer",
        &["writes-a-file"],
    ),
    (&[("return 0;\n}", "return 1;\n}")], "runtime-error", &["exit-status"]),
    (
        &[("return 0;\n}", "return score + 1 < 99 ? score + 1 : 7;\n}")],
        "runtime-error",
        &["exit-status"],
    ),
    (
        &[("return 0;\n}", "fflush(stdout); __builtin_trap();\n}")],
        "runtime-error",
        &["exit-status"],
    ),
    (&[(START, r#"int main(void) { scanf("%d", &n);"#)], "wrong-answer", &["test-count"]),
    (
        &[
            (START, r#"int main(void) { int t; scanf("%d", &t); for (int k = 1; k <= t; k++) {"#),
            (ANSWER, r##"printf("#%d %d\n", k, score); }"##),
        ],
        "wrong-answer",
        &["test-count"],
    ),
    (
        &[
            (
                START,
                r#"int main(void) { freopen("../입력.txt", "r", stdin); freopen("o.txt", "w", stdout); scanf("%d", &n);"#,
            ),
            (ANSWER, r##"printf("%d by %d\n#1 %d\n", n, n, score);"##),
            ("return 0;\n}", "return 3;\n}"),
        ],
        "runtime-error",
        &["reads-a-file", "test-count", "writes-a-file", "extra-output", "exit-status"],
    ),
];

fn summary(report: &Value) -> Value {
    json!([report["verdict"], report["hints"], report["logic"]["verdict"], report["mistakes"]])
}

#[test]
fn right_and_wrong_logic_is_seen_through_each_habit() {
    for (edits, verdict, hints) in HABITS {
        let Some(right) = Learner::edited("shark/bfs.c", edits) else { return };
        assert_eq!(summary(&right.report()), json!([verdict, hints, "accepted", []]), "{edits:?}");
        let wrong =
            Learner::edited("shark/bfs.c", &[edits, &[STAYS_VISITED]].concat()).unwrap().report();
        let expected = json!([verdict, hints, "wrong-answer", ["rainbow-stays-visited"]]);
        assert_eq!(summary(&wrong), expected, "{edits:?}");
        assert_eq!(wrong["logic"]["counterexample"]["output"], "8", "{edits:?}");
    }
}

#[test]
fn the_text_leads_with_the_logic() {
    let Some(right) = Learner::edited("shark/bfs.c", HABITS[1].0) else { return };
    assert_has(&right.check().exits(1).out, "Your logic is right; remove this before you submit");
    let wrong = Learner::edited("shark/bfs.c", &[HABITS[1].0[0], STAYS_VISITED]).unwrap();
    let out = wrong.check().exits(1).out;
    assert!(out.find("Expected 9").unwrap() < out.find("prints more than the answer").unwrap());
}

#[test]
fn a_right_number_among_the_prints_does_not_excuse_a_wrong_answer() {
    let edits = [
        ("rotate();\n", r#"rotate(); printf("%d\n", score);"#),
        (ANSWER, r#"printf("%d\n", score + (n > 4));"#),
    ];
    let Some(learner) = Learner::edited("shark/bfs.c", &edits) else { return };
    assert_eq!(learner.report()["logic"]["verdict"], "wrong-answer");
}

#[test]
fn a_right_running_total_does_not_excuse_the_last_line() {
    for (total, answer) in [
        (r#"printf("%d\n", ++t);"#, r#"printf("%d\n", t - 1);"#),
        (r#"printf("t = %d\n", ++t);"#, r#"printf("%d\n", t + (n > 9));"#),
    ] {
        let edits = [(r#"printf("%d\n", t);"#, answer), ("t++;", total)];
        let Some(learner) = Learner::edited("snake/learner.c", &edits) else { return };
        assert_eq!(learner.report()["logic"]["verdict"], "wrong-answer", "{answer}");
    }
}

#[test]
fn bare_prints_among_the_lines_of_an_answer_are_set_aside() {
    let rows = r#"y = nc; for (int r = 0; r < n * m; r++) printf("%d%c", board[r / m][r % m], r % m + 1 < m ? 32 : 10);"#;
    let wrong = ("roll(4, 5)", "roll(5, 4)");
    let cases: [(Edits, &str); 3] = [
        (&[("y = nc;", r#"y = nc; printf("%d\n", d);"#)], "accepted"),
        (&[("y = nc;", rows)], "accepted"),
        (&[("y = nc;", rows), wrong], "wrong-answer"),
    ];
    for (edits, logic) in cases {
        let Some(learner) = Learner::edited("dice/learner.c", edits) else { return };
        let report = learner.report();
        let found = json!([report["hints"], report["logic"]["verdict"]]);
        assert_eq!(found, json!([["extra-output"], logic]), "{edits:?}: {report}");
    }
}

#[test]
fn what_is_no_habit_has_no_logic_of_its_own() {
    let guarded = (START, r#"int main(void) { if (n) freopen("input.txt", "r", stdin);"#);
    let cases: [Edits; 5] = [
        &[guarded],
        &[guarded, STAYS_VISITED],
        &[(ANSWER, r#"printf("%d.0\n", score);"#)],
        &[("int score = 0;", "if (n > 1) __builtin_trap(); int score = 0;")],
        &[("int score = 0;", "if (n > 3) return 1; int score = 0;")],
    ];
    for edits in cases {
        let Some(learner) = Learner::edited("shark/bfs.c", edits) else { return };
        let report = learner.report();
        assert_eq!([&report["logic"], &report["hints"]], [&Value::Null, &json!([])], "{edits:?}");
    }
}

#[test]
fn a_count_of_cases_is_seen_even_if_no_answer_is_right() {
    let Some(_) = installed(&["python3", "py"]) else { return };
    let program = "for case in range(int(input())):\n    n, m = map(int, input().split())\n    print('#1', n * m + 4001)\n";
    let scratch = Scratch::new();
    let report = report(gridjudge(["check"]).arg(scratch.write("14500.py", program)));
    assert_eq!(report["hints"], json!(["test-count"]));
    assert_eq!(report["logic"]["counterexample"]["output"], "4017");
}

#[test]
fn files_are_redirected_in_every_language_and_none_outside_the_run_is_touched() {
    let outside = Scratch::new();
    let [input, output] = ["입력.txt", "out.txt"].map(|name| outside.write(name, "4 4 mine"));
    let cases: [(&str, Edits, &str); 7] = [
        (
            "tetromino/table.c",
            &[(START, r#"int main(void) { freopen(IN, "r", stdin); freopen(OUT, "w", stdout);"#)],
            "c",
        ),
        (
            "shark/stack.cpp",
            &[(
                "int main() {",
                r#"int main() { const char* p = IN; freopen(p, "r", stdin); freopen(OUT, "w", stdout);"#,
            )],
            "cpp",
        ),
        (
            "shark/sorted.py",
            &[("input = ", "sys.stdin = open(IN)\nsys.stdout = open(OUT, 'w')\ninput = ")],
            "python",
        ),
        (
            "shark/Main.java",
            &[(
                "Scanner in",
                "System.setIn(new java.io.FileInputStream(IN)); System.setOut(new java.io.PrintStream(new java.io.File(OUT))); Scanner in",
            )],
            "java",
        ),
        (
            "tetromino/plus.js",
            &[
                ("\"/dev/stdin\"", "IN"),
                ("console.log(best)", "require('fs').writeFileSync(OUT, `${best}`)"),
            ],
            "javascript",
        ),
        (
            "tetromino/Main.kt",
            &[(
                "fun main() {",
                "fun main() { System.setIn(java.io.File(IN).inputStream()); System.setOut(java.io.PrintStream(OUT))",
            )],
            "kotlin",
        ),
        (
            "tetromino/masks.rs",
            &[
                ("std::io::stdin()", "std::fs::File::open(IN).unwrap()"),
                (r#"println!("{best}")"#, "std::fs::write(OUT, best.to_string()).unwrap()"),
            ],
            "rust",
        ),
    ];
    for (program, edits, language) in cases {
        let Some(learner) = Learner::edited(program, edits) else { continue };
        let path = |path: &std::path::Path| format!("{:?}", path.to_str().unwrap());
        let text = [("(IN", &input), ("= IN", &input), ("(OUT", &output)].iter().fold(
            learner.text.clone(),
            |text, (old, file)| {
                text.replace(
                    old,
                    &(old.trim_end_matches(char::is_uppercase).to_owned() + &path(file)),
                )
            },
        );
        let name = learner.path.file_name().unwrap().to_str().unwrap().to_owned();
        let report = report(learner.saved_as(&name, text).check().args(["--time-limit", "30"]));
        assert_eq!(
            report["hints"],
            json!(["reads-a-file", "writes-a-file"]),
            "{language}: {report}"
        );
        assert_eq!(report["logic"]["verdict"], "accepted", "{language}: {report}");
        assert_eq!(std::fs::read_to_string(&output).unwrap(), "4 4 mine");
    }
}

#[test]
fn right_numbers_in_the_wrong_layout_are_a_wrong_answer() {
    let wrong = ("roll(4, 5)", "roll(5, 4)");
    let cases: [(Edits, Value); 5] = [
        (&[(r#""%d\n""#, r#""%d  \r\n""#)], json!(["accepted", [], null])),
        (&[(r#""%d\n""#, r#""%d ""#)], json!(["wrong-answer", ["output-layout"], "accepted"])),
        (&[(r#""%d\n""#, r#""\n%d""#)], json!(["wrong-answer", ["output-layout"], "accepted"])),
        (&[(r#""%d\n""#, r#"" %d\n""#)], json!(["wrong-answer", ["output-layout"], "accepted"])),
        (
            &[(r#""%d\n""#, r#""%d ""#), wrong],
            json!(["wrong-answer", ["output-layout"], "wrong-answer"]),
        ),
    ];
    for (edits, expected) in cases {
        let Some(learner) = Learner::edited("dice/learner.c", edits) else { return };
        let report = learner.report();
        let found = json!([report["verdict"], report["hints"], report["logic"]["verdict"]]);
        assert_eq!(found, expected, "{edits:?}");
    }
}

#[test]
fn state_that_leaks_between_cases_is_found() {
    for answer in [r##"printf("#%d %d\n", k, score); }"##, r#"printf("%d\n", score); }"#] {
        let edits = [
            (START, r#"int main(void) { int t; scanf("%d", &t); for (int k = 1; k <= t; k++) {"#),
            ("int score = 0;", "static int score;"),
            (ANSWER, answer),
        ];
        let Some(learner) = Learner::edited("shark/bfs.c", &edits) else { return };
        let out = learner.check().args(["--format", "json"]).exits(1).out;
        let report: Value = serde_json::from_str(&out).unwrap();
        assert_eq!(report["hints"], json!(["test-count", "state-leaks"]));
        let input = report["logic"]["counterexample"]["input"].as_str().unwrap();
        assert!(input.starts_with("2\n") && input.len() < 40, "{input}");
        assert_has(&learner.check().args(["--format", "html"]).exits(1).out, "right alone");
    }
}

#[test]
fn a_line_that_only_shifts_the_input_is_no_count_of_cases() {
    let Some(_) = installed(&["python3", "py"]) else { return };
    // One number more, and it no longer crashes, and its answers depend on the board.
    let program = "n, m, *a = map(int, open(0).read().split())\nprint(sum(a) + a[n * m])\n";
    let scratch = Scratch::new();
    let report = report(gridjudge(["check"]).arg(scratch.write("14500.py", program)));
    assert_eq!(json!([report["verdict"], report["hints"]]), json!(["runtime-error", []]));
}
