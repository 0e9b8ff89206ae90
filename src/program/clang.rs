//! C++ that the judge's GCC builds and Clang, which macOS has in its place, refuses.
//!
//! `support/lenient.h` has what a pragma can cure. The rest is mended once Clang has complained of
//! it, so a source that builds is never touched.

use std::ops::Range;

use super::Source;
use super::code::{Token, closing, tokens};

/// libc++'s headers bring in more than GCC's: `<iostream>` takes the name `y1`. Without any of
/// that they bring in less, so this isn't the first choice.
const FEWER_HEADERS: &str = "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES";
const NAME_IS_TAKEN: [&str; 2] = ["as different kind of symbol", "' is ambiguous"];

const VARYING_LENGTH: &str = ": error: variable-sized object may not be initialized";

/// `source`, on the same lines, without a cause of these `complaints`.
pub(crate) fn mended(source: &Source, complaints: &str) -> Option<Source> {
    if source.language.id() != "cpp" {
        return None;
    }
    let is_taken = NAME_IS_TAKEN.iter().any(|words| complaints.contains(words));
    if is_taken && !source.flags.contains(&FEWER_HEADERS) {
        let flags = [&source.flags[..], &[FEWER_HEADERS]].concat();
        return Some(Source { flags, ..source.clone() });
    }
    let places = complaints.lines().filter_map(|line| line.strip_suffix(VARYING_LENGTH));
    let mut offsets: Vec<_> = places.filter_map(|place| offset(source, place)).collect();
    offsets.sort_unstable();
    offsets.dedup();
    // From the end, so that the earlier offsets hold.
    let mut text = source.text.clone();
    for &offset in offsets.iter().rev() {
        let tokens = tokens(&text, source.language.syntax);
        if let Some(array) = Array::at(&tokens, offset) {
            let (statements, end, braces) = (array.statements(), array.end, array.initializer);
            let line_ends = "\n".repeat(text[braces.clone()].matches('\n').count());
            text.insert_str(end, &statements);
            text.replace_range(braces, &line_ends);
        }
    }
    (text != source.text).then(|| Source { text, ..source.clone() })
}

/// Where `Main.cpp:12:5` is. Clang counts columns in bytes.
fn offset(source: &Source, place: &str) -> Option<usize> {
    let (line, column) =
        place.strip_prefix(&source.file_name)?.strip_prefix(':')?.split_once(':')?;
    let before =
        source.text.split_inclusive('\n').take(line.parse::<usize>().ok()?.checked_sub(1)?);
    Some(before.map(str::len).sum::<usize>() + column.parse::<usize>().ok()?.checked_sub(1)?)
}

/// The declarator `used[n][m] = {0}`.
struct Array<'a> {
    name: &'a str,
    dimensions: usize,
    initializer: Range<usize>,
    /// The code for its first cells. The others are zero.
    values: Vec<String>,
    /// The offset after its statement.
    end: usize,
}

