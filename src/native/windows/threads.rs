//! The states of threads, which Windows gives only in a list of the whole system's.

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::STATUS_INFO_LENGTH_MISMATCH;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION, SYSTEM_THREAD_INFORMATION,
};

/// Ready, running, standby and deferred ready.
const RUNNABLE: [u32; 4] = [1, 2, 3, 7];

pub(super) fn any_runnable(processes: &[usize]) -> bool {
    let Some(list) = list() else { return false };
    let mut entry = list.as_ptr().cast::<SYSTEM_PROCESS_INFORMATION>();
    loop {
        // SAFETY: the system wrote a chain of entries. Wine doesn't align them.
        let process = unsafe { entry.read_unaligned() };
        let threads = entry.wrapping_add(1).cast::<SYSTEM_THREAD_INFORMATION>();
        // SAFETY: each entry is followed by its threads.
        let state = |index| unsafe { threads.add(index).read_unaligned() }.ThreadState;
        if processes.contains(&process.UniqueProcessId.addr())
            && (0..process.NumberOfThreads as usize).any(|index| RUNNABLE.contains(&state(index)))
        {
            return true;
        }
        if process.NextEntryOffset == 0 {
            return false;
        }
        entry = entry.wrapping_byte_add(process.NextEntryOffset as usize);
    }
}

fn list() -> Option<Vec<u64>> {
    let mut list = vec![0_u64; 1 << 16];
    loop {
        let size = u32::try_from(size_of_val(&list[..])).ok()?;
        // SAFETY: the call writes at most `size` bytes.
        match unsafe {
            NtQuerySystemInformation(
                SystemProcessInformation,
                list.as_mut_ptr().cast(),
                size,
                &mut 0,
            )
        } {
            STATUS_INFO_LENGTH_MISMATCH => list.resize(2 * list.len(), 0),
            status => return (status >= 0).then_some(list),
        }
    }
}
