//! What a report says of the lines that may be at fault.

use super::{Part, line_title, shown, source};
use crate::judge::{Report, Suspect};
use crate::text;
use crate::text::Text;

/// Lines that are shown above the first suspect.
const ABOVE: usize = 2;

pub(in crate::view) struct Suspects<'a> {
    path: String,
    code: &'a [String],
    pub first: &'a Suspect,
    others: &'a [Suspect],
}

/// The first suspect's line, cut where its underline begins and ends.
pub(in crate::view) struct Underlined {
    pub before: String,
    pub under: String,
    pub after: String,
}

pub(super) fn parts(report: &Report) -> Vec<Part<'_>> {
    let Some((first, others)) = report.suspects().split_first() else { return Vec::new() };
    let path = source(report).unwrap_or_default();
    let mut parts = vec![Part::Suspects(Suspects { path, code: &report.code, first, others })];
    if let Some(diff) = report.fix() {
        let lines = diff.lines().filter(|line| line.starts_with(['-', '+'])).skip(2);
        parts.push(Part::Stress(Text::new(
            "With this edit it passes a whole check. Your file is unchanged.",
            "이렇게 고치면 채점을 모두 통과합니다. 파일은 바꾸지 않았습니다.",
        )));
        parts.push(Part::Diff(lines.map(shown).collect()));
    }
    parts
}

impl Suspects<'_> {
    pub fn title(&self) -> Text {
        let what = Text::new("the likeliest line", "가장 의심되는 줄");
        line_title(&self.path, self.first.line(), self.first.function.as_deref(), &what)
    }

    /// The lines above it that aren't blank, with their numbers.
    pub fn above(&self) -> impl Iterator<Item = (usize, String)> {
        let line = self.first.line();
        let numbers = line.saturating_sub(ABOVE).max(1)..line;
        let lines = numbers.filter_map(|number| Some((number, shown(self.code.get(number - 1)?))));
        lines.filter(|(_, code)| !code.trim().is_empty())
    }

    pub fn underlined(&self) -> Underlined {
        let code = self.code.get(self.first.line() - 1).map_or("", String::as_str);
        let bytes = &self.first.spot.bytes;
        let [start, end] = [bytes.start, bytes.end].map(|at| code.floor_char_boundary(at));
        Underlined {
            before: shown(&code[..start]),
            under: shown(&code[start..end]),
            after: shown(&code[end..]),
        }
    }

    /// Each as its place and its reason.
    pub fn others(&self) -> impl Iterator<Item = Text> {
        self.others.iter().map(|suspect| {
            let (path, line, reason) = (&self.path, suspect.line(), suspect.reason());
            text!("Or {path}:{line}: {reason}", "또는 {path}:{line}: {reason}"; reason)
        })
    }
}
