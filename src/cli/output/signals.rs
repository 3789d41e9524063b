//! Notes the signals that would end the command, so that it can remove its draft first.

use signal_hook::{consts::signal, flag};
use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

/// Ctrl-C and `kill`; on Unix also a closed terminal, Ctrl-\ and the limits that `ulimit` sets.
const ENDING: &[c_int] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
    #[cfg(unix)]
    signal::SIGQUIT,
    #[cfg(unix)]
    signal::SIGXCPU,
    #[cfg(unix)]
    signal::SIGXFSZ,
];

/// The number of the latest signal, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on these signals only show in [`caught`]. An ignored one, as under `nohup`, stays so.
pub fn catch() -> io::Result<()> {
    for &signal in ENDING.iter().filter(|&&signal| !is_ignored(signal)) {
        flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
    }
    Ok(())
}

pub fn caught() -> Option<u8> {
    u8::try_from(CAUGHT.load(Ordering::Relaxed)).ok().filter(|&signal| signal != 0)
}

/// Ends the process by the signal that was caught, if one was. A shell leaves its loop only if the
/// command died of Ctrl-C, and takes a mere status of 130 to mean that the command dealt with it.
pub fn raise_again() {
    // The size limit has been reported as a failed write. The first process of a container cannot
    // be ended by its own signal.
    #[cfg(unix)]
    if let Some(signal) = caught().map(c_int::from)
        && signal != signal::SIGXFSZ
        && std::process::id() != 1
    {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "neither std nor signal-hook tells whether a signal is ignored")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
