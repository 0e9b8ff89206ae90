//! A version of the game as a [`Problem`].

use std::io::Read;

use super::{Board, Rules, board, compare, fast, story};
use crate::cpu::Backend;
use crate::problem::{Problem, Progress};
use crate::{CompareError, Comparison, InputError, Story, Text};

pub(crate) struct Game {
    name: &'static str,
    number: Option<u32>,
    title: Text,
    pub(super) rules: Rules,
}

pub(crate) static SHARK: Game = Game {
    name: "shark",
    number: Some(21609),
    title: Text::new("Shark Middle School", "상어 중학교"),
    rules: Rules::OFFICIAL,
};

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
        Ok(fast::score(&Board::read(input)?, Backend::best(), progress).to_string())
    }

    fn trace(&self, input: &mut dyn Read) -> Result<Story, InputError> {
        Ok(story::tell(self, Board::read_as(input, &board::TRACEABLE)?))
    }

    fn compare(
        &self,
        input: &mut dyn Read,
        log: &mut dyn Read,
    ) -> Result<Comparison, CompareError> {
        let board = Board::read_as(input, &board::TRACEABLE).map_err(CompareError::Input)?;
        compare::compare(self, &board, log).map_err(CompareError::Log)
    }
}
