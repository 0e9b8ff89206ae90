//! What the targets in `fuzz/` assert about any bytes. Not part of the API.

use std::io::{self, Read};

use crate::cpu::Backend;
use crate::input::{Format, InputError, Rows, decoded};
use crate::problems;
use crate::program::{Language, Source};
use crate::puzzle::{Description, Recipe};
use crate::view::{self, Style};

const ANY_BOARD: Format = Format {
    n: 1..=100_000,
    m: 1..=100_000,
    shape: |header| (header.n, header.m),
    cells: |_| i32::MIN..=i32::MAX,
    veto: |_| None,
    advice: None,
};

/// Every parser gives the plain one's rows or its error, and whatever is valid can be solved.
pub fn board(bytes: &[u8]) {
    // Spaces in front move the text across the block and buffer boundaries.
    let indent = bytes.last().map_or(0, |&last| u64::from(last % 2) * (1800 + u64::from(last)));
    let read = |backend| {
        let mut rows =
            Rows::open(io::repeat(b' ').take(indent).chain(decoded(bytes)), &ANY_BOARD, backend)?;
        let mut cells = Vec::new();
        while let Some(row) = rows.next()? {
            cells.extend_from_slice(row.cells);
        }
        Ok(cells)
    };
    let outcome = |backend| read(backend).map_err(|error: InputError| error.to_string());
    let plain = outcome(None);
    Backend::available()
        .for_each(|backend| assert_eq!(outcome(Some(backend)), plain, "{backend:?}"));

    for problem in problems::all() {
        let solved = problem.solve(&mut &*bytes, &|_| {});
        assert!(solved.is_ok() || problem.validate(&mut &*bytes).is_err());
        if let Ok(story) = problem.trace(&mut &*bytes) {
            view::story(&story, &Style::new(view::Format::Text), &mut io::sink())
                .expect("a sink can't fail");
        }
    }
}

/// Any log is compared and drawn, or refused.
pub fn log(bytes: &[u8]) {
    for board in ["1 1 1", "2 1 1 0 0 1", "2 2 1 1 2 2", "3 2 1 1 -1 2 0 2 -1 1 2"] {
        if let Ok(comparison) = problems::all()[0].compare(&mut board.as_bytes(), &mut &*bytes) {
            for format in [view::Format::Text, view::Format::Json] {
                view::story(&comparison.story, &Style::new(format), &mut io::sink())
                    .expect("a sink can't fail");
            }
        }
    }
}

/// Whatever a source file holds, its copy has a harmless name.
pub fn source(bytes: &[u8]) {
    for language in Language::all() {
        let Source { file_name, main_class, .. } = Source::new(bytes, language, "x");
        assert!(file_name.chars().all(|c| c.is_alphanumeric() || "_$.".contains(c)), "{file_name}");
        assert!(!main_class.starts_with(['-', '@']), "{main_class}");
    }
}

/// A description is refused, or what it generates is valid. The same bytes serve as a sample.
pub fn description(bytes: &[u8]) {
    let inferred = Description::infer(&[bytes.to_vec()]);
    for description in Description::read(&mut &*bytes).into_iter().chain(inferred) {
        let input = description.generate(&Recipe::default()).expect("it allows an input");
        description.validate(&mut input.as_bytes()).expect("its own input is valid");
    }
}
