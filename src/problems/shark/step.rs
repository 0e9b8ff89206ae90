//! The steps of a turn, and their pictures.

use super::group::ranked_groups;
use super::rules::Rotation;
use super::{Cell, Rules, Turn};
use crate::grid::Grid;
use crate::story::{self, Frame, Mark, Motion, Region, Story, Symbol};
use crate::text::Text;

/// The steps that change the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Remove,
    Fall,
    Rotate,
    Settle,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::Remove, Self::Fall, Self::Rotate, Self::Settle];

    pub fn board(self, turn: &Turn) -> &Grid<Cell> {
        match self {
            Self::Remove => &turn.removed,
            Self::Fall => &turn.fallen,
            Self::Rotate => &turn.rotated,
            Self::Settle => &turn.settled,
        }
    }

    /// What JSON calls the board after this step.
    pub fn id(self) -> &'static str {
        ["removed", "fallen", "rotated", "settled"][self as usize]
    }

    pub fn name(self) -> Text {
        match self {
            Self::Remove => Text::new("removal", "제거"),
            Self::Fall => Text::new("first fall", "첫 번째 중력"),
            Self::Rotate => Text::new("rotation", "회전"),
            Self::Settle => Text::new("second fall", "두 번째 중력"),
        }
    }

    pub fn frame(self, turn: &Turn, rules: &Rules) -> Frame {
        let motion = match (self, rules.rotation) {
            (Self::Remove, _) => Motion::Vanish,
            (Self::Fall | Self::Settle, _) => Motion::Fall,
            (Self::Rotate, Rotation::CounterClockwise) => Motion::TurnLeft,
            (Self::Rotate, Rotation::Clockwise) => Motion::TurnRight,
            (Self::Rotate, Rotation::Transpose | Rotation::Still) => Motion::Cut,
        };
        Frame { motion, ..frame(self.name(), self.board(turn), rules) }
    }
}

/// The board that `turn` starts from, with its choice marked.
pub(super) fn choice(before: &Grid<Cell>, turn: &Turn, rules: &Rules) -> Frame {
    frame(Text::new("choice", "그룹 선택"), before, rules)
        .marked(turn.runner_up.iter().flat_map(|group| group.cells.clone()), Mark::Rival)
        .marked(turn.group.cells.clone(), Mark::Chosen)
        .marked([turn.group.anchor], Mark::Anchor)
}

pub(super) fn picture(cell: Cell) -> story::Cell {
    match cell {
        Cell::Empty => story::Cell::Empty,
        Cell::Black => story::Cell::Wall,
        Cell::Rainbow => story::Cell::Wild,
        Cell::Color(color) => story::Cell::Color(color),
    }
}

pub(super) fn frame(caption: Text, board: &Grid<Cell>, rules: &Rules) -> Frame {
    let cells = board.map(|&cell| picture(cell));
    let groups = ranked_groups(board, rules).into_iter();
    let regions = groups.map(|group| Region { cells: group.cells, anchor: group.anchor }).collect();
    Frame { regions, ..Frame::new(caption, cells) }
}

/// Explains the blocks, and those `marks`, to the reader of `story`.
pub(super) fn with_key(story: Story, marks: &[Mark]) -> Story {
    let cells = [
        (story::Cell::Wall, Text::new("black (-1)", "검은색 블록(-1)")),
        (story::Cell::Wild, Text::new("rainbow (0)", "무지개 블록(0)")),
        (story::Cell::Empty, Text::new("empty", "빈칸")),
    ];
    let meaning = |mark| match mark {
        Mark::Chosen => Text::new("chosen", "고른 그룹"),
        Mark::Anchor => Text::new("anchor", "기준 블록"),
        Mark::Rival => Text::new("runner-up", "2위 그룹"),
        Mark::Differs => Text::new("differs", "서로 다른 칸"),
    };
    let marks = marks.iter().map(|&mark| (Symbol::Mark(mark), meaning(mark)));
    Story {
        key: cells
            .into_iter()
            .map(|(cell, meaning)| (Symbol::Cell(cell), meaning))
            .chain(marks)
            .collect(),
        region_label: Text::new(
            "group: size {size}, rainbows {wild}, anchor {anchor}",
            "그룹: 크기 {size}, 무지개 블록 {wild}개, 기준 블록 {anchor}",
        ),
        ..story
    }
}

/// A board as JSON gives it: rows of numbers, with null for an empty cell.
pub(super) fn numbers(board: &Grid<Cell>) -> Vec<Vec<Option<i32>>> {
    board.lines().map(|line| line.iter().map(|cell| cell.number()).collect()).collect()
}
