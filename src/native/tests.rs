use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use super::build::{Built, build};
use super::watcher::Watcher;
use crate::judge::lost_at;
use crate::problems;
use crate::program::{Feed, Interest, Job, Limits, Source};
use crate::puzzle::{Definition, Problem};

/// Whether a right program is followed to the end of the three liveliest small games.
fn is_followed(path: &Path, problem: &Definition) -> Result<(), String> {
    let source = Source::read(path, None).map_err(|error| format!("{error:?}"))?;
    let Ok(Built::Program(program)) = build(&source, &|| false) else {
        return Err("not built".into());
    };
    let watcher = Watcher::build(&program, &|| false).ok_or("not built for watching")?;
    let limits = Limits::new(Duration::from_secs(30), Duration::from_secs(30), 2048);

    let mut cases: Vec<_> = problem
        .suite(0)
        .into_iter()
        .map(|case| case.input)
        .filter(|input| input.len() < 200)
        .filter(|input| problem.reference_run(input).unwrap().size() <= (10, 10))
        .collect();
    cases.sort_by_cached_key(|input| {
        (problem.reference_run(input).unwrap().dullness(), input.len())
    });
    for input in &cases[..3] {
        let reference = problem.reference_run(input).unwrap();
        let (interest, feed) = (
            Interest::Boards(reference.size().0, reference.size().1),
            Feed { in_files: true, counted: false },
        );
        let job = Job { feed, ..Job::new(input, limits) };
        let traced = watcher.watch(job, interest, &|| false).ok_or("no trace")?;
        let run = traced.outcome.ok_or("no run")?;
        if run.output.split_whitespace().last()
            != problem.answer(input).unwrap().split_whitespace().last()
        {
            return Err(format!("wrong on {input:?}: {}", run.errors));
        }
        if let Some(missed) = lost_at(&traced.trace, &reference) {
            return Err(format!("lost at {missed:?} on {input:?}"));
        }
    }
    Ok(())
}

/// `PROGRAMS=FOLDER PROBLEM=NAME` tries others than the project's own.
#[test]
fn right_programs_are_followed_through_whole_games() {
    let folder = env::var("PROGRAMS").unwrap_or("tests/programs/styles".into());
    let problem = problems::find(&env::var("PROBLEM").unwrap_or("shark".into())).unwrap();
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let results = paths.iter().map(|path| (path, is_followed(path, problem.definition())));
    let lost = results
        .filter_map(|(path, result)| Some(format!("{}: {}\n", path.display(), result.err()?)));
    let lost: Vec<_> =
        lost.filter(|line| env::var_os("CI").is_some() || !line.ends_with("not built\n")).collect();
    assert!(lost.is_empty(), "{} of {} are lost:\n{}", lost.len(), paths.len(), lost.concat());
}
