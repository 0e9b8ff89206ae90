//! CPU time of child processes.

use std::io;
use std::process::{Command, Output};

/// Runs `command` to its end. The seconds include the processes that it waited for.
pub fn timed(command: &mut Command) -> io::Result<(Output, f64)> {
    let before = children_seconds();
    let output = command.output()?;
    Ok((output, children_seconds() - before))
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn children_seconds() -> f64 {
    // SAFETY: all zeros is a valid `rusage`, and `getrusage` writes nothing but that.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    [usage.ru_utime, usage.ru_stime]
        .iter()
        .map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6)
        .sum()
}

/// Windows counts CPU time in ticks of 15 ms, so the wall clock stands in.
#[cfg(not(unix))]
fn children_seconds() -> f64 {
    static START: std::sync::LazyLock<std::time::Instant> =
        std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed().as_secs_f64()
}
