//! What a report says of the place in the user's file.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Part, source};
use crate::judge::{Fault, Kind, Location, Report};
use crate::story::Story;
use crate::text;
use crate::text::Text;

/// Lines on each side of a place that is one line.
const NEIGHBOURS: usize = 2;

/// Lines that are this far apart, or less, are shown with what is between them.
const BRIDGED: usize = 2;

/// Lines of the user's file, and the boards that they were seen to make.
pub(in crate::view) struct Place<'a> {
    pub path: String,
    pub code: &'a [String],
    pub location: &'a Location,
    pub boards: Option<&'a Story>,
}

pub(super) fn parts<'a>(report: &'a Report, fault: &'a Fault) -> Vec<Part<'a>> {
    let location = match &fault.location {
        Ok(location) => location,
        Err(why) => {
            let say = |why: &Text| text!("No line is shown: {why}.", "틀린 줄은 찾지 못했습니다. {why}."; why);
            return why.text().iter().map(say).map(Part::Stress).collect();
        }
    };
    let mut account = location.account.iter().cloned();
    let mut parts = Vec::new();
    if let Some(step) = location.step.as_ref().filter(|step| step.input != fault.trial.input) {
        let lead = Text::new(
            "It fails on this input too, whose steps are easier to tell apart:",
            "단계를 구별하기 쉬운 다른 반례로 살펴보았습니다.",
        );
        parts.extend([Part::Stress(lead), Part::Paste(step.input.clone())]);
    }
    parts.extend(account.next().map(Part::Stress));
    if !location.is_sure && location.kind == Kind::Step {
        parts.push(Part::Say(Text::new(
            "This is unsure: your program was never seen to get this step right, so it may do it together with the next.",
            "확실하지는 않습니다. 이 단계 직후의 격자가 정답과 같았던 적이 없어서, 다음 단계와 한꺼번에 처리하는 코드일 수도 있습니다.",
        )));
    }
    parts.extend(account.map(Part::Say));
    let boards = location.step.as_ref().and_then(|step| step.story.as_ref());
    parts.push(Part::Place(Place {
        path: source(report).unwrap_or_default(),
        code: &report.code,
        location,
        boards,
    }));
    parts
}

impl Place<'_> {
    /// `path:line`, as editors and terminals know it, the function, and what is there. The pattern
    /// in docs/editors.md matches this.
    pub fn title(&self) -> Text {
        let (path, Location { focus: line, kind, step, is_sure, .. }) = (&self.path, self.location);
        let what = match (kind, step, is_sure) {
            (Kind::Step, Some(_), true) => Text::new("the wrong step", "틀린 단계"),
            (Kind::Step, Some(_), false) => Text::new("perhaps the wrong step", "의심되는 단계"),
            (Kind::Step, None, _) => Text::new("the answer or the end", "답 계산이나 종료 조건"),
            (Kind::Crash, ..) => Text::new("the crash", "비정상 종료"),
            (Kind::Hang, _, true) => Text::new("the endless loop", "무한 루프"),
            (Kind::Hang, _, false) => Text::new("the busiest line", "가장 많이 실행되는 줄"),
            (Kind::Undefined, ..) => Text::new("undefined behaviour", "정의되지 않은 동작"),
        };
        match self.location.function().map(crate::text::printable) {
            Some(name) => {
                text!("{path}:{line}  in {name}(): {what}", "{path}:{line}  {name}() 안: {what}"; what)
            }
            None => text!("{path}:{line}  {what}", "{path}:{line}  {what}"; what),
        }
    }

    /// The stretches of code to show, the one with the line to open first.
    pub fn passages(&self) -> Vec<RangeInclusive<usize>> {
        let Location { lines, focus, .. } = self.location;
        let around = if lines.len() == 1 { NEIGHBOURS } else { 0 };
        let near = focus.saturating_sub(around).max(1)..=(focus + around).min(self.code.len());
        let lines: Vec<_> =
            lines.iter().copied().chain(near).collect::<BTreeSet<_>>().into_iter().collect();
        let runs =
            lines.chunk_by(|a, b| b - a <= BRIDGED + 1).map(|run| run[0]..=run[run.len() - 1]);
        let mut passages: Vec<_> = runs.collect();
        passages.sort_by_key(|passage| {
            (!passage.contains(focus), std::cmp::Reverse(passage.end() - passage.start()))
        });
        passages
    }
}
