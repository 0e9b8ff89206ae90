//! `gridjudge validate`

use clap::{ArgMatches, Command};
use gridjudge::{Locale, Text, text};

use super::exit::{Failure, Outcome, Status};
use super::files::{self, Input};
use super::{Console, arguments, usage};

pub fn define(locale: Locale) -> Command {
    usage::command(
        "validate",
        &Text::new(
            "Say whether an input keeps to the official format and limits",
            "입력이 문제의 형식과 제한을 지키는지 검사합니다",
        ),
        "gridjudge validate shark board.txt",
        [arguments::problem(locale), arguments::file(locale)],
        locale,
    )
}

pub fn run(matches: &ArgMatches, console: &Console) -> Outcome {
    let problem = arguments::chosen_problem(matches)?;
    let mut input = Input::open(arguments::path(matches, "file"), console)?;
    let (result, status) = match problem.validate(&mut input.reader) {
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
