//! The rows in a log: lines of cells, and the lists in nested brackets however they are wrapped.

use std::collections::VecDeque;

use super::cells;
use crate::puzzle::boards::token::Token;

pub(super) struct Row {
    pub line: usize,
    pub tokens: Vec<Token>,
    /// Whether nothing stands between this row and the one before.
    pub follows: bool,
    /// Whether brackets round all the rows say where the array ends.
    pub is_nested: bool,
    /// Whether the last text before it names a `visited` array.
    pub is_named_visited: bool,
}

pub(super) struct Rows<'a> {
    rest: &'a str,
    line: usize,
    columns: usize,
    caption: &'a str,
    follows: bool,
    ready: VecDeque<Row>,
}

impl<'a> Rows<'a> {
    pub fn new(log: &'a str, columns: usize) -> Self {
        Self { rest: log, line: 1, columns, caption: "", follows: false, ready: VecDeque::new() }
    }

    fn read_line(&mut self) {
        if self.read_nest() {
            return;
        }
        let length = self.rest.find('\n').unwrap_or(self.rest.len());
        let text = &self.rest[..length];
        if is_rule(text) {
            // The lines of a table part its rows, and any other rule parts two boards.
            self.follows &= text.contains(['+', '┼']);
        } else if let Some(tokens) = self.tokens(text) {
            self.push(self.line, tokens, false);
        } else {
            (self.caption, self.follows) = (text, false);
        }
        (self.rest, self.line) = (self.rest.get(length + 1..).unwrap_or(""), self.line + 1);
    }

    /// The words of a label such as `row 0:` or `board[0] =` are left out, and its number kept.
    fn tokens(&self, text: &str) -> Option<Vec<Token>> {
        cells::row(text, self.columns).or_else(|| {
            let (label, row) = text.split_at(text.rfind([':', '=']).or(text.rfind('['))?);
            let index = label.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
            let row = cells::row(&row[1..], self.columns)?;
            Some([Token::Number(index)].into_iter().chain(row).collect())
        })
    }

    /// Reads a list of lists that starts in this line. What follows it counts as a line.
    fn read_nest(&mut self) -> bool {
        let text = self.rest;
        let Some(start) = nest_start(text) else { return false };
        let (mut rest, mut line) = (&self.rest[start..], self.line);
        let mut rows = Vec::new();
        while let Some((list, after)) = list(rest) {
            let Some(tokens) = cells::row(list, self.columns) else { break };
            rows.push((line, tokens));
            let next = after.trim_start_matches([',', ' ', '\n']);
            let goes_on = next.starts_with(OPENERS);
            let next = if goes_on { next } else { after };
            line += rest[..rest.len() - next.len()].matches('\n').count();
            rest = next;
            if !goes_on {
                break;
            }
        }
        if rows.is_empty() {
            return false;
        }
        if text[..start].contains(char::is_alphabetic) {
            self.caption = &text[..start];
        }
        self.follows = false;
        rows.into_iter().for_each(|(line, tokens)| self.push(line, tokens, true));
        (self.rest, self.line, self.follows) = (rest, line, false);
        true
    }

    fn push(&mut self, line: usize, tokens: Vec<Token>, is_nested: bool) {
        let is_named_visited = names_visited(std::mem::take(&mut self.caption));
        let follows = std::mem::replace(&mut self.follows, true);
        self.ready.push_back(Row { line, tokens, follows, is_nested, is_named_visited });
    }
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        while self.ready.is_empty() && !self.rest.is_empty() {
            self.read_line();
        }
        self.ready.pop_front()
    }
}

const OPENERS: [char; 3] = ['[', '(', '{'];

/// Where the first inner list starts in `[[1, 2], [3, 4]]`, or the first list in `[1, 2] [3, 4]`.
fn nest_start(text: &str) -> Option<usize> {
    let first = text.find(|c| c == '\n' || OPENERS.contains(&c))?;
    let depth = text[first..].len() - text[first..].trim_start_matches(OPENERS).len();
    let start = first + depth.checked_sub(1)?;
    let has_neighbour = || list(&text[start..]).is_some_and(|(_, after)| after.starts_with(" ["));
    (depth > 1 || has_neighbour()).then_some(start)
}

/// The inside of the flat list that `text` starts with, and what follows it.
fn list(text: &str) -> Option<(&str, &str)> {
    let opener = text.chars().next()?;
    let closer = [']', ')', '}'][OPENERS.iter().position(|&other| other == opener)?];
    let (inside, rest) = text[1..].split_at(text[1..].find([opener, closer])?);
    Some((inside, rest.strip_prefix(closer)?))
}

fn is_rule(line: &str) -> bool {
    let draws = |c| "-=~+*#".contains(c) || ('─'..='╿').contains(&c);
    let is_stroke = |word: &str| {
        word.chars().all(draws) && (word == "=" || word.len() > 1) && !matches!(word, "##" | "**")
    };
    let mut words = cells::words(line).peekable();
    words.peek().is_some() && words.all(is_stroke)
}

fn names_visited(caption: &str) -> bool {
    let mut words = caption.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_name = |word: &str| word.to_lowercase().starts_with("visit") || word.starts_with("방문");
    words.next().is_some_and(is_name) && words.all(|word| matches!(word, "array" | "배열"))
}
