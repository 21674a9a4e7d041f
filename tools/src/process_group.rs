//! A shell command, and the ending of all that it starts.

use std::io;
use std::process::{Child, Command, Stdio};

/// The processes of one command. They end when this is dropped, or when Fathom dies without
/// dropping it: a watchdog waits on a pipe from here, and ends them once that closes.
#[cfg(unix)]
pub(crate) struct Group {
    watchdog: Child,
}

/// The watchdog leads the command's process group. `timeout` and `setsid` leave a group, but they
/// keep their environment, so the command also gets a variable of its own, which is `$1` here.
/// The search is repeated for whatever was started meanwhile. Without `/proc` it finds nothing.
#[cfg(unix)]
const WATCHDOG: &str = r#"
    trap '' HUP INT TERM TSTP TTIN TTOU
    read -r line
    for round in 1 2 3 4 5; do
        marked=$(grep -lsF "$1=" /proc/[0-9]*/environ)
        [ -n "$marked" ] || break
        for file in $marked; do
            process=${file#/proc/}
            kill -KILL "${process%/environ}"
        done
    done
    kill -KILL 0
"#;

#[cfg(unix)]
impl Group {
    /// Starts a command in a new group, with pipes for its input and its output.
    pub fn spawn(command: &str) -> io::Result<(Self, Child)> {
        use std::hash::{BuildHasher, RandomState};
        use std::os::unix::process::CommandExt;

        let mark = format!("FATHOM_BOT_{:016X}", RandomState::new().hash_one(command));
        let watchdog = Command::new("sh")
            .args(["-c", WATCHDOG, "watchdog", &mark])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).env(mark, "1").process_group(watchdog.id() as i32);
        let group = Self { watchdog };
        Ok((group, shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?))
    }
}

#[cfg(unix)]
impl Drop for Group {
    /// Waiting closes the watchdog's pipe first.
    fn drop(&mut self) {
        self.watchdog.wait().ok();
    }
}

/// The same on Windows is a job, which the system ends once its last handle has been closed.
#[cfg(windows)]
pub(crate) struct Group {
    _job: win32job::Job,
}

#[cfg(windows)]
impl Group {
    /// Starts a command in a new group, with pipes for its input and its output.
    pub fn spawn(command: &str) -> io::Result<(Self, Child)> {
        use std::os::windows::io::AsRawHandle;
        use std::os::windows::process::CommandExt;

        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        // With /S, cmd takes off just these quotes, and leaves the command's own as they are.
        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/D /S /C \"{command}\""));
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        // The shell takes far longer to start its program than this does.
        if let Err(cause) = job.assign_process(child.as_raw_handle() as isize) {
            child.kill().ok();
            return Err(cause.into());
        }
        Ok((Self { _job: job }, child))
    }
}
