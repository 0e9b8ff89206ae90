//! What a report says of the known mistakes.

use super::Part;
use crate::problem::Diagnosis;
use crate::{Text, text};

pub(super) fn parts(diagnosis: &Diagnosis) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    if diagnosis.findings.is_empty() {
        parts.push(Part::Heading(Text::new(
            "No known mistake fits",
            "알려진 실수 중에는 들어맞는 것이 없습니다",
        )));
    }
    for finding in &diagnosis.findings {
        let id = finding.id;
        parts.push(Part::Heading(text!("Mistake: {id}", "실수: {id}")));
        parts.extend(finding.lines.iter().cloned().map(Part::Say));
    }
    parts.extend(diagnosis.evidence.iter().cloned().map(Part::Say));
    parts.extend(diagnosis.gallery.as_ref().map(Part::Gallery));
    parts.extend(diagnosis.illustration.as_ref().map(Part::Illustration));
    parts
}
