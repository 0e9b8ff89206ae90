//! Confinement on Linux: Landlock for files, and a seccomp filter for what Landlock leaves open.
//!
//! Both are inherited by every child, and neither needs a privilege.

use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use landlock::{
    ABI, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, Scope, path_beneath_rules,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, TargetArch};

use crate::program::Confinement;

/// It has every right that changes a file. An older kernel enforces those that it knows.
const RIGHTS: ABI = ABI::V3;

/// Landlock sees only TCP before Linux 7.2, and no change to a file's mode, owner, times or
/// attributes. It sees `truncate` only from 6.2. A solution needs none of these calls.
const REFUSED_CALLS: &[libc::c_long] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_truncate,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
];

/// The same on every processor, though `libc` has it only for some.
const SYS_FCHMODAT2: libc::c_long = 452;

#[cfg(target_arch = "x86_64")]
const OLDER_CALLS: &[libc::c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_CALLS: &[libc::c_long] = &[];

/// `None` where filters don't work, as under QEMU.
static FILTER: LazyLock<Option<BpfProgram>> = LazyLock::new(|| {
    let filter = filter()?;
    // A filter binds only the thread that applies it.
    let trial =
        std::thread::scope(|scope| scope.spawn(|| seccompiler::apply_filter(&filter)).join());
    matches!(trial, Ok(Ok(()))).then_some(filter)
});

pub(in crate::native) fn probe() -> Confinement {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let files = ruleset.handle_access(AccessFs::from_write(ABI::V1)).and_then(Ruleset::create);
    Confinement { files: files.is_ok(), network: FILTER.is_some() }
}

/// `command`, which will be able to write only in `folder`.
pub(in crate::native) fn confined(mut command: Command, folder: &Path) -> io::Result<Command> {
    let mut ruleset = Some(ruleset(folder).map_err(io::Error::other)?);
    let filter = FILTER.as_ref();
    let restrict = move || {
        if let Some(ruleset) = ruleset.take() {
            ruleset.restrict_self().map_err(|_| io::Error::last_os_error())?;
        }
        if let Some(filter) = filter {
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    };
    // SAFETY: both calls only make system calls, and neither allocates nor locks.
    unsafe { command.pre_exec(restrict) };
    Ok(command)
}

fn ruleset(folder: &Path) -> Result<RulesetCreated, Box<dyn std::error::Error + Send + Sync>> {
    let writing = AccessFs::from_write(RIGHTS);
    Ok(Ruleset::default()
        .handle_access(writing)?
        .scope(Scope::Signal)?
        .create()?
        .add_rule(PathBeneath::new(PathFd::new(folder)?, writing))?
        .add_rules(path_beneath_rules(["/dev/null"], writing))?)
}

#[allow(clippy::useless_conversion, reason = "a call's number has 32 bits on some processors")]
fn filter() -> Option<BpfProgram> {
    let calls = REFUSED_CALLS.iter().chain(OLDER_CALLS);
    let rules = calls.map(|&call| (call.into(), Vec::new())).collect();
    let processor = TargetArch::try_from(std::env::consts::ARCH).ok()?;
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    SeccompFilter::new(rules, SeccompAction::Allow, refusal, processor).ok()?.try_into().ok()
}
