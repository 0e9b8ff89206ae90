use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::learner::{Edits, Learner, header, report};
use crate::support::{Run, Scratch, assert_has, gridjudge, installed};

pub const STAYS_VISITED: (&str, &str) = ("== 0) seen[g.r[i]][g.c[i]] = 0;", "== 0) {}");

fn assert_marked_verdicts(folder: &str) {
    for entry in fs::read_dir(format!("tests/programs/{folder}")).unwrap() {
        let name = format!("{folder}/{}", entry.unwrap().file_name().display());
        let Some(learner) = Learner::edited(&name, &[]) else { continue };
        // A busy machine must not fail a right program.
        let patience = if learner.marked_verdict() == "accepted" { "30" } else { "1" };
        let report = report(learner.check().args(["--time-limit", patience]));
        assert_eq!(report["verdict"], learner.marked_verdict(), "{name}: {report}");
        assert_eq!(report["hints"], json!([]), "{name}");
        assert_eq!(fs::read_dir(learner.scratch.root()).unwrap().count(), 1, "{name} has company");
    }
}

#[test]
fn shark_programs_get_their_marked_verdicts() {
    assert_marked_verdicts("shark");
}

#[test]
fn other_programs_get_their_marked_verdicts() {
    let names = gridjudge::problems::all().iter().map(|problem| problem.name());
    names.filter(|name| !["shark", "colored-bomb"].contains(name)).for_each(assert_marked_verdicts);
}

#[test]
fn each_language_can_fail_to_build_crash_and_be_wrong() {
    let programs = [
        ("a.c", "#include <stdio.h>\nint main(void) { BODY; }", "return 3", "puts(\"7\")"),
        ("a.cpp", "#include <bits/stdc++.h>\nint main() { BODY; }", "throw 1", "std::cout << 7"),
        (
            "a.java",
            "class Main { public static void main(String[] a) { BODY; } }",
            "a[0] = null",
            "System.out.print(7)",
        ),
        ("a.py", "BODY", "[][0]", "print(7)"),
        ("a.js", "BODY", "null.x", "console.log(7)"),
        ("a.kt", "fun main() { BODY }", "error(1)", "println(7)"),
        ("a.rs", "fn main() { BODY }", "panic!()", "println!(\"7\")"),
    ];
    let tools = ["gcc", "g++", "javac", "python3", "node", "kotlinc", "rustc"];
    for ((name, frame, crash, wrong), _) in
        programs.into_iter().zip(tools).filter(|(_, tool)| installed(&[tool]).is_some())
    {
        for (body, verdict) in
            [("(", "compile-error"), (crash, "runtime-error"), (wrong, "wrong-answer")]
        {
            let scratch = Scratch::new();
            let report = report(
                gridjudge(["check", "--problem", "shark"])
                    .arg(scratch.write(name, frame.replace("BODY", body))),
            );
            assert_eq!(report["verdict"], verdict, "{name}: {report}");
            assert!(!report["message"].to_string().contains("gridjudge-"), "{report}");
        }
    }
}

#[test]
fn pypy_runs_when_asked_for() {
    let edits = [("import sys", "import sys, __pypy__")];
    let (Some(_), Some(learner)) =
        (installed(&["pypy3"]), Learner::edited("shark/sorted.py", &edits))
    else {
        return;
    };
    let report = report(learner.check().args(["--language", "pypy", "--time-limit", "30"]));
    assert_eq!((&report["verdict"], &report["language"]), (&json!("accepted"), &json!("pypy")));
}

#[test]
fn a_missing_compiler_says_what_to_install() {
    let mut check = gridjudge(["check", "tests/programs/shark/Main.java"]);
    assert_has(&check.env("PATH", "").refusal(), "Install a JDK");
}

#[test]
fn the_report_in_both_languages() {
    let Some(learner) = Learner::edited("shark/bfs.c", &[STAYS_VISITED]) else { return };
    for locale in ["en", "ko"] {
        let mut check = gridjudge(["check", "bfs.c", "--problem", "21609", "--locale", locale]);
        insta::assert_snapshot!(
            format!("report-{locale}"),
            check.current_dir(learner.scratch.root()).exits(1).out
        );
    }
}

#[test]
fn the_report_does_not_depend_on_the_jobs() {
    let Some(learner) =
        Learner::edited("shark/bfs.c", &[("k + 1 < n &&", "k + 1 < n && k < 5 &&")])
    else {
        return;
    };
    let [one, many] =
        ["1", "7"].map(|jobs| report(learner.check().args(["--seed", "5", "--jobs", jobs])));
    assert_eq!(one, many);
    assert_eq!((&one["seed"], header(&one).split(' ').next()), (&json!(5), Some("7")));
}

#[test]
fn runs_counts_every_start() {
    let scratch = Scratch::new();
    let tally = scratch.path("tally");
    let counting = r#"char *getenv(); FILE *f = fopen(getenv("TALLY"), "a"); fputc('x', f); fclose(f); int score = 0;"#;
    let Some(learner) =
        Learner::edited("shark/bfs.c", &[STAYS_VISITED, ("int score = 0;", counting)])
    else {
        return;
    };
    let mut check = gridjudge(["check", "--jobs", "1", "--format", "json", "--"]);
    let ran = check.arg(learner.built()).env("TALLY", &tally).exits(1);
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(report["runs"], fs::metadata(tally).unwrap().len());
}

