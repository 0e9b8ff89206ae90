//! A table of reports.

use std::io;

use anstyle::Style as Ink;

use super::layout::Panel;
use super::{DIM, Pen, tone_ink};
use crate::text;
use crate::view::table::{HEADING, Table, names};

impl Pen<'_> {
    /// The skipped sources come first, since a long list would push the rows off the screen.
    pub fn table(&mut self, table: &Table) -> io::Result<()> {
        for skipped in &table.skipped {
            self.say(&skipped.reason.text(), DIM)?;
            for name in names(skipped) {
                writeln!(self.out, "  {}", name.get(self.style.locale))?;
            }
            self.gap()?;
        }
        if !table.rows.is_empty() {
            self.rows(table)?;
        }
        if let Some(footnote) = &table.footnote {
            if !table.rows.is_empty() {
                self.gap()?;
            }
            self.say(footnote, DIM)?;
        }
        Ok(())
    }

    fn rows(&mut self, table: &Table) -> io::Result<()> {
        let columns = [0, 1, 2, 3, 4].map(|column| {
            let cells = table.rows.iter().map(|row| {
                let ink = if column == 2 { tone_ink(row.tone) } else { Ink::new() };
                self.inked(&row.cells[column], ink)
            });
            Panel([self.inked(&HEADING[column], DIM)].into_iter().chain(cells).collect())
        });
        writeln!(self.out, "{}", Panel::beside(&columns))?;
        let failed = table.failures();
        let total = table.reports().count();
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
