//! `tetromino` as a [`Problem`].

use crate::program::ProgramError;
use std::io::Read;

use super::{board, diagnose, reduce, story, suite};
use crate::input::{Cause, InputError, validate};
use crate::puzzle::{
    Allowance, Case, Diagnosis, Judged, Lines, Pass, Problem, Progress, Recipe, Subject, Trial,
    any_side, board_lines,
};
use crate::random::{RngExt, seeded};
use crate::story::Story;
use crate::text::Text;

pub(crate) struct Tetromino;

impl Problem for Tetromino {
    fn name(&self) -> &'static str {
        "tetromino"
    }

    fn number(&self) -> Option<u32> {
        Some(14500)
    }

    fn title(&self) -> Text {
        Text::new("Tetromino", "테트로미노")
    }

    fn solve(&self, input: &mut dyn Read, _: &dyn Fn(Progress)) -> Result<String, InputError> {
        super::solve(input).map(|sum| sum.to_string())
    }

    fn trace(&self, input: &mut dyn Read) -> Result<Story, InputError> {
        Ok(story::tell(self.heading(), &board::read_as(input, &board::TRACEABLE)?))
    }

    fn validate(&self, input: &mut dyn Read) -> Result<(), InputError> {
        validate(input, &board::OFFICIAL)
    }

    fn generate(&self, recipe: &Recipe) -> Result<Lines, InputError> {
        if recipe.colors.is_some() {
            return Err(Cause::Rule(Text::new(
                "this problem has no colours",
                "이 문제에는 색이 없습니다",
            ))
            .into());
        }
        let mut random = seeded(recipe.seed);
        let drawn =
            [board::OFFICIAL.n, board::OFFICIAL.m].map(|allowed| any_side(&allowed, &mut random));
        board_lines(&board::SOLVABLE, recipe.size.unwrap_or(drawn.into()), move || {
            random.random_range(1..=1000)
        })
    }

    fn suite(&self, seed: u64) -> Vec<Case> {
        suite::cases(seed)
    }
}

impl Judged for Tetromino {
    fn allowance(&self) -> Allowance {
        Allowance { seconds: 2, megabytes: 512, grants_extra: true }
    }

    fn limits(&self) -> String {
        board::OFFICIAL.limits()
    }

    /// Every shape makes the same sum, anywhere.
    fn probe(&self) -> String {
        board::write(&crate::grid::Grid::filled(5, 5, 3))
    }

    fn admit(&self, input: &mut dyn Read) -> Result<String, InputError> {
        Ok(board::write(&board::read_as(input, &board::OFFICIAL)?))
    }

    fn measure(&self, input: &str) -> [u64; 4] {
        reduce::measure(&board::known(input))
    }

    fn reductions(&self, input: &str) -> Vec<Pass> {
        reduce::passes(board::known(input))
    }

    /// An answer that is too high shows which cells were added up, so it is the better report.
    fn symptom(&self, trial: &Trial) -> u8 {
        diagnose::is_too_high(trial).into()
    }

    fn diagnosis_runs(&self) -> usize {
        diagnose::DIAGNOSIS_RUNS
    }

    fn diagnose(&self, subject: &mut dyn Subject, seed: u64) -> Result<Diagnosis, ProgramError> {
        diagnose::diagnose(subject, seed)
    }
}
