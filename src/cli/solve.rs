//! `gridjudge solve`

use clap::{ArgMatches, Command};
use gridjudge::{Locale, Text};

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
    let (problem, file) = (arguments::chosen_problem(matches)?, arguments::path(matches, "file"));
    let mut input = Input::open(file, console)?;
    let solved =
        problem.solve(&mut input.reader, &console.progress(Text::new("Solving", "푸는 중")));
    let answer = solved.map_err(|error| input.blame(&error))?;
    files::print(|out| writeln!(out, "{answer}"))?;
    Ok(Status::Success)
}
