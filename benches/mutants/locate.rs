//! Whether `check` points at the changed line, in right programs of many styles.

use std::fs;
use std::path::Path;
use std::process::Command;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::mutate::{self, Mutant};
use crate::tally::{self, Place, Wrong};

const STYLES: &str = "tests/programs/styles";

const PROGRAMS: [(&str, [&str; 4]); 3] = [
    ("Python", ["rebinding.py", "padded.py", "merged.py", "unrotated.py"]),
    ("Java", ["Rebinding.java", "Padded.java", "Inline.java", "Unrotated.java"]),
    ("C++", ["rebinding.cpp", "padded.cpp", "merged.cpp", "unrotated.cpp"]),
];

/// The lines that a report shows on each side of a crash or of undefined behaviour.
const NEIGHBOURS: usize = 2;

#[derive(Default)]
struct Survey {
    wrong: Vec<Wrong>,
    /// Unchanged programs that failed, and accepted programs that were given a location.
    blamed: usize,
}

/// Prints the figures, and tells whether they are good enough.
pub fn measure(arguments: &[String]) -> bool {
    let each = arguments.first().map_or(20, |each| each.parse().expect("a number of mutants"));
    let seed = arguments.get(1).map_or(0, |seed| seed.parse().expect("a seed"));
    let filter = arguments.get(2).map_or("", String::as_str);

    let mut survey = Survey::default();
    for (language, programs) in PROGRAMS {
        for program in programs.into_iter().filter(|program| program.contains(filter)) {
            survey.add(language, program, each, seed);
        }
    }
    let passed = tally::summarize(&survey.wrong);
    println!("right programs blamed: {}", survey.blamed);
    passed && survey.blamed == 0
}

impl Survey {
    /// Checks `program` unchanged, then `each` of its mutants that compile.
    fn add(&mut self, language: &'static str, program: &str, each: usize, seed: u64) {
        let source = fs::read_to_string(Path::new(STYLES).join(program)).unwrap();
        let original = check(program, &source);
        if original["verdict"] != "accepted" || !original["location"].is_null() {
            self.blame(program, "unchanged", &original);
        }

        let mut mutants = mutate::mutants(&source);
        mutants.retain(|mutant| mutant.is_slip);
        mutants.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let checked = mutants.iter().map(|mutant| (mutant, check(program, &mutant.source)));
        let compiled = checked.filter(|(_, report)| report["verdict"] != "compile-error");
        for (mutant, report) in compiled.take(each) {
            if report["verdict"] != "accepted" {
                let place = place(&report["location"], mutant);
                if !place.as_ref().is_some_and(|place| place.holds) {
                    println!("  {program}:{}: {}", mutant.change, describe(&report));
                }
                self.wrong.push(Wrong { language, place });
            } else if !report["location"].is_null() {
                self.blame(program, &mutant.change, &report);
            }
        }
    }

    fn blame(&mut self, program: &str, change: &str, report: &Value) {
        println!("  {program}:{change}: right, but {}", describe(report));
        self.blamed += 1;
    }
}

fn check(program: &str, source: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(program), source).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_gridjudge"))
        .args(["check", program, "--problem", "shark", "--format", "json"])
        .current_dir(&folder)
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| {
        panic!("no report on {program}: {}", String::from_utf8_lossy(&output.stderr))
    })
}

fn place(location: &Value, mutant: &Mutant) -> Option<Place> {
    let kind = location["kind"].as_str()?;
    let lines = lines(location);
    let reach = if matches!(kind, "crash" | "undefined") { NEIGHBOURS } else { 0 };
    let is_shown = |number: usize| lines.iter().any(|line| line.abs_diff(number) <= reach);
    let filled = || mutant.source.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let shown = filled().filter(|&(_, number)| is_shown(number)).count();
    Some(Place {
        kind: kind.to_owned(),
        holds: is_shown(mutant.line),
        holds_strictly: lines.contains(&mutant.line),
        region: shown as f64 / filled().count() as f64,
        sure: location["sure"] == true,
    })
}

fn lines(location: &Value) -> Vec<usize> {
    serde_json::from_value(location["lines"].clone()).expect("a location has lines")
}

fn describe(report: &Value) -> String {
    let (verdict, location) = (&report["verdict"], &report["location"]);
    if location.is_null() {
        return format!("{verdict}, no location");
    }
    let runs: Vec<_> = lines(location)
        .chunk_by(|a, b| a + 1 == *b)
        .map(|run| run[0]..=run[run.len() - 1])
        .collect();
    let [kind, function, turn, step, sure] =
        ["kind", "function", "turn", "step", "sure"].map(|field| &location[field]);
    format!("{verdict}, {kind} at {runs:?} in {function}, turn {turn}, step {step}, sure {sure}")
}
