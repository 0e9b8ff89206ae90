use std::ffi::OsStr;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn gridjudge<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridjudge"));
    command
        .args(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stdin(Stdio::null())
        .env("LANG", "C");
    for name in ["LC_ALL", "LC_MESSAGES", "NO_COLOR", "CLICOLOR_FORCE", "COLUMNS"] {
        command.env_remove(name);
    }
    command
}

pub trait Run {
    fn feed(&mut self, input: impl AsRef<[u8]>) -> &mut Self;

    fn run(&mut self) -> Ran;

    #[track_caller]
    fn exits(&mut self, status: i32) -> Ran {
        let ran = self.run();
        assert_eq!(ran.status, status, "\n{}\n{}", ran.out, ran.err);
        ran
    }

    /// The message of a command that must end with status 2 and print no result.
    #[track_caller]
    fn refusal(&mut self) -> String {
        let ran = self.exits(2);
        assert_eq!(ran.out, "");
        ran.err
    }
}

impl Run for Command {
    fn feed(&mut self, input: impl AsRef<[u8]>) -> &mut Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        self.stdin(file)
    }

    fn run(&mut self) -> Ran {
        let output = self.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

/// A folder that is removed when the test ends.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// For a folder that was `TMPDIR`. Only Linux can tell which processes were started in it.
    #[track_caller]
    pub fn assert_nothing_is_left(&self) {
        let mark = format!("{}/gridjudge-", self.root().display());
        eventually(|| {
            let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
            let mut environments = processes.flat_map(|one| fs::read(one.path().join("environ")));
            !environments.any(|environment| String::from_utf8_lossy(&environment).contains(&mark))
        });
        assert_eq!(fs::read_dir(self.root()).unwrap().count(), 0);
    }
}

#[track_caller]
pub fn eventually(condition: impl Fn() -> bool) {
    assert!((0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        condition()
    }));
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// The first of `programs` on the path. Without one a test is skipped, except under CI.
pub fn installed(programs: &[&str]) -> Option<PathBuf> {
    let found = programs.iter().find_map(|program| which::which(program).ok());
    if found.is_none() {
        assert!(std::env::var_os("CI").is_none(), "CI needs one of {programs:?}");
        // Unlike `eprintln!`, this is shown for a test that passes.
        _ = writeln!(std::io::stderr(), "skipped: none of {programs:?} is installed");
    }
    found
}
