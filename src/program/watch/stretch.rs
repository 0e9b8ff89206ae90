//! A run, cut at the points where a board is at rest.
//!
//! In the middle of a loop a board is half done, and may look right or wrong by chance. So a loop
//! counts as one stretch, with all that it calls. Only the game's own loop is looked into.

use std::ops::Range;

use super::Trace;

/// One loop, or one statement outside loops.
pub(crate) struct Stretch {
    pub visits: Range<usize>,
    /// Its first line, by which the same code is known in another run.
    pub line: usize,
    /// Whether the game's loop has just begun a round, or has ended.
    pub starts_a_round: bool,
}

impl Trace {
    /// The stretches from visit `start` on. The game's loop is the longest that begins after it.
    pub fn stretches(&self, start: usize) -> Vec<Stretch> {
        let loops = (0..self.spans.len()).filter(|&span| !self.spans[span].repeated.is_empty());
        let later = loops.filter(|&span| self.spans[span].visits.start >= start);
        let game = later.rev().max_by_key(|&span| self.spans[span].visits.len()).unwrap_or(0);
        let (around, game) = (self.enclosing(game).collect::<Vec<_>>(), &self.spans[game]);

        // For each span, the outermost loop around it that is a part of the game.
        let mut parts: Vec<Option<usize>> = Vec::new();
        for (index, span) in self.spans.iter().enumerate() {
            let is_part = !span.repeated.is_empty()
                && span.repeated != game.repeated
                && !around.contains(&index);
            parts.push(parts.get(span.parent).copied().flatten().or(is_part.then_some(index)));
        }

        let (mut stretches, mut at, mut last_own_line) = (Vec::new(), start, 0);
        while let Some(visit) = self.visits.get(at) {
            let part = parts[visit.span].map(|part| &self.spans[part]);
            let end = part.map_or(at + 1, |part| part.visits.end);
            let line = part.map_or(visit.line, |part| part.repeated.start);
            let is_own = game.visits.contains(&at) && game.repeated.contains(&line);
            let starts_a_round = at == game.visits.end || (is_own && line < last_own_line);
            if is_own {
                last_own_line = line;
            }
            stretches.push(Stretch { visits: at..end, line, starts_a_round });
            at = end;
        }
        stretches
    }
}
