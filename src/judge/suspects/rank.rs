//! From evidence to suspects. The weights were chosen on real programs with their authors' fixes:
//! see docs/accuracy.md.

use std::collections::BTreeMap;

use super::{Spot, Suspect};
use crate::text;
use crate::text::{Text, printable};

const MOST_SUSPECTS: usize = 5;

// What each kind of evidence counts for, where an edit that mends everything has nearly 1.
const FURTHER_EDIT: f64 = 0.25;
const FLIP: f64 = 0.35;
const COVERAGE: f64 = 0.3;
const WRITE: f64 = 0.1;
const IN_PLACE: f64 = 0.05;
const IN_WRONG_STEPS: f64 = 0.2;

/// How many of a line's edits count.
const MOST_EDITS: usize = 3;

#[derive(Default)]
pub(super) struct Evidence {
    pub lines: BTreeMap<usize, LineFacts>,
    pub edits: Vec<Tried>,
    pub flips: Vec<Flipped>,
    pub marks: Vec<Mark>,
    /// Whether the location is a step that was surely seen to go wrong.
    pub is_place_sure: bool,
}

/// Some of all.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Share {
    pub some: usize,
    pub all: usize,
}

/// Who reaches a line.
#[derive(Default)]
pub(super) struct LineFacts {
    pub node: usize,
    pub spot: Spot,
    pub failing: Share,
    pub passing: Share,
    /// Whether it is among the location's lines.
    pub is_in_place: bool,
    /// Of the times that the wrong step was watched, wrong and right.
    pub wrong_steps: Share,
    pub right_steps: Share,
    /// The variable that the step leaves wrong, if it writes that.
    pub writes: Option<String>,
}

pub(super) struct Tried {
    pub spot: Spot,
    pub text: Text,
    /// Of the failing inputs, those that reach it.
    pub reach: Share,
    pub mended: Share,
    pub broken: Share,
}

/// A condition that was made to give the other result once.
pub(super) struct Flipped {
    pub spot: Spot,
    /// Of the failing inputs tried, those that some flip mends.
    pub mended: Share,
}

#[derive(Clone)]
pub(super) struct Mark {
    pub spot: Spot,
    pub weight: f64,
    pub reason: Text,
}

impl Share {
    pub fn of(all: impl Iterator<Item = bool>) -> Self {
        let mut share = Self::default();
        all.for_each(|is_one| share.add(is_one));
        share
    }

    pub fn add(&mut self, is_one: bool) {
        self.some += usize::from(is_one);
        self.all += 1;
    }

    pub fn ratio(self) -> f64 {
        self.some as f64 / self.all.max(1) as f64
    }

    pub fn is_whole(self) -> bool {
        self.some == self.all
    }
}

impl Tried {
    /// An edit that only stirs the answers mends a few and breaks more.
    fn is_telling(&self) -> bool {
        self.mended.ratio() > self.broken.ratio()
    }

    /// As if one more failing input weren't mended, and one of two more passing ones were broken:
    /// few prove little.
    fn weight(&self) -> f64 {
        let mends = self.mended.some as f64 / (self.mended.all + 1) as f64;
        let breaks = (self.broken.some + 1) as f64 / (self.broken.all + 2) as f64;
        mends * self.reach.ratio() * (1.0 - breaks)
    }

    fn reason(&self) -> Text {
        let Self { text: edit, mended: Share { some, all }, broken, .. } = self;
        let (spoilt, passing) = (broken.some, broken.all);
        match spoilt {
            0 => {
                text!("{edit} mends {some} of {all} failing inputs", "{edit} 틀리던 입력 {all}개 중 {some}개가 맞습니다"; edit)
            }
            _ => text!(
                "{edit} mends {some} of {all} failing inputs, and breaks {spoilt} of {passing} others",
                "{edit} 틀리던 입력 {all}개 중 {some}개가 맞고, 맞던 입력 {passing}개 중 {spoilt}개가 틀립니다";
                edit
            ),
        }
    }
}

impl Flipped {
    fn mark(&self) -> Option<Mark> {
        let Share { some, all } = Some(self.mended).filter(|mended| mended.some > 0)?;
        let reason = text!(
            "if this test went the other way once, {some} of {all} failing inputs would pass",
            "이 조건의 결과가 한 번만 반대여도 틀리던 입력 {all}개 중 {some}개가 맞습니다"
        );
        Some(Mark {
            spot: self.spot.clone(),
            weight: FLIP * some as f64 / (all + 1) as f64,
            reason,
        })
    }
}

