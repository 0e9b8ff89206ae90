//! Warm runs give the report that ordinary ones give, whatever a program leaves behind.

use std::fs;

use serde_json::Value;

use crate::learner::{Learner, report};
use crate::support::Scratch;

const PYTHON: &str = "shark/sorted.py";
const JAVA: &str = "shark/Main.java";

/// The report, which has to be the same warm and cold.
#[track_caller]
fn same_report(learner: &Learner, seconds: &str) -> Value {
    let [warm, mut cold] = [&[][..], &["--cold"]]
        .map(|flag| report(learner.check().args(["--time-limit", seconds]).args(flag)));
    // How often a program that hangs is tried depends on the time that is left.
    if warm["verdict"] == "time-limit" {
        cold["runs"] = warm["runs"].clone();
    }
    assert_eq!(warm, cold, "{}", learner.text);
    warm
}

/// A program that is all of `text`, in the language of `like`.
fn written(like: &str, text: &str) -> Option<Learner> {
    let name = like.rsplit('/').next()?;
    let text = match like {
        JAVA => format!(
            "class Main {{ public static void main(String[] a) throws Exception {{ {text} }} }}"
        ),
        _ => text.into(),
    };
    Some(Learner { text: text.clone(), ..Learner::edited(like, &[])?.saved_as(name, text) })
}

#[test]
#[ignore = "slow; .ci/full runs it"]
fn every_program_gets_the_same_report_cold() {
    for folder in fs::read_dir("tests/programs").unwrap() {
        for file in fs::read_dir(folder.unwrap().path()).unwrap() {
            let path = file.unwrap().path();
            let name = path.strip_prefix("tests/programs").unwrap().to_str().unwrap();
            let can_be_warm = [".py", ".java", ".kt"].iter().any(|end| name.ends_with(end));
            if let Some(learner) = can_be_warm.then(|| Learner::edited(name, &[])).flatten() {
                same_report(&learner, "60");
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn nothing_leaks_between_runs() {
    let python = "import sys, os, builtins, collections
assert sys.getrecursionlimit() == 1000 and not hasattr(builtins, 'left') and not hasattr(collections, 'left')
assert not os.path.exists('.left')
sys.setrecursionlimit(5000)
builtins.left = collections.left = open('.left', 'w')
sys.stdin = open(0) if os.getpid() % 2 else open('/dev/stdin')";
    let java = r#"static int runs;
        public static void main(String[] args) throws Exception {
            if (runs++ > 0) throw new Error();
            try { play(args); System.exit(0); } finally { System.out.println("never seen"); }
        }
        static void play("#;
    for (program, edit) in
        [(PYTHON, ("import sys", python)), (JAVA, ("public static void main(", java))]
    {
        let Some(learner) = Learner::edited(program, &[edit]) else { continue };
        let report = report(learner.check().args(["--time-limit", "30"]));
        assert_eq!(report["verdict"], "accepted", "{report}");
    }
}

#[test]
fn the_order_of_a_set_varies_as_on_a_judge() {
    let edit = "import sys\nif list({'left', 'right'})[0] == 'left': print(-7); exit()";
    let Some(learner) = Learner::edited(PYTHON, &[("import sys", edit)]) else { return };
    for seed in ["0", "1", "2", "3"] {
        let report = report(learner.check().args(["--seed", seed]));
        assert_eq!(report["verdict"], "wrong-answer", "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_is_only_right_warm_is_checked_again_cold() {
    let edit =
        "import sys, os\nif os.getpgrp() == os.getpid() and os.fstat(0).st_size > 12: exit()";
    let Some(learner) = Learner::edited(PYTHON, &[("import sys", edit)]) else { return };
    assert_eq!(same_report(&learner, "30")["verdict"], "wrong-answer");
}

#[test]
#[ignore = "slow; .ci/full runs it"]
fn misbehaving_is_survived() {
    // The first run is an ordinary one, so each is right on the first board.
    let python = [
        ("while True: pass", "time-limit"),
        ("while True: print('x' * 9999)", "output-limit"),
        ("a = [bytearray(b'x') * 9999999 for _ in range(999)]", "memory-limit"),
        ("import os; os.abort()", "runtime-error"),
    ];
    let java = [
        ("while (true);", "time-limit"),
        ("while (true) System.out.println(new String(new char[9999]));", "output-limit"),
        ("long[][] all = new long[999][999999];", "memory-limit"),
        ("Runtime.getRuntime().halt(9);", "runtime-error"),
    ];
    let problem = gridjudge::problems::find("shark").unwrap();
    let first = problem.suite(0).remove(0);
    let answer = problem.solve(&mut first.input.as_bytes(), &|_| {}).unwrap();
    let input = &first.input;
    let python = python.map(|(fault, verdict)| {
        (
            PYTHON,
            format!("if open(0).read() == {input:?}: print({answer}); exit()\n{fault}"),
            verdict,
        )
    });
    let java = java.map(|(fault, verdict)| {
        let read = r#"new java.util.Scanner(System.in).useDelimiter("$^").next()"#;
        let text = format!(
            "if ({read}.equals({input:?})) {{ System.out.print({answer}); return; }} {fault}"
        );
        (JAVA, text, verdict)
    });
    for (like, text, verdict) in python.into_iter().chain(java) {
        let (Some(learner), temporary) = (written(like, &text), Scratch::new()) else { continue };
        let seconds = if verdict == "time-limit" { "0.6" } else { "30" };
        let report =
            report(learner.check().args(["--time-limit", seconds]).env("TMPDIR", temporary.root()));
        assert_eq!(report["verdict"], verdict, "{text}");
        temporary.assert_nothing_is_left();
    }
}
