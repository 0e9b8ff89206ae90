//! `tetromino` as a [`Problem`].

use std::io::Read;

use super::{board, story};
use crate::problem::{Problem, Progress};
use crate::{InputError, Story, Text};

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
}
