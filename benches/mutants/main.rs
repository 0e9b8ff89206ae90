//! Measures `check` on one-token mutants of right programs. docs/accuracy.md explains the method.
//!
//! ```text
//! cargo bench --bench mutants -- [PROBLEM] [MUTANTS_PER_PROGRAM] [SEED] [THINNING]
//! ```
//!
//! With a THINNING of 10, the search tries every tenth of its boards.

mod mutate;
mod names;
mod search;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::sync::Mutex;

use gridjudge::{Options, Problem, Submission, Verdict, check, problems};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use search::Board;

fn programs(problem: &str) -> &[&str] {
    match problem {
        "shark" => &["bfs.c", "walls.c", "unions.c", "stack.cpp"],
        "tetromino" => &["table.c", "walk.c", "boxes.c", "pruned.cpp"],
        _ if Path::new("tests/programs").join(problem).join("learner.c").exists() => &["learner.c"],
        _ => &[],
    }
}

struct Outcome {
    /// The smallest side on which the search saw it fail.
    smallest: Option<usize>,
    /// The side of `check`'s counterexample.
    found: Option<usize>,
    /// Whether the names hold, if there are any.
    named: Option<bool>,
    runs: usize,
}

fn main() -> ExitCode {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let chosen = arguments.first().and_then(|name| problems::find(name));
    let mut numbers = arguments
        .iter()
        .skip(chosen.iter().count())
        .map(|number| number.parse().expect("a number"));
    let (each, seed) = (numbers.next().unwrap_or(80), numbers.next().unwrap_or(0));
    let thinning = numbers.next().unwrap_or(1).max(1) as usize;

    let mut passed = true;
    for &problem in chosen.as_ref().map_or(problems::all(), std::slice::from_ref) {
        let programs = programs(problem.name());
        if programs.is_empty() {
            continue;
        }
        let boards: Vec<_> = search::boards(problem).into_iter().step_by(thinning).collect();
        passed &= measure(problem, programs, &boards, each as usize, seed);
    }
    ExitCode::from(u8::from(!passed))
}

fn measure(
    problem: &'static dyn Problem,
    programs: &[&str],
    boards: &[Board],
    each: usize,
    seed: u64,
) -> bool {
    let mut queue = Vec::new();
    for &program in programs {
        let source =
            fs::read_to_string(Path::new("tests/programs").join(problem.name()).join(program))
                .unwrap();
        let mut mutants = mutate::mutants(&source);
        mutants.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        queue.extend(mutants.into_iter().take(each).map(|mutant| (program, mutant)));

        let original = examine(problem, program, &source, "unchanged", boards);
        assert!(
            original.is_some_and(|outcome| outcome.smallest.or(outcome.found).is_none()),
            "{program} must be right"
        );
    }

    let (queue, outcomes) = (Mutex::new(queue), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                for (program, mutant) in std::iter::from_fn(|| queue.lock().unwrap().pop()) {
                    let outcome = examine(problem, program, &mutant.source, &mutant.change, boards);
                    outcomes.lock().unwrap().extend(outcome);
                }
            });
        }
    });
    summarize(problem, &outcomes.into_inner().unwrap())
}

/// `None` for a mutant that doesn't compile. Shortfalls are printed as they are found.
fn examine(
    problem: &'static dyn Problem,
    program: &str,
    text: &str,
    change: &str,
    boards: &[Board],
) -> Option<Outcome> {
    let folder = tempfile::tempdir().unwrap();
    let (source, binary) = (folder.path().join(program), folder.path().join("mutant"));
    fs::write(&source, text).unwrap();
    let compiled = Command::new("gcc")
        .args(["-O2", "-w", "-o"])
        .args([&binary, &source])
        .output()
        .expect("gcc is needed");
    compiled.status.success().then_some(())?;
    let smallest = boards
        .iter()
        .find(|board| search::answer(&binary, board).as_ref() != Some(&board.answer))
        .map(Board::side);

    let mut options = Options::default();
    (options.problem, options.jobs) = (Some(problem), 1.try_into().ok());
    // Many mutants hang, and the originals need far less than this.
    options.time_limit = Some(std::time::Duration::from_millis(500));
    let report =
        check(&Submission::Command(vec![binary.clone().into()]), &options, &|_| {}).unwrap();
    let counterexample = report.counterexample().map(|found| Board::read(problem, found.input));
    let found = counterexample.as_ref().map(Board::side);
    let causes = names::causes(&report);
    // A fault may be so rare that the search never meets it.
    let witnesses: Vec<_> = counterexample.iter().chain(boards).collect();
    let named = (!causes.is_empty())
        .then(|| causes.iter().any(|ids| names::hold(problem, ids, &binary, &witnesses)));

    let missed = smallest.is_some() && report.verdict() == Verdict::Accepted;
    if missed || (search::has_own_boards(problem) && found > smallest) || named == Some(false) {
        let verdict = report.verdict().id();
        println!(
            "  {program}:{change}: search {smallest:?}, check {found:?}, {verdict}, {causes:?} hold {named:?}"
        );
    }
    Some(Outcome { smallest, found, named, runs: report.runs() })
}

fn summarize(problem: &dyn Problem, outcomes: &[Outcome]) -> bool {
    let count =
        |test: &dyn Fn(&Outcome) -> bool| outcomes.iter().filter(|outcome| test(outcome)).count();
    let largest = if problem.name() == "shark" { 20 } else { 500 };
    let wrong = count(&|outcome| outcome.smallest.is_some());
    let caught = count(&|outcome| outcome.smallest.and(outcome.found).is_some());
    let is_shrinkable =
        |outcome: &Outcome| outcome.found.and(outcome.smallest).is_some_and(|side| side < largest);
    let shrinkable = count(&is_shrinkable);
    let shrunk = count(&|outcome| is_shrinkable(outcome) && outcome.found <= outcome.smallest);
    let misnamed = count(&|outcome| outcome.named == Some(false));

    println!("{}: {} mutants compile", problem.name(), outcomes.len());
    println!("  caught                {}", share(caught, wrong));
    let has_sides = search::has_own_boards(problem);
    if has_sides {
        println!("  at the smallest side  {}", share(shrunk, shrinkable));
    }
    println!(
        "  named                 {}, {misnamed} wrongly",
        count(&|outcome| outcome.named.is_some())
    );
    println!(
        "  failed only by check  {}",
        count(&|outcome| outcome.smallest.is_none() && outcome.found.is_some())
    );
    println!(
        "  most runs             {}",
        outcomes.iter().map(|outcome| outcome.runs).max().unwrap_or(0)
    );
    let is_sharp = match has_sides {
        true => 100 * caught >= 99 * wrong && 10 * shrunk >= 9 * shrinkable,
        false => 100 * caught >= 98 * wrong,
    };
    if wrong == 0 {
        println!("  no mutant is wrong, so nothing was measured");
    }
    wrong > 0 && is_sharp && misnamed == 0
}

fn share(part: usize, whole: usize) -> String {
    match whole {
        0 => "none to count".into(),
        _ => format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole as f64),
    }
}
