//! The command line, run as a user runs it.

#[cfg(target_os = "linux")]
mod browser;
mod check;
mod data;
mod files;
mod habits;
mod folder;
mod learner;
#[cfg(unix)]
mod machine;
mod logs;
mod naming;
mod overwriting;
#[cfg(target_os = "linux")]
mod pages;
#[cfg(unix)]
mod runner;
mod solve;
mod support;
mod trace;