impl<'a> Array<'a> {
    /// The one that holds `offset`.
    fn at(tokens: &[Token<'a>], offset: usize) -> Option<Self> {
        let starts = 0..tokens.partition_point(|token| token.start <= offset);
        let in_statement = starts.rev().take_while(|&start| tokens[start].text != ";");
        let array = in_statement.filter_map(|start| Self::parse(&tokens[start..])).next()?;
        (offset < array.initializer.end).then_some(array)
    }

    fn parse(tokens: &[Token<'a>]) -> Option<Self> {
        let (name, mut rest) = tokens.split_first().filter(|(name, _)| name.is_name())?;
        let mut dimensions = 0;
        while rest.first()?.text == "[" {
            rest = &rest[closing(rest)? + 1..];
            dimensions += 1;
        }
        let start = rest[0].start;
        let rest = &rest[usize::from(rest[0].text == "=")..];
        if dimensions == 0 || rest.first()?.text != "{" {
            return None;
        }
        let (braces, rest) = rest.split_at(closing(rest)? + 1);
        let others = &rest[..=rest.iter().position(|token| token.text == ";")?];
        // A later declarator would read it before it is filled.
        if others.iter().any(|token| token.text == name.text) {
            return None;
        }
        Some(Self {
            name: name.text,
            dimensions,
            initializer: start..braces.last()?.end(),
            values: values(braces, dimensions)?,
            end: others.last()?.end(),
        })
    }

    /// What does the initializer's work.
    fn statements(&self) -> String {
        let cells = format!("&{}{}", self.name, "[0]".repeat(self.dimensions));
        let mut code = format!(" gj_clear({cells}, sizeof {});", self.name);
        for (index, value) in self.values.iter().enumerate() {
            code += &format!(" ({cells})[{index}] = {value};");
        }
        code
    }
}

/// `None` if `braces` set cells in several rows.
fn values(braces: &[Token], dimensions: usize) -> Option<Vec<String>> {
    if braces.iter().all(|token| matches!(token.text, "{" | "}" | "," | "0" | "false")) {
        return Some(Vec::new());
    }
    let items = items(&braces[1..braces.len() - 1])?;
    let has_rows = dimensions > 1 && items.iter().any(|item| item[0].text == "{");
    match items[..] {
        [row] if has_rows && closing(row) == Some(row.len() - 1) => values(row, dimensions - 1),
        _ if has_rows => None,
        _ => Some(items.into_iter().map(on_one_line).collect()),
    }
}

/// The parts of a list, between the commas that no bracket encloses.
fn items<'a>(mut list: &'a [Token<'a>]) -> Option<Vec<&'a [Token<'a>]>> {
    let mut items = Vec::new();
    while !list.is_empty() {
        let mut end = 0;
        while list.get(end).is_some_and(|token| token.text != ",") {
            end += 1 + closing(&list[end..]).unwrap_or(0);
        }
        items.push(Some(&list[..end]).filter(|item| !item.is_empty())?);
        list = list.get(end + 1..).unwrap_or_default();
    }
    Some(items)
}

fn on_one_line(tokens: &[Token]) -> String {
    let runs = tokens.chunk_by(|left, right| left.end() == right.start);
    let words: Vec<String> = runs.map(|run| run.iter().map(|token| token.text).collect()).collect();
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language;

    /// Clang complains at each `n`.
    fn mend(text: &str) -> Option<String> {
        let source = Source::new(text.as_bytes(), Language::find("cpp").unwrap(), "cpp");
        let lengths = text.match_indices("[n");
        let places = lengths.map(|(at, _)| format!("Main.cpp:1:{}{VARYING_LENGTH}\n", at + 2));
        mended(&source, &places.collect::<String>()).map(|source| source.text)
    }

    #[test]
    fn an_initializer_becomes_statements() {
        for (text, mended) in [
            ("int a[n] = {\n0, };", "int a[n] \n; gj_clear(&a[0], sizeof a);"),
            (
                "bool a[n]{}, b[n][4] = {{false}, {0}};",
                "bool a[n], b[n][4] ; gj_clear(&a[0], sizeof a); gj_clear(&b[0][0], sizeof b);",
            ),
            (
                "int a[n + s[0]][2] = {{-1, f(1, 2)},};",
                "int a[n + s[0]][2] ; gj_clear(&a[0][0], sizeof a); (&a[0][0])[0] = -1; (&a[0][0])[1] = f(1, 2);",
            ),
        ] {
            assert_eq!(mend(text).as_deref(), Some(mended));
        }
    }

    #[test]
    fn what_would_change_its_meaning_is_left() {
        for text in ["int a[n] = {0}, b = a[0];", "int a[n][2] = {{1}, {2}};", "int a[n] = {", "[n"]
        {
            assert_eq!(mend(text), None, "{text}");
        }
    }
}
