//! A version of the game as a [`Problem`].

use std::io::Read;

use super::board::{OFFICIAL, SOLVABLE, TRACEABLE};
use super::{Board, Rules, course, fast, generate, mistakes, plain, reduce, story, suite};
use crate::cpu::Backend;
use crate::input::{Format, InputError, validate};
use crate::puzzle;
use crate::puzzle::{
    Allowance, Case, CompareError, Comparison, Course, Diagnosis, Judged, Lab, Lines, Pass,
    Problem, Progress, Recipe, Trial,
};
use crate::story::Story;
use crate::text::Text;

pub(crate) struct Game {
    name: &'static str,
    number: Option<u32>,
    title: Text,
    pub(super) rules: Rules,
    allowance: Allowance,
    /// See [`Judged::probe`].
    probe: &'static str,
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

impl Game {
    fn has_fast_engine(&self) -> bool {
        self.rules == Rules::OFFICIAL
    }

    fn solvable(&self) -> Format {
        if self.has_fast_engine() { SOLVABLE } else { Format { advice: None, ..TRACEABLE } }
    }

    fn traceable(&self) -> Format {
        if self.has_fast_engine() { TRACEABLE } else { self.solvable() }
    }
}

impl Problem for Game {
    fn name(&self) -> &'static str {
        self.name
    }

    fn number(&self) -> Option<u32> {
        self.number
    }

    fn title(&self) -> Text {
        self.title.clone()
    }

    fn solve(
        &self,
        input: &mut dyn Read,
        progress: &dyn Fn(Progress),
    ) -> Result<String, InputError> {
        let board = Board::read_as(input, &self.solvable())?;
        let score = match self.has_fast_engine() {
            true => fast::score(&board, Backend::best(), progress),
            false => plain::score(&board, self.rules),
        };
        Ok(score.to_string())
    }

    fn trace(&self, input: &mut dyn Read) -> Result<Story, InputError> {
        Ok(story::tell(self, Board::read_as(input, &self.traceable())?))
    }

    fn compare(
        &self,
        input: &mut dyn Read,
        log: &mut dyn Read,
    ) -> Result<Comparison, CompareError> {
        let board = Board::read_as(input, &self.traceable()).map_err(CompareError::Input)?;
        puzzle::compare(self, &course::course(&board, self.rules), log).map_err(CompareError::Log)
    }

    fn validate(&self, input: &mut dyn Read) -> Result<(), InputError> {
        validate(input, &OFFICIAL)
    }

    fn generate(&self, recipe: &Recipe) -> Result<Lines, InputError> {
        generate::lines(recipe, &self.solvable())
    }

    fn suite(&self, seed: u64) -> Vec<Case> {
        suite::cases(self, seed)
    }
}

impl Judged for Game {
    fn allowance(&self) -> Allowance {
        self.allowance
    }

    fn probe(&self) -> String {
        Board::known(self.probe).to_string()
    }

    fn admit(&self, input: &mut dyn Read) -> Result<String, InputError> {
        Ok(Board::read_as(input, &OFFICIAL)?.to_string())
    }

    fn measure(&self, input: &str) -> [u64; 4] {
        reduce::measure(&Board::known(input), self.rules)
    }

    fn reductions(&self, input: &str) -> Vec<Pass> {
        let board = Board::known(input);
        let stock: reduce::Boards = Box::new(suite::stock(self, board.side()));
        let passes = [stock].into_iter().chain(reduce::passes(&board, self.rules));
        passes.map(|boards| -> Pass { Box::new(boards.map(|board| board.to_string())) }).collect()
    }

    fn predict(&self, trials: &[Trial], seed: u64) -> Option<String> {
        mistakes::predict(self, trials, seed)
    }

    fn course(&self, input: &str) -> Option<Course> {
        Some(course::course(&Board::known(input), self.rules))
    }

    fn diagnosis_runs(&self) -> usize {
        mistakes::DIAGNOSIS_RUNS
    }

    fn diagnose(&self, lab: &mut dyn Lab, seed: u64) -> Diagnosis {
        mistakes::diagnose(self, lab, seed)
    }
}
