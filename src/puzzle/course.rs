//! The right boards of one input, step by step.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::story::{Frame, Mark, Story};
use crate::{Grid, Pos, Text, text};

/// `None` is an empty cell.
pub(crate) type Board = Grid<Option<i32>>;

type Draw = dyn Fn(Text, &Board) -> Frame;
type Explain = dyn Fn(&[Moment], &Board) -> Vec<Text>;

#[derive(Clone)]
pub(crate) struct Step {
    /// What JSON calls the board after this step.
    pub id: &'static str,
    pub name: Text,
}

pub(crate) struct Moment {
    pub turn: usize,
    pub step: Step,
    pub board: Board,
}

impl Moment {
    pub fn start(board: Board) -> Self {
        let name = Text::new("the starting board", "처음 격자");
        Self { turn: 0, step: Step { id: "start", name }, board }
    }

    pub fn text(&self) -> Text {
        let (turn, step) = (self.turn, &self.step.name);
        match turn {
            0 => step.clone(),
            _ => text!("turn {turn}, after the {step}", "{turn}턴, {step} 직후"; step),
        }
    }

    pub fn json(&self) -> Value {
        json!({"turn": self.turn, "step": self.step.id})
    }
}

pub(crate) struct Course {
    /// The first is the input. All boards have one size.
    pub moments: Vec<Moment>,
    /// What a cell can hold. Any other value is an empty cell.
    pub values: RangeInclusive<i32>,
    /// The values that are codes for a kind of thing, which a program may show in its own way.
    pub codes: &'static [i32],
    /// Draws any board of `values`, under a caption.
    pub draw: Box<Draw>,
    /// Explains the drawn cells, and the given marks, to the reader of a story.
    pub key: fn(Story, &[Mark]) -> Story,
    /// See [`Course::explain`]. It is given the moments up to the one in question.
    pub explainer: Box<Explain>,
}

impl Course {
    /// What it means that a program has `found` at moment `index`, if the problem can tell.
    pub fn explain(&self, index: usize, found: &Board) -> Vec<Text> {
        (self.explainer)(&self.moments[..=index], found)
    }

    /// Rows and columns.
    pub fn size(&self) -> (usize, usize) {
        let board = &self.moments[0].board;
        (board.rows(), board.columns())
    }

    pub fn last(&self) -> &Moment {
        self.moments.last().expect("a course has its input")
    }
}

pub(crate) fn differing<T: PartialEq>(right: &Grid<T>, found: &Grid<T>) -> Vec<Pos> {
    right.positions().filter(|&pos| right[pos] != found[pos]).collect()
}

pub(crate) fn distance(right: &Board, found: &Board) -> usize {
    right.cells().iter().zip(found.cells()).filter(|(a, b)| a != b).count()
}

/// Marks the cells in which two frames differ, and says whose each is.
pub(crate) fn contrast(right: Frame, yours: Frame) -> Vec<Frame> {
    let differing = differing(&right.cells, &yours.cells);
    let owners = [Text::new("right", "정답"), Text::new("yours", "내 코드")];
    let frames = [right, yours].into_iter().zip(owners);
    frames
        .map(|(frame, owner)| {
            Frame { owner: Some(owner), ..frame }.marked(differing.clone(), Mark::Differs)
        })
        .collect()
}
