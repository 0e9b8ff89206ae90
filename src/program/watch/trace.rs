//! What a tracer recorded. Every tracer writes these lines:
//!
//! ```text
//! 12                      line 12 is about to run
//! >  and  <               a function is entered, or left
//! = map 0 1 2 | 3 4       an array has changed: its name, a field of its cells, and its rows
//! ! 12 index 20 'int[20]' undefined behaviour at line 12
//! x 12                    a fatal signal at line 12
//! ~                       the most lines have run, and the program is stopped
//! ```

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use crate::program::layout::Layout;
use crate::text;
use crate::text::{Text, printable};

#[derive(Default)]
pub(crate) struct Trace {
    pub visits: Vec<Visit>,
    /// A span comes after its parent. The first is the whole run.
    pub spans: Vec<Span>,
    pub changes: Vec<Change>,
    pub undefined: Option<Undefined>,
    pub fatal_line: Option<usize>,
    pub is_cut_off: bool,
}

/// One line, run once.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub line: usize,
    /// The innermost span that it is in.
    pub span: usize,
}

/// One call, or one loop with all its rounds.
pub(crate) struct Span {
    /// The lines of the loop, or of the function if it calls itself. Empty for a call.
    pub repeated: Range<usize>,
    pub parent: usize,
    pub visits: Range<usize>,
}

pub(crate) struct Change {
    /// How many visits came before it.
    pub after: usize,
    pub array: String,
    /// Tells the fields of its cells apart, and arrays of one name.
    pub field: String,
    /// Words, with `|` between the rows.
    pub rows: String,
}

#[derive(Clone)]
pub(crate) struct Undefined {
    pub line: usize,
    pub what: Text,
}

impl Trace {
    /// Whatever isn't in the format is passed over: a run that is killed stops in mid-line.
    pub fn read(recorded: &str, layout: &Layout, errors: &str) -> Self {
        let mut trace = Self::default();
        let mut repeated_at = HashMap::new();
        // The open spans, and where each open call is among them.
        let (mut open, mut calls) = (vec![trace.open(0..0, 0)], vec![0]);
        for record in recorded.split_inclusive('\n').filter_map(|record| record.strip_suffix('\n'))
        {
            match record.trim_end().splitn(4, ' ').collect::<Vec<_>>()[..] {
                [">"] => {
                    calls.push(open.len());
                    open.push(trace.open(0..0, open[open.len() - 1]));
                }
                ["<"] if calls.len() > 1 => open.truncate(calls.pop().unwrap_or(1)),
                ["~"] => trace.is_cut_off = true,
                ["x", line] => trace.fatal_line = line.parse().ok(),
                ["!", line, kind, ref detail @ ..] => {
                    let what = describe(kind, detail.first().unwrap_or(&""));
                    trace.undefined = line.parse().ok().map(|line| Undefined { line, what });
                }
                ["=", array, field, rows] => {
                    let (array, place) = array.split_once('@').unwrap_or((array, ""));
                    let (array, field, rows) =
                        (array.into(), [place, ".", field].concat(), rows.into());
                    trace.changes.push(Change { after: trace.visits.len(), array, field, rows });
                }
                [line] => {
                    let Ok(line) = line.parse() else { continue };
                    let wanted: &Vec<_> =
                        repeated_at.entry(line).or_insert_with(|| repeated(layout, line));
                    let first = calls[calls.len() - 1] + 1;
                    let same = open[first..]
                        .iter()
                        .zip(wanted)
                        .take_while(|&(&span, lines)| trace.spans[span].repeated == *lines);
                    let kept = same.count();
                    open.truncate(first + kept);
                    for lines in &wanted[kept..] {
                        open.push(trace.open(lines.clone(), open[open.len() - 1]));
                    }
                    let span = open[open.len() - 1];
                    trace.visits.push(Visit { line, span });
                    trace.spans[span].visits.end = trace.visits.len();
                }
                _ => {}
            }
        }
        for span in (1..trace.spans.len()).rev() {
            let (end, parent) = (trace.spans[span].visits.end, trace.spans[span].parent);
            trace.spans[parent].visits.end = end.max(trace.spans[parent].visits.end);
        }
        // GCC's library stops at an index outside a vector with this word. `watch.c` speaks for Clang's.
        let is_overrun = errors.contains("Assertion '");
        let overrun = trace
            .fatal_line
            .filter(|_| is_overrun)
            .map(|line| Undefined { line, what: describe("container", "") });
        Self { undefined: trace.undefined.or(overrun), ..trace }
    }

    fn open(&mut self, repeated: Range<usize>, parent: usize) -> usize {
        self.spans.push(Span { repeated, parent, visits: self.visits.len()..self.visits.len() });
        self.spans.len() - 1
    }

    /// `span`, and those that it is in, from the inside out.
    pub fn enclosing(&self, span: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(span), |&span| (span > 0).then(|| self.spans[span].parent))
    }

    pub fn lines(&self, visits: Range<usize>) -> BTreeSet<usize> {
        self.visits[visits].iter().map(|visit| visit.line).collect()
    }
}

fn repeated(layout: &Layout, line: usize) -> Vec<Range<usize>> {
    let scopes = layout.scopes_at(line).into_iter().filter(|scope| scope.repeats);
    scopes.map(|scope| *scope.lines.start()..scope.lines.end() + 1).collect()
}

fn describe(kind: &str, detail: &str) -> Text {
    match (kind, printable(detail).split_once(' ')) {
        ("index", Some((index, array))) => {
            let array = array.trim_matches('\'');
            text!(
                "index {index} is outside an array `{array}`",
                "`{array}` 배열의 범위를 벗어난 인덱스({index})에 접근합니다"
            )
        }
        ("overflow", _) => Text::new("an integer overflows", "정수 오버플로가 일어납니다"),
        ("division", _) => Text::new("it divides by zero", "0으로 나눕니다"),
        ("shift", _) => {
            Text::new("a shift is too far, or negative", "시프트 폭이 너무 크거나 음수입니다")
        }
        ("return", _) => Text::new(
            "this function ends without returning a value",
            "이 함수가 값을 반환하지 않고 끝납니다",
        ),
        _ => Text::new(
            "a container is used outside its bounds, or while it is empty",
            "컨테이너의 범위를 벗어나 접근하거나, 비어 있는 컨테이너에서 값을 꺼냅니다",
        ),
    }
}
