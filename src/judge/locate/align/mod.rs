//! Holding a program's variables against the right games. Nothing here runs anything.
//!
//! ```text
//! right    start │ moved  rotated │ moved  rotated │     turns
//! program  read  │ move() turn()  │ move() turn()  │     rounds of one loop: the clock
//! `maze`     =   │   =       =    │   =       =    │     a view of the board
//! `p[*][0]`  =   │   =       =    │   =       ≠    │     a view of the runners' rows
//!                                     ↑───────↑ the wrong step's code
//! ```
//!
//! 1. The clock is the loop whose rounds are the turns.
//! 2. A view reads one facet of the state from one variable. It is kept if it holds the input when
//!    the first round begins, and changes as the game does.
//! 3. The wrong turn is the first whose round ends with a view wrong.
//! 4. The rounds that are right show where each step ends, so the wrong step is the first at whose
//!    end a view is wrong.

mod checkpoint;
mod choices;
mod clock;
mod divergence;
mod encoding;
mod facet;
mod lens;
mod selector;
mod view;

use std::cmp::Reverse;

pub(super) use choices::{Fate, FateKind, fates};
pub(super) use divergence::{Divergence, Manner};
pub(super) use facet::{Facet, Quality};
pub(super) use lens::Held;
pub(super) use view::View;

use super::location::NotLocated;
use crate::program::{Sites, Trace};
use crate::puzzle::ReferenceRun;
use clock::Clock;
use view::Trust;

/// One traced input.
pub(crate) struct Game {
    pub right: ReferenceRun,
    pub trace: Trace,
    /// Whether the program's answer is right.
    pub has_passed: bool,
}

pub(super) struct Alignment<'a> {
    pub games: &'a [Game],
    clock: Clock<'a>,
    /// At most one for each facet.
    pub views: Vec<View>,
}

/// `depth` is that to which the variables were looked at.
pub(super) fn align<'a>(
    games: &'a [Game],
    sites: &'a Sites<'a>,
    depth: usize,
) -> Result<Alignment<'a>, NotLocated> {
    let clocks = Clock::candidates(games, sites, depth);
    if clocks.is_empty() {
        return Err(NotLocated::NoTurns);
    }
    let search = view::Search::new(games);
    let all =
        clocks.into_iter().map(|clock| Alignment { games, views: search.views(&clock), clock });
    let best = all.min_by_key(|alignment| {
        let hits: usize = alignment.moving_views().map(View::hits).sum();
        Reverse((hits, alignment.moving_views().count()))
    });
    best.filter(|best| best.moving_views().next().is_some()).ok_or(NotLocated::NoState)
}

impl Alignment<'_> {
    fn moving_views(&self) -> impl Iterator<Item = &View> + Clone {
        self.views.iter().filter(|view| view.trust > Trust::Still)
    }

    /// Whether the board and the places of the pieces are seen, wherever they change.
    pub fn sees_all(&self) -> bool {
        let is_seen = |facet: &Facet| {
            let mut solid = self.views.iter().filter(|view| view.trust == Trust::Solid);
            solid.any(|view| view.facet.shows(*facet) && view.is_whole())
        };
        let moves = |facet: &Facet| self.games.iter().any(|game| facet.changes_in(&game.right));
        Facet::all(self.games).iter().filter(|facet| facet.is_vital() && moves(facet)).all(is_seen)
    }

    /// Whether the views that differ from the right game keep to `theirs` in its place.
    pub fn keeps_to(&self, game: usize, theirs: &ReferenceRun, views: &[usize]) -> bool {
        let (trace, rounds) = (&self.games[game].trace, &self.clock.rounds[game]);
        views.iter().all(|&view| self.views[view].keeps_to(trace, rounds, theirs))
    }
}

/// Whether right `games` are followed from their first turn to their last.
#[cfg(test)]
pub(crate) fn is_followed(games: &[Game], sites: &Sites, depth: usize) -> bool {
    align(games, sites, depth).is_ok_and(|alignment| {
        let mut solid = alignment.views.iter().filter(|view| view.trust == Trust::Solid);
        solid.any(|view| view.tracks.iter().all(|track| track.first_wrong.is_none()))
    })
}
