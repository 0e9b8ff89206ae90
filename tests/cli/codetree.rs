//! What differs for a program that is submitted to CodeTree.

use serde_json::json;

use crate::learner::{Learner, report};
use crate::support::installed;

#[test]
fn tetrominos_twin_has_smaller_boards() {
    let Some(learner) =
        Learner::edited("tetromino/table.c", &[("c < m; c++", "c < m && c < 200; c++")])
    else {
        return;
    };
    assert_eq!(report(&mut learner.check())["verdict"], "wrong-answer");
    assert_eq!(report(learner.check().args(["--judge", "codetree"]))["verdict"], "accepted");
    let text = learner.text.clone();
    let twin = learner.saved_as("max-sum-of-tetris-block.c", text);
    assert_eq!(report(&mut twin.check())["verdict"], "accepted");
}

/// Memory stands in for time, which would make the test slow.
#[test]
fn python_is_not_failed_for_what_it_costs_under_cpython() {
    let costly = "import sys\nif t == 25 and sys.implementation.name == 'cpython': waste = b'x' * t * 16_000_000\ncorpse =";
    let (Some(_), Some(learner)) =
        (installed(&["pypy3"]), Learner::edited("pacman/learner.py", &[("corpse =", costly)]))
    else {
        return;
    };
    let found = report(&mut learner.check());
    assert_eq!(
        (&found["verdict"], &found["hints"]),
        (&json!("accepted"), &json!(["judged-with-pypy"]))
    );
    assert_eq!(report(learner.check().args(["--language", "python"]))["verdict"], "memory-limit");

    #[cfg(unix)]
    {
        let tools = crate::support::Scratch::new();
        let python = which::which_all("python3").unwrap().last().unwrap();
        std::os::unix::fs::symlink(python, tools.path("python3")).unwrap();
        let found = report(learner.check().env("PATH", tools.root()));
        assert_eq!(
            (&found["verdict"], &found["hints"]),
            (&json!("accepted"), &json!(["needs-pypy"]))
        );
    }
}
