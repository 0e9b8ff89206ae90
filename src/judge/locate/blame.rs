//! Which step a program gets wrong, and which of its lines do that step.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use super::follow::{Array, ArraySnapshot, Followed};
use crate::program::Segment;
use crate::puzzle::{Board, State};

/// What a program's code was seen to do right, on any board.
#[derive(Default)]
pub(super) struct Roles {
    /// The steps that each segment has finished, by its line.
    finishes: HashMap<usize, HashSet<&'static str>>,
    /// Stretches that leave a step half done, as a transposition does before a flip.
    halfway: HashSet<usize>,
}

impl Roles {
    pub fn of<'a>(runs: impl Iterator<Item = &'a Followed<'a>>) -> Self {
        let mut roles = Self::default();
        for run in runs {
            let moments = &run.matcher.reference.moments;
            for (segment, _, to) in run.advances() {
                roles.finishes.entry(segment.line).or_default().insert(moments[to].step.id);
            }
            let last = run.snapshots.iter().rposition(|snapshot| snapshot.is_progress).unwrap_or(0);
            let forgiven =
                run.snapshots[..last].iter().filter(|snapshot| snapshot.moment.is_none());
            roles.halfway.extend(forgiven.map(|snapshot| run.segments[snapshot.segment].line));
        }
        roles.halfway.retain(|line| !roles.finishes.contains_key(line));
        roles
    }

    fn has_seen(&self, step: &str) -> bool {
        self.finishes.values().any(|steps| steps.contains(step))
    }

    fn does(&self, line: usize, step: &str) -> bool {
        self.finishes.get(&line).is_some_and(|steps| steps.contains(step))
    }
}

/// The first step at which a program leaves the right game.
pub(super) struct Divergence {
    pub array: String,
    pub moment: usize,
    /// The steps before it that change nothing here, and so may be the ones at fault.
    pub doubted: Range<usize>,
    pub found: Board,
    pub lines: BTreeSet<usize>,
    /// The first line of the code that made the wrong board, or should have made the right one.
    pub focus: usize,
    pub is_sure: bool,
}

/// `None` if every right board was reached.
pub(super) fn divergence(run: &Followed, roles: &Roles) -> Option<Divergence> {
    let (reference, missed) = (run.matcher.reference, run.missed()?);
    let wrong = wrong_change(run, roles);
    let last_right = wrong.and_then(|wrong| last_right(run, wrong.array));
    let last_right = last_right.or(run.snapshots.iter().rfind(|seen| seen.is_progress))?;
    // The board may lag behind a copy: one that was right by chance, or was never stored.
    let held = last_right.moment?;
    let due = run.next_after(held)?;
    let arrival = run.snapshots.iter().find(|seen| seen.moment == Some(held))?;
    let start = if Some(held) == run.snapshots[0].moment { 0 } else { arrival.segment + 1 };
    let found = wrong.map(|wrong| {
        run.matcher.value_map.clone().guess(&wrong.sheet, &reference.moments[due].state.board)
    });

    // A step is wrong by changing nothing if its round ends, or the next step is done, without it.
    let opens_a_turn = reference.moments[due].turn > reference.moments[due - 1].turn;
    let round_end =
        (start..run.segments.len()).find(|&at| run.segments[at].starts_a_round && !opens_a_turn);
    let is_skipped = found.is_some() && found == reference.moments[due].if_skipped;
    let is_in_time =
        |wrong: &&ArraySnapshot| !is_skipped && round_end.is_none_or(|end| wrong.segment < end);
    let id = |moment: usize| reference.moments[moment].step.id;
    let line = |segment: usize| run.segments[segment].line;
    let lines = |segments: &mut dyn Iterator<Item = usize>| {
        segments.flat_map(|at| run.trace.lines(run.segments[at].visits.clone())).collect()
    };
    let array = last_right.array.0.into();

    let Some((wrong, found)) = wrong.filter(is_in_time).zip(found) else {
        let end = wrong
            .filter(|_| is_skipped)
            .map(|wrong| step(run, start, wrong.segment).start)
            .or(round_end);
        let segments =
            start.min(run.segments.len().checked_sub(1)?)..end.unwrap_or(run.segments.len());
        let is_it = |&at: &usize| {
            let Segment { line, visits, is_in_the_game, .. } = &run.segments[at];
            (roles.does(*line, id(due)), is_in_the_game, visits.len())
        };
        let focus = segments.clone().max_by_key(is_it).unwrap_or(segments.start);
        return Some(Divergence {
            array,
            moment: due,
            doubted: due..due,
            found: reference.moments[held].state.board.clone(),
            lines: lines(&mut segments.chain([focus])),
            focus: line(focus),
            is_sure: is_skipped || roles.has_seen(id(due)),
        });
    };
    let is_explained = !reference.explain(due, &State::of(found.clone())).is_empty();
    let own = (held + 1..=missed).rev().find(|&at| roles.does(line(wrong.segment), id(at)));
    let known = is_explained.then_some(due).or(own);
    let (moment, doubted) =
        known.map_or((missed, run.matcher.reached + 1..missed), |at| (at, at..at));
    let is_in_step = held == run.matcher.reached;
    let is_another_step = |&at: &usize| {
        let finishes_others =
            roles.finishes.contains_key(&line(at)) && !roles.does(line(at), id(moment));
        is_in_step && at < wrong.segment && finishes_others
    };
    Some(Divergence {
        array,
        moment,
        found,
        lines: lines(
            &mut (start..step(run, start, wrong.segment).end).filter(|at| !is_another_step(at)),
        ),
        focus: line(wrong.segment),
        is_sure: known.is_some()
            || (is_in_step && doubted.is_empty() && roles.has_seen(id(moment))),
        doubted,
    })
}

