//! The tools of each language, and how to get those that are missing.

use std::io;

use anstyle::Style as Ink;

use super::layout::Panel;
use super::{BOLD, DIM, Pen, tone_ink};
use crate::program::Checkup;
use crate::story::Tone;
use crate::text::{Text, printable};

impl Pen<'_> {
    pub fn checkups(&mut self, checkups: &[Checkup]) -> io::Result<()> {
        let mut columns = [const { Panel(Vec::new()) }; 3];
        for Checkup { language, found, .. } in checkups {
            let (state, tone) = match found {
                Ok(_) => (Text::new("works", "정상"), Tone::Good),
                Err(_) => (Text::new("unusable", "사용 불가"), Tone::Bad),
            };
            let tool = found.iter().fold(self.line(), |line, (path, version)| {
                let path = printable(&format!("  {}", path.display()));
                line.with(&printable(version), Ink::new()).with(&path, DIM)
            });
            let row =
                [self.line().with(language.name, BOLD), self.inked(&state, tone_ink(tone)), tool];
            columns.iter_mut().zip(row).for_each(|(column, cell)| column.0.push(cell));
        }
        writeln!(self.out, "{}", Panel::beside(&columns))?;
        if let Some(checkup) = checkups.first() {
            writeln!(self.out, "\n{}", checkup.confinement.text().get(self.style.locale))?;
        }
        for advice in checkups.iter().filter_map(|checkup| checkup.found.as_ref().err()) {
            // Unwrapped, so that a command in it can be copied whole.
            writeln!(self.out, "\n{}", advice.get(self.style.locale))?;
        }
        Ok(())
    }
}