#[test]
fn the_answers_tell_the_problem_or_the_user_is_asked() {
    for (program, edits) in [
        ("shark/bfs.c", &[STAYS_VISITED][..]),
        ("tetromino/walk.c", &[("            tee(y, x);", "")]),
    ] {
        let Some(learner) = Learner::edited(program, edits) else { return };
        assert_eq!(report(gridjudge(["check"]).arg(&learner.path))["problem"], learner.problem);
    }
    let Some(learner) = Learner::edited("misbehaving/never-reads.c", &[]) else { return };
    assert_has(&gridjudge(["check"]).arg(&learner.path).refusal(), "--problem");
}

fn itself(problem: &str, solving: &str) -> Command {
    gridjudge([
        "check",
        "--problem",
        problem,
        "--format",
        "json",
        "--",
        env!("CARGO_BIN_EXE_gridjudge"),
        "solve",
        solving,
    ])
}

#[test]
fn a_built_program_is_judged() {
    let report: Value = serde_json::from_str(&itself("tetromino", "14500").exits(0).out).unwrap();
    assert_eq!(
        [&report["source"], &report["language"], &report["counterexample"]],
        [&Value::Null; 3]
    );
    assert_has(
        &gridjudge(["check", "--problem", "shark", "--", "no-such-program"]).refusal(),
        "can't start",
    );
}

#[test]
fn the_two_games_are_recognised_as_each_other() {
    for (problem, other) in [("shark", "colored-bomb"), ("colored-bomb", "shark")] {
        let report: Value = serde_json::from_str(&itself(problem, other).exits(1).out).unwrap();
        assert_eq!(report["mistakes"], json!([format!("{other}-rules")]));
        let guessed = gridjudge([
            "check",
            "--format",
            "json",
            "--",
            env!("CARGO_BIN_EXE_gridjudge"),
            "solve",
            other,
        ])
        .exits(0);
        assert_has(&guessed.out, &format!(r#""problem":"{other}""#));
    }
}

#[test]
fn own_inputs_come_first_and_the_counterexample_is_saved() {
    let Some(learner) = Learner::edited(
        "tetromino/table.c",
        &[("best);", "best + (a[0][0] == 777 && a[0][1] == 778));")],
    ) else {
        return;
    };
    assert_eq!(learner.report()["verdict"], "accepted");
    let own = learner
        .scratch
        .write("own.txt", "5 4\r\n777,778,5,5\r\n".to_owned() + &"5 5 5 5\r\n".repeat(4));
    let saved = learner.scratch.path("saved.txt");
    let report = report(learner.check().arg("--input").arg(&own).arg("--save").arg(&saved));
    assert_eq!(report["counterexample"]["input"], "4 4\n777 778 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n");
    assert_eq!(report["counterexample"]["input"], fs::read_to_string(&saved).unwrap());

    assert_has(&learner.check().arg("--save").arg(&saved).refusal(), "--force");
    assert_has(
        &learner.check().arg("--force").arg("--save").arg(&learner.path).refusal(),
        "uses that file",
    );
    let unofficial = learner.scratch.write("small.txt", "2 2\n1 1\n1 1\n");
    assert_has(
        &learner.check().arg("--input").arg(unofficial).refusal(),
        "small.txt: line 1: N is 2",
    );
}

#[test]
fn crashes_and_hangs_shrink() {
    let cases: [(Edits, &str, usize); 2] = [
        (&[("g.rainbow++;", "if (++g.rainbow > 8) __builtin_trap();")], "runtime-error", 5),
        (&[("g.rainbow++;", "for (volatile int x = ++g.rainbow; x > 8;) {}")], "time-limit", 5),
    ];
    for (edits, verdict, smallest) in cases {
        let Some(learner) = Learner::edited("shark/bfs.c", edits) else { return };
        let report = report(learner.check().args(["--time-limit", "0.3"]));
        assert_eq!(report["verdict"], verdict);
        // Nine rainbows and a block fit in 4×4. Shrinking may stop one short of that.
        assert!(header(&report).split(' ').next().unwrap().parse::<usize>().unwrap() <= smallest);
    }
}

#[test]
fn a_slow_program_that_is_also_wrong_hears_that_it_is_wrong() {
    let edits = [
        ("&n, &m);", "&n, &m); for (volatile int x = n * m; x > 100000;) {}"),
        ("s < 19", "s < 18"),
    ];
    let Some(learner) = Learner::edited("tetromino/table.c", &edits) else { return };
    assert_eq!(learner.report()["verdict"], "wrong-answer");
}

#[test]
fn a_folder_gives_a_line_for_each_source() {
    let Some(wrong) = Learner::edited("shark/bfs.c", &[STAYS_VISITED]) else { return };
    let study = Scratch::new();
    study.write("21609/풀이.c", &wrong.text);
    study.write("21609/b.c", include_str!("../programs/shark/walls.c"));
    study.write("21609/notes.txt", "not a program");
    let check = |arguments: &[&str]| {
        gridjudge(["check", "21609"]).args(arguments).current_dir(study.root()).run()
    };
    let table = check(&[]);
    assert_eq!(table.status, 1);
    insta::assert_snapshot!("table", table.out.replace('\\', "/"));

    let lines = check(&["absent.c", "--format", "json"]);
    assert_eq!((lines.status, lines.out.lines().count()), (2, 3));
    assert_has(&lines.err, "absent.c");
}
