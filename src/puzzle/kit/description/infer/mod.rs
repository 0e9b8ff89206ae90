//! Guessing a description from samples: first the layout that fits them all, then its values.
//!
//! ```text
//! 2 3 1        N M K
//! 0 1 0        grid N M         two lines, as N says, of three numbers, as M says
//! 1 0 0
//! 2 3          K lines: r c     which are within N and M
//! ```

mod layout;
mod values;

use crate::input::is_separator;

/// The words of each line that has any.
type Sample<'a> = Vec<Vec<&'a str>>;

pub(super) fn text(texts: &[String]) -> Option<String> {
    fn words(line: &str) -> Vec<&str> {
        line.split(is_separator).filter(|word| !word.is_empty()).collect()
    }
    let samples: Vec<Sample> = texts
        .iter()
        .map(|text| text.lines().map(words).filter(|line| !line.is_empty()).collect())
        .collect();
    values::written(&layout::plainest(&samples)?)
}
