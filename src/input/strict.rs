//! The official format, to the letter, apart from CRLF and trailing whitespace.

use std::io::{BufRead, BufReader, Read};

use super::plain::number;
use super::{Cause, Format, InputError};
use crate::text;
use crate::text::{Text, printable};

/// Hundreds of times the longest official line.
const LONGEST_LINE: u64 = 1 << 20;

pub(crate) fn validate(input: impl Read, format: &Format) -> Result<(), InputError> {
    let mut lines = Lines { input: BufReader::new(input), bytes: Vec::new(), number: 0 };
    let first = lines.next()?.ok_or(Cause::Empty.at(1))?;
    let header = numbers(first).and_then(|numbers| match numbers[..] {
        [n, m] => format.header(n.into(), m.into()),
        _ => Err(Cause::Header(numbers.len())),
    });
    let header = header.map_err(|cause| cause.at(1))?;

    let (rows, columns) = (format.shape)(header);
    for found in 0..rows {
        let line =
            lines.next()?.ok_or(Cause::TooFewRows { found, expected: rows }.at(found + 1))?;
        let checked = numbers(line).and_then(|cells| match cells.len() {
            found if found == columns => format.check_cells(header, &cells),
            found => Err(Cause::RowLength { found, expected: columns }),
        });
        checked.map_err(|cause| cause.at(lines.number))?;
    }
    while let Some(line) = lines.next()? {
        if !line.is_empty() {
            return Err(Cause::TooManyRows { expected: rows }.at(lines.number));
        }
    }
    Ok(())
}

struct Lines<R> {
    input: BufReader<R>,
    bytes: Vec<u8>,
    number: usize,
}

impl<R: Read> Lines<R> {
    /// The next line, without its trailing whitespace.
    fn next(&mut self) -> Result<Option<&[u8]>, InputError> {
        self.bytes.clear();
        self.number += 1;
        match (&mut self.input).take(LONGEST_LINE).read_until(b'\n', &mut self.bytes)? as u64 {
            0 => Ok(None),
            LONGEST_LINE => {
                Err(rule("this line is far too long", "줄이 지나치게 깁니다").at(self.number))
            }
            _ => Ok(Some(self.bytes.trim_ascii_end())),
        }
    }
}

fn rule(english: &'static str, korean: &'static str) -> Cause {
    Cause::Rule(Text::new(english, korean))
}

fn numbers(line: &[u8]) -> Result<Vec<i32>, Cause> {
    let line = String::from_utf8_lossy(line);
    if line.is_empty() {
        return Err(rule("a blank line isn't allowed here", "여기에는 빈 줄이 올 수 없습니다"));
    }
    if line.starts_with('\u{feff}') {
        return Err(rule(
            "the file starts with a byte-order mark; save it without one",
            "파일이 BOM으로 시작합니다. BOM 없이 저장해 주세요",
        ));
    }
    if line.contains('\r') {
        return Err(rule(
            "a line must end in LF or CRLF, not in CR alone",
            "줄 끝은 LF나 CRLF여야 합니다. CR만 쓸 수는 없습니다",
        ));
    }
    let one = |token: &str| {
        if token.is_empty() || token.contains(super::is_separator) {
            return Err(rule(
                "numbers must have exactly one space between them, and nothing before the first",
                "수와 수 사이에는 공백이 하나만 있어야 하고, 첫 번째 수 앞에는 아무것도 없어야 합니다",
            ));
        }
        let value = number(token)?;
        let written = printable(token);
        match value.to_string() == token {
            true => Ok(value),
            false => Err(Cause::Rule(text!(
                "`{written}` must be written as `{value}`",
                "`{written}` 대신 `{value}`처럼 써야 합니다"
            ))),
        }
    };
    line.split(' ').map(one).collect()
}
