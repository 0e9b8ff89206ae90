//! The command line, run as a user runs it.

#[cfg(target_os = "linux")]
mod browser;
#[cfg(target_os = "linux")]
mod pages;
mod solve;
mod support;
mod trace;
