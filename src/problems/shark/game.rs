//! The versions of the game that are problems.

use super::Rules;
use crate::puzzle::Allowance;
use crate::text::Text;

pub(crate) struct Game {
    pub(super) name: &'static str,
    pub(super) number: Option<u32>,
    pub(super) title: Text,
    pub(super) rules: Rules,
    pub(super) allowance: Allowance,
    /// See `Judged::probe`.
    pub(super) probe: &'static str,
    /// A board on each line.
    pub(super) mined: &'static str,
}

pub(crate) static SHARK: Game = Game {
    name: "shark",
    number: Some(21609),
    title: Text::new("Shark Middle School", "상어 중학교"),
    rules: Rules::OFFICIAL,
    allowance: Allowance { seconds: 1, megabytes: 1024, grants_extra: false },
    probe: "3 2  1 1 -1  1 1 -1  1 -1 2",
    mined: include_str!("suite/shark.txt"),
};

pub(crate) static COLORED_BOMB: Game = Game {
    name: "colored-bomb",
    number: None,
    title: Text::new("Colored Bomb", "색깔 폭탄"),
    rules: Rules::COLORED_BOMB,
    // Inferred from CodeTree's verdicts on public submissions.
    allowance: Allowance { seconds: 1, megabytes: 80, grants_extra: true },
    probe: "3 3  1 -1 2  2 -1 2  2 1 1",
    mined: include_str!("suite/colored-bomb.txt"),
};

#[cfg(test)]
pub(super) static GAMES: [&Game; 2] = [&SHARK, &COLORED_BOMB];
