//! A run, cut at the points where a board is at rest.
//!
//! In the middle of a loop a board is half done, and may look right or wrong by chance. So a loop
//! counts as one segment, with all that it calls. Only the game's own loop is looked into.

use std::ops::Range;

use super::trace::{Span, Trace};

/// One loop, or one statement outside loops.
pub(crate) struct Segment {
    pub visits: Range<usize>,
    /// Its first line, by which the same code is known in another run.
    pub line: usize,
    /// Whether the game's loop has just begun a round, or has ended.
    pub starts_a_round: bool,
    /// As opposed to reading the input, or printing the answer.
    pub is_in_the_game: bool,
}

impl Trace {
    /// The segments from visit `start` on. The game's loop is the longest that begins after it and
    /// changes an array: reading the moves may take longer than a short game.
    pub fn segments(&self, start: usize) -> Vec<Segment> {
        let loops = (0..self.spans.len()).filter(|&span| !self.spans[span].repeated.is_empty());
        let later = loops.filter(|&span| self.spans[span].visits.start >= start);
        let merit = |&span: &usize| {
            let visits = &self.spans[span].visits;
            let first = self.changes.partition_point(|change| change.after <= visits.start);
            (self.changes.get(first).is_some_and(|change| change.after <= visits.end), visits.len())
        };
        let game = later.rev().max_by_key(merit).unwrap_or(0);
        let (around, game) = (self.enclosing(game).collect::<Vec<_>>(), &self.spans[game]);

        // A game may be a function that calls itself, or a loop that is all of another's body.
        let is_the_game = |span: &Span| {
            let (own, whole) = (&span.repeated, &game.repeated);
            own.start.abs_diff(whole.start) <= 1
                && own.end.abs_diff(whole.end) <= 2
                && own.len() > 2
                || own == whole
        };
        // For each span, the outermost loop around it that is a part of the game.
        let mut parts: Vec<Option<usize>> = Vec::new();
        for (index, span) in self.spans.iter().enumerate() {
            let is_part =
                !span.repeated.is_empty() && !is_the_game(span) && !around.contains(&index);
            let outer = parts
                .get(span.parent)
                .copied()
                .flatten()
                .filter(|_| span.repeated != game.repeated);
            parts.push(outer.or(is_part.then_some(index)));
        }

        let (mut segments, mut at, mut last_own_line) = (Vec::new(), start, 0);
        while let Some(visit) = self.visits.get(at) {
            let part = parts[visit.span].map(|part| &self.spans[part]);
            let alike =
                self.visits[at..].iter().take_while(|later| parts[later.span] == parts[visit.span]);
            let end = at + part.map_or(1, |_| alike.count());
            let line = part.map_or(visit.line, |part| part.repeated.start);
            let is_in_the_game = game.visits.contains(&at);
            let is_own = is_in_the_game && game.repeated.contains(&line);
            let starts_a_round = at == game.visits.end || (is_own && line < last_own_line);
            if is_own {
                last_own_line = line;
            }
            segments.push(Segment { visits: at..end, line, starts_a_round, is_in_the_game });
            at = end;
        }
        segments
    }
}
