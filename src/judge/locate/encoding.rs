//! How a program keeps its board: as the statement draws it, lying still, or only in part.

use std::collections::HashSet;

use super::follow::follow;
use crate::program::Trace;
use crate::puzzle::{Board, Mask, ReferenceRun};

#[derive(Clone, Copy)]
pub(super) enum BoardEncoding {
    Plain,
    Unturned,
    Masked(Mask),
}

impl BoardEncoding {
    /// The way by which a program's `runs` get furthest. Each comes with whether it is right.
    pub fn of(runs: &[(&Trace, &ReferenceRun, bool)]) -> Self {
        if runs.iter().any(|(trace, reference, _)| never_turns(trace, reference)) {
            return Self::Unturned;
        }
        // A part hides faults, so getting further by it is no merit if the whole board is seen.
        let merit = |encoding: &Self| {
            let (mut finished, mut steps) = (0, 0);
            for &(trace, reference, is_right) in runs {
                if let Some(run) = follow(trace, &encoding.apply(reference)) {
                    finished += usize::from(is_right && run.missed().is_none());
                    steps += run.advances().count();
                }
            }
            let is_whole = runs.iter().all(|(_, reference, _)| encoding.is_whole(reference));
            (finished, is_whole && steps > 0, steps)
        };
        let masks = runs.first().map_or(&[][..], |(_, reference, _)| reference.masks);
        masks
            .iter()
            .rev()
            .map(|&mask| Self::Masked(mask))
            .chain([Self::Plain])
            .max_by_key(merit)
            .unwrap_or(Self::Plain)
    }

    /// Whether every two things that a cell can hold are told apart.
    pub fn is_whole(self, reference: &ReferenceRun) -> bool {
        let Self::Masked(mask) = self else { return true };
        let mut kinds = HashSet::new();
        reference.values.clone().map(Some).chain([None]).all(|cell| kinds.insert(mask(cell)))
    }

    pub fn apply(self, reference: &ReferenceRun) -> ReferenceRun {
        match self {
            Self::Plain => reference.clone(),
            Self::Unturned => reference.unturned(),
            Self::Masked(mask) => reference.masked(mask),
        }
    }

    /// A board that was `found` at a `moment`, as the statement would draw it.
    pub fn undo(self, reference: &ReferenceRun, moment: usize, found: Board) -> Board {
        match self {
            Self::Plain => found,
            Self::Unturned => found.turned(reference.moments[moment].quarter_turns),
            Self::Masked(mask) => reference.unmasked(mask, moment, &found),
        }
    }
}

/// Whether the program leaves its board lying, and turns gravity instead. Only a right fall
/// sideways shows that: one that forgets to turn is right by this reading too, until then.
fn never_turns(trace: &Trace, reference: &ReferenceRun) -> bool {
    let unturned = reference.unturned();
    let (Some(plain), Some(run)) = (follow(trace, reference), follow(trace, &unturned)) else {
        return false;
    };
    let turns = |moment: usize| reference.moments[moment].quarter_turns;
    let is_in_one_turn = |to: usize| unturned.moments[to].turn == unturned.moments[to - 1].turn;
    let first_wrong = run.snapshots.iter().find(|snapshot| snapshot.moment.is_none());
    let first_wrong =
        first_wrong.filter(|_| run.missed().is_some()).map(|wrong| &run.segments[wrong.segment]);
    let mut sound = run.advances().take_while(|(segment, ..)| {
        first_wrong.is_none_or(|wrong| segment.visits.start < wrong.visits.start)
    });
    sound.any(|(_, _, to)| to > plain.matcher.reached && turns(to) % 4 > 0 && is_in_one_turn(to))
}
