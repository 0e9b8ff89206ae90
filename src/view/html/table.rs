//! Reports on one page, under a table of them.

use maud::{Markup, html};

use super::player::tone_class;
use super::report::article;
use crate::view::{Style, outline, table};
use crate::{Locale, Report};

pub(super) fn body(reports: &[Report], style: &Style) -> Markup {
    html! {
        @if reports.len() > 1 { (table(reports, style.locale)) }
        @for (index, report) in reports.iter().enumerate() { (article(report, index, style)) }
    }
}

fn table(reports: &[Report], locale: Locale) -> Markup {
    let rows = table::rows(reports);
    html! {
        .scroll { table {
            tr { @for heading in &rows[0] { th { (heading.get(locale)) } } }
            @for (index, (report, [file, rest @ ..])) in reports.iter().zip(&rows[1..]).enumerate() {
                tr.(tone_class(outline::tone(report))) {
                    td { a href={ "#report-" (index) } { (file.get(locale)) } }
                    @for cell in rest { td { (cell.get(locale)) } }
                }
            }
        } }
    }
}
