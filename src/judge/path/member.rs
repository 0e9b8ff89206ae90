//! Whose a source is, in a study group's repository.

use std::path::{Component, Path};

use unicode_normalization::UnicodeNormalization;

use super::{name, number};

/// Names that every member's files and folders have, whatever number follows.
const IMPERSONAL: &[&str] = &[
    "algo",
    "algorithm",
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
    "solution",
    "src",
    "week",
    "구현",
    "백준",
    "삼성",
    "시뮬레이션",
    "코드트리",
];

/// The nearest name in `path` that is no problem's, week's or language's; or else all of it.
pub(crate) fn member(path: &Path) -> String {
    let stem = path.with_extension("");
    let mut names = stem.components().rev().filter_map(|component| match component {
        Component::Normal(name) => Some(name.to_string_lossy().nfc().collect::<String>()),
        _ => None,
    });
    names.find(|name| is_personal(name)).unwrap_or_else(|| path.to_string_lossy().into_owned())
}

fn is_personal(name: &str) -> bool {
    let word = name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_lowercase();
    let is_a_problem = |number: &number::Number| number.is_in_range() && number.is_labelled();
    !word.is_empty()
        && !IMPERSONAL.contains(&&*word)
        && !number::all_in(name).iter().any(is_a_problem)
        && name::longest_in(name).is_empty()
}
