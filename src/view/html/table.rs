//! Reports on one page, under a table of them.

use maud::{Markup, html};

use super::player::tone_class;
use super::report::article;
use crate::judge::Report;
use crate::story::Tone;
use crate::text;
use crate::text::{Locale, Text};
use crate::view::table::{HEADING, Row, Table};
use crate::view::{Style, outline};

fn only_report<'a>(table: &Table<'a>) -> Option<&'a Report> {
    if let [row] = &table.rows[..] { row.report } else { None }
}

pub(super) fn title(table: &Table) -> Text {
    if let Some(report) = only_report(table) {
        return Text::join(&[report.verdict.text(), outline::subject(report)], ": ");
    }
    let total = table.rows.len();
    let failed = table.rows.iter().filter(|row| row.tone == Tone::Bad).count();
    text!("Results: {failed} of {total} failed", "채점 결과: {total}개 중 {failed}개 실패")
}

pub(super) fn body(table: &Table, style: &Style) -> Markup {
    html! {
        @if only_report(table).is_none() {
            header { h1 { (title(table).get(style.locale)) } }
            (rows(&table.rows, style.locale))
        }
        @if let Some(skipped) = &table.skipped { p { (skipped.get(style.locale)) } }
        @for (index, row) in table.rows.iter().enumerate() {
            @if let Some(report) = row.report { (article(report, index, style)) }
        }
    }
}

fn rows(rows: &[Row], locale: Locale) -> Markup {
    html! {
        table {
            thead { tr { @for heading in &HEADING { th { (heading.get(locale)) } } } }
            @for (index, Row { cells: [file, _, verdict, size, cause], tone, report }) in rows.iter().enumerate() {
                tr {
                    td { a href=[report.map(|_| format!("#report-{index}"))] { (file.get(locale)) } }
                    td { @if let Some(problem) = report.and_then(Report::problem) { (problem.title().get(locale)) } }
                    td.verdict.(tone_class(*tone)) { (verdict.get(locale)) }
                    td.size data-label=(HEADING[3].get(locale)) { (size.get(locale)) }
                    td { @for line in report.map_or(vec![cause.clone()], causes) { p { (line.get(locale)) } } }
                }
            }
        }
    }
}

/// The first sentence on each mistake, and each hint.
fn causes(report: &Report) -> Vec<Text> {
    let (named, possible) = report.diagnosis().map_or((&[][..], &[][..]), |diagnosis| {
        (&diagnosis.findings[..], &diagnosis.alternatives[..])
    });
    let named = named.iter().filter_map(|finding| finding.lines.first().cloned());
    let possible = possible.iter().flatten().filter_map(|finding| finding.lines.first());
    let possible = possible.map(|line| text!("Perhaps: {line}", "가능한 원인: {line}"; line));
    let path = outline::source(report).unwrap_or_default();
    named.chain(possible).chain(report.hints.iter().map(|hint| hint.text(&path))).collect()
}