/// The change that turns the program's board into a wrong one for good.
fn wrong_change<'a>(run: &'a Followed, roles: &Roles) -> Option<&'a ArraySnapshot<'a>> {
    let progress = run.snapshots.iter().rposition(|snapshot| snapshot.is_progress)?;
    let later = &run.snapshots[progress..];
    let is_undone = |at: usize| {
        later[at..].iter().any(|other| other.array == later[at].array && other.moment.is_some())
    };
    let wrong: Vec<_> =
        (0..later.len()).filter(|&at| !is_undone(at)).map(|at| &later[at]).collect();

    // A scratch copy goes its own way. The board is the array that was read into, if that was
    // ever played on, or else the one that has been right most often.
    let rank = |snapshot: &ArraySnapshot| {
        let own = run.snapshots.iter().filter(|other| other.array == snapshot.array);
        let times = own.filter_map(|other| other.moment).collect::<HashSet<_>>().len();
        let is_input = snapshot.array == run.snapshots[0].array;
        (is_input && times > 1, times, is_input)
    };
    let held =
        |snapshot: &ArraySnapshot| last_right(run, snapshot.array).and_then(|right| right.moment);
    let board = *wrong.iter().min_by_key(|snapshot| Reverse(rank(snapshot)))?;
    let ahead =
        wrong.iter().find(|other| other.segment < board.segment && held(other) > held(board));
    let array = ahead.unwrap_or(&board).array;
    let mut own = wrong.into_iter().filter(|snapshot| snapshot.array == array);
    own.clone()
        .find(|snapshot| !roles.halfway.contains(&run.segments[snapshot.segment].line))
        .or(own.next())
}

fn last_right<'a>(run: &'a Followed, array: Array) -> Option<&'a ArraySnapshot<'a>> {
    run.snapshots.iter().rfind(|other| other.array == array && other.moment.is_some())
}

/// The segment `wrong`, or all of the function that it is in if that was called since `start`.
fn step(run: &Followed, start: usize, wrong: usize) -> Range<usize> {
    let (trace, visits) = (run.trace, &run.segments[wrong].visits);
    let since = run.segments[start.min(wrong)].visits.start;
    let mut around =
        trace.enclosing(trace.visits[visits.start].span).map(|span| &trace.spans[span]);
    let call = around.find(|span| span.repeated.is_empty() && span.visits.end >= visits.end);
    let call = call.filter(|call| call.visits.start > since).map_or(visits, |call| &call.visits);
    let is_inside = |other: &&Segment| call.contains(&other.visits.start) && !other.starts_a_round;
    let (before, after) = (run.segments[..wrong].iter().rev(), run.segments[wrong + 1..].iter());
    wrong - before.take_while(is_inside).count()..wrong + 1 + after.take_while(is_inside).count()
}
