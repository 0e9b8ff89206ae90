//! What became of the best choice in a search.
//!
//! A program that tries every choice holds the best one's board at some time. The games that it
//! gets right show in which variable, so a game in which that never happens has lost the choice.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Game;
use super::encoding::BoardEncoding;
use super::facet::{Facet, Wanted};
use super::lens::{Held, Lens};
use super::selector::Selector;
use crate::program::Change;
use crate::puzzle::{Board, Goal};

/// In one game, any variable may have the board by chance.
const LEAST_GAMES: usize = 2;

/// What is shown of the code that scores a choice.
const MOST_VISITS: usize = 400;

pub(in crate::judge::locate) struct Fate {
    pub kind: FateKind,
    /// As the tracer names it, and as the program does.
    pub variable: String,
    pub name: String,
    pub moment: usize,
    /// The board that is held in place of that moment's.
    pub found: Option<Board>,
    /// When it is scored, if it is.
    pub times: Option<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::judge::locate) enum FateKind {
    NeverTried,
    /// It is only set up among what an earlier choice left.
    Cluttered,
    /// It is set up, and what should follow from it doesn't.
    Misplayed,
    Misjudged,
    /// Another choice is given a score that none can have.
    Outdone,
}

/// A variable that holds one stage of a choice.
struct Holder<'a> {
    variable: &'a str,
    selector: Selector,
    lens: Lens,
}

/// The choice as it is set up, and as it ends.
fn stages(game: &Game) -> [usize; 2] {
    let last = game.right.moments.len() - 1;
    [if game.right.last().turn == 1 { last.min(1) } else { last }, last]
}

impl<'a> Holder<'a> {
    fn find(games: &'a [Game], stage: usize) -> Option<Self> {
        let is_telling = |game: &&Game| {
            let (moments, [set_up, _]) = (&game.right.moments, stages(game));
            let before = if stage == 0 || set_up == stages(game)[1] { 0 } else { set_up };
            game.has_passed
                && !game.trace.is_cut_off
                && moments[stages(game)[stage]].state.board != moments[before].state.board
        };
        let telling: Vec<_> = games.iter().filter(is_telling).collect();
        let first = telling.first().filter(|_| telling.len() >= LEAST_GAMES)?;
        for (variable, changes) in &first.trace.variables {
            let mut selectors = BTreeSet::new();
            changes
                .iter()
                .rev()
                .take(2)
                .for_each(|change| Selector::collect(&change.value, &mut selectors));
            for selector in selectors.into_iter().filter(|selector| selector.rank() == 2) {
                for lens in
                    Lens::all(Facet::Board(BoardEncoding::Plain), &first.right.last().state, 2)
                {
                    let holder = Self { variable, selector: selector.clone(), lens };
                    if telling
                        .iter()
                        .all(|game| holder.time_of(game, stages(game)[stage]).is_some())
                    {
                        return Some(holder);
                    }
                }
            }
        }
        None
    }

    fn board(&self, game: &Game, change: &Change, moment: usize) -> Option<Board> {
        let right = &game.right.moments[moment].state.board;
        let Held::Cells(tokens) =
            self.lens.read(&self.selector, &change.value, &Wanted::Cells(right.clone()))?
        else {
            return None;
        };
        Some(Facet::Board(BoardEncoding::Plain).value_map(&game.right).read(&tokens, right))
    }

    /// The first stretch in which it holds the board of `moment`.
    fn time_of(&self, game: &Game, moment: usize) -> Option<Range<usize>> {
        let (changes, right) =
            (game.trace.changes(self.variable), &game.right.moments[moment].state.board);
        let at = changes
            .iter()
            .position(|change| self.board(game, change, moment).as_ref() == Some(right))?;
        let (start, end) = (
            changes[at].time,
            changes.get(at + 1).map_or(game.trace.visits.len(), |next| next.time),
        );
        Some(start..end.min(start + MOST_VISITS))
    }

    fn fate(&self, kind: FateKind, moment: usize) -> Fate {
        let name = self.selector.text(self.variable, &[]);
        Fate { kind, variable: self.variable.into(), name, moment, found: None, times: None }
    }
}

/// For each of `games` that has failed with `answers`' number, and is seen to its end.
pub(in crate::judge::locate) fn fates(
    games: &[Game],
    answers: &[Option<[i64; 2]>],
    goal: Goal,
) -> Vec<(usize, Fate)> {
    let holders = [0, 1].map(|stage| Holder::find(games, stage));
    let mut fates = Vec::new();
    for (index, (game, answer)) in games.iter().zip(answers).enumerate() {
        let Some([right, own]) = answer.filter(|_| !game.has_passed && !game.trace.is_cut_off)
        else {
            continue;
        };
        let fate = if (own < right) == (goal == Goal::Most) {
            missed(game, &holders)
        } else {
            outdone(game, own, &holders)
        };
        fates.extend(fate.map(|fate| (index, fate)));
    }
    fates
}

fn missed(game: &Game, [setter, ender]: &[Option<Holder>; 2]) -> Option<Fate> {
    let ([set_up, end], setter) = (stages(game), setter.as_ref()?);
    let Some(times) = setter.time_of(game, set_up) else {
        let (input, right) =
            (&game.right.moments[0].state.board, &game.right.moments[set_up].state.board);
        let has_it = |board: &Board| {
            right.positions().all(|pos| right[pos] == input[pos] || board[pos] == right[pos])
        };
        let mut boards = game
            .trace
            .changes(setter.variable)
            .iter()
            .filter_map(|change| setter.board(game, change, set_up));
        let found = boards.find(has_it).filter(|_| set_up != end);
        let kind = if found.is_some() { FateKind::Cluttered } else { FateKind::NeverTried };
        return Some(Fate { found, ..setter.fate(kind, set_up) });
    };
    let fate = match ender {
        Some(ender) if ender.time_of(game, end).is_none() => ender.fate(FateKind::Misplayed, end),
        _ => setter.fate(FateKind::Misjudged, set_up),
    };
    Some(Fate { times: Some(times), ..fate })
}

/// The board at the time when the variable that ends with the `answer` got it.
fn outdone(game: &Game, answer: i64, holders: &[Option<Holder>; 2]) -> Option<Fate> {
    let ends_with_it = |changes: &&Vec<Change>| {
        let numbers: Vec<_> = changes.iter().filter_map(|change| change.value.as_i64()).collect();
        let is_monotonic = numbers.is_sorted() || numbers.iter().rev().is_sorted();
        numbers.len() > 1 && numbers.last() == Some(&answer) && is_monotonic
    };
    let mut bests = game.trace.variables.values().filter(ends_with_it);
    let time = bests.next().filter(|_| bests.next().is_none())?.last()?.time;
    let stage = holders.iter().rposition(Option::is_some)?;
    let (holder, moment) = (holders[stage].as_ref()?, stages(game)[stage]);
    // The best is raised before the next look, by which time the choice may have been taken back.
    let change = game.trace.changes(holder.variable).iter().rfind(|change| change.time < time)?;
    let (found, times) = (
        holder.board(game, change, moment),
        Some(change.time.max(time.saturating_sub(MOST_VISITS))..time),
    );
    Some(Fate { found, times, ..holder.fate(FateKind::Outdone, moment) })
}
