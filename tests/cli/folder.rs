//! A study group's folder, with everything else that such a folder holds.

use std::process::Command;

use serde_json::Value;

use crate::support::{Run, Scratch, assert_has, gridjudge, installed};

const RIGHT: &str = include_str!("../programs/shark/walls.c");

fn check(study: &Scratch, arguments: &[&str]) -> Command {
    let mut command = gridjudge(["check"]);
    command.args(arguments).current_dir(study.root()).env("COLUMNS", "500");
    command
}

/// What a check that finds nothing to judge says of the files.
#[track_caller]
fn all_skipped(study: &Scratch, arguments: &[&str]) -> String {
    let ran = check(study, arguments).exits(2);
    assert_has(&ran.err, "nothing to judge");
    ran.out
}

/// Each line as its source, its verdict and any reason for skipping it.
fn results(json: &str) -> Vec<String> {
    let lines: Vec<Value> = json.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut results = Vec::new();
    for line in &lines {
        assert!(line.as_object().unwrap().keys().eq(lines[0].as_object().unwrap().keys()));
        let words = ["source", "verdict", "reason"].iter().filter_map(|field| line[field].as_str());
        results.push(words.collect::<Vec<_>>().join(" ").replace('\\', "/"));
    }
    results
}

#[test]
fn what_is_not_for_us_is_named_and_never_run() {
    let (Some(_), Some(_)) = (installed(&["gcc"]), installed(&["python3"])) else { return };
    let study = Scratch::new();
    let telltale = format!("import os; os.mkdir({:?})\n", study.path("ran"));
    study.write("2022/1214/a.c", RIGHT);
    study.write("update_readme.py", &telltale);
    study.write("env/pyvenv.cfg", "");
    for name in ["1000.py", "19237_shark.py", "env/lib/a.py", "venv/a.py", "old/shark.py"] {
        study.write(name, format!("{telltale}input()"));
    }
    study.write("echo.py", "print(input())");
    study.write("21609.go", "package main");

    let ran = check(&study, &[".", "--exclude", "old/", "--format", "json"]).exits(0);
    assert_eq!(
        results(&ran.out),
        [
            "./2022/1214/a.c accepted",
            "./1000.py skipped other-problem",
            "./19237_shark.py skipped other-problem",
            "./update_readme.py skipped no-input",
            "./env/lib/a.py skipped installed",
            "./venv/a.py skipped installed",
            "./echo.py skipped unknown-problem",
            "./21609.go skipped other-language",
        ]
    );
    assert_has(&ran.err, "Skipped 7 files: 2 for another problem, 1 reading no input, ");
    assert!(!study.path("ran").exists());
}

#[test]
fn a_solution_that_does_not_compile_fails_though_its_problem_is_unknown() {
    let (Some(_), Some(_)) = (installed(&["gcc"]), installed(&["python3"])) else { return };
    let study = Scratch::new();
    study.write("kim/solution.c", RIGHT);
    study.write("lee/mine.py", "n = int(input()");
    study.write("park/solution.py", "def play(:");
    study.write("21609/choi.c", "int main() { int n = ; }");
    // Neither a script for Python 2 nor a file without `main` is a solution.
    study.write("stats.py", "print 'solved'");
    study.write("21609/queue.c", "int head, tail;");

    assert_eq!(
        results(&check(&study, &[".", "--format", "json"]).exits(1).out),
        [
            "./21609/choi.c compile-error",
            "./kim/solution.c accepted",
            "./lee/mine.py compile-error",
            "./park/solution.py compile-error",
            "./21609/queue.c skipped no-input",
            "./stats.py skipped no-input",
        ]
    );
    for format in ["text", "markdown", "html"] {
        let out = check(&study, &["lee", "park", "--format", format]).exits(1).out;
        assert_has(&out, "If this is no solution, leave it out with --exclude");
        match format {
            "markdown" => assert_has(&out, "| <code>park</code> | ❌ Compile error (Python) |"),
            "html" => assert_has(&out, "<td><p>SyntaxError: "),
            _ => assert_has(&out, "2 of 2 failed"),
        }
    }
}

#[test]
fn a_large_environment_is_named_in_full_only_in_json() {
    let study = Scratch::new();
    for index in 0..25 {
        study.write(&format!("venv/{index}.py"), "");
    }
    assert_has(&all_skipped(&study, &["."]), "... and 15 more");
    assert_eq!(results(&all_skipped(&study, &[".", "--format", "json"])).len(), 25);
}

#[test]
fn every_format_names_what_was_not_judged() {
    let study = Scratch::new();
    study.write("21609.c", RIGHT);
    study.write("21609.py", "input()");
    study.write("1000.py", "input()");
    for format in ["text", "markdown", "html", "json"] {
        let out = check(&study, &[".", "--format", format]).env("PATH", "").exits(2).out;
        assert_has(&out, if format == "json" { "not-judged" } else { "Not judged" });
        for part in ["21609.c", "21609.py", "on the PATH", "1000.py", "gives another problem"] {
            assert_has(&out, part);
        }
    }
}

#[test]
fn a_file_for_another_problem_gets_a_verdict_only_on_request() {
    let Some(_) = installed(&["gcc"]) else { return };
    let study = Scratch::new();
    study.write("19237/shark.c", RIGHT);
    assert_has(&check(&study, &["19237/shark.c"]).refusal(), "problem `19237`");
    assert_has(&all_skipped(&study, &["."]), "shark.c");
    assert_has(&all_skipped(&study, &[".", "--problem", "shark"]), "1 for another problem");
    for named in ["19237", "19237/shark.c"] {
        check(&study, &[named, "--problem", "shark"]).exits(0);
    }
}

#[test]
fn exclusions_match_names_and_ends_of_paths() {
    let study = Scratch::new();
    study.write("1000.py", "");
    study.write("week1/[1001] a/b.py", "");
    for glob in ["week1", "./week1/", "week[1-3]/*", "b.*", "**/b.py", "[1001] a"] {
        assert_has(&all_skipped(&study, &[".", "--exclude", glob]), "Skipped 1 file:");
    }
    assert_has(&all_skipped(&study, &[".", "--exclude", "week"]), "Skipped 2 files:");
    assert_has(&check(&study, &[".", "--exclude", "[a"]).refusal(), "--exclude");
}

#[test]
fn a_neighbouring_number_is_no_slip() {
    assert!(!gridjudge(["solve", "21610"]).refusal().contains("Did you mean"));
    assert_has(&gridjudge(["solve", "21690"]).refusal(), "Did you mean `shark`");
}
