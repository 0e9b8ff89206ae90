//! Whose a source is, in a study group's repository.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path};

use unicode_normalization::UnicodeNormalization;

use super::{name, number};

/// Names that every member's files and folders have, whatever number follows.
const IMPERSONAL: &[&str] = &[
    "algo",
    "algorithm",
    "answer",
    "baekjoon",
    "bj",
    "boj",
    "c",
    "code",
    "codetree",
    "cpp",
    "day",
    "java",
    "js",
    "kotlin",
    "main",
    "py",
    "python",
    "rust",
    "samsung",
    "simulation",
    "sol",
    "solution",
    "solve",
    "src",
    "week",
    "구현",
    "백준",
    "삼성",
    "시뮬레이션",
    "코드트리",
    "풀이",
];

/// Whose each solution is: the nearest name in its path that is no problem's, week's or language's,
/// or else all of the path. A name that two people give to one problem's solution is neither's.
pub(crate) fn members(solutions: &[(&Path, &str)]) -> Vec<String> {
    let names: Vec<_> = solutions.iter().map(|(path, _)| personal_names(path)).collect();
    let mut owners = HashMap::<_, HashSet<_>>::new();
    for (names, (_, problem)) in names.iter().zip(solutions) {
        if let [nearest, owner, ..] = &names[..] {
            owners.entry((nearest, problem)).or_default().insert(owner);
        }
    }
    let shared = owners.into_iter().filter(|(_, owners)| owners.len() > 1);
    let shared: HashSet<_> = shared.map(|((name, _), _)| name).collect();
    let members = names.iter().zip(solutions).map(|(names, (path, _))| {
        let own = names.iter().find(|name| !shared.contains(name));
        own.cloned().unwrap_or_else(|| path.to_string_lossy().into_owned())
    });
    members.collect()
}

/// The nearest first.
fn personal_names(path: &Path) -> Vec<String> {
    let stem = path.with_extension("");
    let names = stem.components().rev().filter_map(|component| match component {
        Component::Normal(name) => Some(name.to_string_lossy().nfc().collect::<String>()),
        _ => None,
    });
    names.filter(|name| is_personal(name)).collect()
}

fn is_personal(name: &str) -> bool {
    let word = name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_lowercase();
    let is_a_problem = |number: &number::Number| number.is_in_range() && number.is_labelled();
    !word.is_empty()
        && !IMPERSONAL.contains(&&*word)
        && !number::all_in(name).iter().any(is_a_problem)
        && name::longest_in(name).is_empty()
}
