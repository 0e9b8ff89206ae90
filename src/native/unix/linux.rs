//! Live processes on Linux, from `/proc`.

use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

use super::{MARK, Usage};

pub(super) const MAXRSS_UNIT: u64 = 1024;

fn processes() -> impl Iterator<Item = libc::pid_t> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn members(group: libc::pid_t) -> impl Iterator<Item = libc::pid_t> {
    // SAFETY: `getpgid` only reads, and fails for a process that has gone.
    processes().filter(move |&id| id == group || unsafe { libc::getpgid(id) } == group)
}

pub(super) fn is_runnable(group: libc::pid_t) -> bool {
    let threads = members(group).flat_map(|id| fs::read_dir(format!("/proc/{id}/task"))).flatten();
    let mut states = threads.flatten().filter_map(|thread| stat(&thread.path()));
    states.any(|fields| fields.trim_start().starts_with('R'))
}

/// proc_pid_stat(5), from field 3, the state. Field 2 is a name, which may hold anything.
fn stat(process: &Path) -> Option<String> {
    let stat = fs::read(process.join("stat")).ok()?;
    String::from_utf8(stat.rsplit(|&byte| byte == b')').next()?.to_vec()).ok()
}

pub(super) fn group_usage(group: libc::pid_t) -> Usage {
    // SAFETY: `sysconf` only reads settings.
    let [ticks_per_second, page] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
    let (ticks, pages) = members(group)
        .filter_map(ticks_and_pages)
        .fold((0, 0), |sum, own| (sum.0 + own.0, sum.1 + own.1));
    let cpu = Duration::from_millis(ticks * 1000 / ticks_per_second);
    Usage { cpu, bytes: pages * page, bound: 0 }
}

/// Fields 14 to 17, and 24.
fn ticks_and_pages(id: libc::pid_t) -> Option<(u64, u64)> {
    let after_name = stat(Path::new(&format!("/proc/{id}")))?;
    let fields: Vec<&str> = after_name.split_ascii_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    Some(((14..=17).map(field).sum::<Option<u64>>()?, field(24)?))
}

/// Kills the processes that were started in or under `folder` and have left their group.
pub(in crate::native) fn kill_strays(folder: &Path) {
    let mark = [MARK.as_bytes(), b"=", folder.as_os_str().as_bytes()].concat();
    for id in processes() {
        let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
        if environment.split(|&byte| byte == 0).any(|variable| variable.starts_with(&mark)) {
            // SAFETY: sending a signal touches no memory.
            unsafe { libc::kill(id, libc::SIGKILL) };
        }
    }
}
