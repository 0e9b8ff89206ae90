//! Telling, without running it, that a file in a folder is no solution to be judged.

use std::path::Path;

use super::build::{Built, build};
use super::run::confinement;
use crate::judge::{Clue, Options, Skip};
use crate::program::Source;

/// What a solution is called when its folder says the rest.
const SOLUTION_NAMES: &[&str] = &["answer", "main", "sol", "solution", "solve", "풀이"];

impl Skip {
    /// Why `file`, which was found in `folder`, shouldn't even be run.
    pub fn before_check(file: &Path, folder: &Path, options: &Options) -> Option<Self> {
        Self::before_running(file, folder, options, confinement().files)
    }

    /// `is_confined` says whether the system keeps a program from the user's files.
    fn before_running(
        file: &Path,
        folder: &Path,
        options: &Options,
        is_confined: bool,
    ) -> Option<Self> {
        let clue = Clue::of(file);
        let is_other = match (&clue, options.problem) {
            _ if options.against.is_some() => false,
            (None, _) => false,
            (Some(clue), None) => matches!(clue, Clue::Other(_)),
            // Whoever gives both a folder and a problem overrules the folder's own name.
            (Some(clue), Some(asked)) => {
                clue.name() != asked.name()
                    && Clue::of(folder).is_none_or(|own| own.name() != clue.name())
            }
        };
        if is_other {
            return Some(Self::OtherProblem);
        }
        if Self::is_other_language(file) {
            return Some(Self::OtherLanguage);
        }
        let tells_problem = matches!(clue, Some(Clue::Ours(_)));
        // If it can't be read, the check will say why.
        if let Ok(source) = Source::read(file, options.language)
            && !source.reads_input()
        {
            // An unfinished solution may not have come to its input, or a stray quote may hide it.
            let is_a_solution = tells_problem || is_named_as_a_solution(file);
            if !(is_a_solution && is_broken(&source, options)) {
                return Some(Self::NoInput);
            }
        }
        // `--problem` says what the solutions are for, not that every script is one.
        (!is_confined && !tells_problem).then_some(Self::Unconfined)
    }
}

fn is_named_as_a_solution(file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    stem.split(|c: char| !c.is_alphabetic()).any(|word| SOLUTION_NAMES.contains(&word))
}

/// Building a program runs none of it.
fn is_broken(source: &Source, options: &Options) -> bool {
    source.has_an_entry() && matches!(build(source, &|| options.stopped()), Ok(Built::Rejected(..)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems;

    #[test]
    fn without_confinement_only_a_path_that_tells_the_problem_is_run() {
        let study = tempfile::tempdir().unwrap();
        let unconfined = Some(Skip::Unconfined);
        for (name, code, if_confined, if_not) in [
            ("21609_kim.py", "input()", None, None),
            ("solution.py", "input()", None, unconfined),
            ("tidy.py", "input('Press Enter')", None, unconfined),
            ("1000.py", "input()", Some(Skip::OtherProblem), Some(Skip::OtherProblem)),
            ("notes.py", "print(1)", Some(Skip::NoInput), Some(Skip::NoInput)),
        ] {
            let file = study.path().join(name);
            std::fs::write(&file, code).unwrap();
            for problem in [None, problems::find("shark")] {
                let options = Options { problem, ..Options::default() };
                let skip = |confined| Skip::before_running(&file, study.path(), &options, confined);
                assert_eq!([skip(true), skip(false)], [if_confined, if_not], "{name}");
            }
        }
    }
}
