//! From a source file to a program, built once in a temporary folder.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::capture::excerpt;
use super::language::{JVM_OPTIONS, Launcher};
use super::run::{self, Ending, Limits, Run};
use super::{Hint, Language, ProgramError, Source, system};

/// A compiler that uses no processor for this long is taken to hang.
const BUILD_IDLE: Duration = Duration::from_secs(15);
const BUILD_MEGABYTES: u64 = 4096;

/// Judges have UTF-8. Without it, the JVM can't name a class in Korean.
const ENVIRONMENT: [(&str, &str); 4] = [
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("PYTHONUTF8", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("NO_COLOR", "1"),
];

pub(crate) enum Built {
    Program(Program),
    /// What the compiler said, and how it ended.
    Rejected(String, Ending),
}

/// Something that can be run, many times at once. Dropping it removes its files.
pub(crate) struct Program {
    folder: TempDir,
    executable: PathBuf,
    arguments: Vec<OsString>,
    /// `None` for a user's own command, which runs in the user's folder.
    pub language: Option<&'static Language>,
    /// What the compiler warned of.
    pub warning: Option<Hint>,
}

impl Program {
    pub fn from_command(words: &[OsString]) -> Result<Self, ProgramError> {
        let name = words.first().map_or(OsStr::new(""), OsString::as_os_str);
        let executable = which::which(name).unwrap_or_else(|_| name.into());
        Ok(Self {
            folder: new_folder()?,
            executable,
            arguments: words.iter().skip(1).cloned().collect(),
            language: None,
            warning: None,
        })
    }

    pub fn build(source: &Source, stop: &(dyn Fn() -> bool + Sync)) -> Result<Built, ProgramError> {
        let language = source.language;
        let missing = |tool| ProgramError::MissingTool { tool, language };
        let tool = language
            .tools
            .iter()
            .find_map(|tool| which::which(tool).ok())
            .ok_or(missing(language.tools[0]))?;

        let folder = new_folder()?;
        let root = folder.path();
        fs::write(root.join(&source.file_name), &source.text)?;
        fs::create_dir(root.join("bits"))?;
        fs::write(root.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        // Node would otherwise obey a `package.json` further up.
        fs::write(root.join("package.json"), "{}")?;

        let mut command = Command::new(&tool);
        command
            .args(fill(language.build, source, Path::new("")))
            .current_dir(root)
            .envs(ENVIRONMENT);
        command.envs(conda_prefix(&tool).map(|prefix| ("CONDA_PREFIX", prefix)));
        let limits = Limits {
            cpu: language.build_time,
            idle: BUILD_IDLE,
            megabytes: BUILD_MEGABYTES,
            crowding: 1,
        };
        let built = run::run(command, b"", &limits, root, stop)?;
        if built.ending != Ending::Success {
            let said = without_folder(&(built.output + &built.errors), root);
            return Ok(Built::Rejected(excerpt(&said), built.ending));
        }

        let mut arguments = fill(language.run, source, root);
        let executable = match language.launcher {
            Launcher::Binary => root.join(binary_name()),
            Launcher::Tool => tool,
            Launcher::Printed => built
                .output
                .lines()
                .last()
                .map(PathBuf::from)
                .filter(|path| path.is_file())
                .unwrap_or(tool),
            Launcher::Jvm => {
                arguments.splice(..0, JVM_OPTIONS.map(OsString::from));
                // The JVM beside the compiler is sure to be new enough for its classes.
                let beside = which::which_in("java", tool.parent(), root);
                beside.or_else(|_| which::which("java")).map_err(|_| missing("java"))?
            }
        };
        let (language, warning) = (Some(language), missing_return(&built.errors, source));
        Ok(Built::Program(Self { folder, executable, arguments, language, warning }))
    }

    /// Each run has a folder of its own, so that runs can't disturb each other through files.
    pub fn run(
        &self,
        input: &[u8],
        limits: &Limits,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run, ProgramError> {
        let own = tempfile::tempdir_in(&self.folder)?;
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments);
        if self.language.is_some() {
            command.current_dir(&own).envs(ENVIRONMENT);
        }
        let mut run = run::run(command, input, limits, own.path(), stop)?;
        run.errors = without_folder(&without_folder(&run.errors, own.path()), self.folder.path());
        let signs = self.language.map_or(&[][..], |language| language.out_of_memory);
        if matches!(run.ending, Ending::Crash(_))
            && signs.iter().any(|sign| run.errors.contains(sign))
        {
            run.ending = Ending::Memory;
        }
        Ok(run)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        system::kill_strays(self.folder.path());
    }
}

/// GCC and Clang both write `Main.cpp:12:1: warning: ... [-Wreturn-type]`.
fn missing_return(warnings: &str, source: &Source) -> Option<Hint> {
    let warning = warnings.lines().find(|line| line.ends_with("[-Wreturn-type]"))?;
    let line = warning.strip_prefix(&source.file_name)?.split(':').nth(1)?.parse().ok()?;
    Some(Hint::MissingReturn { line })
}

/// conda-forge's `kotlinc` finds its files through a variable that only activation sets.
fn conda_prefix(tool: &Path) -> Option<PathBuf> {
    let prefix = tool.canonicalize().ok()?.parent()?.parent()?.to_owned();
    prefix.join("conda-meta").is_dir().then_some(prefix)
}

fn new_folder() -> std::io::Result<TempDir> {
    tempfile::Builder::new().prefix("gridjudge-").tempdir()
}

fn binary_name() -> String {
    format!("main{}", std::env::consts::EXE_SUFFIX)
}

fn fill(template: &[&str], source: &Source, folder: &Path) -> Vec<OsString> {
    let words = template.iter().filter(|word| !word.is_empty()).map(|&word| match word {
        "{source}" => folder.join(&source.file_name).into(),
        "{binary}" => folder.join(binary_name()).into(),
        "{class}" => source.main_class.clone().into(),
        _ => match word.strip_prefix("{folder}") {
            Some(inside) => folder.join(inside.trim_start_matches('/')).into(),
            None => word.into(),
        },
    });
    words.collect()
}

/// Temporary names mean nothing to the user, and would make equal reports differ.
fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&*folder.join("").to_string_lossy(), "")
}
