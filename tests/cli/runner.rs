//! Programs that misbehave.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::learner::{Learner, report};
use crate::support::{Run, Scratch, assert_has, eventually};

#[test]
fn each_gets_its_verdict_and_leaves_nothing_behind() {
    for entry in fs::read_dir("tests/programs/misbehaving").unwrap() {
        let name = format!("misbehaving/{}", entry.unwrap().file_name().display());
        let Some(learner) = Learner::edited(&name, &[]) else { return };
        let temporary = Scratch::new();
        // Filling memory can take longer than the limit, and time has precedence.
        let seconds = if learner.marked_verdict() == "time-limit" { "0.3" } else { "30" };
        let report =
            report(learner.check().args(["--time-limit", seconds]).env("TMPDIR", temporary.root()));
        assert_eq!(report["verdict"], learner.marked_verdict(), "{name}");
        temporary.assert_nothing_is_left();
    }
}

#[test]
fn a_crash_shows_the_end_of_standard_error() {
    let Some(learner) = Learner::edited("misbehaving/crashes.c", &[]) else { return };
    assert_eq!(learner.report()["message"], "last words\n");
    assert_has(&learner.check().exits(1).out, "| last words");
}

#[test]
fn much_standard_error_is_no_fault() {
    let noisy = r#"if (n == 20) for (int i = 0; i < 3000; i++) fprintf(stderr, "%9999d", i); int score = 0;"#;
    let Some(learner) = Learner::edited("shark/bfs.c", &[("int score = 0;", noisy)]) else {
        return;
    };
    learner.check().args(["--time-limit", "30"]).exits(0);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let Some(learner) = Learner::edited("misbehaving/prints-binary.c", &[]) else { return };
    for format in ["text", "json", "html"] {
        let out = learner.check().args(["--format", format]).exits(1).out;
        assert!(!out.contains(|c: char| c.is_control() && c != '\n'), "{format}");
    }
}

#[test]
fn an_answer_that_varies_is_reported_as_that() {
    let Some(learner) = Learner::edited("misbehaving/varies.c", &[]) else { return };
    let report = learner.report();
    assert_eq!((&report["hints"], &report["mistakes"]), (&json!(["answer-varies"]), &json!([])));
}

#[test]
fn a_compiler_that_hangs_is_stopped_and_the_source_is_not_blamed() {
    let Some(learner) = Learner::edited("shark/bfs.c", &[]) else { return };
    let (tools, temporary) = (Scratch::new(), Scratch::new());
    let compiler = tools.write("gcc", "#!/bin/sh\n/bin/sleep 1000\n");
    fs::set_permissions(compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let ran = learner.check().env("PATH", tools.root()).env("TMPDIR", temporary.root()).exits(2);
    assert_has(&ran.err, "gcc` was stopped after 30 s without computing");
    assert_eq!(ran.out, "");
    temporary.assert_nothing_is_left();
}

#[test]
fn ctrl_c_ends_the_program_too() {
    let temporary = Scratch::new();
    let announce = r#"fopen("started", "w"); fork(); sleep(1000);"#;
    let Some(learner) = Learner::edited("misbehaving/sleeps.c", &[("sleep(1000);", announce)])
    else {
        return;
    };
    let mut check = learner.check();
    let mut judge = check
        .args(["--time-limit", "999"])
        .env("TMPDIR", temporary.root())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let files = || walkdir::WalkDir::new(temporary.root()).into_iter().flatten();
    eventually(|| files().any(|file| file.file_name() == "started"));
    Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).exits(0);
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    temporary.assert_nothing_is_left();
}
