//! The list of problems.
//!
//! ```
//! let problem = gridjudge::problems::find("21609").unwrap();
//! let answer = problem.solve(&mut "2 1\n1 1\n0 -1\n".as_bytes(), &|_| {})?;
//! assert_eq!((problem.name(), answer.as_str()), ("shark", "9"));
//! # Ok::<(), gridjudge::InputError>(())
//! ```

mod baby_shark;
mod bits;
mod chicken_delivery;
mod dice;
mod easy_2048;
mod fine_dust;
mod fishing_king;
mod laboratory;
mod marble_escape;
mod population;
mod ramps;
mod robot_vacuum;
pub mod shark;
mod shark_elementary;
mod snake;
mod surveillance;
#[cfg(test)]
mod tests;
pub mod tetromino;

use std::sync::LazyLock;

use crate::puzzle::kit::Kit;
use crate::puzzle::{Definition, Problem};

pub(crate) static ALL: &[Definition] = &[
    Kit::<shark::Game<shark::Official>>::PROBLEM,
    Kit::<tetromino::Tetromino>::PROBLEM,
    Kit::<shark::Game<shark::ColoredBomb>>::PROBLEM,
    Kit::<robot_vacuum::RobotVacuum>::PROBLEM,
    Kit::<fishing_king::FishingKing>::PROBLEM,
    Kit::<dice::Dice>::PROBLEM,
    Kit::<marble_escape::MarbleEscape>::PROBLEM,
    Kit::<shark_elementary::SharkElementary>::PROBLEM,
    Kit::<snake::Snake>::PROBLEM,
    Kit::<baby_shark::BabyShark>::PROBLEM,
    Kit::<population::Population>::PROBLEM,
    Kit::<fine_dust::FineDust>::PROBLEM,
    Kit::<laboratory::Laboratory>::PROBLEM,
    Kit::<chicken_delivery::ChickenDelivery>::PROBLEM,
    Kit::<easy_2048::Easy2048>::PROBLEM,
    Kit::<surveillance::Surveillance>::PROBLEM,
    Kit::<ramps::Ramps>::PROBLEM,
];

/// Every problem.
pub fn all() -> &'static [&'static dyn Problem] {
    static PROBLEMS: LazyLock<Vec<&dyn Problem>> =
        LazyLock::new(|| ALL.iter().map(|problem| problem as _).collect());
    &PROBLEMS
}

/// The problem with this name or number.
pub fn find(name: &str) -> Option<&'static dyn Problem> {
    let number = name.parse().ok();
    let found = ALL.iter().find(|problem| {
        problem.name().eq_ignore_ascii_case(name)
            || (number.is_some() && problem.number() == number)
    });
    Some(found?)
}

/// For the mutant benchmark, and no part of the API.
#[doc(hidden)]
pub fn mistaken_answers(problem: &dyn Problem, ids: &[&str], input: &str) -> Vec<Option<String>> {
    problem.definition().model.map(|model| model.mistaken_answers(ids, input)).unwrap_or_default()
}
