//! What differs on Windows. `.ci/windows` runs these under Wine.

use std::fs;

use serde_json::{Value, json};

use crate::check::STAYS_VISITED;
use crate::learner::{Learner, report};
use crate::support::{Run, Scratch, assert_has, gridjudge};

fn patient_report(learner: &Learner) -> Value {
    report(learner.check().args(["--time-limit", "30"]))
}

/// `text` prints -1 if it gets through.
#[track_caller]
fn assert_gets_through(like: &str, name: &str, text: &str) {
    let Some(learner) = Learner::edited(like, &[]) else { return };
    let report = patient_report(&learner.saved_as(name, text));
    assert_eq!(report["counterexample"]["output"], "-1", "{report}");
}

#[test]
fn a_korean_path_and_user_name_are_no_trouble() {
    let Some(learner) = Learner::edited("shark/bfs.c", &[STAYS_VISITED]) else { return };
    let temporary = learner.scratch.path("사용자");
    fs::create_dir(&temporary).unwrap();
    let text = learner.text.clone();
    let learner = learner.saved_as("내 풀이/상어 중학교.c", text);
    let report = report(learner.check().env("TMP", &temporary).env("TEMP", &temporary));
    assert_eq!(report["mistakes"], json!(["rainbow-stays-visited"]), "{report}");
    assert_eq!(report["location"]["step"], "removed", "{report}");
}

#[test]
fn java_runs_warm_and_is_watched() {
    let edit = ("rainbows >= bestRainbows", "rainbows > bestRainbows");
    let Some(learner) = Learner::edited("shark/Main.java", &[edit]) else { return };
    let report = patient_report(&learner);
    assert_eq!(report["location"]["step"], "removed", "{report}");
}

#[test]
fn python_reads_dev_stdin_and_is_watched() {
    let edit = ("input = ", "sys.stdin = open('/dev/stdin')\ninput = ");
    let Some(learner) = Learner::edited("shark/stale.py", &[edit]) else { return };
    let report = patient_report(&learner);
    assert_eq!(report["hints"], json!([]), "{report}");
    assert_eq!(report["location"]["function"], "bfs", "{report}");
}

#[test]
#[ignore = "slow under Wine"]
fn node_is_on_linux_and_throws_when_its_stack_is_full() {
    let text = "const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';
        const down = (depth) => down(depth + 1) + 1;
        if (require('fs').readFileSync(path).length) try { down(0); } catch { console.log(-1); }";
    assert_gets_through("tetromino/plus.js", "a.js", text);
}

#[test]
fn c_has_a_large_stack() {
    let text = r#"#include <stdio.h>
        int down(int depth) { volatile char frame[1000] = {0}; return depth ? down(depth - 1) + frame[0] : -1; }
        int main(void) { printf("%d", down(100000)); }"#;
    assert_gets_through("shark/bfs.c", "a.c", text);
}

#[test]
fn another_programs_library_on_the_path_is_not_loaded() {
    let others = Scratch::new();
    others.write("libstdc++-6.dll", "not the compiler's");
    let path = format!("{};{}", others.root().display(), std::env::var("PATH").unwrap());
    assert_has(&gridjudge(["doctor", "cpp"]).env("PATH", path).exits(0).out, "works");
}

#[test]
fn a_childs_memory_counts() {
    let Some(learner) = Learner::edited("shark/bfs.c", &[]) else { return };
    let text = r#"#include <process.h>
        #include <string.h>
        #include <unistd.h>
        char all[200 << 20];
        int main(int count, char **words) {
            if (count == 1) return _spawnl(_P_WAIT, words[0], "main", "child", NULL);
            memset(all, count, sizeof all);
            sleep(999);
        }"#;
    let learner = Learner { problem: "colored-bomb", ..learner.saved_as("a.c", text) };
    assert_eq!(patient_report(&learner)["verdict"], "memory-limit");
}

#[test]
#[ignore = "slow under Wine"]
fn misbehaving_programs_get_their_verdicts() {
    for entry in fs::read_dir("tests/programs/misbehaving").unwrap() {
        let name = format!("misbehaving/{}", entry.unwrap().file_name().display());
        // Wine gives a process whose stack has overflowed the status 0.
        let is_unfit = name.ends_with("recurses.c") && std::env::var_os("WINEPREFIX").is_some();
        let learner =
            Learner::edited(&name, &[]).filter(|one| !is_unfit && !one.text.contains("fork()"));
        let (Some(learner), temporary) = (learner, Scratch::new()) else { continue };
        let seconds = if learner.marked_verdict() == "time-limit" { "0.5" } else { "30" };
        let report =
            report(learner.check().args(["--time-limit", seconds]).env("TMP", temporary.root()));
        assert_eq!(report["verdict"], learner.marked_verdict(), "{name}");
        temporary.assert_nothing_is_left();
    }
}

#[test]
fn the_editors_english_does_not_override_the_systems_language() {
    let help = |terminal, language: Option<&str>| {
        let mut command = gridjudge(["--help"]);
        command.env("TERM_PROGRAM", terminal).env_remove("LANG");
        command.envs(language.map(|tag| ("LANG", tag))).exits(0).out
    };
    assert_eq!(help("vscode", Some("en_US.UTF-8")), help("vscode", None));
    assert_has(&help("vscode", Some("ko_KR.UTF-8")), "사용법");
    assert_has(&help("mintty", Some("en_US.UTF-8")), "Usage");
}
