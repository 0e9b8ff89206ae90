//! A version of the game as a [`Problem`].

use std::io::Read;

use super::{Board, fast};
use crate::cpu::Backend;
use crate::problem::{Problem, Progress};
use crate::{InputError, Text};

pub(crate) struct Game {
    name: &'static str,
    number: Option<u32>,
    title: Text,
}

pub(crate) static SHARK: Game = Game {
    name: "shark",
    number: Some(21609),
    title: Text::new("Shark Middle School", "상어 중학교"),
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
}
