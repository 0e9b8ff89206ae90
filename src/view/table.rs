//! What a table of reports says. Every view draws the same rows.

use super::outline::{source, tone};
use crate::judge::{Batch, Report, Unjudged};
use crate::story::Tone;
use crate::text;
use crate::text::{Text, printable};

pub(super) const HEADING: [Text; 5] = [
    Text::new("file", "파일"),
    Text::new("problem", "문제"),
    Text::new("verdict", "결과"),
    Text::new("fails on", "반례의 첫 줄"),
    Text::new("mistakes and hints", "실수와 힌트"),
];

pub(super) struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    pub skipped: Option<Text>,
}

pub(super) struct Row<'a> {
    pub cells: [Text; 5],
    pub tone: Tone,
    /// `None` if the source couldn't be judged.
    pub report: Option<&'a Report>,
}

impl<'a> Table<'a> {
    pub fn of(reports: &'a [Report]) -> Self {
        Self { rows: reports.iter().map(judged).collect(), skipped: None }
    }

    pub fn reports(&self) -> impl Iterator<Item = &'a Report> {
        self.rows.iter().filter_map(|row| row.report)
    }
}

impl<'a> From<&'a Batch> for Table<'a> {
    fn from(batch: &'a Batch) -> Self {
        let rows = batch.entries.iter().map(|entry| entry.as_ref().map_or_else(unjudged, judged));
        Self { rows: rows.collect(), skipped: batch.skipped() }
    }
}

fn verdict(report: &Report) -> Text {
    let verdict = report.verdict.text();
    match (&report.habits, &report.fault) {
        (Some(_), None) => text!("{verdict} (logic right)", "{verdict} (풀이는 맞음)"; verdict),
        _ => verdict,
    }
}

fn judged(report: &Report) -> Row<'_> {
    let failing = report.fault.as_ref().map(|fault| &fault.trial.input);
    let either: Vec<_> = report.alternatives().iter().map(|ids| ids.join(" + ")).collect();
    let either = either.join(" | ");
    let mut ids = [report.mistakes(), vec![&either], report.hints()].concat();
    ids.retain(|id| !id.is_empty());
    let cells = [
        Text::same(source(report).unwrap_or_default()),
        Text::same(report.problem.map_or("", |problem| problem.name())),
        verdict(report),
        Text::same(failing.and_then(|input| input.lines().next()).unwrap_or_default()),
        Text::same(ids.join(", ")),
    ];
    Row { cells, tone: tone(report), report: Some(report) }
}

fn unjudged(Unjudged { source, cause }: &Unjudged) -> Row<'_> {
    let cells = [
        Text::same(printable(&source.to_string_lossy())),
        Text::default(),
        Text::new("Not judged", "채점 불가"),
        Text::default(),
        Text::from_fn(|locale| printable(&cause.get(locale).replace('\n', "; "))),
    ];
    Row { cells, tone: Tone::Bad, report: None }
}
