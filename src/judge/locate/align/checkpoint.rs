//! Where in a round each step ends, learned from where the views are right for it.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::clock::Point;
use super::view::View;
use super::{Alignment, Game};
use crate::puzzle::Step;

/// Later rounds teach nothing more.
const MOST_ROUNDS: usize = 6;

/// The end of one step, and of those before it whose ends weren't found.
#[derive(Clone)]
pub(super) struct Checkpoint {
    /// An index into [`Schedule::steps`].
    pub step: usize,
    /// `None` is the end of the round.
    pub point: Option<Point>,
    /// The views that are right there in right rounds.
    pub views: Vec<usize>,
    /// Whether it was never seen right, and only follows from the order of the code.
    pub is_inferred: bool,
}

/// One round, which began rightly.
pub(super) struct Round {
    pub game: usize,
    pub turn: usize,
    pub times: Range<usize>,
    pub is_right: bool,
    rests: Vec<(usize, Point)>,
}

impl Round {
    pub fn new(alignment: &Alignment, game: usize, turn: usize, is_right: bool) -> Self {
        let times = alignment.clock.rounds[game][turn - 1].clone();
        let rests = alignment.clock.rests(&alignment.games[game].trace, &times);
        Self { game, turn, times, is_right, rests }
    }

    /// When it reaches `point`, or has passed it by.
    pub fn time_at(&self, point: Option<&Point>) -> usize {
        let rest = point.and_then(|point| self.rests.iter().find(|(_, own)| own >= point));
        rest.map_or(self.times.end, |&(time, _)| time)
    }
}

pub(super) struct Schedule<'a> {
    alignment: &'a Alignment<'a>,
    /// The views that are gone by.
    views: &'a [usize],
    /// Each kind of step, in the order of a turn.
    pub steps: Vec<Step>,
    pub rounds: Vec<Round>,
    /// The last is the end of the round.
    pub checkpoints: Vec<Checkpoint>,
}

impl<'a> Schedule<'a> {
    pub fn learn(alignment: &'a Alignment<'a>, views: &'a [usize]) -> Self {
        let mut rounds = Vec::new();
        for game in 0..alignment.games.len() {
            let wrong = alignment.wrong_turn(game, views);
            let last = alignment.turns_played(game).min(wrong.unwrap_or(usize::MAX));
            let turns = (1..=last).filter(|&turn| turn <= MOST_ROUNDS || Some(turn) == wrong);
            rounds.extend(turns.map(|turn| Round::new(alignment, game, turn, Some(turn) != wrong)));
        }
        let steps = in_order(alignment.games);
        let mut schedule = Self { alignment, views, steps, rounds, checkpoints: Vec::new() };
        let last = schedule.steps.len().saturating_sub(1);
        for step in 0..last {
            let found = schedule.end_of(step);
            schedule.checkpoints.extend(found);
        }
        schedule.checkpoints.push(Checkpoint {
            step: last,
            point: None,
            views: views.into(),
            is_inferred: false,
        });
        schedule
    }

    fn view(&self, index: usize) -> &View {
        &self.alignment.views[index]
    }

    /// The moment at which `round`'s turn has done the first `count` kinds of step.
    pub fn moment(&self, round: &Round, count: usize) -> usize {
        let right = &self.alignment.games[round.game].right;
        let (before, after) = (right.end_of(round.turn - 1), right.end_of(round.turn));
        let is_done = |&at: &usize| {
            self.steps[..count].iter().any(|step| step.id == right.moments[at].step.id)
        };
        (before + 1..=after).take_while(is_done).last().unwrap_or(before)
    }

    pub fn holds(&self, view: usize, round: &Round, point: Option<&Point>, step: usize) -> bool {
        let (time, moment) = (round.time_at(point), self.moment(round, step + 1));
        self.view(view).holds(self.alignment.games, round.game, time, moment)
    }

    pub fn should_change(&self, view: usize, round: &Round, step: usize) -> bool {
        self.view(view).differs(round.game, self.moment(round, step), self.moment(round, step + 1))
    }

