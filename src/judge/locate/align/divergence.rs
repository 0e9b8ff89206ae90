//! Where a program first leaves each game that it gets wrong.

use std::collections::BTreeSet;
use std::ops::Range;

use super::checkpoint::{Checkpoint, Round, Schedule};
use super::facet::Facet;
use super::view::{Trust, View};
use super::{Alignment, Game};
use crate::puzzle::Step;

/// Of a game that stops early, so many of the last visits say why.
const LAST_VISITS: usize = 8;

pub(in crate::judge::locate) struct Divergence {
    pub game: usize,
    pub manner: Manner,
    pub turn: usize,
    /// The right moment that the views are held against, at the end of `times`.
    pub moment: usize,
    pub times: Range<usize>,
    /// The views that are wrong then, and all that are known to be up to date.
    pub wrong: Vec<usize>,
    pub seen: Vec<usize>,
    pub is_sure: bool,
    /// The sites that the same code passes, each time that it is right.
    pub right_passes: Vec<BTreeSet<usize>>,
}

pub(in crate::judge::locate) enum Manner {
    /// The first turn begins wrongly.
    Start,
    /// One of these is wrong. Nothing is known between them.
    Steps(Vec<Step>),
    /// The program ends in `turn`, before the game does.
    Early,
    /// It plays on after `turn`, which is the last.
    Late,
}

