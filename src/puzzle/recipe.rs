//! Asking a problem for a random input.

use std::ops::RangeInclusive;

use crate::input::{Cause, Format, Header, InputError};
use crate::random::{Random, RngExt, pick};
use crate::text::Text;

/// What [`Problem::generate`](crate::Problem::generate) should make. What is left open is drawn
/// from within the official limits.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Recipe {
    /// The same seed gives the same input.
    pub seed: u64,
    /// Rows and columns, up to the limits of `solve`.
    pub size: Option<(usize, usize)>,
    /// How many colours there are, for a problem that has colours.
    pub colors: Option<usize>,
}

impl Recipe {
    pub(crate) fn refuse_colors(&self) -> Result<(), Cause> {
        let refusal = Text::new("this problem has no colours", "이 문제에는 색이 없습니다");
        if self.colors.is_some() { Err(Cause::Rule(refusal)) } else { Ok(()) }
    }
}

/// An input in pieces, so that a large one is never in memory as a whole.
pub type Lines = Box<dyn Iterator<Item = String>>;

/// Half the time a side small enough to read, and now and then the largest.
pub(crate) fn any_side(allowed: &RangeInclusive<usize>, random: &mut Random) -> usize {
    let (least, most) = (*allowed.start(), *allowed.end());
    let (low, high) = *pick(
        random,
        &[
            (least, least + 6),
            (least, least + 6),
            (least + 2, least + 6),
            (least, most),
            (least, most),
            (most, most),
        ],
    );
    random.random_range(low..=high)
}

/// The lines of a board of `n` and `m`, if `format` allows it.
pub(crate) fn board_lines(
    format: &Format,
    (n, m): (usize, usize),
    mut cell: impl FnMut() -> i32 + 'static,
) -> Result<Lines, InputError> {
    let header @ Header { n, m } =
        format.header(n.try_into().unwrap_or(i64::MAX), m.try_into().unwrap_or(i64::MAX))?;
    let (rows, columns) = (format.shape)(header);
    let lines =
        (0..rows).map(move |_| crate::grid::Grid::from_fn(1, columns, |_| cell()).to_string());
    Ok(Box::new([format!("{n} {m}\n")].into_iter().chain(lines)))
}