impl LineFacts {
    fn coverage(&self) -> Option<Mark> {
        let contrast = self.failing.ratio() - self.passing.ratio();
        let (Share { some: failed, all: failing }, Share { some: passed, all: passing }) =
            (self.failing, self.passing);
        let reason = text!(
            "it runs on {failed} of {failing} failing inputs, and on {passed} of {passing} that pass",
            "틀리는 입력 {failing}개 중 {failed}개, 맞는 입력 {passing}개 중 {passed}개에서 실행됩니다"
        );
        let is_telling = contrast > 0.25 && failed > 1 && passing > 4;
        is_telling.then(|| Mark { spot: self.spot.clone(), weight: COVERAGE * contrast, reason })
    }

    fn write(&self) -> Option<Mark> {
        let name = printable(self.writes.as_deref()?);
        let reason = text!(
            "it writes `{name}` in the step that leaves that wrong",
            "틀린 단계에서 `{name}`에 값을 쓰는 줄입니다"
        );
        Some(Mark { spot: self.spot.clone(), weight: WRITE, reason })
    }

    /// What counts only for a line that has other evidence.
    fn support(&self) -> f64 {
        let contrast = self.wrong_steps.ratio() * (1.0 - self.right_steps.ratio());
        IN_PLACE * f64::from(self.is_in_place) + IN_WRONG_STEPS * contrast
    }
}

/// The lines with the most evidence, each with its weightiest reason.
pub(super) fn rank(evidence: &Evidence) -> Vec<Suspect> {
    let mut edits: Vec<_> = evidence.edits.iter().filter(|tried| tried.is_telling()).collect();
    edits.sort_by(|a, b| a.spot.line.cmp(&b.spot.line).then(b.weight().total_cmp(&a.weight())));
    let mut marks = evidence.marks.clone();
    for own in edits.chunk_by(|a, b| a.spot.line == b.spot.line) {
        let further: f64 = own.iter().take(MOST_EDITS).skip(1).map(|tried| tried.weight()).sum();
        let (spot, reason) = (own[0].spot.clone(), own[0].reason());
        marks.push(Mark { spot, reason, weight: own[0].weight() + FURTHER_EDIT * further });
    }
    marks.extend(evidence.flips.iter().filter_map(Flipped::mark));
    marks.extend(
        evidence.lines.values().flat_map(|facts| [facts.coverage(), facts.write()]).flatten(),
    );
    marks.sort_by(|a, b| a.spot.line.cmp(&b.spot.line).then(b.weight.total_cmp(&a.weight)));

    let mut lines = Vec::new();
    for own in marks.chunk_by(|a, b| a.spot.line == b.spot.line) {
        let facts = evidence.lines.get(&own[0].spot.line);
        let mut weight: f64 = own.iter().map(|mark| mark.weight).sum();
        // Against what was seen, only strong evidence keeps its weight.
        if evidence.is_place_sure && facts.is_some_and(|facts| !facts.is_in_place) {
            weight *= own[0].weight.min(1.0);
        }
        lines.push((weight + facts.map_or(0.0, LineFacts::support), own[0].clone()));
    }
    lines.sort_by(|a, b| b.0.total_cmp(&a.0));
    let suspect = |(_, Mark { spot, reason, .. })| Suspect { spot, function: None, reason };
    lines.into_iter().take(MOST_SUSPECTS).map(suspect).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tried(line: usize, mended: [usize; 2], broken: [usize; 2]) -> Tried {
        let [reach, mended, broken] =
            [[1, 1], mended, broken].map(|[some, all]| Share { some, all });
        let spot = Spot { line, bytes: 0..1 };
        Tried { spot, text: Text::default(), reach, mended, broken }
    }

    fn lines(evidence: &Evidence) -> Vec<usize> {
        rank(evidence).iter().map(Suspect::line).collect()
    }

    #[test]
    fn an_edit_counts_for_what_it_mends_and_against_what_it_breaks() {
        let edits = vec![
            tried(1, [16, 16], [20, 24]),
            tried(2, [1, 1], [0, 0]),
            tried(3, [12, 16], [0, 24]),
            tried(4, [0, 2], [0, 0]),
        ];
        let ranked = lines(&Evidence { edits, ..Evidence::default() });
        assert!(ranked[0] == 3 && !ranked.contains(&4), "{ranked:?}");
    }

    #[test]
    fn the_wrong_step_breaks_a_tie_and_is_no_evidence_alone() {
        let in_step = || LineFacts { is_in_place: true, ..LineFacts::default() };
        let edits = (1..=7).map(|line| tried(line, [8, 16], [0, 24])).collect();
        let evidence = Evidence {
            edits,
            lines: [(7, in_step()), (9, in_step())].into(),
            ..Evidence::default()
        };
        assert_eq!(lines(&evidence), [7, 1, 2, 3, 4]);
        assert_eq!(lines(&Evidence { edits: Vec::new(), ..evidence }), [0; 0]);
    }
}
