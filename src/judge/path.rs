//! Which problem a source's path gives.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::identify::only;
use crate::{Locale, Problem, problems};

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
