//! The right states of one input, step by step.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_json::{Value, json};

use crate::grid::{Grid, Pos};
use crate::puzzle::{Board, State};
use crate::story::{Frame, Mark, Scene, Story};
use crate::text;
use crate::text::Text;

/// A way to keep a board: a kind, from 0 to 7, for each cell, which a program may write as it likes.
/// `None` may be written in many ways.
pub(crate) type Mask = fn(Option<i32>) -> Option<u8>;

/// What the kinds of a mask are on a board: values that no program uses as themselves.
const KINDS: [i32; 8] = [-9008, -9007, -9006, -9005, -9004, -9003, -9002, -9001];

type Explain = dyn Fn(&[Moment], &State) -> Vec<Text>;

#[derive(Clone)]
pub(crate) struct Step {
    /// What JSON calls the board after this step.
    pub id: &'static str,
    pub name: Text,
}

impl Step {
    pub const START: Self =
        Self { id: "start", name: Text::new("the starting board", "처음 격자") };
}

/// The state after one step.
#[derive(Clone)]
pub(crate) struct Moment {
    pub turn: usize,
    pub step: Step,
    pub state: State,
    /// How often the board has been turned counter-clockwise so far.
    pub quarter_turns: usize,
    /// What the next step would make of the board, had this one done nothing.
    pub if_skipped: Option<Board>,
}

