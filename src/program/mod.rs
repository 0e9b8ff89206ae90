//! A learner's program: its language, building it, and running it under limits. Knows no boards.
//!
//! This is no sandbox. The limits keep accidents in check, and the program has the user's rights.

mod build;
mod capture;
mod code;
mod error;
mod hint;
mod java;
mod language;
mod reading;
mod run;
mod source;
#[cfg(unix)]
#[path = "unix/mod.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;

pub(crate) use build::{Built, Program};
pub(crate) use capture::excerpt;
pub(crate) use error::ProgramError;
pub(crate) use hint::Hint;
pub use language::Language;
pub(crate) use run::{Ending, Limits, Run};
pub(crate) use source::Source;
