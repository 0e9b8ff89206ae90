//! What a table of reports says. Text and HTML draw the same rows.

use super::outline::source;
use crate::{Report, Text};

/// The heading of a table of reports, and a row for each.
pub(super) fn rows(reports: &[Report]) -> Vec<[Text; 5]> {
    let heading = [
        Text::new("file", "파일"),
        Text::new("problem", "문제"),
        Text::new("verdict", "결과"),
        Text::new("fails on N M", "반례의 N M"),
        Text::new("mistakes and hints", "실수와 힌트"),
    ];
    let rows = reports.iter().map(|report| {
        [
            Text::same(source(report).unwrap_or_default()),
            Text::same(report.problem.map_or("", |problem| problem.name())),
            report.verdict.text(),
            Text::same(
                report
                    .failure
                    .as_ref()
                    .and_then(|trial| trial.input.lines().next())
                    .unwrap_or_default(),
            ),
            Text::same([report.mistakes(), report.hints()].concat().join(", ")),
        ]
    });
    [heading].into_iter().chain(rows).collect()
}
