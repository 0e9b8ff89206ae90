//! Problems that aren't built in: `--against`, descriptions and generators.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::learner::can_build;
use crate::support::{Run, Scratch, assert_has, gridjudge, installed};

/// `None` without C and Python. The programs look for the largest sum of a run of numbers.
fn check(arguments: &str) -> Option<Command> {
    let mut command = gridjudge(["check"]);
    command.args(arguments.split(' ')).current_dir("tests/against");
    ["a.c", "a.py"].iter().all(|name| can_build(Path::new(name))).then_some(command)
}

fn report(command: &mut Command, status: i32) -> Value {
    serde_json::from_str(&command.args(["--format", "json"]).exits(status).out).unwrap()
}

#[test]
fn a_sample_is_enough_for_a_small_input_a_line_and_a_fix() {
    let Some(mut command) = check("skips_the_last.c --against right.py --input sample.txt") else {
        return;
    };
    insta::assert_snapshot!("against", command.exits(1).out);
}

#[test]
fn programs_that_agree_are_said_to_and_no_more() {
    let Some(mut command) = check("right.py --against right.py --spec runs.spec") else { return };
    let said = command.exits(0).out;
    assert!(said.starts_with("No difference found"), "{said}");
    assert_has(&said, "list N: -100..100");
    assert_eq!(report(&mut command, 0)["problem"], Value::Null);
}

#[test]
fn a_generator_s_inputs_are_shrunk_only_with_a_description() {
    let Some(mut command) = check("starts_at_zero.py --against right.py --quick") else { return };
    let python = installed(&["python3", "py", "python"]).unwrap();
    command.args(["--generator", &format!("'{}' generator.py", python.display())]);
    assert!(
        report(&mut command, 1)["counterexample"]["input"].as_str().unwrap().starts_with("6\n")
    );

    let Some(mut described) =
        check("starts_at_zero.py --against right.py --quick --spec runs.spec")
    else {
        return;
    };
    described.args(["--generator", &format!("'{}' generator.py", python.display())]);
    let found = json!({"input": "1\n-1\n", "expected": "-1", "output": "0"});
    assert_eq!(report(&mut described, 1)["counterexample"], found);
}

#[test]
fn an_input_that_right_programs_dispute_judges_nobody() {
    let both = "--against right.py --against starts_at_zero.py";
    let Some(mut command) = check(&format!("starts_at_zero.py {both} --spec runs.spec")) else {
        return;
    };
    assert_has(&command.exits(0).out, "inputs were dropped: 0 for");
}

#[test]
fn an_answer_in_words_is_no_debugging_print() {
    let scratch = Scratch::new();
    let program = |name, more: &str| {
        scratch.write(name, format!("n = int(input())\nprint('size:', n{more})"))
    };
    let Some(mut command) = check("--quick --spec runs.spec") else { return };
    command.arg(program("mine.py", " + 1")).arg("--against").arg(program("friend.py", ""));
    let found = report(&mut command, 1);
    assert_eq!(
        [&found["hints"], &found["counterexample"]["output"]],
        [&json!([]), &json!("size: 2")]
    );
}

#[test]
fn with_a_prompt_set_aside_the_programs_are_only_said_to_agree() {
    let scratch = Scratch::new();
    let Some(mut command) = check("--against right.py --spec runs.spec") else { return };
    let prompting = format!("print('Enter the numbers')\n{}", include_str!("../against/right.py"));
    let said = command.arg(scratch.write("mine.py", prompting)).exits(1).out;
    assert_has(&said, "With that set aside\nIt prints what right.py does on");
}

#[test]
fn a_right_program_that_always_fails_is_an_error() {
    let scratch = Scratch::new();
    let Some(mut command) = check("right.py --spec runs.spec --against") else { return };
    assert_has(&command.arg(scratch.write("a.py", "input()\n1 / 0")).refusal(), "gave no answer");
    assert_has(&check("right.py --against right.py").unwrap().refusal(), "needs inputs");
    assert_has(
        &check("right.py --against absent.py --spec runs.spec").unwrap().refusal(),
        "--against absent.py",
    );
}

#[test]
fn a_wrong_friend_on_a_built_in_problem_is_caught() {
    let folder = "../programs/shark";
    let arguments = format!(
        "{folder}/sorted.py --against {folder}/stale.py --input ../../examples/boards/shark.txt"
    );
    let Some(mut command) = check(&arguments) else { return };
    assert_eq!(report(&mut command, 0)["hints"], json!(["against-fails", "built-in"]));
}

#[test]
fn a_guessed_description_generates_and_validates() {
    let scratch = Scratch::new();
    let spec =
        scratch.write("a.spec", gridjudge(["spec", "tests/against/sample.txt"]).exits(0).out);
    let input = gridjudge(["gen"]).arg(&spec).exits(0).out;
    gridjudge(["validate"]).arg(&spec).feed(input).exits(0);
    gridjudge(["validate"]).arg(&spec).feed("2\n1\n").exits(1);

    let broken = scratch.write("b.spec", "\u{feff}N:1..5\r\nlist M: 1..2\r\n");
    assert_has(&gridjudge(["gen"]).arg(broken).refusal(), "line 2, column 6");
    let words = scratch.write("words.txt", "push 1\npop\n");
    assert_has(&gridjudge(["spec"]).arg(words).refusal(), "no description fits");
}
