//! Numbers, a line at a time, by the fastest parser that accepts the line.

use std::io::Read;

use super::vector::{Long, Short};
use super::window::Window;
use super::{InputError, plain, vector};
use crate::cpu::{Backend, dispatch};

pub(super) struct Lexer<R> {
    window: Window<R>,
    /// `None` leaves everything to the plain parser.
    backend: Option<Backend>,
    /// Whether the last line had a long token, so that this one probably has too.
    long_tokens: bool,
    after_carriage_return: bool,
    /// The line being read or last read, counted from 1.
    pub line: usize,
    /// Whether that line has more to read.
    pub mid_line: bool,
}

impl<R: Read> Lexer<R> {
    pub fn new(source: R, backend: Option<Backend>) -> Self {
        Self {
            window: Window::new(source),
            backend,
            long_tokens: false,
            after_carriage_return: false,
            line: 0,
            mid_line: false,
        }
    }

    /// Empties `numbers` and starts on the next line that has any. False if none is left.
    pub fn next_line(&mut self, numbers: &mut Vec<i32>, enough: usize) -> Result<bool, InputError> {
        numbers.clear();
        while numbers.is_empty() && self.window.fill()? {
            if std::mem::take(&mut self.after_carriage_return) && self.window.unread()[0] == b'\n' {
                self.window.start += 1;
                continue;
            }
            self.line += 1;
            // Endless blank lines shouldn't each pay for starting a parser.
            self.mid_line = true;
            self.take_line_end();
            self.continue_line(numbers, enough)?;
        }
        Ok(!numbers.is_empty())
    }

    /// Appends to `numbers` until the line ends or there are more than `enough`.
    pub fn continue_line(
        &mut self,
        numbers: &mut Vec<i32>,
        enough: usize,
    ) -> Result<(), InputError> {
        while self.mid_line && numbers.len() <= enough {
            if !self.window.fill()? {
                self.mid_line = false;
                break;
            }
            self.window.start += match self.parse_clean(numbers) {
                Some(length) => length,
                None => plain::parse(self.window.unread(), numbers)
                    .map_err(|cause| cause.at(self.line))?,
            };
            self.take_line_end();
        }
        Ok(())
    }

    fn take_line_end(&mut self) {
        if let Some(&byte @ (b'\r' | b'\n')) = self.window.unread().first() {
            self.window.start += 1;
            self.mid_line = false;
            self.after_carriage_return = byte == b'\r';
        }
    }

    fn parse_clean(&mut self, numbers: &mut Vec<i32>) -> Option<usize> {
        let backend = self.backend?;
        let (bytes, range) = (&mut self.window.bytes[..], (self.window.start, self.window.end));
        let before = numbers.len();
        if !self.long_tokens {
            match dispatch!(backend, |cpu| vector::parse::<Short>(cpu, bytes, range, numbers)) {
                Some(length) => return Some(length),
                None => numbers.truncate(before),
            }
        }
        let length = dispatch!(backend, |cpu| vector::parse::<Long>(cpu, bytes, range, numbers));
        match length {
            Some(_) => self.long_tokens = !numbers[before..].iter().all(|&n| Short::covers(n)),
            None => numbers.truncate(before),
        }
        length
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_long_token_does_not_slow_the_lines_after_it() {
        let mut lexer = Lexer::new(&b"10000 2\n1 9999\n-1 2\n3 4\n"[..], Some(Backend::best()));
        for expects_long in [true, false, true, false] {
            assert!(lexer.next_line(&mut Vec::new(), 2).unwrap());
            assert_eq!(lexer.long_tokens, expects_long);
        }
    }
}
