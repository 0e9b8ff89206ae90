//! What a tracer recorded. Every tracer writes these lines:
//!
//! ```text
//! 12                          site 12 is reached
//! >  and  <                   a function is entered, or left
//! = people@main [{"r":1}]     a variable has changed: its name, its function, and its value in JSON
//! ! 12 30 index 20 'int[20]'  undefined behaviour after site 12, at line 30 if that isn't 0
//! x 12                        a fatal signal after site 12
//! ~                           the most work is done, and the program is stopped
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::ops::Range;

use serde_json::Value;

use super::Sites;
use crate::text;
use crate::text::{Text, printable};

#[derive(Default)]
pub(crate) struct Trace {
    pub visits: Vec<Visit>,
    /// Each variable's values, in order.
    pub variables: BTreeMap<String, Vec<Change>>,
    pub undefined: Option<Undefined>,
    pub fatal_line: Option<usize>,
    pub is_cut_off: bool,
}

/// One site, reached once. Its index is the time.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub site: usize,
    /// The visit that called its function.
    pub caller: Option<usize>,
    /// How many loops it is in, its callers' too.
    pub depth: usize,
}

pub(crate) struct Change {
    /// The first visit that finds it made.
    pub time: usize,
    pub value: Value,
}

#[derive(Clone)]
pub(crate) struct Undefined {
    pub line: usize,
    pub what: Text,
}

impl Trace {
    /// Whatever isn't in the format is passed over: a run that is killed stops in mid-line.
    pub fn read(recorded: &str, sites: &Sites, errors: &str) -> Self {
        let mut trace = Self::default();
        let site = |word: &str| word.parse().ok().filter(|&site: &usize| site < sites.all.len());
        // The last visit of the running function, and that of each of its callers.
        let (mut last, mut callers) = (None, Vec::<Option<usize>>::new());
        for record in recorded.split_inclusive('\n').filter_map(|record| record.strip_suffix('\n'))
        {
            match record.trim_end().splitn(3, ' ').collect::<Vec<_>>()[..] {
                [">"] => callers.push(last),
                ["<"] => last = callers.pop().flatten(),
                ["~"] => trace.is_cut_off = true,
                ["x", after] => trace.fatal_line = site(after).map(|site| sites.line(site)),
                ["!", after, rest] => {
                    let mut words = rest.splitn(3, ' ');
                    let line =
                        words.next().and_then(|line| line.parse().ok()).filter(|&line| line > 0);
                    let what = describe(words.next().unwrap_or(""), words.next().unwrap_or(""));
                    let line = line.or(site(after).map(|site| sites.line(site)));
                    trace.undefined = line.map(|line| Undefined { line, what });
                }
                ["=", name, value] => {
                    let value = serde_json::from_str(value).unwrap_or_default();
                    let change = Change { time: trace.visits.len(), value };
                    trace.variables.entry(name.into()).or_default().push(change);
                }
                [word] => {
                    let Some(site) = site(word) else { continue };
                    let caller = callers.last().copied().flatten();
                    let outer = caller.map_or(0, |caller| trace.visits[caller].depth);
                    last = Some(trace.visits.len());
                    trace.visits.push(Visit { site, caller, depth: outer + sites.all[site].depth });
                }
                _ => {}
            }
        }
        // GCC's library stops at an index outside a vector with this word. `watch.c` speaks for Clang's.
        let is_overrun = errors.contains("Assertion '");
        let overrun = trace
            .fatal_line
            .filter(|_| is_overrun)
            .map(|line| Undefined { line, what: describe("container", "") });
        Self { undefined: trace.undefined.or(overrun), ..trace }
    }

    pub fn changes(&self, variable: &str) -> &[Change] {
        self.variables.get(variable).map_or(&[], |changes| changes)
    }

    pub fn sites_in(&self, times: Range<usize>) -> BTreeSet<usize> {
        self.visits[times].iter().map(|visit| visit.site).collect()
    }

    /// The visit at `time`, and then those that called it.
    pub fn stack(&self, time: usize) -> impl Iterator<Item = usize> {
        successors(Some(time), |&time| self.visits[time].caller)
    }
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