    /// The point at which most views are right for `step`. Of those that tie, the outermost has
    /// all of the step's branches before it, and the earliest has none of the next step's.
    fn end_of(&self, step: usize) -> Option<Checkpoint> {
        let after = self.checkpoints.last().and_then(|last| last.point.as_ref());
        let points = self.rounds.iter().flat_map(|round| &round.rests).map(|(_, point)| point);
        let points: BTreeSet<_> = points.filter(|&point| Some(point) > after).collect();
        let point = points.into_iter().min_by_key(|&point| {
            let right = |&view: &usize| {
                self.rounds
                    .iter()
                    .filter(|round| self.holds(view, round, Some(point), step))
                    .count()
            };
            let node = self.alignment.clock.sites.all[point[point.len() - 1]].node;
            let nesting = node.ancestors().take_while(|&outer| outer != node.scope()).count();
            (Reverse(self.views.iter().map(right).sum::<usize>()), point.len(), nesting)
        })?;
        let holds = |view, round| self.holds(view, round, Some(point), step);
        let is_steady =
            |&view: &usize| self.rounds.iter().all(|round| !round.is_right || holds(view, round));
        let views: Vec<_> = self.views.iter().copied().filter(is_steady).collect();
        let is_seen = views.iter().any(|&view| {
            self.rounds
                .iter()
                .any(|round| self.should_change(view, round, step) && holds(view, round))
        });
        is_seen.then(|| Checkpoint { step, point: Some(point.clone()), views, is_inferred: false })
    }

    /// Ends for the steps that checkpoint `index` covers, if the code before it changes `view` in
    /// just as many places as those steps do.
    pub fn inferred(&self, index: usize, view: usize) -> Vec<Checkpoint> {
        let (end, previous) = (&self.checkpoints[index], self.checkpoints[..index].last());
        let steps = previous.map_or(0, |previous| previous.step + 1)..=end.step;
        let steps: Vec<_> = steps
            .filter(|&step| self.rounds.iter().any(|round| self.should_change(view, round, step)))
            .collect();

        let mut writers = BTreeSet::new();
        for round in &self.rounds {
            let start = previous.map_or(0, |previous| round.time_at(previous.point.as_ref()));
            let (times, trace) =
                (start..round.time_at(end.point.as_ref()), &self.alignment.games[round.game].trace);
            let ends = round.rests.iter().skip(1).map(|&(time, _)| time).chain([round.times.end]);
            for ((time, point), next) in round.rests.iter().zip(ends) {
                if times.contains(time) && self.view(view).was_changed(trace, *time..next) {
                    writers.insert(&point[..]);
                }
            }
        }
        let (Some(first), Some(last)) = (writers.first(), writers.last()) else {
            return Vec::new();
        };
        let shared = first.iter().zip(*last).take_while(|(own, other)| own == other).count();
        let writers: BTreeSet<_> =
            writers.iter().map(|point| &point[..point.len().min(shared + 1)]).collect();
        if writers.len() != steps.len() {
            return Vec::new();
        }
        let ends = steps.into_iter().zip(writers).filter(|&(step, _)| step != end.step);
        ends.map(|(step, writer)| Checkpoint {
            step,
            point: Some([writer, &[usize::MAX]].concat()),
            views: vec![view],
            is_inferred: true,
        })
        .collect()
    }
}

/// A kind that is met for the first time goes after the one that came before it.
fn in_order(games: &[Game]) -> Vec<Step> {
    let mut steps = Vec::<Step>::new();
    for turn in games.iter().flat_map(|game| game.right.moments.chunk_by(|a, b| a.turn == b.turn)) {
        let mut next = 0;
        for moment in turn.iter().filter(|moment| moment.turn > 0) {
            match steps.iter().position(|step| step.id == moment.step.id) {
                Some(known) => next = next.max(known + 1),
                None => {
                    steps.insert(next, moment.step.clone());
                    next += 1;
                }
            }
        }
    }
    steps
}
