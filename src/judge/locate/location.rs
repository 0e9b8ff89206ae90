//! A place in the user's file, and what was seen there.

use std::collections::BTreeSet;

use crate::puzzle::Board;
use crate::story::Story;
use crate::text::Text;

/// Where in its source a program goes wrong. See [`Report::location`](crate::Report::location).
#[derive(Debug)]
pub struct Location {
    pub(crate) kind: Kind,
    pub(crate) lines: BTreeSet<usize>,
    /// The line to open first.
    pub(crate) focus: usize,
    pub(crate) function: Option<String>,
    pub(crate) is_sure: bool,
    /// What happens there, and then what more is known.
    pub(crate) account: Vec<Text>,
    pub(crate) step: Option<WrongStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Step,
    Crash,
    Hang,
    Undefined,
}

#[derive(Debug)]
pub(crate) struct WrongStep {
    /// The input that was watched. It is the counterexample, if the step can be told on that.
    pub input: String,
    pub turn: usize,
    pub id: &'static str,
    pub expected: Board,
    pub found: Board,
    /// The game up to that step, whose last two pictures are the board before and the two after.
    pub story: Story,
}

impl Location {
    pub(super) fn at(kind: Kind, line: usize, account: Text) -> Self {
        let lines = BTreeSet::from([line]);
        Self {
            kind,
            lines,
            focus: line,
            function: None,
            is_sure: true,
            account: vec![account],
            step: None,
        }
    }

    /// `step`, `crash`, `hang` or `undefined`.
    pub fn kind(&self) -> &'static str {
        ["step", "crash", "hang", "undefined"][self.kind as usize]
    }

    /// The lines, counted from 1, in order.
    pub fn lines(&self) -> Vec<usize> {
        self.lines.iter().copied().collect()
    }

    /// The function that does what goes wrong, if it has a name.
    pub fn function(&self) -> Option<&str> {
        self.function.as_deref()
    }

    /// False where the program may only be doing right in an unusual way.
    pub fn is_sure(&self) -> bool {
        self.is_sure
    }
}
