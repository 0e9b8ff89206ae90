//! Programs run in groups of their own, which Ctrl-C doesn't reach. The judge has to end them, and
//! remove their folders.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

#[cfg(unix)]
pub fn set_on_interrupt(stop: &Arc<AtomicBool>) {
    let hangup = (!is_ignored(libc::SIGHUP)).then_some(libc::SIGHUP);
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGQUIT].into_iter().chain(hangup) {
        _ = signal_hook::flag::register(signal, Arc::clone(stop));
    }
}

/// `nohup` starts a command with SIGHUP ignored.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`. With no new action, the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
pub fn set_on_interrupt(stop: &Arc<AtomicBool>) {
    let stop = Arc::clone(stop);
    _ = ctrlc::set_handler(move || stop.store(true, std::sync::atomic::Ordering::Relaxed));
}
