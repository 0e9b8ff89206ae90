//! A cell as a program shows it.

use std::fmt;

use crate::grid::Grid;
use crate::input::{Cause, number};

const WORDS_FOR_NOTHING: [&str; 10] =
    ["none", "null", "nil", "nan", "undefined", "empty", "blank", "inf", "-inf", "빈칸"];

/// A board as a program shows it.
pub(crate) type TokenGrid = Grid<Token>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Token {
    Number(i32),
    /// One character, or the first of a few that make a picture, such as `##`.
    Symbol(char),
    Flag(bool),
    /// A blank, or a word such as `None`.
    Nothing,
}

impl Token {
    /// `None` for ordinary words.
    pub fn parse(text: &str) -> Option<Self> {
        let Some(first) = text.chars().next() else { return Some(Self::Nothing) };
        if text.len() == first.len_utf8() {
            let digit = first.to_digit(10).map(|digit| Self::Number(digit as i32));
            return digit.or(Some(Self::Symbol(first)));
        }
        let whole = text.split_once('.').filter(|(_, zeros)| zeros.bytes().all(|b| b == b'0'));
        let is = |word: &str| word.eq_ignore_ascii_case(text);
        match number(whole.map_or(text, |(whole, _)| whole)) {
            Ok(value) => Some(Self::Number(value)),
            Err(Cause::Overflow(_)) => Some(Self::Nothing),
            _ if is("true") || is("false") => Some(Self::Flag(is("true"))),
            _ if WORDS_FOR_NOTHING.into_iter().any(is) => Some(Self::Nothing),
            _ => (!text.contains(char::is_alphanumeric)).then_some(Self::Symbol(first)),
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => value.fmt(f),
            Self::Symbol(symbol) => symbol.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Nothing => f.write_str("None"),
        }
    }
}
