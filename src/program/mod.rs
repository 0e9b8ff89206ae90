//! A learner's program: its language, building it, and running it under limits. Knows no boards.

mod build;
mod capture;
mod checkup;
mod clang;
mod code;
mod confinement;
mod environment;
mod error;
mod folder;
mod hint;
mod image;
mod install;
mod java;
mod language;
mod launch;
mod layout;
mod neighbour;
mod platform;
mod reading;
mod redirect;
mod run;
mod runtime;
mod shim;
mod solution;
mod source;
mod stray;
#[cfg(unix)]
#[path = "unix/mod.rs"]
mod system;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod system;
mod warm;
mod watch;

pub(crate) use build::{Built, build};
pub(crate) use capture::{excerpt, is_cut};
pub use checkup::Checkup;
pub(crate) use confinement::Confinement;
pub(crate) use error::ProgramError;
pub(crate) use hint::Hint;
pub use language::Language;
pub(crate) use launch::{Feed, Job, Program};
pub(crate) use layout::Layout;
pub(crate) use neighbour::missed_neighbour;
pub(crate) use run::{Ending, Limits, Peak, Run, Stop};
pub(crate) use source::Source;
pub(crate) use warm::{Host, Pool};
pub(crate) use watch::{Change, Interest, Stretch, Trace, Undefined, Watcher};
