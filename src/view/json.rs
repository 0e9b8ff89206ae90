//! A report as one line of JSON.

use serde_json::{Value, json};

use crate::judge::{Counterexample, Location, Report};
use crate::problems;
use crate::puzzle::Board;
use crate::text::Locale;

/// JSON only demands escapes below U+0020, but a terminal obeys some later characters too.
pub(super) fn line(report: &Report) -> String {
    let mut line = String::new();
    for character in value(report).to_string().chars() {
        match character.is_control() {
            true => line += &format!("\\u{:04x}", u32::from(character)),
            false => line.push(character),
        }
    }
    line
}

fn value(report: &Report) -> Value {
    json!({
        "source": report.source.as_ref().map(|path| path.to_string_lossy()),
        "problem": report.problem.map(|problem| problem.name()),
        "language": report.language.map(|language| language.id()),
        "verdict": report.verdict.id(),
        "seed": report.seed,
        "runs": report.runs(),
        "message": report.message(),
        "counterexample": report.counterexample().map(counterexample),
        "logic": report.logic().map(|logic| json!({
            "verdict": logic.verdict.id(),
            "counterexample": logic.counterexample.map(counterexample),
        })),
        "mistakes": report.mistakes(),
        "alternatives": report.alternatives(),
        "location": report.location().map(location),
        "hints": report.hints(),
    })
}

fn counterexample(found: Counterexample) -> Value {
    json!({"input": found.input, "expected": found.expected, "output": found.output})
}

fn location(place: &Location) -> Value {
    let (step, rows) =
        (place.step.as_ref(), |board: &Board| json!(board.lines().collect::<Vec<_>>()));
    json!({
        "kind": place.kind(),
        "lines": place.lines(),
        "function": place.function(),
        "sure": place.is_sure(),
        "input": step.map(|step| &step.input),
        "turn": step.map(|step| step.turn),
        "step": step.map(|step| step.id),
        "expected": step.map(|step| rows(&step.expected)),
        "found": step.map(|step| rows(&step.found)),
    })
}

pub(super) fn problems() -> Value {
    let entries = problems::all().iter().map(|problem| {
        let (title, allowance) = (problem.title(), problem.allowance());
        json!({
            "name": problem.name(),
            "number": problem.number(),
            "title": {"en": title.get(Locale::English), "ko": title.get(Locale::Korean)},
            "limits": problem.limits(),
            "seconds": allowance.seconds,
            "megabytes": allowance.megabytes,
            "extra": allowance.grants_extra,
        })
    });
    entries.collect()
}
