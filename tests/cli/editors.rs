//! The problem matchers in docs/editors.md, as JavaScript reads them, against real reports.

use std::process::Command;

use serde_json::{Value, json};

use crate::check::STAYS_VISITED;
use crate::learner::Learner;
use crate::support::{Run, installed};

fn tasks(page: &str) -> Value {
    let (_, rest) = page.split_once("```json").unwrap();
    serde_json::from_str(rest.split_once("```").unwrap().0).unwrap()
}

#[test]
fn the_matchers_find_the_place_and_nothing_else() {
    let tasks = [include_str!("../../docs/editors.md"), include_str!("../../docs/editors.ko.md")]
        .map(tasks);
    assert_eq!(tasks[0], tasks[1]);
    let matchers = tasks[0]["tasks"][0]["problemMatcher"].to_string();
    let Some(node) = installed(&["node"]) else { return };

    for (program, edit, line) in [
        ("shark/bfs.c", STAYS_VISITED, "void bfs"),
        ("shark/bfs.c", ("int score = 0;", "int score = ;"), "int score"),
        ("shark/sorted.py", ("import sys", "import sys; [][0]"), "[][0]"),
        ("shark/Main.java", ("void main(", "void main(int, "), "void main"),
    ] {
        let Some(learner) = Learner::edited(program, &[edit]) else { continue };
        let (name, text) = (format!("내 풀이 (2)/{program}"), learner.text.clone());
        let learner = learner.saved_as(&name, &text);
        let line = 1 + text.lines().position(|code| code.contains(line)).unwrap();
        for locale in ["en", "ko"] {
            let out = learner.check().args(["--locale", locale]).exits(1).out;
            let mut matching = Command::new(&node);
            let found = matching.args(["tests/cli/match.cjs", &matchers]).feed(&out).exits(0).out;
            let found: Value = serde_json::from_str(&found).unwrap();
            assert_eq!(found, json!([[learner.path, line]]), "{out}");
        }
    }
}
