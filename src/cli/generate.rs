//! `gridjudge gen`

use std::hash::{BuildHasher, RandomState};

use clap::{Arg, ArgMatches, Command};
use gridjudge::{Lines, Locale, Recipe, Text};

use super::arguments::{self, Explain};
use super::exit::{Failure, Outcome, Status};
use super::{Console, files, spec, usage};

pub fn define(locale: Locale) -> Command {
    let own = [
        arguments::problem(locale).explain(locale, "The problem, or a description: FILE.spec", "문제 또는 입력 명세 파일(FILE.spec)"),
        arguments::seed().explain(
            locale,
            "The same seed gives the same input; random by default",
            "시드가 같으면 같은 입력이 나옵니다. 생략하면 매번 달라집니다",
        ),
        Arg::new("size").long("size").value_name("N|ROWSxCOLUMNS").value_parser(size).explain(
            locale,
            "The board's size; for shark, colored-bomb and tetromino it may pass the official limit",
            "격자 크기. shark, colored-bomb, tetromino는 문제의 제한보다 커도 됩니다",
        ),
        Arg::new("colors")
            .long("colors")
            .value_name("M")
            .value_parser(|text: &str| text.parse::<usize>().or(Err("1, 2, 3, ...")))
            .explain(locale, "The number of colours", "색의 개수"),
    ];
    usage::command(
        "gen",
        &Text::new("Print a random valid input", "올바른 입력을 무작위로 만들어 출력합니다"),
        "gridjudge gen shark --seed 7\ngridjudge gen shark --size 20 --colors 3\ngridjudge gen tetromino --size 4x500",
        own,
        locale,
    )
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse().ok().zip(columns.parse().ok()).ok_or("20, 4x500")
}

pub fn run(matches: &ArgMatches, console: &Console) -> Outcome {
    let mut recipe = Recipe::default();
    recipe.seed =
        matches.get_one("seed").copied().unwrap_or_else(|| RandomState::new().hash_one(()));
    recipe.size = matches.get_one("size").copied();
    recipe.colors = matches.get_one("colors").copied();
    let lines = match spec::in_place_of_a_problem(matches, console)? {
        Some(description) => {
            description.generate(&recipe).map(|input| Box::new([input].into_iter()) as Lines)
        }
        None => arguments::chosen_problem(matches)?.generate(&recipe),
    };
    let mut lines = lines.map_err(|error| Failure(error.text()))?;
    files::print(|out| lines.try_for_each(|line| out.write_all(line.as_bytes())))?;
    Ok(Status::Success)
}
