//! Following a traced program's arrays through the right boards.
//!
//! The board is whichever array equals the input, and then whichever holds the next right board:
//! programs rebind it, copy it, give it a border, and each has its own value for "empty".

use std::collections::{BTreeMap, HashMap};

use crate::grid::Grid;
use crate::program::{Change, Segment, Trace};
use crate::puzzle::{Matcher, ReferenceRun, Token, TokenGrid, ValueMap};

/// An array's name, and a field of its cells.
pub(super) type Array<'a> = (&'a str, &'a str);

/// An array that has been a right board, as one segment left it.
pub(super) struct ArraySnapshot<'a> {
    pub segment: usize,
    pub array: Array<'a>,
    pub sheet: TokenGrid,
    /// The moment that it is, if it is right.
    pub moment: Option<usize>,
    /// Whether it is the first array to be that moment.
    pub is_progress: bool,
}

pub(super) struct Followed<'a> {
    pub trace: &'a Trace,
    pub matcher: Matcher<'a>,
    pub segments: Vec<Segment>,
    /// The first is the input.
    pub snapshots: Vec<ArraySnapshot<'a>>,
}

/// `None` if no array ever holds the input.
pub(super) fn follow<'a>(trace: &'a Trace, reference: &'a ReferenceRun) -> Option<Followed<'a>> {
    let (mut matcher, size) = (Matcher::new(reference, ValueMap::new(reference)), reference.size());
    let (first, border, sheet) = trace.changes.iter().enumerate().find_map(|(index, change)| {
        let mut sheets = BORDERS
            .into_iter()
            .filter_map(|border| Some((index, border, sheet(change, size, border)?)));
        sheets.find(|(_, _, sheet)| matcher.open(sheet))
    })?;
    let start = &trace.changes[first];
    let segments = trace.segments(start.after);
    let array = (&*start.array, &*start.field);
    // Each array that has been right: its border, and the index of its last snapshot.
    let mut known = HashMap::from([(array, (border, 0))]);
    let moment = Some(matcher.reached);
    let mut snapshots = vec![ArraySnapshot { segment: 0, array, sheet, moment, is_progress: true }];

    let mut changes = &trace.changes[first + 1..];
    for (index, segment) in segments.iter().enumerate() {
        // A board that is still wrong when a round ends can only become right again by chance.
        let holds_the_game =
            |&(_, last): &(usize, usize)| snapshots[last].moment == Some(matcher.reached);
        if segment.starts_a_round && !known.values().any(holds_the_game) {
            break;
        }
        let made = changes
            .split_off(..changes.partition_point(|change| change.after <= segment.visits.end))?;
        let last: BTreeMap<Array, _> =
            made.iter().map(|change| ((&*change.array, &*change.field), change)).collect();
        for (array, change) in last {
            let (before, seen) = (matcher.reached, known.get(&array).copied());
            let borders =
                BORDERS.into_iter().filter(|&border| seen.is_none_or(|(own, _)| own == border));
            for (border, sheet) in
                borders.filter_map(|border| Some((border, self::sheet(change, size, border)?)))
            {
                if seen.is_some_and(|(_, last)| snapshots[last].sheet == sheet) {
                    break;
                }
                let is_right = match known.keys().any(|&(name, _)| name == array.0) {
                    true => matcher.advance_nearby(&sheet),
                    false => matcher.recognize(&sheet),
                };
                let moment = is_right.then_some(matcher.reached);
                if moment.is_some() || seen.is_some() {
                    known.insert(array, (border, snapshots.len()));
                    snapshots.push(ArraySnapshot {
                        segment: index,
                        array,
                        sheet,
                        moment,
                        is_progress: matcher.reached > before,
                    });
                    break;
                }
            }
        }
    }
    Some(Followed { trace, matcher, segments, snapshots })
}

const BORDERS: [usize; 2] = [0, 1];

fn sheet(change: &Change, (rows, columns): (usize, usize), border: usize) -> Option<TokenGrid> {
    let lines = change.rows.split('|').skip(border).take(rows);
    let words = lines.flat_map(|line| line.split_whitespace().skip(border).take(columns));
    let cells =
        words.map(|word| if word == "_" { Some(Token::Nothing) } else { Token::parse(word) });
    let cells: Vec<_> = cells.map(|cell| cell.unwrap_or(Token::Nothing)).collect();
    (cells.len() == rows * columns).then(|| Grid::from_cells(rows, columns, cells))
}

impl Followed<'_> {
    /// The first moment whose board differs from the last one reached.
    pub fn missed(&self) -> Option<usize> {
        self.next_after(self.matcher.reached)
    }

    pub fn next_after(&self, moment: usize) -> Option<usize> {
        let moments = &self.matcher.reference.moments;
        (moment..moments.len())
            .find(|&later| moments[later].state.board != moments[moment].state.board)
    }

    /// Each step forward: the segment that made it, and the moments from and to.
    pub fn advances(&self) -> impl Iterator<Item = (&Segment, usize, usize)> {
        let progress = self.snapshots.iter().filter(|snapshot| snapshot.is_progress);
        let moments = progress.clone().filter_map(|snapshot| snapshot.moment);
        let pairs = progress.skip(1).zip(moments);
        pairs.filter_map(|(snapshot, from)| {
            Some((&self.segments[snapshot.segment], from, snapshot.moment?))
        })
    }
}
