//! Following a program's boards through a [`ReferenceRun`].
//!
//! A program may show its board after any of the steps, and more than once. So each board has to
//! be the same as the last one matched, or as a later one.

use std::ops::Range;

use super::reference::{ReferenceRun, distance};
use super::token::TokenGrid;
use super::value_map::ValueMap;
use crate::puzzle::{Board, State};

#[derive(Clone)]
pub(crate) struct Matcher<'a> {
    pub reference: &'a ReferenceRun,
    pub value_map: ValueMap,
    /// The moment of the last board that matched.
    pub reached: usize,
    /// How many boards have matched.
    pub matched: usize,
    /// The steps after which the program has shown its board.
    shown: Vec<&'static str>,
}

/// A board that doesn't belong, and the moment that it was meant to be.
pub(crate) struct Stray {
    pub found: Board,
    pub meant: usize,
    pub distance: usize,
}

impl<'a> Matcher<'a> {
    pub fn new(reference: &'a ReferenceRun, value_map: ValueMap) -> Self {
        Self { reference, value_map, reached: 0, matched: 0, shown: Vec::new() }
    }

    /// Moves on to `sheet`, if it is the current moment or a later one.
    pub fn advance(&mut self, sheet: &TokenGrid) -> bool {
        self.advance_among(self.reached..self.reference.moments.len(), sheet)
    }

    /// As [`advance`](Self::advance), by a turn at most: for what may be no board at all.
    pub fn advance_nearby(&mut self, sheet: &TokenGrid) -> bool {
        self.advance_among(self.reached..self.coming().end, sheet)
    }

    fn advance_among(
        &mut self,
        mut places: impl Iterator<Item = usize>,
        sheet: &TokenGrid,
    ) -> bool {
        let moments = &self.reference.moments;
        let found = places.find(|&at| self.value_map.learn(sheet, &moments[at].state.board));
        let Some(index) = found else { return false };
        (self.reached, self.matched) = (index, self.matched + 1);
        if !self.shown.contains(&moments[index].step.id) {
            self.shown.push(moments[index].step.id);
        }
        true
    }

    /// Reads a sheet that didn't match.
    pub fn stray(&mut self, sheet: &TokenGrid) -> Stray {
        let moments = &self.reference.moments;
        let readings = moments[self.reached..self.coming().end].iter().map(|moment| {
            let mut value_map = self.value_map.clone();
            (value_map.guess(sheet, &moment.state.board), value_map, &moment.state.board)
        });
        let nearest = readings.min_by_key(|(found, _, right)| distance(right, found));
        let (found, value_map, _) = nearest.expect("the current moment is among them");
        self.value_map = value_map;
        let meant = self.explained(&found).unwrap_or_else(|| self.closest(&found));
        Stray { distance: distance(&moments[meant].state.board, &found), found, meant }
    }

    /// The moments after the current one, up to the same step of the next turn or that turn's end.
    fn coming(&self) -> Range<usize> {
        let (now, next) = (&self.reference.moments[self.reached], self.reached + 1);
        let mut ahead =
            self.reference.moments[next..].iter().take_while(|m| m.turn <= now.turn + 1);
        let count = ahead.clone().count();
        let same = ahead.position(|moment| moment.turn > now.turn && moment.step.id == now.step.id);
        // Whole turns may change nothing.
        let change = self.reference.moments[next..]
            .iter()
            .position(|moment| moment.state.board != now.state.board);
        next..next
            + same.map_or(count, |offset| offset + 1).max(change.map_or(0, |offset| offset + 1))
    }

    /// The coming moment at which the problem can account for `found`. Distance is no guide there,
    /// since a wrong choice is nearer to the board before it than to the right choice.
    fn explained(&self, found: &Board) -> Option<usize> {
        let moments = &self.reference.moments;
        // The program would have shown this board on its way to any later one.
        let due = self.coming().find(|&at| {
            self.shown.contains(&moments[at].step.id)
                && moments[at].state.board != moments[self.reached].state.board
        });
        let mut candidates = self.coming().take_while(|&at| due.is_none_or(|due| at <= due));
        let found = State::of(found.clone());
        candidates.find(|&at| !self.reference.explain(at, &found).is_empty())
    }

    /// The first moment with the fewest differing cells. Those of the coming turn get the benefit
    /// of the doubt, since a step gone wrong can change most cells, and some later board is then
    /// nearer by chance.
    fn closest(&self, found: &Board) -> usize {
        let (moments, coming) = (&self.reference.moments, self.coming());
        // Only the input's own cells, out of place, pass for the start. Any other change is a step.
        let misread_input = self.matched == 0 && sorted(found) == sorted(&moments[0].state.board);
        let first = if misread_input { 0 } else { coming.start };
        let closest = (first..moments.len()).min_by_key(|&at| {
            let unlikely = at >= coming.end;
            (distance(&moments[at].state.board, found) << usize::from(unlikely), unlikely)
        });
        closest.unwrap_or(self.reached)
    }
}

fn sorted(board: &Board) -> Vec<Option<i32>> {
    let mut cells = board.cells().to_vec();
    cells.sort_unstable();
    cells
}
