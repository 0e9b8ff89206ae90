//! `gridjudge validate`

use clap::{ArgMatches, Command};
use gridjudge::{Locale, Text, text};

use super::arguments::Explain;
use super::exit::{Failure, Outcome, Status};
use super::files::{self, Input};
use super::{Console, arguments, spec, usage};

pub fn define(locale: Locale) -> Command {
    usage::command(
        "validate",
        &Text::new(
            "Say whether an input keeps to the official format and limits",
            "입력이 문제의 형식과 제한을 지키는지 검사합니다",
        ),
        "gridjudge validate shark board.txt",
        [
            arguments::problem(locale).explain(
                locale,
                "The problem, or a description: FILE.spec",
                "문제 또는 입력 명세 파일(FILE.spec)",
            ),
            arguments::file(locale),
        ],
        locale,
    )
}

pub fn run(matches: &ArgMatches, console: &Console) -> Outcome {
    let open = || Input::open(arguments::path(matches, "file"), console);
    let (validity, input) = match spec::in_place_of_a_problem(matches, console)? {
        Some(description) => {
            open().map(|mut input| (description.validate(&mut input.reader), input))?
        }
        None => {
            let problem = arguments::chosen_problem(matches)?;
            open().map(|mut input| (problem.validate(&mut input.reader), input))?
        }
    };
    let (result, status) = match validity {
        Ok(()) => (Text::new("valid", "올바른 입력입니다"), Status::Success),
        Err(error) if error.is_io() => return Err(input.blame(&error)),
        Err(error) => {
            let Failure(cause) = input.blame(&error);
            (text!("invalid: {cause}", "올바르지 않은 입력입니다: {cause}"; cause), Status::Failed)
        }
    };
    files::print(|out| writeln!(out, "{}", result.get(console.locale())))?;
    Ok(status)
}
