//! The cells of one printed row.

use crate::input::is_separator;
use crate::puzzle::boards::token::Token;

/// The tokens of `text`, if it is a row of `columns` cells or more.
pub(super) fn row(text: &str, columns: usize) -> Option<Vec<Token>> {
    let delimited = || ['|', '│', ',', '\t'].into_iter().find_map(|by| fields(text, by, columns));
    let spaced = parse(words(text)).filter(|tokens| tokens.len() >= columns);
    // The fields tell blanks that the words can't, but only if they are as many as the columns.
    match spaced {
        Some(tokens) if tokens.len() == columns && !text.contains(['|', '│']) => Some(tokens),
        Some(tokens) => delimited().or(Some(tokens)),
        None => delimited().or_else(|| aligned(text, columns)).or_else(|| gapped(text, columns)),
    }
}

/// Splits at spaces, punctuation and marks, and before the sign in `2-1`.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let splits = |c| {
        is_separator(c) || matches!(c, '|' | '│' | '(' | ')' | '{' | '}' | '<' | '>' | '!' | ':')
    };
    text.split(splits).flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let is_sign =
                |three: &[u8]| three[0] != b'-' && three[1] == b'-' && three[2].is_ascii_digit();
            let end = rest.as_bytes().windows(3).position(is_sign).map_or(rest.len(), |at| at + 1);
            let word;
            (word, rest) = rest.split_at(end);
            (!word.is_empty()).then_some(word)
        })
    })
}

/// No screen shows a longer row, even of boards side by side.
const MOST_CELLS: usize = 4096;

fn parse<'a>(words: impl Iterator<Item = &'a str>) -> Option<Vec<Token>> {
    // numpy shows a number in a list as `np.int64(1)`.
    words.filter(|word| !word.starts_with("np.")).take(MOST_CELLS).map(Token::parse).collect()
}

/// One token, or a blank.
fn field(text: &str) -> Option<Token> {
    match parse(words(text).take(3))?[..] {
        [] => Some(Token::Nothing),
        [token] => Some(token),
        _ => None,
    }
}

/// `2|-1| |`, where a delimiter may also stand at either end.
fn fields(text: &str, delimiter: char, columns: usize) -> Option<Vec<Token>> {
    let all: Vec<_> = text.split(delimiter).take(MOST_CELLS).collect();
    let mut fields = &all[..];
    let is_blank = |field: &str| words(field).next().is_none();
    if fields.len() > columns && is_blank(fields[fields.len() - 1]) {
        fields = &fields[..fields.len() - 1];
    }
    if fields.len() > columns && is_blank(fields[0]) {
        fields = &fields[1..];
    }
    (all.len() > 1 && fields.len() >= columns)
        .then(|| fields.iter().copied().map(field).collect())?
}

/// Cells of one width, as from `%2d`, which may touch each other or be blank.
fn aligned(text: &str, columns: usize) -> Option<Vec<Token>> {
    let width = text.len() / columns;
    let may_be_one_number = columns < 3 && !text.contains([' ', '-']);
    if !(2..=5).contains(&width) || text.len() != width * columns || may_be_one_number {
        return None;
    }
    let cells = (0..columns).map(|column| text.get(column * width..(column + 1) * width));
    let cells: Vec<_> = cells.collect::<Option<_>>()?;
    let filled = || cells.iter().filter(|cell| !cell.trim().is_empty());
    let lined_up =
        filled().all(|cell| cell.ends_with(' ')) || filled().all(|cell| !cell.ends_with(' '));
    (lined_up && !text.contains(char::is_alphabetic))
        .then(|| cells.iter().copied().map(field).collect())?
}

/// A space between the cells, and another space for an empty one.
fn gapped(text: &str, columns: usize) -> Option<Vec<Token>> {
    let (mut parts, mut tokens) = (text.split(' '), Vec::new());
    while let Some(part) = parts.next().filter(|_| tokens.len() <= columns) {
        match (part, part.is_empty().then(|| parts.next())) {
            (_, Some(None)) => break,
            (_, Some(Some(other))) if !other.is_empty() => return None,
            (part, _) => tokens.push(field(part)?),
        }
    }
    (tokens.len() == columns).then_some(tokens)
}
