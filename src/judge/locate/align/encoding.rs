//! How a program keeps its board: as the statement draws it, lying still, or only in part.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::grid::Grid;
use crate::puzzle::{Board, KINDS, Moment, ReferenceRun, kind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::judge::locate) enum BoardEncoding {
    Plain,
    /// The program turns gravity instead.
    Unturned,
    /// Cells of 0 and less hold marks of the program's own.
    Positive,
    /// By this one of the problem's masks.
    Masked(usize),
}

impl BoardEncoding {
    pub(super) fn all(right: &ReferenceRun) -> Vec<Self> {
        let turns = right.moments.iter().any(|moment| moment.quarter_turns > 0);
        let mut all = vec![Self::Plain];
        all.extend(turns.then_some(Self::Unturned));
        all.extend(
            (*right.values.start() <= 0 && *right.values.end() > 9).then_some(Self::Positive),
        );
        all.extend((0..right.masks.len()).map(Self::Masked));
        all
    }

    /// Whether every two things that a cell can hold are told apart.
    pub(super) fn is_whole(self, right: &ReferenceRun) -> bool {
        let Self::Masked(index) = self else { return self != Self::Positive };
        let mut kinds = HashSet::new();
        right
            .values
            .clone()
            .map(Some)
            .chain([None])
            .all(|cell| kinds.insert(right.masks[index](cell)))
    }

    /// What a cell can hold, and which of those a program may write in its own way.
    pub(super) fn values(self, right: &ReferenceRun) -> (RangeInclusive<i32>, &'static [i32]) {
        match self {
            Self::Plain | Self::Unturned => (right.values.clone(), right.codes),
            Self::Positive => (1..=*right.values.end(), &[]),
            Self::Masked(_) => (KINDS[0]..=KINDS[7], &KINDS),
        }
    }

    pub(super) fn apply(self, right: &ReferenceRun, moment: &Moment) -> Board {
        match self {
            Self::Unturned => moment.state.board.turned(4 - moment.quarter_turns % 4),
            _ => moment.state.board.map(|&cell| self.cell(right, cell)),
        }
    }

    fn cell(self, right: &ReferenceRun, cell: Option<i32>) -> Option<i32> {
        match self {
            Self::Plain | Self::Unturned => cell,
            Self::Positive => cell.filter(|&value| value > 0),
            Self::Masked(index) => kind(right.masks[index], cell),
        }
    }

    /// The board that is likeliest to be meant by `found` at a `moment`, as the statement draws it.
    pub fn undo(self, right: &ReferenceRun, moment: usize, found: &Board) -> Board {
        let (now, before) = (&right.moments[moment], &right.moments[moment.saturating_sub(1)]);
        if self == Self::Unturned {
            return found.turned(now.quarter_turns);
        }
        let (now, before) = (&now.state.board, &before.state.board);
        Grid::from_fn(found.rows(), found.columns(), |pos| {
            let anywhere = now.cells().iter().chain(before.cells()).copied();
            let mut likely = [now[pos], before[pos], found[pos]].into_iter().chain(anywhere);
            likely.find(|&cell| self.cell(right, cell) == found[pos]).flatten()
        })
    }
}
