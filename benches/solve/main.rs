//! Times `solve` against the floor and against other programs, in interleaved runs.
//! docs/performance.md explains the method.

#[path = "../race/mod.rs"]
mod race;
mod timing;
mod workloads;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use clap::{ArgMatches, arg, value_parser};

use race::{Contender, Result, race};
use timing::timed;
use workloads::{WORKLOADS, Workload};

fn main() -> Result<()> {
    if std::env::args().nth(1).as_deref() == Some("--floor") {
        let mut buffer = vec![0; 64 * 1024];
        while io::stdin().read(&mut buffer)? > 0 {}
        return Ok(());
    }
    let options = clap::Command::new("solve")
        .args([
            arg!([WORKLOAD] ... "The workloads to time; all by default")
                .value_parser(WORKLOADS.iter().map(|workload| workload.name).collect::<Vec<_>>()),
            arg!(--against <PROGRAM> "Reads a board on standard input and prints the answer")
                .value_parser(value_parser!(PathBuf)),
            arg!(--"in-process" <PROGRAM> "Solves the files it is given, then prints the seconds spent")
                .value_parser(value_parser!(PathBuf)),
            arg!(--bench).hide(true),
        ])
        .get_matches();
    let chosen: Vec<&String> = options.get_many("WORKLOAD").into_iter().flatten().collect();
    for workload in WORKLOADS {
        if chosen.is_empty() || chosen.iter().any(|&name| name == workload.name) {
            let folder = tempfile::tempdir()?;
            let boards = workload.write_boards(folder.path())?;
            whole_process(workload, &boards, &options)?;
            in_process(workload, &boards, &options)?;
        }
    }
    Ok(())
}

fn whole_process(workload: &Workload, boards: &[PathBuf], options: &ArgMatches) -> Result<()> {
    let contender = |name, program: &Path, arguments: &[&'static str]| -> Contender<'_> {
        let (program, arguments) = (program.to_owned(), arguments.to_vec());
        let run = move |round: usize| {
            let board = File::open(&boards[round % boards.len()])?;
            // Cargo's library path would slow every dynamically linked program down.
            let mut command = Command::new(&program);
            let (output, seconds) =
                timed(command.args(&arguments).env_remove("LD_LIBRARY_PATH").stdin(board))?;
            let answer = String::from_utf8(output.stdout)?.trim().to_owned();
            Ok(((name != "floor").then_some(answer), seconds))
        };
        (name, Box::new(run))
    };
    let mut contenders = vec![
        contender(
            "gridjudge",
            Path::new(env!("CARGO_BIN_EXE_gridjudge")),
            &["solve", workload.problem()],
        ),
        contender("floor", &std::env::current_exe()?, &["--floor"]),
    ];
    contenders
        .extend(options.get_one::<PathBuf>("against").map(|other| contender("other", other, &[])));
    race(&format!("{}, whole process", workload.name), &contenders)
}

fn in_process(workload: &Workload, boards: &[PathBuf], options: &ArgMatches) -> Result<()> {
    let problem = gridjudge::problems::find(workload.problem()).ok_or("no such problem")?;
    let own = |_| {
        let (mut answers, mut spent, mut text) = (Vec::new(), Duration::ZERO, Vec::new());
        for board in boards {
            text.clear();
            File::open(board)?.read_to_end(&mut text)?;
            let start = Instant::now();
            answers.push(problem.solve(&mut &text[..], &|_| {})?);
            spent += start.elapsed();
        }
        Ok((Some(answers.join("\n")), spent.as_secs_f64() / boards.len() as f64))
    };
    let mut contenders: Vec<Contender> = vec![("gridjudge", Box::new(own))];
    if let Some(program) = options.get_one::<PathBuf>("in-process") {
        let other = move |_| {
            let output = String::from_utf8(Command::new(program).args(boards).output()?.stdout)?;
            let (answers, seconds) =
                output.trim().rsplit_once('\n').ok_or("no time was printed")?;
            Ok((Some(answers.to_owned()), seconds.parse::<f64>()? / boards.len() as f64))
        };
        contenders.push(("other", Box::new(other)));
    }
    race(&format!("{}, in process", workload.name), &contenders)
}
