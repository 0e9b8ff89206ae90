//! Whose a source is, in a study group's repository.
//!
//! One path often leaves that open: `graphs/3190_hoo.py` and `hoo/3190_graphs.py` look alike. But
//! a group solves the same problems, so its members are the names that differ among the solutions
//! of one problem. Where the paths show no such thing, the look and the place of a name decide.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::person::{self, Name, Standing};
use crate::puzzle::{Definition, Problem};

#[derive(Clone, Copy)]
pub(crate) struct Solution<'a> {
    pub path: &'a Path,
    pub problem: Option<&'static Definition>,
}

/// Whose each solution is. One whose path names nobody goes by that path.
pub(crate) fn members(solutions: &[Solution]) -> Vec<String> {
    let root = absolute_root(solutions);
    let mut names = Vec::new();
    for &Solution { path, problem } in solutions {
        names.push(person::names_in(path.strip_prefix(root).unwrap_or(path), problem));
    }
    let evidence = evidence(solutions, &names);

    let mut members = Vec::new();
    for (solution, own) in solutions.iter().zip(&names) {
        let best = own.iter().max_by_key(|name| {
            let is_everywhere = names.iter().all(|names| has(names, &name.text));
            rank(name, evidence[&*name.text], is_everywhere)
        });
        let owner = || person::names_in(root, solution.problem).pop();
        members.push(match best.cloned().or_else(owner) {
            Some(name) => name.text,
            None => solution.path.to_string_lossy().into_owned(),
        });
    }
    members
}

/// The folder that absolute paths share. It tells where the repository is kept, more than whose
/// the files are.
fn absolute_root<'a>(solutions: &[Solution<'a>]) -> &'a Path {
    let is_shared = |folder: &&Path| solutions.iter().all(|one| one.path.starts_with(folder));
    let first = solutions.first().filter(|first| first.path.is_absolute());
    first.and_then(|first| first.path.ancestors().skip(1).find(is_shared)).unwrap_or(Path::new(""))
}

/// For each name: the problems in which it sets one solution apart from another, less those in
/// which it is given by several people.
fn evidence<'a>(solutions: &[Solution], names: &'a [Vec<Name>]) -> HashMap<&'a str, i32> {
    let mut by_problem = HashMap::<_, Vec<&[Name]>>::new();
    for (solution, names) in solutions.iter().zip(names) {
        by_problem.entry(solution.problem.map(Problem::name)).or_default().push(names);
    }
    let mut evidence = HashMap::new();
    for paths in by_problem.values() {
        let met: HashSet<_> = paths.iter().copied().flatten().map(|name| &*name.text).collect();
        for text in met {
            let holders: Vec<_> = paths.iter().filter(|names| has(names, text)).collect();
            let people: HashSet<_> = holders.iter().map(|names| likely_people(names)).collect();
            let sets_apart = holders.len() < paths.len();
            let is_shared = people.len() > 1;
            *evidence.entry(text).or_default() += i32::from(sets_apart) - i32::from(is_shared);
        }
    }
    evidence
}

/// Without what may only tell one person's attempts apart.
fn likely_people(names: &[Name]) -> Vec<&str> {
    let likely = names.iter().filter(|name| name.standing > Standing::Part);
    likely.map(|name| &*name.text).collect()
}

fn has(names: &[Name], text: &str) -> bool {
    names.iter().any(|name| name.text == text)
}

/// The greatest is the member.
fn rank(name: &Name, evidence: i32, is_everywhere: bool) -> impl Ord + use<> {
    let is_likely = name.standing > Standing::Part;
    // Under a member's folder, every name differs from the other members'. So the outermost that
    // differs is the member. Without that evidence, the outer folders are more likely topics.
    let place = if evidence > 0 { usize::MAX - name.depth } else { name.depth };
    (
        name.standing > Standing::Doubtful,
        evidence,
        is_likely && !is_everywhere,
        name.standing,
        place,
        name.text.len(),
    )
}
