//! A version of the game as a [`Problem`].

use crate::program::ProgramError;
use std::io::Read;

use super::board::{OFFICIAL, SOLVABLE, TRACEABLE};
use super::game::Game;
use super::{Board, Rules, course, fast, generate, plain, reduce, story, suite};
use crate::cpu::Backend;
use crate::input::{Format, InputError, validate};
use crate::puzzle;
use crate::puzzle::mistakes;
use crate::puzzle::{
    Allowance, Case, CompareError, Comparison, Course, Diagnosis, Judged, Lines, Pass, Problem,
    Progress, Recipe, Subject, Trial,
};
use crate::story::Story;
use crate::text::Text;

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
        Ok(story::tell(
            self.name,
            self.heading(),
            self.rules,
            Board::read_as(input, &self.traceable())?,
        ))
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

    fn limits(&self) -> String {
        OFFICIAL.limits()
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
        let stock: Pass<Board> = Box::new(suite::stock(self, board.side()));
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

    fn diagnose(&self, subject: &mut dyn Subject, seed: u64) -> Result<Diagnosis, ProgramError> {
        mistakes::diagnose(self, subject, seed)
    }
}
