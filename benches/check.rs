//! Times a whole `check` by the wall clock, against `--cold` or another build of gridjudge.
//! docs/performance.md explains the method.

mod race;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use clap::{arg, value_parser};
use serde_json::Value;

use race::{Contender, Result, race};

/// Right programs for `shark`, each with an edit that makes a known mistake.
const PROGRAMS: [(&str, (&str, &str)); 3] = [
    ("sorted.py", ("visited[x][y] = False", "pass")),
    ("Main.java", ("rainbows >= bestRainbows", "rainbows > bestRainbows")),
    ("bfs.c", ("== 0) seen[g.r[i]][g.c[i]] = 0;", "== 0) {}")),
];

fn main() -> Result<()> {
    let options = clap::Command::new("check")
        .args([
            arg!([PROGRAM] "The one program to time").value_parser(PROGRAMS.map(|(name, _)| name)),
            arg!(--against <GRIDJUDGE> "Another build").value_parser(value_parser!(PathBuf)),
            arg!(--bench).hide(true),
        ])
        .get_matches();
    let own = Path::new(env!("CARGO_BIN_EXE_gridjudge"));
    let chosen = |name| options.get_one::<String>("PROGRAM").is_none_or(|only| only == name);
    for (name, (old, new)) in PROGRAMS.into_iter().filter(|&(name, _)| chosen(name)) {
        let right = fs::read_to_string(Path::new("tests/programs/shark").join(name))?;
        for (kind, text) in [("right", &right), ("wrong", &right.replace(old, new))] {
            let folder = tempfile::tempdir()?;
            let source = folder.path().join(name);
            fs::write(&source, text)?;
            let other = match options.get_one::<PathBuf>("against") {
                Some(other) => contender("other", other, &source, &[]),
                None => contender("cold", own, &source, &["--cold"]),
            };
            race(&format!("{name}, {kind}"), &[contender("gridjudge", own, &source, &[]), other])?;
        }
    }
    Ok(())
}

fn contender<'a>(
    name: &'a str,
    gridjudge: &'a Path,
    source: &'a Path,
    flags: &'a [&str],
) -> Contender<'a> {
    let run = move |_| {
        let mut check = Command::new(gridjudge);
        check.args(["check", "--problem", "shark", "--format", "json"]).arg(source).args(flags);
        let start = Instant::now();
        // Cargo's library path would slow every dynamically linked program down.
        let output = check.env_remove("LD_LIBRARY_PATH").output()?;
        let seconds = start.elapsed().as_secs_f64();
        let report: Value = serde_json::from_slice(&output.stdout)?;
        Ok((Some(format!("{} {}", report["verdict"], report["mistakes"])), seconds))
    };
    (name, Box::new(run))
}
