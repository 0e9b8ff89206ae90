//! An input format that is data. It drives the same [`Reader`](super::Reader) as a puzzle's `read`,
//! so it generates, validates and shrinks. docs/any-problem.md has its syntax.

mod format;
mod infer;
mod parse;
mod read;
mod syntax;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::Read;
use std::str::FromStr;
use std::sync::Arc;

pub use parse::DescriptionError;

use super::{strict, text};
use crate::input::InputError;
use crate::puzzle::Recipe;
use syntax::Line;

/// What a problem's inputs look like. It displays as it was written.
///
/// ```
/// let description: gridjudge::Description = "N:1..5\nlist N: 0..9".parse()?;
/// assert!(description.validate(&mut "2\n7 0\n".as_bytes()).is_ok());
/// assert!(description.validate(&mut "2\n7\n".as_bytes()).is_err());
/// # Ok::<(), gridjudge::DescriptionError>(())
/// ```
#[derive(Clone)]
pub struct Description {
    text: Arc<str>,
    lines: Arc<[Line]>,
    is_inferred: bool,
}

impl Description {
    /// From a file as people save it.
    ///
    /// # Errors
    ///
    /// If it can't be read, has a fault, allows no input, or allows a huge one.
    pub fn read(file: &mut dyn Read) -> Result<Self, DescriptionError> {
        let text = text::read_all(file).and_then(|bytes| text::loose(&bytes));
        text.map_err(|error| DescriptionError::of_the_whole(error.text()))?.parse()
    }

    /// The plainest description that all of `samples` keep to, if there is one. It allows no
    /// larger values than they have.
    pub fn infer(samples: &[Vec<u8>]) -> Option<Self> {
        let texts: Vec<_> =
            samples.iter().map(|bytes| text::loose(bytes).ok()).collect::<Option<_>>()?;
        let description: Self = infer::text(&texts)?.parse().ok()?;
        let fits = texts.iter().all(|text| description.parse_input(text).is_ok());
        fits.then_some(Self { is_inferred: true, ..description })
    }

    /// A random input.
    ///
    /// # Errors
    ///
    /// If `recipe` asks for colours, or for a size that isn't allowed.
    pub fn generate(&self, recipe: &Recipe) -> Result<String, InputError> {
        self.by_recipe(recipe)
    }

    /// Checks `input`, as [`Problem::validate`](crate::Problem::validate) does.
    ///
    /// # Errors
    ///
    /// The first rule that is broken, or a failure to read.
    pub fn validate(&self, input: &mut dyn Read) -> Result<(), InputError> {
        let bytes = text::read_all(input)?;
        strict::hold_to(&self.parse_input(&text::loose(&bytes)?)?.text, &bytes)
    }

    pub(crate) fn is_inferred(&self) -> bool {
        self.is_inferred
    }
}

impl FromStr for Description {
    type Err = DescriptionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let description =
            Self { text: text.into(), lines: parse::lines(text)?.into(), is_inferred: false };
        description.require_an_input().map(|()| description)
    }
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.text.trim_end())
    }
}

impl fmt::Debug for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Description").field(&self.text).finish()
    }
}

pub(crate) use format::OwnFormat;
