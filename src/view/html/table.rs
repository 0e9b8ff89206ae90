//! Reports on one page, under a table of them.

use maud::{Markup, html};

use super::player::tone_class;
use super::report::article;
use crate::judge::Report;
use crate::puzzle::{Problem, Verdict};
use crate::text;
use crate::text::{Locale, Text};
use crate::view::table::{HEADING, MAY_BE_NO_SOLUTION, Row, Table, names};
use crate::view::{Style, outline};

/// A longer list of skipped sources is folded.
const UNFOLDED: usize = 10;

fn only_report<'a>(table: &Table<'a>) -> Option<&'a Report> {
    if let ([row], []) = (&table.rows[..], &table.skipped[..]) { row.report } else { None }
}

pub(super) fn title(table: &Table) -> Text {
    if let Some(report) = only_report(table) {
        return Text::join(&[report.headline(), outline::subject(report)], ": ");
    }
    let total = table.reports().count();
    let failed = table.failures();
    let title =
        text!("Results: {failed} of {total} failed", "채점 결과: {total}개 중 {failed}개 실패");
    match table.rows.len() - total {
        0 => title,
        rest => text!("{title}, {rest} not judged", "{title}, {rest}개 채점 불가"; title),
    }
}

pub(super) fn body(table: &Table, style: &Style) -> Markup {
    html! {
        @if only_report(table).is_none() {
            header { h1 { (title(table).get(style.locale)) } }
            @if !table.rows.is_empty() { (rows(&table.rows, style.locale)) }
        }
        @if let Some(footnote) = &table.footnote { p { (footnote.get(style.locale)) } }
        @for skipped in &table.skipped {
            details open[skipped.sources.len() <= UNFOLDED] {
                summary { (skipped.reason.text().get(style.locale)) }
                ul { @for name in names(skipped) { li { (name.get(style.locale)) } } }
            }
        }
        @for (index, row) in table.rows.iter().enumerate() {
            @if let Some(report) = row.report { (article(report, index, style)) }
        }
    }
}

fn rows(rows: &[Row], locale: Locale) -> Markup {
    html! {
        table {
            thead { tr { @for heading in &HEADING { th { (heading.get(locale)) } } } }
            @for (index, Row { cells: [file, _, verdict, size, cause], tone, solution, report }) in rows.iter().enumerate() {
                tr {
                    td { a href=[report.map(|_| format!("#report-{index}"))] { (file.get(locale)) } }
                    td { @if let Some(problem) = solution.problem { (problem.title().get(locale)) } }
                    td.verdict.(tone_class(*tone)) { (verdict.get(locale)) }
                    td.size data-label=(HEADING[3].get(locale)) { (size.get(locale)) }
                    td { @for line in report.map_or(vec![cause.clone()], causes) { p { (line.get(locale)) } } }
                }
            }
        }
    }
}

/// The complaint of a compiler or a crash, the first sentence on each mistake, and each hint.
fn causes(report: &Report) -> Vec<Text> {
    let (named, possible) = report.diagnosis().map_or((&[][..], &[][..]), |diagnosis| {
        (&diagnosis.findings[..], &diagnosis.alternatives[..])
    });
    let named = named.iter().filter_map(|finding| finding.lines.first().cloned());
    let possible = possible.iter().flatten().filter_map(|finding| finding.lines.first());
    let possible = possible.map(|line| text!("Perhaps: {line}", "가능한 원인: {line}"; line));
    let path = outline::source(report).unwrap_or_default();
    let hints = report.hints.iter().map(|hint| hint.text(&path));
    let doubt = report.problem.is_none().then_some(MAY_BE_NO_SOLUTION);
    complaint(report).into_iter().chain(named).chain(possible).chain(hints).chain(doubt).collect()
}

/// The first line of a compiler's or a crash's message that names an error.
fn complaint(report: &Report) -> Option<Text> {
    if !matches!(report.verdict, Verdict::CompileError | Verdict::RuntimeError) {
        return None;
    }
    let marks = ["error:", "error[", "Error:", "Exception"];
    let line =
        report.message()?.lines().find(|line| marks.iter().any(|mark| line.contains(mark)))?;
    Some(Text::same(outline::shown(line.trim())))
}