impl Moment {
    /// The same step with another board, and nothing else.
    fn with_board(&self, board: Board) -> Self {
        let (turn, step) = (self.turn, self.step.clone());
        Self { turn, step, state: State::of(board), quarter_turns: 0, if_skipped: None }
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

#[derive(Clone)]
pub(crate) struct ReferenceRun {
    /// The first is the input. All boards have one size.
    pub moments: Vec<Moment>,
    /// What a cell can hold. Any other value is an empty cell.
    pub values: RangeInclusive<i32>,
    /// The values that are codes for a kind of thing, which a program may show in its own way.
    pub codes: &'static [i32],
    /// The other ways in which programs keep these boards.
    pub masks: &'static [Mask],
    /// The number of the first row and column in what people read.
    pub first: usize,
    /// Draws any board of `values`, under a caption.
    pub draw: fn(Text, &Board) -> Frame,
    /// Explains the drawn cells, and the given marks, to the reader of a story.
    pub key: fn(Story, &[Mark]) -> Story,
    /// See [`ReferenceRun::explain`]. It is given the moments up to the one in question.
    pub explainer: Rc<Explain>,
}

impl ReferenceRun {
    /// What it means that a program has `found` at moment `index`, if the problem can tell.
    pub fn explain(&self, index: usize, found: &State) -> Vec<Text> {
        (self.explainer)(&self.moments[..=index], found)
    }

    /// The boards of a program that leaves its board lying, and turns the rules instead.
    pub fn unturned(&self) -> Self {
        let unturned = |moment: &Moment| {
            moment.with_board(moment.state.board.turned(4 - moment.quarter_turns % 4))
        };
        let moments = self.moments.iter().map(unturned);
        let (right, explainer) = (self.moments.clone(), Rc::clone(&self.explainer));
        let explainer = Rc::new(move |moments: &[Moment], found: &State| {
            let right = &right[..moments.len()];
            let quarter_turns = right.last().map_or(0, |now| now.quarter_turns);
            explainer(right, &State::of(found.board.turned(quarter_turns)))
        });
        Self { moments: moments.collect(), explainer, ..self.clone() }
    }

    /// The boards of a program that keeps only what `mask` does.
    pub fn masked(&self, mask: Mask) -> Self {
        let masked =
            |moment: &Moment| moment.with_board(moment.state.board.map(|&cell| kind(mask, cell)));
        let moments = self.moments.iter().map(masked);
        let explainer = Rc::new(|_: &[Moment], _: &State| Vec::new());
        Self {
            moments: moments.collect(),
            values: KINDS[0]..=KINDS[7],
            codes: &KINDS,
            explainer,
            ..self.clone()
        }
    }

    /// The plain board that is likeliest to be meant by `found`, at moment `index`.
    pub fn unmasked(&self, mask: Mask, index: usize, found: &Board) -> Board {
        let (right, before) =
            (&self.moments[index].state.board, &self.moments[index - 1].state.board);
        Grid::from_fn(found.rows(), found.columns(), |pos| {
            let anywhere = right.cells().iter().chain(before.cells()).copied();
            let mut likely = [right[pos], before[pos], None].into_iter().chain(anywhere);
            likely.find(|&cell| kind(mask, cell) == found[pos]).flatten()
        })
    }

    /// How many of its first steps change nothing, or are missing.
    pub fn dullness(&self) -> usize {
        const FIRST_STEPS: usize = 8;
        let changes = self
            .moments
            .windows(2)
            .take(FIRST_STEPS)
            .filter(|pair| pair[0].state.board != pair[1].state.board);
        FIRST_STEPS - changes.count()
    }

    /// Whether much of the game is in pieces that the board doesn't show.
    pub fn has_teams(&self) -> bool {
        self.last().state.teams.iter().any(|team| !team.is_single)
    }

    /// Rows and columns.
    pub fn size(&self) -> (usize, usize) {
        let board = &self.moments[0].state.board;
        (board.rows(), board.columns())
    }

    pub fn last(&self) -> &Moment {
        self.moments.last().expect("a run has its input")
    }
}

pub(crate) fn differing<T: PartialEq>(right: &Grid<T>, found: &Grid<T>) -> Vec<Pos> {
    right.positions().filter(|&pos| right[pos] != found[pos]).collect()
}

pub(crate) fn distance(right: &Board, found: &Board) -> usize {
    right.cells().iter().zip(found.cells()).filter(|(a, b)| a != b).count()
}

fn kind(mask: Mask, cell: Option<i32>) -> Option<i32> {
    mask(cell).map(|kind| KINDS[usize::from(kind)])
}

/// The game up to moment `index`, where a program has `found`: all of its state, or only the board.
pub(crate) fn parting(reference: &ReferenceRun, index: usize, found: &State) -> Story {
    /// How many right boards lead up to it.
    const SHOWN: usize = 24;
    const MOST_DIFFERENCES: usize = 6;

    let shows_pieces = !found.teams.is_empty();
    let draw = |caption: Text, state: &State| {
        let board = (reference.draw)(caption, &state.board);
        if shows_pieces { state.frames(board) } else { vec![board] }
    };
    let right = &reference.moments[index];
    let mut steps = Vec::new();
    for (at, moment) in
        reference.moments[..index].iter().enumerate().skip(index.saturating_sub(SHOWN))
    {
        let caption = if at + 1 == index { Text::new("before", "직전") } else { moment.text() };
        steps.push(vec![draw(caption, &moment.state).swap_remove(0)]);
    }
    let [own, other] = [&right.state, found].map(|state| draw(right.step.name.clone(), state));
    for (layer, (mut own, mut other)) in own.into_iter().zip(other).enumerate() {
        if layer == 0 || own.cells != other.cells {
            if let Some(name) = own.owner.take() {
                (own.caption, other.caption) = (name.clone(), name);
            }
            steps.push(contrast(own, other));
        }
    }
    let mut notes = reference.explain(index, found);
    notes
        .extend(right.state.differences(found, reference.first).into_iter().take(MOST_DIFFERENCES));
    let scene = Scene { heading: right.text(), notes, steps };
    let title = Text::new("Where the two games part", "정답과 처음 달라지는 곳");
    (reference.key)(Story::new(title, vec![scene], Text::default()), &[Mark::Differs])
}

/// Marks the cells in which two frames differ, and says whose each is.
pub(super) fn contrast(right: Frame, yours: Frame) -> Vec<Frame> {
    let differing = differing(&right.cells, &yours.cells);
    let owners = [Text::new("right", "정답"), Text::new("yours", "내 코드")];
    let frames = [right, yours].into_iter().zip(owners);
    frames
        .map(|(frame, owner)| {
            Frame { owner: Some(owner), ..frame }.marked(differing.clone(), Mark::Differs)
        })
        .collect()
}
