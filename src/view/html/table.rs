//! Reports on one page, under a table of them.

use maud::{Markup, html};

use super::player::tone_class;
use super::report::article;
use crate::text::Locale;
use crate::view::Style;
use crate::view::table::{HEADING, Row, Table};

pub(super) fn body(table: &Table, style: &Style) -> Markup {
    let is_one_report = matches!(table.rows[..], [Row { report: Some(_), .. }]);
    html! {
        @if !is_one_report { (rows(&table.rows, style.locale)) }
        @if let Some(skipped) = &table.skipped { p { (skipped.get(style.locale)) } }
        @for (index, row) in table.rows.iter().enumerate() {
            @if let Some(report) = row.report { (article(report, index, style)) }
        }
    }
}

fn rows(rows: &[Row], locale: Locale) -> Markup {
    html! {
        .scroll { table {
            tr { @for heading in &HEADING { th { (heading.get(locale)) } } }
            @for (index, Row { cells: [file, rest @ ..], tone, report }) in rows.iter().enumerate() {
                tr.(tone_class(*tone)) {
                    td { a href=[report.map(|_| format!("#report-{index}"))] { (file.get(locale)) } }
                    @for cell in rest { td { (cell.get(locale)) } }
                }
            }
        } }
    }
}
