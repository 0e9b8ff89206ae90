//! A study group's folder, with everything else that such a folder holds.

use std::process::Command;

use crate::support::{Run, Scratch, assert_has, gridjudge, installed};

const RIGHT: &str = include_str!("../programs/shark/walls.c");

fn check(study: &Scratch, arguments: &[&str]) -> Command {
    let mut command = gridjudge(["check"]);
    command.args(arguments).current_dir(study.root()).env("COLUMNS", "500");
    command
}

#[test]
fn what_is_not_for_us_is_counted_and_never_run() {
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
    study.write("broken.py", "input(");

    let ran = check(&study, &[".", "--exclude", "old/", "--format", "json"]).exits(0);
    assert_eq!(ran.out.lines().count(), 1);
    assert_has(&ran.out, r#""problem":"shark""#);
    assert_has(
        &ran.err,
        "Skipped 7 files: 2 for another problem, 1 reading no input, \
         2 in a virtual environment or the like, 2 whose problem",
    );
    assert!(!study.path("ran").exists());
}

#[test]
fn text_and_page_tell_of_what_was_not_judged() {
    let study = Scratch::new();
    study.write("21609.c", RIGHT);
    study.write("21609.py", "input()");
    study.write("1000.py", "input()");
    for format in ["text", "html"] {
        let out = check(&study, &[".", "--format", format]).env("PATH", "").exits(2).out;
        for part in ["21609.c", "21609.py", "Not judged", "on the PATH", "Skipped 1 file: "] {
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
    assert_has(&check(&study, &["."]).refusal(), "nothing to judge. Skipped 1 file");
    assert_has(&check(&study, &[".", "--problem", "shark"]).refusal(), "1 for another problem");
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
        assert_has(&check(&study, &[".", "--exclude", glob]).refusal(), "Skipped 1 file:");
    }
    assert_has(&check(&study, &[".", "--exclude", "week"]).refusal(), "Skipped 2 files:");
    assert_has(&check(&study, &[".", "--exclude", "[a"]).refusal(), "--exclude");
}

#[test]
fn a_neighbouring_number_is_no_slip() {
    assert!(!gridjudge(["solve", "21610"]).refusal().contains("Did you mean"));
    assert_has(&gridjudge(["solve", "21690"]).refusal(), "Did you mean `shark`");
}
