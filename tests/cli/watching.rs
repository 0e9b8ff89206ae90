//! `check --watch`, and the command that leads to it.

use std::fs::{self, File};
use std::process::Command;

use crate::check::STAYS_VISITED;
use crate::learner::Learner;
use crate::support::{Run, Scratch, assert_has, eventually, gridjudge};

#[test]
fn each_save_is_checked_with_the_last_counterexample_first() {
    let Some(learner) = Learner::edited("shark/bfs.c", &[STAYS_VISITED]) else { return };
    let (scratch, temporary) = (&learner.scratch, Scratch::new());
    let (log, board) = (scratch.path("log"), scratch.path("board.txt"));
    let file = File::create(&log).unwrap();
    let mut check = learner.check();
    check.args(["--watch", "--time-limit", "999", "--save"]).arg(&board);
    check.env("TMPDIR", temporary.root()).stdout(file.try_clone().unwrap()).stderr(file);
    let mut judge = check.spawn().unwrap();

    let rounds = || {
        let log = fs::read_to_string(&log).unwrap();
        log.split("Waiting for").map(String::from).collect::<Vec<_>>()
    };
    let round = |number: usize| {
        eventually(|| rounds().len() > number);
        rounds().remove(number - 1)
    };
    let save = |text: &str| fs::rename(scratch.write("swap", text), &learner.path).unwrap();
    let right = learner.text.replace(STAYS_VISITED.1, STAYS_VISITED.0);

    assert_has(&round(1), "rainbow-stays-visited");
    let first = fs::read_to_string(&board).unwrap();
    fs::write(&learner.path, learner.text.clone() + "\n").unwrap();
    assert_has(&round(2), "Still wrong on the last counterexample");

    // This round would never end.
    save("#include <stdlib.h>\nint main() { system(\"touch started; sleep 999\"); }");
    eventually(|| {
        let found = Command::new("find").arg(temporary.root()).args(["-name", "started"]).output();
        !found.unwrap().stdout.is_empty()
    });
    save(&right.replace("a[c][n - 1 - r]", "a[n - 1 - c][r]"));
    assert_has(&round(3), "passes now");
    assert_has(&round(3), "rotates-clockwise");
    assert_ne!(fs::read_to_string(&board).unwrap(), first);

    fs::write(&board, "mine").unwrap();
    save(&learner.text);
    assert_has(&round(4), "--force");
    assert_eq!(fs::read_to_string(&board).unwrap(), "mine");
    save(&right);
    assert_has(&round(5), "Accepted");

    Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).exits(0);
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    temporary.assert_nothing_is_left();
}

#[test]
fn only_one_file_that_exists_is_watched() {
    assert_has(&gridjudge(["check", "tests/programs/shark", "--watch"]).refusal(), "one source");
    assert_has(&gridjudge(["check", "none.py", "--watch"]).refusal(), "no such file");
}

#[test]
fn a_report_ends_with_a_command_that_a_shell_reads_back() {
    let Some(learner) = Learner::edited("shark/bfs.c", &[]) else { return };
    let learner = learner.saved_as("it's $(a) 상어.c", "(");
    let out = learner.check().args(["--seed", "3"]).exits(1).out;
    let script = format!("printf '%s\\n' {}", out.lines().last().unwrap());
    let path = learner.path.to_str().unwrap();
    assert_eq!(
        Command::new("sh").args(["-c", &script]).exits(0).out.lines().collect::<Vec<_>>(),
        ["gridjudge", "check", path, "--watch", "--problem", "shark", "--seed", "3"]
    );
}
