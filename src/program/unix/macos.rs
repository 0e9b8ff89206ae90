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

pub(super) fn group_usage(group: libc::pid_t) -> Usage {
    let mut members: [libc::pid_t; 256] = [0; 256];
    let mut timebase = Timebase { numerator: 1, denominator: 1 };
    // SAFETY: each call writes only within the buffer that it is given.
    unsafe {
        libc::proc_listpgrppids(
            group,
            members.as_mut_ptr().cast(),
            size_of_val(&members) as libc::c_int,
        );
        mach_timebase_info(&mut timebase);
    }
    let (mut ticks, mut bytes) = (0, 0);
    for id in members.into_iter().filter(|&id| id > 0) {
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
    Usage { cpu: Duration::from_nanos(nanoseconds), bytes }
}

/// A process that leaves its group on purpose isn't followed on macOS.
pub(in crate::program) fn kill_strays(_: &Path) {}
