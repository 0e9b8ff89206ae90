//! The judge on an operating system: building a source, and running it confined and under limits.

mod against;
mod bench;
mod build;
mod capture;
mod check;
mod checkup;
mod environment;
mod folder;
mod image;
mod launch;
mod neighbour;
mod run;
mod runner;
mod runtime;
mod shim;
mod skip;
mod source;
#[cfg(unix)]
#[path = "unix/mod.rs"]
mod system;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod system;
#[cfg(test)]
mod tests;
mod warm;
mod watcher;

pub use check::{Submission, check};
