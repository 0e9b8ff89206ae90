//! A program from tests/programs, edited and saved as a learner's file.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::support::{Run, Scratch, gridjudge, installed};

pub struct Learner {
    pub scratch: Scratch,
    pub path: PathBuf,
    pub text: String,
    pub problem: &'static str,
}

pub type Edits<'a> = &'a [(&'a str, &'a str)];

impl Learner {
    /// `None` if the language's compiler is absent.
    pub fn edited(program: &str, edits: Edits) -> Option<Self> {
        let program = Path::new(program);
        if !can_build(program) {
            return None;
        }
        let mut text = std::fs::read_to_string(Path::new("tests/programs").join(program)).unwrap();
        for (old, new) in edits {
            assert!(text.contains(old), "{old:?} is not in {program:?}");
            text = text.replace(old, new);
        }
        let scratch = Scratch::new();
        let path = scratch.write(program.file_name()?.to_str()?, &text);
        Some(Self {
            scratch,
            path,
            text,
            problem: gridjudge::problems::find(program.parent()?.to_str()?)
                .map_or("shark", |problem| problem.name()),
        })
    }

    pub fn saved_as(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        Self { path: self.scratch.write(name, bytes), ..self }
    }

    /// The verdict in the program's first line.
    pub fn marked_verdict(&self) -> &str {
        self.text.lines().next().and_then(|line| line.split_once("expect: ")).unwrap().1
    }

    /// Without suspects, which take seconds.
    pub fn check(&self) -> Command {
        let mut command = self.check_in_full();
        command.arg("--quick");
        command
    }

    pub fn check_in_full(&self) -> Command {
        let mut command = gridjudge(["check", "--problem", self.problem]);
        command.arg(&self.path);
        command
    }

    /// A C program's executable.
    pub fn built(&self) -> PathBuf {
        let binary = self.scratch.path("built");
        Command::new("cc").args(["-O2", "-w", "-o"]).args([&binary, &self.path]).exits(0);
        binary
    }

    /// Judges a C program as a command, so that only its answers are seen.
    pub fn check_unwatched(&self) -> Command {
        let mut command = gridjudge(["check", "--problem", self.problem, "--"]);
        command.arg(self.built());
        command
    }

    pub fn report(&self) -> Value {
        report(&mut self.check())
    }
}

/// Whether the tools for a source's language are installed.
pub fn can_build(source: &Path) -> bool {
    let tools: &[&str] = match source.extension().unwrap().to_str().unwrap() {
        "c" => &["gcc", "clang"],
        "cpp" => &["g++", "clang++"],
        "java" => &["javac"],
        "py" => &["python3", "py", "python"],
        "js" => &["node"],
        "kt" => &["kotlinc"],
        _ => &["rustc"],
    };
    installed(tools).is_some()
}

/// Runs a check, and holds its report to what every report promises.
#[track_caller]
pub fn report(command: &mut Command) -> Value {
    let ran = command.args(["--format", "json"]).run();
    let report: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    assert!(report["location"].is_null() || report["verdict"] != "accepted");
    let accepted = report["verdict"] == "accepted";
    assert_eq!(ran.status, i32::from(!accepted));
    let probes = if command.get_args().any(|word| word == "--problem") { 0 } else { 40 };
    let most_runs = probes + if accepted { 150 } else { 300 };
    assert!(report["runs"].as_u64().unwrap() <= most_runs, "{report}");
    for found in [&report["counterexample"], &report["logic"]["counterexample"]] {
        let Some(input) = found["input"].as_str() else { continue };
        let problem = report["problem"].as_str().unwrap();
        gridjudge(["validate", problem]).feed(input).exits(0);
        assert_eq!(
            gridjudge(["solve", problem]).feed(input).exits(0).out.trim(),
            found["expected"]
        );
    }
    report
}

/// The counterexample's first line.
pub fn header(report: &Value) -> &str {
    report["counterexample"]["input"].as_str().unwrap().lines().next().unwrap()
}
