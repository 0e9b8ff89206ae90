//! The parser that defines what a line of numbers is. It also words every complaint.

use std::num::IntErrorKind;

use super::Cause;

/// In bytes. No number needs as many, even with leading zeros.
pub(super) const LONGEST_TOKEN: usize = 64;

/// How many characters of a bad token a message quotes.
const QUOTED: usize = 20;

/// Spaces of every kind, and the punctuation of spreadsheets and printed lists.
pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';' | '[' | ']' | '"' | '\'' | '‘' | '’' | '“' | '”')
        || matches!(character, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}

/// Appends the numbers that come before the first line end. Returns how many bytes that took.
pub(super) fn parse(text: &[u8], numbers: &mut Vec<i32>) -> Result<usize, Cause> {
    let length = text.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(text.len());
    let line = String::from_utf8_lossy(&text[..length]);
    for token in line.split(is_separator).filter(|token| !token.is_empty()) {
        numbers.push(number(token)?);
    }
    Ok(length)
}

pub(crate) fn number(token: &str) -> Result<i32, Cause> {
    let quoted = || token.chars().take(QUOTED).collect::<String>();
    let (sign, digits) = token.strip_prefix(['-', '−']).map_or((1, token), |digits| (-1, digits));
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let garbled = quoted().contains(['\0', char::REPLACEMENT_CHARACTER]);
        return Err(if garbled { Cause::NotText } else { Cause::Word(quoted()) });
    }
    match digits.parse::<i32>() {
        _ if token.len() > LONGEST_TOKEN => Err(Cause::LongToken(quoted())),
        Ok(magnitude) => Ok(sign * magnitude),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow && token.len() <= QUOTED => {
            Err(Cause::Overflow(quoted()))
        }
        Err(_) => Err(Cause::LongToken(quoted())),
    }
}
