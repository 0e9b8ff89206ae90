//! The likeliest line, underlined as a compiler would, and a line for each of the others.

use std::io;

use anstyle::Style as Ink;
use unicode_width::UnicodeWidthStr;

use super::layout::wrap;
use super::{BOLD, DIM, Pen, tone_ink};
use crate::story::Tone;
use crate::view::outline::{Suspects, Underlined};

impl Pen<'_> {
    pub(super) fn suspects(&mut self, suspects: &Suspects) -> io::Result<()> {
        let title = self.inked(&suspects.title(), BOLD);
        writeln!(self.out, "\n{title}")?;

        let (number, Underlined { before, under, after }) =
            (suspects.first.line(), suspects.underlined());
        let above: Vec<_> = suspects.above().collect();
        let lines = above.iter().map(|(_, code)| code).chain([&before]);
        let indent =
            lines.map(|code| code.len() - code.trim_start_matches(' ').len()).min().unwrap_or(0);
        let width = number.to_string().len();
        let margin = |number: &dyn ToString| {
            self.line().with(&format!("  {:>width$} | ", number.to_string()), DIM)
        };

        let mut rows: Vec<_> =
            above.iter().map(|(number, code)| margin(number).with(&code[indent..], DIM)).collect();
        rows.push(
            margin(&number)
                .with(&before[indent..], Ink::new())
                .with(&under, BOLD)
                .with(&after, Ink::new()),
        );
        // An empty number would make this look like a line that a compiler printed.
        let (bad, blank) = (tone_ink(Tone::Bad), self.line().with(&" ".repeat(width + 5), DIM));
        let carets = " ".repeat(before[indent..].width()) + &"^".repeat(under.width().max(1));
        let (reason, room) = (
            suspects.first.reason().get(self.style.locale),
            self.style.width.saturating_sub(width + 5),
        );
        if carets.len() + 1 + reason.width() <= room {
            rows.push(blank.with(&format!("{carets} {reason}"), bad));
        } else {
            rows.push(blank.clone().with(&carets, bad));
            rows.extend(wrap(reason, room).iter().map(|words| blank.clone().with(words, bad)));
        }
        rows.iter().try_for_each(|row| writeln!(self.out, "{row}"))?;

        // They aren't wrapped, so that a path stays whole.
        for (index, other) in suspects.others().enumerate() {
            let line = self.inked(&other, Ink::new());
            writeln!(self.out, "{}{line}", if index == 0 { "\n" } else { "" })?;
        }
        Ok(())
    }

    pub(super) fn diff(&mut self, lines: &[String]) -> io::Result<()> {
        for text in lines {
            let line = self
                .line()
                .with(text, tone_ink(if text.starts_with('+') { Tone::Good } else { Tone::Bad }));
            writeln!(self.out, "{line}")?;
        }
        Ok(())
    }
}
