//! Ctrl+C and its kin, for commands that have a file to finish or to clear away.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag};

static ASKED_TO_STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on the first signal only sets [`is_asked`]. A second ends the process.
pub(crate) fn listen() {
    // A handler would undo `nohup`, which takes both streams off the terminal.
    #[cfg(unix)]
    let hang_up = {
        use std::io::{IsTerminal, stderr, stdout};
        (stdout().is_terminal() || stderr().is_terminal()).then_some(consts::SIGHUP)
    };
    #[cfg(not(unix))]
    let hang_up = None;
    for signal in [consts::SIGINT, consts::SIGTERM].into_iter().chain(hang_up) {
        // Without a handler the signal simply keeps its usual meaning.
        flag::register_conditional_shutdown(signal, 1, Arc::clone(&ASKED_TO_STOP)).ok();
        flag::register(signal, Arc::clone(&ASKED_TO_STOP)).ok();
    }
}

pub(crate) fn is_asked() -> bool {
    ASKED_TO_STOP.load(Ordering::Relaxed)
}

/// Makes a write past the file size limit fail like any other, where it would end the process.
pub(crate) fn survive_size_limit() {
    #[cfg(unix)]
    flag::register(consts::SIGXFSZ, Arc::default()).ok();
}
