//! A buffer that slides over the input and never shows half a token.

use std::io::{self, Read};

use super::plain::{LONGEST_TOKEN, is_separator};

/// Spare bytes on both sides of the text, so that the vector parser may load past either end.
pub(super) const MARGIN: usize = 128;

/// Touching a new page costs more than parsing it, so the buffer starts small.
const FIRST_CAPACITY: usize = 2 * 1024;

/// Large enough to spread the cost of a system call, small enough to stay in cache.
const FULL_CAPACITY: usize = 64 * 1024;

pub(super) struct Window<R> {
    source: R,
    pub bytes: Vec<u8>,
    /// `bytes[start..end]` is unread, and ends where a token does.
    pub start: usize,
    pub end: usize,
    /// `bytes[end..filled]` is the beginning of a token.
    filled: usize,
    exhausted: bool,
}

impl<R: Read> Window<R> {
    pub fn new(source: R) -> Self {
        let bytes = vec![0; FIRST_CAPACITY + 2 * MARGIN];
        Self { source, bytes, start: MARGIN, end: MARGIN, filled: MARGIN, exhausted: false }
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// Makes sure that something is unread. False at the end of the input.
    pub fn fill(&mut self) -> io::Result<bool> {
        while self.start == self.end && !self.exhausted {
            self.slide()?;
        }
        Ok(self.start < self.end)
    }

    fn slide(&mut self) -> io::Result<()> {
        if self.filled + MARGIN == self.bytes.len() {
            self.bytes.resize(FULL_CAPACITY + 2 * MARGIN, 0);
        }
        self.bytes.copy_within(self.end..self.filled, MARGIN);
        self.filled -= self.end - MARGIN;
        (self.start, self.end) = (MARGIN, MARGIN);

        let limit = self.bytes.len() - MARGIN;
        match self.source.read(&mut self.bytes[self.filled..limit]) {
            Ok(0) => (self.exhausted, self.end) = (true, self.filled),
            Ok(count) => {
                self.filled += count;
                self.end = MARGIN + whole_tokens(&self.bytes[MARGIN..self.filled]);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        // Old digits must not seem to continue the last token.
        self.bytes[self.filled] = b' ';
        Ok(())
    }
}

/// The length of `text` up to its last separator. A token that is too long already isn't held
/// back: it will be refused whatever follows.
fn whole_tokens(text: &[u8]) -> usize {
    let ends_in_separator = |end: usize| {
        let last = text[end.saturating_sub(3)..end].utf8_chunks().last();
        last.is_some_and(|last| last.invalid().is_empty() && last.valid().ends_with(is_separator))
    };
    let earliest = text.len().saturating_sub(2 * LONGEST_TOKEN);
    (earliest..=text.len()).rfind(|&end| end == 0 || ends_in_separator(end)).unwrap_or(text.len())
}
