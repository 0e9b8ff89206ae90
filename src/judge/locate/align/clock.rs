//! The loop, or the function, that plays one turn each time round.

use std::cmp::Reverse;
use std::ops::Range;

use super::Game;
use crate::program::{Event, Sites, Trace};

/// Each costs a search for views.
const MOST_CANDIDATES: usize = 4;

/// A place in a round: the sites of the calls that lead to a statement, and then its own. Between
/// its loops, a round passes places in their order.
pub(super) type Point = Vec<usize>;

pub(super) struct Clock<'a> {
    pub sites: &'a Sites<'a>,
    site: usize,
    /// For each game, the times of each round. One that was cut off is left out.
    pub rounds: Vec<Vec<Range<usize>>>,
}

impl<'a> Clock<'a> {
    /// Those that go round as often as some game has turns, the likeliest first.
    pub fn candidates(games: &[Game], sites: &'a Sites<'a>, depth: usize) -> Vec<Self> {
        let mut clocks = Vec::new();
        for (site, own) in sites.all.iter().enumerate() {
            let body = own.node.parent().filter(|body| body.first() == Some(own.node));
            let opens_a_function =
                body.and_then(|body| body.parent()).is_some_and(|owner| owner.kind().is_function());
            if own.event == Event::Round || (own.event == Event::Statement && opens_a_function) {
                let rounds = games.iter().map(|game| rounds(&game.trace, site, depth));
                clocks.extend(rounds.collect::<Option<_>>().map(|rounds| Self {
                    sites,
                    site,
                    rounds,
                }));
            }
        }
        clocks.retain(|clock| clock.agreement(games) > 0);
        clocks.sort_by_cached_key(|clock| {
            let time: usize = clock.rounds.iter().flatten().map(Range::len).sum();
            Reverse((clock.agreement(games), time))
        });
        clocks.truncate(MOST_CANDIDATES);
        clocks
    }

    /// A last round may only find that the game is over.
    fn agreement(&self, games: &[Game]) -> usize {
        let agrees = |(game, rounds): &(&Game, &Vec<_>)| {
            let turns = game.right.last().turn;
            turns > 0 && (turns..=turns + 1).contains(&rounds.len())
        };
        games.iter().zip(&self.rounds).filter(agrees).count()
    }

    /// The times in `round` at which no inner loop is under way, each with its place.
    pub fn rests(&self, trace: &Trace, round: &Range<usize>) -> Vec<(usize, Point)> {
        let (first, own) = (trace.visits[round.start], self.sites.all[self.site].node.scope());
        let is_at_rest = |&time: &usize| trace.visits[time].depth == first.depth;
        let point = |time: usize| {
            let mut point = Point::new();
            for site in trace.stack(time).map(|time| trace.visits[time].site) {
                point.insert(0, site);
                if self.sites.all[site].node.scope() == own {
                    return point;
                }
            }
            // The function has returned, and its caller goes on.
            [vec![usize::MAX], point].concat()
        };
        round.clone().filter(is_at_rest).map(|time| (time, point(time))).collect()
    }
}

/// `None` if one begins where variables aren't looked at.
fn rounds(trace: &Trace, site: usize, most_depth: usize) -> Option<Vec<Range<usize>>> {
    let (visits, mut rounds) = (&trace.visits, Vec::<Range<usize>>::new());
    for (time, visit) in visits.iter().enumerate().filter(|(_, visit)| visit.site == site) {
        if visit.depth > most_depth {
            return None;
        }
        if let Some(last) = rounds.last_mut() {
            last.end = time;
        }
        rounds.push(time..visits.len());
    }
    if let Some(last) = rounds.last_mut() {
        let depth = visits[last.start].depth;
        last.end = last.clone().find(|&time| visits[time].depth < depth).unwrap_or(last.end);
    }
    rounds.pop_if(|last| trace.is_cut_off && last.end == visits.len());
    Some(rounds)
}
