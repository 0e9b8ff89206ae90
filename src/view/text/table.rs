//! A table of reports.

use std::io;

use anstyle::Style as Ink;

use super::layout::Panel;
use super::{DIM, Pen, tone_ink};
use crate::puzzle::Verdict;
use crate::text;
use crate::view::table::{HEADING, Table};

impl Pen<'_> {
    pub fn table(&mut self, table: &Table) -> io::Result<()> {
        let columns = [0, 1, 2, 3, 4].map(|column| {
            let cells = table.rows.iter().map(|row| {
                let ink = if column == 2 { tone_ink(row.tone) } else { Ink::new() };
                self.inked(&row.cells[column], ink)
            });
            Panel([self.inked(&HEADING[column], DIM)].into_iter().chain(cells).collect())
        });
        writeln!(self.out, "{}", Panel::beside(&columns))?;
        let failed = table.reports().filter(|report| report.verdict != Verdict::Accepted).count();
        let total = table.reports().count();
        if failed > 0 {
            self.gap()?;
            self.say(&text!(
                "{failed} of {total} failed. Check one file alone, or add `-o report.html`, for the boards and the reasons.",
                "{total}개 중 {failed}개가 통과하지 못했습니다. 파일을 하나만 채점하거나 `-o report.html`을 붙이면 반례와 이유를 볼 수 있습니다."
            ), DIM)?;
        }
        if let Some(skipped) = &table.skipped {
            self.gap()?;
            self.say(skipped, DIM)?;
        }
        Ok(())
    }
}
