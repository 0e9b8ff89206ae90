//! What the fixtures don't say of suspects: their JSON, the fix, and the first screen.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::learner::{Learner, report};
use crate::support::{Run, gridjudge, installed};

#[test]
fn a_fix_is_a_patch_with_which_the_program_is_accepted() {
    let Some(patch) = installed(&["patch"]) else { return };
    for (program, right, wrong) in [
        ("styles/rebinding.py", "** 2", "** 3"),
        ("styles/rebinding.js", "answer += g", "answer = g"),
        ("styles/Rebinding.java", "score += remove", "score = remove"),
        ("styles/rebinding.cpp", "score += g", "score = g"),
        ("shark/bfs.c", "score += best", "score = best"),
    ] {
        let Some(learner) = Learner::edited(program, &[(right, wrong)]) else { continue };
        let found = report(&mut learner.check_in_full());
        let line = 1 + learner.text.lines().position(|code| code.contains(wrong)).unwrap();
        assert_eq!(found["suspects"][0]["line"], line, "{found}");
        assert_eq!(fs::read_to_string(&learner.path).unwrap(), learner.text);

        Command::new(&patch).arg(&learner.path).feed(found["fix"].as_str().unwrap()).exits(0);
        learner.check().args(["--seed", "7"]).exits(0);
    }
}

#[test]
fn an_edit_that_mends_only_the_small_inputs_is_no_fix() {
    let edits =
        [("score +=", "score ="), ("int score = 0;", "int score = 0; if (n > 15) return 0;")];
    let Some(learner) = Learner::edited("shark/bfs.c", &edits) else { return };
    let found = report(&mut learner.check_in_full());
    let reason = found["suspects"][0]["reason"].as_str().unwrap();
    assert!(reason.contains("score +=") && found["fix"].is_null(), "{found}");
}

#[test]
fn without_evidence_there_is_no_suspect() {
    let Some(learner) = Learner::edited("shark/bfs.c", &[("score +=", "score =")]) else { return };
    let mut check = gridjudge(["check", "--problem", "shark", "--format", "json", "--"]);
    let found: Value = serde_json::from_str(&check.arg(learner.built()).exits(1).out).unwrap();
    assert_eq!([&found["suspects"], &found["fix"]], [&json!([]), &json!(null)]);
}

#[test]
fn the_first_suspect_is_on_the_first_screen_whatever_the_jobs() {
    let Some(_) = installed(&["python3"]) else { return };
    for locale in ["en", "ko"] {
        let [one, two] = ["1", "2"].map(|jobs| {
            let mut check = gridjudge(["check", "turns_back.py", "--problem", "maze-runner"]);
            check.args(["--locale", locale, "--jobs", jobs]).env("COLUMNS", "80");
            let out = check.current_dir("tests/fixtures/maze-runner").exits(1).out;
            out.lines()
                .filter(|line| !line.contains("--jobs"))
                .map(String::from)
                .collect::<Vec<_>>()
        });
        assert_eq!(one, two);
        assert!(one[..23].iter().any(|line| line.contains("^^^")), "{}", one.join("\n"));
    }
}
