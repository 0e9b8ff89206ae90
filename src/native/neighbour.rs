//! A failure that comes from a second source file, which a judge never sees.

use std::fs;
use std::path::Path;

use crate::program::{Hint, Language};

/// How the tools say that something isn't there.
const NOT_FOUND: [&str; 8] = [
    "cannot find module",
    "does not exist",
    "file not found",
    "no module named",
    "no such file",
    "symbol:",
    "undefined reference",
    "unresolved reference",
];

/// More neighbours than this are other programs, not parts of one.
const MOST_READ: usize = 20;

/// The hint, if `message` says that a file beside `source`, or a function in one, is missing.
pub(super) fn missed_neighbour(source: &Path, message: &str) -> Option<Hint> {
    let complaints = message.lines().filter_map(|line| {
        let lower = line.to_lowercase();
        NOT_FOUND.into_iter().find(|sign| lower.contains(sign)).map(|sign| (sign, line))
    });
    let complaints: Vec<_> = complaints.collect();
    let source = std::path::absolute(source).ok().filter(|_| !complaints.is_empty())?;
    let is_code = |path: &Path| {
        Language::of_file(path).is_some()
            || path.extension().is_some_and(|extension| extension == "h" || extension == "hpp")
    };
    let entries = fs::read_dir(source.parent()?).ok()?.flatten().map(|entry| entry.path());
    let mut neighbours: Vec<_> = entries.filter(|path| *path != source && is_code(path)).collect();
    neighbours.sort();

    let is_missed = |neighbour: &&std::path::PathBuf| {
        complaints.iter().any(|&(sign, line)| match line.split_once(sign) {
            Some((_, rest)) if sign == "undefined reference" => {
                let name = words(rest).nth(1).filter(|&name| name != "main");
                let text = || fs::read_to_string(neighbour).unwrap_or_default();
                neighbours.len() <= MOST_READ
                    && name.is_some_and(|name| words(&text()).any(|word| word == name))
            }
            // This is said of data files too.
            _ if sign == "no such file" => {
                neighbour.file_name().is_some_and(|name| line.contains(&*name.to_string_lossy()))
            }
            // The line may start with the source's own path.
            _ => words(line.rsplit("error:").next().unwrap_or(line))
                .any(|word| neighbour.file_stem().is_some_and(|stem| stem == word)),
        })
    };
    let name = neighbours.iter().find(is_missed)?.file_name()?.to_string_lossy().into_owned();
    Some(Hint::SecondFile { name })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
