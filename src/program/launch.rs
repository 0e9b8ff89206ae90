//! A program that is ready to be run.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use tempfile::TempDir;

use super::build::Tool;
use super::folder::Folder;
use super::redirect::{Purpose, Redirect, STANDARD_INPUT};
use super::run::{self, Ending, Limits, OUTPUT_LIMIT, Run, Stop};
use super::{Hint, Language, ProgramError, Source, Watcher, environment};

/// What a JVM prints, on standard output, when it fails before the program starts.
const JVM_FAILURE: &str = "Error occurred during initialization of VM";

/// Something that can be run, many times at once. Dropping it removes its files.
pub(crate) struct Program {
    pub(super) folder: Folder,
    pub(super) executable: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// `None` for a user's own command, which runs in the user's folder.
    pub(super) origin: Option<(Source, Tool)>,
    /// What its text and its build suggest.
    pub hints: Vec<Hint>,
    pub(super) watcher: OnceLock<Option<Box<Watcher>>>,
}

/// How a program is given its input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Feed {
    /// Also in the files that it opens.
    pub in_files: bool,
    /// After a line that says that there is one case.
    pub counted: bool,
}

impl Program {
    pub fn from_command(words: &[OsString]) -> Result<Self, ProgramError> {
        let name = words.first().map_or(OsStr::new(""), OsString::as_os_str);
        Ok(Self {
            folder: Folder::new()?,
            executable: which::which(name).unwrap_or_else(|_| name.into()),
            arguments: words.iter().skip(1).cloned().collect(),
            origin: None,
            hints: Vec::new(),
            watcher: OnceLock::new(),
        })
    }

    pub fn source(&self) -> Option<&Source> {
        self.origin.as_ref().map(|(source, _)| source)
    }

    pub fn language(&self) -> Option<&'static Language> {
        self.source().map(|source| source.language)
    }

    /// The first line that may open a file to read it.
    pub fn reading_line(&self) -> Option<usize> {
        self.redirects().iter().find(|file| file.purpose == Purpose::Read).map(|file| file.line)
    }

    fn redirects(&self) -> &[Redirect] {
        self.source().map_or(&[], |source| &source.redirects)
    }

    /// The same program, built for tracing at the first call.
    pub fn watcher(&self, stop: Stop) -> Option<&Watcher> {
        self.watcher.get_or_init(|| Watcher::build(self, stop).map(Box::new)).as_deref()
    }

    /// The runtime's own options, and then the arguments that name the program.
    pub(super) fn split_arguments(&self) -> (&[OsString], &[OsString]) {
        let own = self.language().map_or(0, |language| language.run.len());
        self.arguments.split_at(self.arguments.len() - own)
    }

    /// This program as it is built in another `folder`, with `tracer` before its last argument.
    pub(super) fn moved_to(&self, folder: Folder, tracer: &[&str]) -> Self {
        let (source, tool) = self.origin.clone().expect("only a source is built again");
        let (template, last) =
            source.language.run.split_at(source.language.run.len().saturating_sub(1));
        let (options, _) = self.split_arguments();
        let arguments =
            [options, &source.fill(&[template, tracer, last].concat(), folder.path())].concat();
        let inside = self.executable.strip_prefix(self.folder.path());
        let executable = inside.map_or(self.executable.clone(), |name| folder.path().join(name));
        let (origin, watcher) = (Some((source, tool)), OnceLock::new());
        Self { folder, executable, arguments, origin, hints: Vec::new(), watcher }
    }

    pub fn run(
        &self,
        input: &str,
        feed: Feed,
        limits: &Limits,
        stop: Stop,
    ) -> Result<Run, ProgramError> {
        self.start(input, feed, limits, stop, &[]).map(|(run, _)| run)
    }

    pub(super) fn start(
        &self,
        input: &str,
        feed: Feed,
        limits: &Limits,
        stop: Stop,
        variables: &[(&str, &str)],
    ) -> Result<(Run, TempDir), ProgramError> {
        let (folder, input) = self.prepare(input, feed)?;
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).envs(variables.iter().copied());
        if self.origin.is_some() {
            environment::clean(command.current_dir(folder.path()));
        }
        let run = run::run(command, input.as_bytes(), limits, folder.path(), stop)?;
        Ok((self.conclude(run, folder.path(), &input)?, folder))
    }

    /// A folder for one run, so that runs can't disturb each other through files, and its input.
    pub(super) fn prepare(
        &self,
        input: &str,
        feed: Feed,
    ) -> Result<(TempDir, String), ProgramError> {
        let folder = tempfile::tempdir_in(self.folder.path()).map_err(ProgramError::Temporary)?;
        let input = [if feed.counted { "1\n" } else { "" }, input].concat();
        let is_fed = |file: &&Redirect| feed.in_files && file.purpose == Purpose::Read;
        let is_opened = |name: &&str| self.source().is_some_and(|own| own.text.contains(name));
        let device = cfg!(windows).then_some(STANDARD_INPUT).filter(is_opened);
        for name in self.redirects().iter().filter(is_fed).map(|file| &*file.name).chain(device) {
            fs::write(folder.path().join(name), &input).map_err(ProgramError::Temporary)?;
        }
        Ok((folder, input))
    }

    /// `run` in the user's terms, with what it left in its `own` folder.
    pub(super) fn conclude(
        &self,
        mut run: Run,
        own: &Path,
        input: &str,
    ) -> Result<Run, ProgramError> {
        run.errors =
            self.folder.hidden_in(&run.errors.replace(&*own.join("").to_string_lossy(), ""));
        if let Some(source) = self.source() {
            run.errors = source.with_own_name(&run.errors);
        }
        run.filed = self.redirects().iter().find_map(|file| written(own, file, input));

        if let (Some(source), Ending::Crash(_)) = (self.source(), run.ending) {
            if run.output.starts_with(JVM_FAILURE) {
                return Err(ProgramError::broken(&self.executable, source.language, &run.output));
            }
            if source.language.out_of_memory.iter().any(|sign| run.errors.contains(sign)) {
                run.ending = Ending::Memory;
            }
        }
        Ok(run)
    }
}

/// The line that opened `file`, and what the program wrote to it.
fn written(folder: &Path, file: &Redirect, input: &str) -> Option<(usize, String)> {
    let bytes = read_at_most(&folder.join(&file.name), OUTPUT_LIMIT as u64)?;
    let new = bytes.strip_prefix(input.as_bytes()).unwrap_or(&bytes);
    (!new.is_empty()).then(|| (file.line, String::from_utf8_lossy(new).into_owned()))
}

pub(super) fn read_at_most(path: &Path, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(most).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
