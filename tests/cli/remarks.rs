//! Hints beside a verdict.

use serde_json::json;

use crate::learner::{Learner, report};
use crate::support::gridjudge;

#[test]
fn a_program_under_another_number_is_judged_as_what_it_solves() {
    let Some(learner) = Learner::edited("dice/learner.c", &[]) else { return };
    let report = report(gridjudge(["check"]).arg(learner.scratch.write("3190.c", &learner.text)));
    let found = json!([report["problem"], report["verdict"], report["hints"]]);
    assert_eq!(found, json!(["dice", "accepted", ["other-problem"]]));
}

#[test]
fn splitting_at_single_spaces_is_warned_of() {
    let Some(learner) = Learner::edited("shark/sorted.py", &[(".split()", ".split(' ')")]) else {
        return;
    };
    let report = learner.report();
    assert_eq!(
        json!([report["verdict"], report["hints"]]),
        json!(["accepted", ["trailing-space"]])
    );
}

#[test]
fn a_run_near_the_limit_is_warned_of() {
    let edits = [
        ("#include <stdio.h>", "#include <stdio.h>\n#include <time.h>"),
        ("best);", "best); while (n * m == 250000 && clock() < CLOCKS_PER_SEC * 11 / 10) {}"),
    ];
    let Some(learner) = Learner::edited("tetromino/table.c", &edits) else { return };
    let report = learner.report();
    assert_eq!(
        json!([report["verdict"], report["hints"]]),
        json!(["accepted", ["near-time-limit"]])
    );
}
