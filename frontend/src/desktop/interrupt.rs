//! Ctrl+C and its kin, for commands that have a file to finish or to clear away.

#[cfg(unix)]
use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

#[cfg(unix)]
use signal_hook::{consts, flag};

/// Signals come in bursts: a logout sends two kinds, and `timeout` sends its one twice. So only
/// a signal this long after the first is taken as an order to stop at once.
const TIME_TO_FINISH: Duration = Duration::from_secs(3);

static ASKED_TO_STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, Ctrl+C or closing the console only sets [`is_asked`]. Windows ends the process as
/// soon as a handler for the second returns. Tokio's never does, which leaves five seconds.
#[cfg(windows)]
pub(crate) fn listen() {
    use std::task::Poll;
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

    let wait = || -> std::io::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().build()?;
        let _entered = runtime.enter();
        let mut interrupted = ctrl_c()?;
        let mut broken = ctrl_break()?;
        let mut closed = ctrl_close()?;
        runtime.block_on(std::future::poll_fn(|context| {
            let all = [
                interrupted.poll_recv(context),
                broken.poll_recv(context),
                closed.poll_recv(context),
            ];
            if all.iter().any(Poll::is_ready) { Poll::Ready(()) } else { Poll::Pending }
        }));
        ASKED_TO_STOP.store(true, Ordering::Relaxed);
        // Once the listeners have been dropped, another Ctrl+C has its usual meaning.
        std::thread::sleep(TIME_TO_FINISH);
        Ok(())
    };
    std::thread::spawn(wait);
}

/// From now on, a signal that would end the process only sets [`is_asked`].
#[cfg(unix)]
pub(crate) fn listen() {
    let has_had_its_time = Arc::new(AtomicBool::new(false));
    for signal in signals() {
        // Without a handler the signal simply keeps its usual meaning.
        flag::register_conditional_shutdown(signal, 1, Arc::clone(&has_had_its_time)).ok();
        flag::register(signal, Arc::clone(&ASKED_TO_STOP)).ok();
    }
    std::thread::spawn(move || {
        while !is_asked() {
            std::thread::sleep(Duration::from_millis(500));
        }
        std::thread::sleep(TIME_TO_FINISH);
        has_had_its_time.store(true, Ordering::Relaxed);
    });
}

pub(crate) fn is_asked() -> bool {
    ASKED_TO_STOP.load(Ordering::Relaxed)
}

/// Makes a write past the file size limit fail like any other, where it would end the process.
pub(crate) fn survive_size_limit() {
    #[cfg(unix)]
    flag::register(consts::SIGXFSZ, Arc::default()).ok();
}

#[cfg(unix)]
fn signals() -> Vec<c_int> {
    use consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
    let mut signals = vec![SIGINT, SIGTERM, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU];
    // A handler would undo `nohup`.
    if !is_under_nohup() {
        signals.push(SIGHUP);
    }
    signals
}

/// Linux lists the signals that are ignored. Elsewhere the only sign is that `nohup` takes both
/// streams off the terminal.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::{IsTerminal, stderr, stdout};
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|bits| u64::from_str_radix(bits.trim(), 16).ok()) {
        Some(bits) => bits & (1 << (consts::SIGHUP - 1)) != 0,
        None => !stdout().is_terminal() && !stderr().is_terminal(),
    }
}
