//! How far a log gets through a [`ReferenceRun`].

use super::log::{self, Printed, Run};
use super::matcher::{Matcher, Stray};
use super::reference::ReferenceRun;
use super::token::{Token, TokenGrid};
use super::value_map::ValueMap;

pub(super) struct Progress<'a> {
    pub matcher: Matcher<'a>,
    /// How many arrays were taken for a `visited`, or the like.
    pub passed_over: usize,
    /// The first board that doesn't belong, and its line.
    pub stray: Option<(usize, Stray)>,
}

/// One reading of a run, followed up to its first board that doesn't match.
struct Attempt<'a> {
    progress: Progress<'a>,
    stopped_at: Option<Printed>,
}

impl<'a> Progress<'a> {
    pub fn of(log: &str, reference: &'a ReferenceRun) -> Self {
        let progress = Self::with_legend(log, reference, ValueMap::new(reference));
        match progress.matcher.value_map.is_doubtful() {
            true => Self::with_legend(log, reference, ValueMap::by_looks(reference)),
            false => progress,
        }
    }

    fn with_legend(log: &str, reference: &'a ReferenceRun, value_map: ValueMap) -> Self {
        let mut cells = reference.moments.iter().flat_map(|moment| moment.state.board.cells());
        let boards_are_bits = cells.all(|cell| matches!(cell, Some(0 | 1)));
        let matcher = Matcher::new(reference, value_map);
        let mut progress = Self { matcher, passed_over: 0, stray: None };
        for run in log::runs(log, reference.size()) {
            progress = progress.follow(&run, boards_are_bits);
            if progress.stray.is_some() {
                break;
            }
        }
        progress
    }

    /// Goes on with the reading of `run` that is kindest to the learner.
    fn follow(self, run: &Run, boards_are_bits: bool) -> Self {
        let attempt = |boards| self.attempt(boards, run.is_named_visited, boards_are_bits);
        let mut attempts: Vec<_> = run.readings().map(attempt).collect();
        let most = attempts.iter().map(|attempt| attempt.progress.matcher.matched).max();
        attempts.retain(|attempt| Some(attempt.progress.matcher.matched) == most);
        if let Some(whole) = attempts.iter().position(|attempt| attempt.stopped_at.is_none()) {
            return attempts.swap_remove(whole).progress;
        }
        let strayed = attempts.into_iter().map(|Attempt { mut progress, stopped_at }| {
            progress.stray = stopped_at.map(|at| (at.line, progress.matcher.stray(&at.sheet)));
            progress
        });
        let distance = |progress: &Self| progress.stray.as_ref().map(|(_, stray)| stray.distance);
        strayed.min_by_key(distance).unwrap_or(self)
    }

    fn attempt(
        &self,
        mut boards: impl Iterator<Item = Printed>,
        named_visited: bool,
        boards_are_bits: bool,
    ) -> Attempt<'a> {
        let (mut matcher, mut passed_over) = (self.matcher.clone(), self.passed_over);
        let stopped_at = boards.find(|Printed { sheet, .. }| {
            if is_flags(sheet) {
                passed_over += 1;
            } else if named_visited || (is_bits(sheet) && !boards_are_bits) {
                passed_over += usize::from(!matcher.advance_nearby(sheet));
            } else {
                return !matcher.advance(sheet);
            }
            false
        });
        Attempt { progress: Self { matcher, passed_over, stray: None }, stopped_at }
    }
}

fn is_flags(sheet: &TokenGrid) -> bool {
    sheet.cells().iter().all(|token| matches!(token, Token::Flag(_) | Token::Symbol('T' | 'F')))
}

fn is_bits(sheet: &TokenGrid) -> bool {
    sheet.cells().iter().all(|token| matches!(token, Token::Number(0 | 1)))
}