impl Alignment<'_> {
    /// One for each failed game in which something is seen. A program that `mostly_fails` can't be
    /// expected to show a right turn.
    pub fn divergences(&self, mostly_fails: bool) -> Vec<Divergence> {
        let indices = |is_believed: &dyn Fn(&View) -> bool| -> Vec<_> {
            (0..self.views.len()).filter(|&index| is_believed(&self.views[index])).collect()
        };
        // A board may be wrong with no harm to the answer, and still be where each failure begins.
        let is_behind_all = |view: &View| {
            let mut failed =
                view.tracks.iter().zip(self.games).filter(|(_, game)| !game.has_passed);
            let is_a_board = matches!(view.facet, Facet::Board(_)) && view.hits() >= 4;
            is_a_board
                && self.tells_failures(view)
                && failed.all(|(track, _)| track.first_wrong.is_some())
        };
        let solid = indices(&|view| view.trust == Trust::Solid || is_behind_all(view));
        let is_likely =
            |view: &View| mostly_fails || (view.right_changes() >= 2 && self.tells_failures(view));
        let likely = indices(&|view| {
            view.trust == Trust::Solid || (view.trust == Trust::Doubtful && is_likely(view))
        });
        // An answer such as a count of days is often right though the board is wrong.
        let possible =
            indices(&|view| view.trust > Trust::Still && view.hits() >= 2 && view.is_whole());
        let circles = [solid, likely, possible].into_iter().skip(usize::from(mostly_fails));
        circles.map(|views| self.by(&views)).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// Whether it is wrong in a larger share of the failed games than of the others.
    fn tells_failures(&self, view: &View) -> bool {
        let share = |has_passed| {
            let tracks = view
                .tracks
                .iter()
                .zip(self.games)
                .filter(|(_, game)| game.has_passed == has_passed);
            let wrong = tracks.clone().filter(|(track, _)| track.first_wrong.is_some());
            wrong.count() as f64 / tracks.count().max(1) as f64
        };
        share(false) > share(true)
    }

    fn by(&self, views: &[usize]) -> Vec<Divergence> {
        let schedule = Schedule::learn(self, views);
        let failed =
            (0..self.games.len()).filter(|&game| !self.games[game].has_passed && !views.is_empty());
        let found = failed.filter_map(|game| match self.wrong_turn(game, views) {
            Some(0) => Some(self.wrong_start(game, views)),
            Some(_) => {
                let round =
                    schedule.rounds.iter().find(|round| round.game == game && !round.is_right)?;
                self.wrong_step(&schedule, round)
            }
            None => self.wrong_end(game, views),
        });
        found.collect()
    }

    pub(super) fn wrong_turn(&self, game: usize, views: &[usize]) -> Option<usize> {
        views.iter().filter_map(|&view| self.views[view].tracks[game].first_wrong).min()
    }

    pub(super) fn turns_played(&self, game: usize) -> usize {
        self.clock.rounds[game].len().min(self.games[game].right.last().turn)
    }

    fn divergence(
        &self,
        game: usize,
        manner: Manner,
        turn: usize,
        moment: usize,
        times: Range<usize>,
        views: &[usize],
    ) -> Divergence {
        let is_wrong = |&view: &usize| !self.views[view].holds(self.games, game, times.end, moment);
        let wrong: Vec<_> = views.iter().copied().filter(is_wrong).collect();
        let still = (0..self.views.len())
            .filter(|view| self.views[*view].trust == Trust::Still && !is_wrong(view));
        Divergence {
            is_sure: wrong.iter().any(|&view| self.views[view].trust == Trust::Solid),
            seen: views.iter().copied().chain(still).collect(),
            right_passes: Vec::new(),
            game,
            manner,
            turn,
            moment,
            times,
            wrong,
        }
    }

    fn wrong_start(&self, game: usize, views: &[usize]) -> Divergence {
        let (times, moment) =
            (0..self.clock.rounds[game][0].start, self.games[game].right.end_of(0));
        self.divergence(game, Manner::Start, 0, moment, times, views)
    }

    fn wrong_step(&self, schedule: &Schedule, round: &Round) -> Option<Divergence> {
        let wrong_view = |checkpoint: &Checkpoint| {
            let mut views = checkpoint.views.iter().copied();
            views.find(|&view| {
                let ends_wrong =
                    self.views[view].tracks[round.game].first_wrong == Some(round.turn);
                ends_wrong
                    && !schedule.holds(view, round, checkpoint.point.as_ref(), checkpoint.step)
            })
        };
        let mut checkpoints = schedule.checkpoints.clone();
        let (index, view) = checkpoints
            .iter()
            .enumerate()
            .find_map(|(index, own)| Some((index, wrong_view(own)?)))?;
        checkpoints.splice(index..index, schedule.inferred(index, view));
        let index = checkpoints.iter().position(|own| wrong_view(own).is_some())?;
        // Only an end at which this view was looked at clears what comes before it.
        let start = checkpoints[..index].iter().rfind(|own| own.views.contains(&view));
        let end = &checkpoints[index];
        let times = |round: &Round| {
            start.map_or(round.times.start, |start| round.time_at(start.point.as_ref()))
                ..round.time_at(end.point.as_ref())
        };

        let trace = &self.games[round.game].trace;
        let moment = schedule.moment(round, end.step + 1);
        let is_the_last = round.turn == self.clock.rounds[round.game].len() && !trace.is_cut_off;
        let before = schedule.moment(round, start.map_or(0, |start| start.step + 1));
        let is_untouched = self.views[view].holds(self.games, round.game, round.times.end, before);
        if is_the_last && is_untouched && round.times.end - times(round).start <= LAST_VISITS {
            let times =
                round.times.end.saturating_sub(LAST_VISITS).max(round.times.start)..round.times.end;
            return Some(self.divergence(
                round.game,
                Manner::Early,
                round.turn,
                moment,
                times,
                &end.views,
            ));
        }

        let covered = start.map_or(0, |start| start.step + 1)..=end.step;
        let is_taken =
            |&step: &usize| schedule.moment(round, step) != schedule.moment(round, step + 1);
        let mut steps: Vec<_> =
            covered.filter(is_taken).map(|step| schedule.steps[step].clone()).collect();
        if steps.is_empty() {
            steps.push(schedule.steps[end.step].clone());
        }
        let found = self.divergence(
            round.game,
            Manner::Steps(steps),
            round.turn,
            moment,
            times(round),
            &end.views,
        );
        let passes = schedule
            .rounds
            .iter()
            .filter(|round| round.is_right)
            .map(|round| self.games[round.game].trace.sites_in(times(round)));
        let is_sure =
            found.is_sure && !end.is_inferred && start.is_none_or(|start| !start.is_inferred);
        Some(Divergence { is_sure, right_passes: passes.collect(), ..found })
    }

    /// For a game in which every round that is played is right.
    fn wrong_end(&self, game: usize, views: &[usize]) -> Option<Divergence> {
        let found = self.odd_end(game, views)?;
        // Some programs stop when nothing more can happen, and some tidy up afterwards.
        let is_alike = |other: Divergence| {
            matches!(other.manner, Manner::Late) == matches!(found.manner, Manner::Late)
        };
        let mut passed = (0..self.games.len()).filter(|&other| self.games[other].has_passed);
        let is_usual = passed.any(|other| {
            self.wrong_turn(other, views).is_none()
                && self.odd_end(other, views).is_some_and(is_alike)
        });
        Some(Divergence { is_sure: found.is_sure && !is_usual, ..found })
    }

    fn odd_end(&self, game: usize, views: &[usize]) -> Option<Divergence> {
        let (Game { right, trace, .. }, rounds) = (&self.games[game], &self.clock.rounds[game]);
        let (turns, last) = (right.last().turn, right.moments.len() - 1);
        let found = if rounds.len() > turns {
            let extra = rounds[turns..].iter().map(|round| rounds[turns].start..round.end);
            let mut found =
                extra.map(|times| self.divergence(game, Manner::Late, turns, last, times, views));
            found.find(|found| !found.wrong.is_empty())?
        } else {
            let end = rounds.last().filter(|_| rounds.len() < turns && !trace.is_cut_off)?.end;
            self.divergence(
                game,
                Manner::Early,
                rounds.len(),
                last,
                end.saturating_sub(LAST_VISITS)..end,
                views,
            )
        };
        Some(found).filter(|found| !found.wrong.is_empty())
    }
}
