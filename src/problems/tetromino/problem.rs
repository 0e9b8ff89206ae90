//! `tetromino` as a [`Problem`].

use std::io::Read;

use crate::problem::{Problem, Progress};
use crate::{InputError, Text};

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
}
