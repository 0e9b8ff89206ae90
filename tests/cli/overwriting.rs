//! Where results go, and what is left behind.

use std::fs::{self, File};

use crate::support::{Run, Scratch, assert_has, gridjudge};

const BOARD: &str = "2 1\n1 1\n0 -1\n";

#[test]
fn the_file_on_standard_input_is_not_written_over() {
    let scratch = Scratch::new();
    let board = scratch.write("b.txt", BOARD);
    scratch.write("c.txt", BOARD);
    for command in [
        "trace shark -o b.txt --force",
        "trace shark c.txt --compare - -o b.txt --force",
        "check --input - -o b.txt --force -- a",
        "check --input - --save b.txt --force -- a",
    ] {
        let mut command = gridjudge(command.split(' '));
        command.current_dir(scratch.root()).stdin(File::open(&board).unwrap());
        assert_has(&command.refusal(), "uses that file");
        assert_eq!(fs::read_to_string(&board).unwrap(), BOARD);
    }
}

#[test]
fn a_format_that_is_never_written_is_refused() {
    let scratch = Scratch::new();
    let picture = scratch.path("x.PNG");
    assert_has(&gridjudge(["trace", "shark", "-o"]).arg(&picture).feed(BOARD).refusal(), ".html");
    assert!(!picture.exists());
}

#[cfg(unix)]
mod unix {
    use std::process::Command;

    use super::*;

    /// Judges a shell script, whose parent is the judge.
    fn check(scratch: &Scratch, options: &[&str], script: &str) -> Command {
        let mut command = gridjudge(["check", "--problem", "shark"]);
        command.args(options).args(["--", "sh", "-c", script]).current_dir(scratch.root());
        command
    }

    #[test]
    fn a_file_that_appears_meanwhile_is_kept() {
        let scratch = Scratch::new();
        assert_has(&check(&scratch, &["-o", "r.txt"], "echo mine > r.txt").refusal(), "--force");
        assert_eq!(fs::read_to_string(scratch.path("r.txt")).unwrap(), "mine\n");
    }

    #[test]
    fn a_dash_saves_to_standard_output() {
        let scratch = Scratch::new();
        let ran = check(&scratch, &["--save", "-"], "echo 7").exits(1);
        gridjudge(["validate", "shark"]).feed(ran.out).exits(0);
        assert_has(&ran.err, "Wrong answer");
        let json = ["--save", "-", "--format", "json"];
        assert_has(&check(&scratch, &json, "echo 7").refusal(), "-o FILE");
    }

    #[test]
    fn quitting_leaves_no_folder() {
        let scratch = Scratch::new();
        check(&scratch, &[], "kill -QUIT $PPID").env("TMPDIR", scratch.root()).exits(130);
        assert_eq!(fs::read_dir(scratch.root()).unwrap().count(), 0);
    }

    #[test]
    fn nohup_is_heeded() {
        let judge = [env!("CARGO_BIN_EXE_gridjudge"), "check", "--problem", "shark", "--"];
        Command::new("nohup").args(judge).args(["sh", "-c", "kill -HUP $PPID"]).exits(1);
    }
}
