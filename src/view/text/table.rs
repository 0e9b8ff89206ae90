//! A table of reports.

use std::io;

use anstyle::Style as Ink;

use super::layout::Panel;
use super::{DIM, Pen, tone_ink};
use crate::view::{outline, table};
use crate::{Report, text};

impl Pen<'_> {
    pub fn table(&mut self, reports: &[Report]) -> io::Result<()> {
        let rows = table::rows(reports);
        let columns = [0, 1, 2, 3, 4].map(|column| {
            let inks = reports.iter().map(|report| {
                if column == 2 { tone_ink(outline::tone(report)) } else { Ink::new() }
            });
            Panel(
                rows.iter()
                    .zip([DIM].into_iter().chain(inks))
                    .map(|(row, ink)| self.inked(&row[column], ink))
                    .collect(),
            )
        });
        writeln!(self.out, "{}", Panel::beside(&columns))?;
        let (failed, total) = (
            reports.iter().filter(|report| report.verdict != crate::Verdict::Accepted).count(),
            reports.len(),
        );
        if failed > 0 {
            self.gap()?;
            self.say(&text!(
                "{failed} of {total} failed. Check one file alone, or add `-o report.html`, for the boards and the reasons.",
                "{total}개 중 {failed}개가 통과하지 못했습니다. 파일을 하나만 채점하거나 `-o report.html`을 붙이면 반례와 이유를 볼 수 있습니다."
            ), DIM)?;
        }
        Ok(())
    }
}
