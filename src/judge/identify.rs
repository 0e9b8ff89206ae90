//! Which problem a program is for, when the user hasn't said.

use std::path::Path;
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::CheckError;
use super::bench::{Bench, holds_answer};
use super::error::Cause;
use crate::program::Hint;
use crate::{Locale, Problem, problems};

/// A probe is a tiny board. A program for another problem may well hang on it.
const PROBE_TIME: Duration = Duration::from_secs(1);

/// The file's name counts first, then each folder going up. One that names two leaves it open.
pub(super) fn by_path(path: &Path) -> Option<&'static dyn Problem> {
    let path = std::path::absolute(path).ok()?;
    let mut named = path.iter().rev().map(|part| {
        let part = part.to_string_lossy();
        problems::all().iter().copied().filter(|&problem| names(&part, problem)).collect::<Vec<_>>()
    });
    only(&named.find(|problems| !problems.is_empty())?)
}

fn names(part: &str, problem: &dyn Problem) -> bool {
    // macOS stores Korean names decomposed.
    let letters =
        |text: &str| text.nfc().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
    let mut numbers =
        part.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    let title = problem.title();
    numbers.any(|number| problem.number() == Some(number))
        || [problem.name(), title.get(Locale::Korean)]
            .iter()
            .any(|name| letters(part).contains(&letters(name)))
}

pub(super) fn by_answers(
    bench: &mut Bench,
    hints: &[Hint],
) -> Result<&'static dyn Problem, CheckError> {
    let mut answered = Vec::new();
    for &problem in problems::all() {
        let limits = bench
            .limits(problem)
            .hurried(bench.options.time_limit.unwrap_or_default().max(PROBE_TIME));
        let trials = bench.run(problem, &[&problem.probe()], &limits)?;
        answered.extend(trials.iter().any(holds_answer).then_some(problem));
    }
    // A probe says nothing for its problem if the answer to another would have passed it too.
    let passes_probe = |solver: &dyn Problem, problem: &dyn Problem| {
        let solve = |by: &dyn Problem| by.solve(&mut problem.probe().as_bytes(), &|_| {}).ok();
        solver.name() != problem.name() && solve(solver) == solve(problem)
    };
    let candidates = answered.clone();
    answered.retain(|&problem| !candidates.iter().any(|&other| passes_probe(other, problem)));
    let hints = hints.iter().filter(|hint| hint.hides_the_logic()).cloned();
    only(&answered).ok_or_else(|| Cause::UnknownProblem(hints.collect()).into())
}

fn only<T: Copy>(items: &[T]) -> Option<T> {
    items.first().copied().filter(|_| items.len() == 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_number_or_name_in_the_path_tells_the_problem() {
        let decomposed: String = "/[백준] 상어 중학교.py".nfd().collect();
        for (path, expected) in [
            ("/BOJ_21609.java", Some("shark")),
            ("/21609/g4_14500.cpp", Some("tetromino")),
            ("/study/Tetromino/src/Main.java", Some("tetromino")),
            ("/상어중학교/main.c", Some("shark")),
            (&decomposed, Some("shark")),
            ("/20216091/a.py", None),
            ("/14500/21609-or-14500/a.py", None),
        ] {
            assert_eq!(by_path(Path::new(path)).map(|problem| problem.name()), expected, "{path}");
        }
    }
}
