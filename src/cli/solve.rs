//! `gridjudge solve`

use std::ffi::OsString;
use std::path::Path;

use clap::{ArgMatches, Command};
use gridjudge::{Locale, Problem, Text, problems};

use super::exit::{Outcome, Status};
use super::files::{self, Input};
use super::{Console, arguments, usage};

pub fn define(locale: Locale) -> Command {
    usage::command(
        "solve",
        &Text::new("Print the answer to an input", "입력의 정답을 출력합니다"),
        "gridjudge solve shark board.txt\ngridjudge solve 14500 < board.txt",
        [arguments::problem(locale), arguments::file(locale)],
        locale,
    )
}

pub fn run(matches: &ArgMatches, console: &Console) -> Outcome {
    solve(arguments::chosen_problem(matches)?, arguments::path(matches, "file"), console)
}

/// Runs a plain `solve PROBLEM [FILE]` without building the argument parser, which would take
/// longer than solving an official board.
pub fn shortcut(arguments: &[OsString], console: &Console) -> Option<Outcome> {
    let (command, problem, file) = match arguments {
        [_, command, problem] => (command, problem, None),
        [_, command, problem, file] if !file.as_encoded_bytes().starts_with(b"-") => {
            (command, problem, Some(Path::new(file)))
        }
        _ => return None,
    };
    let problem = problems::find(problem.to_str()?)?;
    (command == "solve").then(|| solve(problem, file, console))
}

fn solve(problem: &dyn Problem, file: Option<&Path>, console: &Console) -> Outcome {
    let mut input = Input::open(file, console)?;
    let solved =
        problem.solve(&mut input.reader, &console.progress(Text::new("Solving", "푸는 중")));
    let answer = solved.map_err(|error| input.blame(&error))?;
    files::print(|out| writeln!(out, "{answer}"))?;
    Ok(Status::Success)
}
