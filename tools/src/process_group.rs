//! A shell command, and the ending of all that it starts.

use std::io;
use std::process::Command;

/// The processes of one command. They end when this is dropped, or when Fathom dies without
/// dropping it: a watchdog waits on a pipe from here, and ends them once that closes.
#[cfg(unix)]
pub(crate) struct Group {
    watchdog: std::process::Child,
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
    /// The group, and the shell that will run the command in it.
    pub fn with_shell(command: &str) -> io::Result<(Self, Command)> {
        use std::hash::{BuildHasher, RandomState};
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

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
        Ok((Self { watchdog }, shell))
    }
}

#[cfg(unix)]
impl Drop for Group {
    /// Waiting closes the watchdog's pipe first.
    fn drop(&mut self) {
        self.watchdog.wait().ok();
    }
}

#[cfg(windows)]
pub(crate) struct Group;

#[cfg(windows)]
impl Group {
    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    pub fn with_shell(command: &str) -> io::Result<(Self, Command)> {
        let mut shell = Command::new("cmd");
        std::os::windows::process::CommandExt::raw_arg(shell.arg("/C"), command);
        Ok((Self, shell))
    }
}
