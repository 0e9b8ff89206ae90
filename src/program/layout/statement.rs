//! The names that a statement uses and sets.

use std::ops::RangeInclusive;

use super::lines;
use crate::program::code::{Token, closing};

const PRINTERS: [&str; 7] = ["cout", "log", "print", "printf", "println", "puts", "write"];

/// For a block, this is its header alone.
pub(super) struct Statement {
    pub lines: RangeInclusive<usize>,
    pub names: Vec<String>,
    /// The names that it gives a value to.
    pub targets: Vec<String>,
    /// The names that it takes a value from, as opposed to an index.
    pub values: Vec<String>,
    /// Whether it only names some numbers, such as a table of directions.
    pub is_constant: bool,
    /// Python runs its definitions too.
    pub only_defines: bool,
    pub prints: bool,
    pub returns: bool,
    pub adds: bool,
}

impl Statement {
    pub fn new(tokens: &[Token]) -> Self {
        let has = |words: &[&str]| tokens.iter().any(|token| words.contains(&token.text));
        let (mut targets, mut values) = (Vec::new(), Vec::new());
        let (mut is_constant, mut has_number) = (true, false);
        let is_number = |token: &Token| matches!(token.text.as_bytes()[0], b'1'..=b'9');
        // `int a = 1, b = 2` has two parts, and `a, b = 1, 2` has one.
        let mut start = 0;
        let signs: Vec<_> =
            outside_brackets(tokens).filter(|&at| is_assignment(tokens, at)).collect();
        for (index, &sign) in signs.iter().enumerate() {
            let next = signs.get(index + 1).map(|&next| {
                outside_brackets(&tokens[..next])
                    .filter(|&at| at > sign && tokens[at].text == ",")
                    .last()
                    .unwrap_or(sign + 1)
            });
            let (target, value) =
                (&tokens[start..sign], &tokens[sign + 1..next.unwrap_or(tokens.len())]);
            targets.extend(plain_names(target).filter(|name| !is_keyword(name)));
            values.extend(plain_names(value));
            is_constant &= value.iter().all(|token| !token.is_name() || is_keyword(token.text));
            is_constant &= target.last().is_some_and(|last| last.is_name() || last.text == "]");
            has_number |= value.iter().any(is_number);
            start = next.unwrap_or(start);
        }
        let is_list_of_names = matches!(tokens, [first, ..] if matches!(first.text, "#" | "enum"));
        let counts = tokens
            .windows(2)
            .any(|pair| matches!((pair[0].text, pair[1].text), ("+", "+") | ("-", "-")));
        if signs.is_empty() {
            if is_list_of_names || (counts && !has(&["("])) {
                targets.extend(plain_names(tokens));
            }
            values.extend(plain_names(tokens));
            has_number = is_list_of_names;
        }
        Self {
            lines: lines(tokens),
            names: tokens
                .iter()
                .filter(|token| token.is_name())
                .map(|token| token.text.into())
                .collect(),
            targets,
            values,
            is_constant: is_constant && has_number,
            only_defines: matches!(tokens, [first, ..] if matches!(first.text, "def" | "class" | "import" | "from" | "@")),
            prints: has(&PRINTERS),
            adds: signs.iter().any(|&sign| sign > 0 && tokens[sign - 1].text == "+"),
            returns: has(&["return"]),
        }
    }
}

fn is_keyword(name: &str) -> bool {
    ["const", "final", "int", "let", "long", "new", "self", "static", "this", "var"].contains(&name)
}

/// The names that aren't inside an index.
fn plain_names<'a>(tokens: &'a [Token]) -> impl Iterator<Item = String> + 'a {
    let mut skip_until = 0;
    tokens.iter().enumerate().filter_map(move |(at, token)| {
        if token.text == "["
            && at > skip_until
            && (tokens[at - 1].is_name() || tokens[at - 1].text == "]")
        {
            skip_until = at + closing(&tokens[at..]).unwrap_or(0);
        }
        (token.is_name() && (at > skip_until || at == 0)).then(|| token.text.into())
    })
}

/// The indices of the tokens that no bracket encloses. Of a pair, that is the opening one.
pub(super) fn outside_brackets<'a>(tokens: &'a [Token]) -> impl Iterator<Item = usize> + 'a {
    let next = |&at: &usize| Some(at + 1 + closing(tokens.get(at..)?).unwrap_or(0));
    std::iter::successors(Some(0), next).take_while(|&at| at < tokens.len())
}

/// Tells `=` and `+=` from `==`, `<=` and `=>`.
pub(super) fn is_assignment(tokens: &[Token], at: usize) -> bool {
    let touches = |a: &Token, b: &Token| a.end() == b.start;
    let sign = &tokens[at];
    sign.text == "="
        && !tokens[..at]
            .last()
            .is_some_and(|before| touches(before, sign) && "=!<>".contains(before.text))
        && !tokens
            .get(at + 1)
            .is_some_and(|after| touches(sign, after) && "=>".contains(after.text))
}
