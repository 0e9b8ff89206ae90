//! Why a check gave no report.

use std::{error, fmt};

use crate::program::{Hint, ProgramError};
use crate::{InputError, Locale, Text, problems, text};

/// A check that couldn't be carried out. It displays in English.
#[derive(Debug)]
pub struct CheckError(Cause);

#[derive(Debug)]
pub(super) enum Cause {
    Program(ProgramError),
    Input(usize, InputError),
    /// With the hints that may explain why the answers told nothing.
    UnknownProblem(Vec<Hint>),
    Stopped,
}

impl CheckError {
    /// Which of [`Options::inputs`](super::Options::inputs) is at fault, if one is.
    pub fn input(&self) -> Option<usize> {
        match self.0 {
            Cause::Input(index, _) => Some(index),
            _ => None,
        }
    }

    /// The cause, in both languages.
    pub fn text(&self) -> Text {
        match &self.0 {
            Cause::Program(error) => error.text(),
            Cause::Input(_, error) => error.text(),
            Cause::Stopped => Text::new("stopped", "중단했습니다"),
            Cause::UnknownProblem(hints) => {
                let names = problems::all()
                    .iter()
                    .map(|problem| problem.name())
                    .collect::<Vec<_>>()
                    .join(", ");
                let question = text!(
                    "neither the path nor the answers tell which problem this is; add --problem with one of: {names}",
                    "경로와 출력만으로는 어느 문제인지 알 수 없습니다. --problem으로 지정해 주세요: {names}"
                );
                Text::join(
                    &[question].into_iter().chain(hints.iter().map(Hint::text)).collect::<Vec<_>>(),
                    "\n",
                )
            }
        }
    }
}

impl From<Cause> for CheckError {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

impl From<ProgramError> for CheckError {
    fn from(error: ProgramError) -> Self {
        Self(Cause::Program(error))
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text().get(Locale::English))
    }
}

impl error::Error for CheckError {}
