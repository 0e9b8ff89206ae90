//! How a command ends.

use std::path::Path;
use std::process::ExitCode;

use gridjudge::{Text, printable, text};

use super::Console;

pub type Outcome = Result<Status, Failure>;

/// Exit statuses, mildest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A program, a log or an input was judged, and failed.
    Failed = 1,
    /// Wrong usage, unreadable input, or a missing compiler.
    Trouble = 2,
    /// What shells report for Ctrl-C.
    Interrupted = 130,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why a command couldn't do its job.
pub struct Failure(pub Text);

impl Failure {
    /// A failure that concerns one file.
    pub fn in_file(path: &Path, cause: &Text) -> Self {
        let path = printable(&path.to_string_lossy());
        Self(text!("{path}: {cause}", "{path}: {cause}"; cause))
    }

    pub fn report(self, console: &Console) -> Status {
        let Self(cause) = self;
        console.note(&text!("error: {cause}", "오류: {cause}"; cause));
        Status::Trouble
    }
}
