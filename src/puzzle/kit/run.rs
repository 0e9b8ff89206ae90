//! What `play` reports its steps to.

use crate::grid::{Grid, Heading, Pos};
use crate::puzzle::{Board, Step};
use crate::story::{Cell, Mark, Sign};
use crate::text::Text;

type Listener<'a> = dyn FnMut(usize, &Step, &dyn Fn() -> Shot) + 'a;

/// One playing of a game. With nobody listening, a step costs nothing.
pub(crate) struct Run<'a> {
    turn: usize,
    listener: Option<&'a mut Listener<'a>>,
}

/// The game after one step.
pub(crate) struct Shot {
    pub(super) board: Board,
    pub(super) marks: Vec<(Pos, Mark)>,
    /// Drawn in place of the board's own cells.
    pub(super) signs: Vec<(Pos, Sign)>,
    /// What has just moved: from where, and to where.
    pub(super) moves: Vec<(Pos, Pos)>,
    /// Drawn next to the board.
    pub(super) aside: Option<(Text, Grid<Cell>)>,
    pub(super) notes: Vec<Text>,
    pub(super) json: serde_json::Map<String, serde_json::Value>,
}

impl<'a> Run<'a> {
    pub(super) fn unheard() -> Self {
        Self { turn: 0, listener: None }
    }

    pub(super) fn heard_by(listener: &'a mut Listener<'a>) -> Self {
        Self { turn: 0, listener: Some(listener) }
    }

    /// Begins the next turn, unless there have been `most`: more than a right game can have.
    pub fn turn(&mut self, most: usize) -> Option<usize> {
        self.turn += 1;
        Some(self.turn).filter(|&turn| turn <= most)
    }

    /// The board as the input gives it. Every game reports this first.
    pub fn start(&mut self, shot: impl Fn() -> Shot) {
        self.step(&Step::START, shot);
    }

    pub fn step(&mut self, step: &Step, shot: impl Fn() -> Shot) {
        if let Some(listener) = &mut self.listener {
            listener(self.turn, step, &shot);
        }
    }
}

impl Shot {
    pub fn of(board: Board) -> Self {
        Self {
            board,
            marks: Vec::new(),
            signs: Vec::new(),
            moves: Vec::new(),
            aside: None,
            notes: Vec::new(),
            json: serde_json::Map::new(),
        }
    }

    pub fn marked(mut self, cells: impl IntoIterator<Item = Pos>, mark: Mark) -> Self {
        self.marks.extend(cells.into_iter().map(|pos| (pos, mark)));
        self
    }

    pub fn signed(mut self, signs: impl IntoIterator<Item = (Pos, Sign)>) -> Self {
        self.signs.extend(signs);
        self
    }

    /// Draws an actor, and gives JSON its place and its heading under `name`.
    pub fn actor(self, name: &str, pos: Pos, heading: Heading, color: u8) -> Self {
        let json = serde_json::json!({"at": [pos.row, pos.column], "heading": heading.id()});
        self.signed([(pos, Sign::new(heading.arrow(), color))]).with(name, json)
    }

    pub fn moved(mut self, moves: impl IntoIterator<Item = (Pos, Pos)>) -> Self {
        self.moves.extend(moves);
        self
    }

    /// Adds a picture of what the board can't show.
    pub fn beside(self, name: Text, cells: Grid<Cell>) -> Self {
        Self { aside: Some((name, cells)), ..self }
    }

    pub fn noted(mut self, notes: impl IntoIterator<Item = Text>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// Adds a field to this step's JSON.
    pub fn with(mut self, name: &str, value: impl Into<serde_json::Value>) -> Self {
        self.json.insert(name.into(), value.into());
        self
    }
}
