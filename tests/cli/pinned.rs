//! What the first three problems generate and print, so that moving code is seen to change nothing.

use std::fmt::Write;

use gridjudge::problems;

use crate::support::{Run, gridjudge};

/// Inputs up to this many bytes are listed whole.
const SHORT: usize = 40;

/// A line for each input of the suite: its kind, its answer, and the input or how it starts.
fn suite(name: &str) -> String {
    let problem = problems::find(name).unwrap();
    let mut lines = String::new();
    for case in problem.suite(7) {
        let answer = problem.solve(&mut case.input.as_bytes(), &|_| {}).unwrap();
        let mut input = case.input.trim_end().replace('\n', " / ");
        if input.len() > SHORT {
            input = format!("{}... ({} bytes)", &input[..SHORT], case.input.len());
        }
        writeln!(lines, "{:<12} {answer:>6}  {input}", case.kind).unwrap();
    }
    lines
}

/// A page's words and boards, without the styles and scripts that all pages share.
fn content(page: &str) -> String {
    let (_, rest) = page.split_once("<main>").unwrap();
    let (main, _) = rest.split_once("</main>").unwrap();
    let breaks = ["<section", "<div", "<p", "<li", "<script", "{\"heading\"", "{\"caption\""];
    breaks.iter().fold(main.to_owned(), |text, start| text.replace(start, &format!("\n{start}")))
}

/// A generated input, and its trace in each format.
fn traces(name: &str) -> String {
    let board = gridjudge(["gen", name, "--seed", "7", "--size", "4"]).exits(0).out;
    let trace = |format, locale| {
        gridjudge(["trace", name, "--format", format, "--locale", locale]).feed(&board).exits(0).out
    };
    let sections = [
        board.clone(),
        trace("text", "en"),
        trace("text", "ko"),
        trace("json", "en").replace("},{", "},\n{"),
        content(&trace("html", "en")),
        content(&trace("html", "ko")),
    ];
    sections.join("\n========\n")
}

#[test]
fn suites() {
    for name in ["shark", "colored-bomb", "tetromino"] {
        insta::assert_snapshot!(format!("{name}-suite"), suite(name));
    }
}

#[test]
fn generated_inputs_and_their_traces() {
    for name in ["shark", "colored-bomb", "tetromino"] {
        insta::assert_snapshot!(format!("{name}-traces"), traces(name));
    }
}
