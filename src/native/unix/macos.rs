//! Live processes on macOS, from libproc.

use std::path::Path;
use std::time::Duration;

use super::Usage;

pub(super) const MAXRSS_UNIT: u64 = 1;

/// `libc` has deprecated its own copy.
#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

unsafe extern "C" {
    fn mach_timebase_info(info: *mut Timebase) -> libc::c_int;
}

fn members(group: libc::pid_t) -> impl Iterator<Item = libc::pid_t> {
    let mut members: [libc::pid_t; 256] = [0; 256];
    let size = size_of_val(&members) as libc::c_int;
    // SAFETY: the call writes only within the buffer that it is given.
    unsafe { libc::proc_listpgrppids(group, members.as_mut_ptr().cast(), size) };
    members.into_iter().filter(|&id| id > 0)
}

/// `pti_numrunning` counts the threads that are on a processor or queued for one.
pub(super) fn is_runnable(group: libc::pid_t) -> bool {
    // SAFETY: all zeros is a valid `proc_taskinfo`, and the call writes only within it.
    members(group).any(|id| unsafe {
        let mut info: libc::proc_taskinfo = std::mem::zeroed();
        let size = size_of_val(&info) as libc::c_int;
        libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut info).cast(), size);
        info.pti_numrunning > 0
    })
}

pub(super) fn group_usage(group: libc::pid_t) -> Usage {
    let mut timebase = Timebase { numerator: 1, denominator: 1 };
    // SAFETY: the call writes only within `timebase`.
    unsafe { mach_timebase_info(&mut timebase) };
    let (mut ticks, mut bytes) = (0, 0);
    for id in members(group) {
        // SAFETY: all zeros is a valid `rusage_info_v2`, which is what this flavour writes.
        let info = unsafe {
            let mut info: libc::rusage_info_v2 = std::mem::zeroed();
            libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V2, (&raw mut info).cast());
            info
        };
        ticks += info.ri_user_time
            + info.ri_system_time
            + info.ri_child_user_time
            + info.ri_child_system_time;
        bytes += info.ri_phys_footprint;
    }
    // These times are in Mach ticks, which are nanoseconds only on Intel.
    let nanoseconds = ticks * u64::from(timebase.numerator) / u64::from(timebase.denominator);
    Usage { cpu: Duration::from_nanos(nanoseconds), bytes, bound: 0 }
}

/// A process that leaves its group on purpose isn't followed on macOS.
pub(in crate::native) fn kill_strays(_: &Path) {}
