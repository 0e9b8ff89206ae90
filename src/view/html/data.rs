//! A story's scenes as the script reads them. `board.js` has the same types.
//!
//! A long game has hundreds of boards, so a block takes one character and so does a position.

use serde_json::{Value, json};

use crate::grid::Pos;
use crate::story::{Cell, Frame, Mark, Motion, Scene, Story};
use crate::text::Locale;

/// Numbers written as characters start here, clear of everything that would need escaping.
const FIRST_CHARACTER: usize = 0x100;

/// A JSON array that is safe inside a `script` element.
pub(super) fn scenes(story: &Story, locale: Locale) -> String {
    let scenes =
        (story.scenes)().map(|told| scene(&told, locale).to_string().replace('<', r"\u003c"));
    format!("[{}]", scenes.collect::<Vec<_>>().join(","))
}

fn scene(scene: &Scene, locale: Locale) -> Value {
    let steps = scene
        .steps
        .iter()
        .map(|frames| frames.iter().map(|told| frame(told, locale)).collect::<Value>());
    json!({
        "heading": scene.heading.get(locale),
        "notes": scene.notes.iter().map(|note| note.get(locale)).collect::<Value>(),
        "steps": steps.collect::<Value>(),
    })
}

fn frame(frame: &Frame, locale: Locale) -> Value {
    let index = |pos: &Pos| pos.row * frame.cells.columns() + pos.column;
    let regions = frame.regions.iter().map(|region| {
        [&region.anchor]
            .into_iter()
            .chain(&region.cells)
            .map(|pos| character(index(pos)))
            .collect::<String>()
    });
    let mut cells = String::new();
    frame.cells.cells().iter().for_each(|&cell| push_cell(&mut cells, cell));
    json!({
        "caption": frame.caption.get(locale),
        "owner": frame.owner.as_ref().map_or("", |owner| owner.get(locale)),
        "columns": frame.cells.columns(),
        "numeric": frame.is_numeric(),
        "cells": cells,
        "marks": frame.marks.iter().map(|(pos, mark)| json!([index(pos), mark_class(*mark)])).collect::<Value>(),
        "regions": regions.collect::<Vec<_>>().join(" "),
        "motion": match frame.motion {
            Motion::Cut => "cut",
            Motion::Vanish => "vanish",
            Motion::Fall => "fall",
            Motion::TurnLeft => "left",
            Motion::TurnRight => "right",
        },
    })
}

pub(super) fn push_cell(cells: &mut String, cell: Cell) {
    match cell {
        Cell::Empty => cells.push('.'),
        Cell::Wall => cells.push('#'),
        Cell::Wild => cells.push('*'),
        Cell::Color(color @ ..=9) => cells.push(char::from(b'0' + color)),
        Cell::Color(color) => cells.push(character(color.into())),
        Cell::Number(value) => *cells += &format!("{value} "),
    }
}

fn character(number: usize) -> char {
    char::from_u32((FIRST_CHARACTER + number) as u32).expect("boards of blocks are small")
}

pub(super) fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::Chosen => "chosen",
        Mark::Anchor => "anchor",
        Mark::Rival => "rival",
        Mark::Differs => "differs",
    }
}
