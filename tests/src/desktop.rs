//! A private X server with no window manager, driven by xdotool.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

/// The smallest screen that the window promises to fit.
pub const SCREEN: (usize, usize) = (1366, 768);

/// Polls until `holds`, for at most half a minute.
pub fn wait_for(what: &str, mut holds: impl FnMut() -> Result<bool>) -> Result<()> {
    let started = Instant::now();
    while !holds()? {
        ensure!(started.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_micros(500) + started.elapsed() / 100);
    }
    Ok(())
}

/// A process that does not outlive its owner.
pub struct Process(pub Child);

impl Process {
    /// Sends it a signal, named as `kill` names it.
    pub fn signal(&self, name: &str) -> Result<()> {
        let kill = format!("kill -{name} {}", self.0.id());
        ensure!(Command::new("sh").args(["-c", &kill]).status()?.success(), "{kill} failed");
        Ok(())
    }

    /// Waits for it to end by itself.
    pub fn ended(&mut self) -> Result<ExitStatus> {
        wait_for("the program to end", || Ok(self.0.try_wait()?.is_some()))?;
        Ok(self.0.wait()?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked first, so that Xvfb clears its socket away.
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal("TERM").ok();
            if self.ended().is_err() {
                self.0.kill().ok();
            }
        }
    }
}

/// The server, and a scratch folder that programs run in.
pub struct Desktop {
    server: Process,
    size: (usize, usize),
    depth: u8,
    display: String,
    folder: TempDir,
}

impl Desktop {
    /// Starts Xvfb on a free display.
    pub fn start() -> Result<Self> {
        Self::with_screen(SCREEN, 24)
    }

    /// The same with a screen of this size and this many bits of colour.
    pub fn with_screen(size: (usize, usize), depth: u8) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let screen = format!("{}x{}x{depth}", size.0, size.1);
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-nocursor",
                "-screen",
                "0",
                &screen,
                "-fbdir",
            ])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .context("cannot start Xvfb; tools/check installs it")?;
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().context("no pipe")?).read_line(&mut number)?;
        Ok(Self { server, size, depth, display: format!(":{}", number.trim()), folder })
    }

    /// Ends the server, as a crash or a logout does.
    pub fn end_server(&mut self) -> Result<()> {
        self.server.signal("TERM")?;
        self.server.ended().map(drop)
    }

    /// A file in the scratch folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A command on this display. Its sound card is whatever `asound.conf` in the folder says.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env("FATHOM_HOME", self.path("home"))
            .env("DISPLAY", &self.display)
            .env("ALSA_CONFIG_PATH", self.path("asound.conf"));
        command.current_dir(self.folder.path());
        command
    }

    /// Starts a program, with its messages going to [`messages`](Self::messages).
    pub fn spawn(&self, program: impl AsRef<Path>, arguments: &str) -> Result<Process> {
        let messages = File::create(self.path("messages"))?;
        Ok(Process(
            self.command(program).args(arguments.split_whitespace()).stderr(messages).spawn()?,
        ))
    }

    /// What the last program has written to standard error.
    pub fn messages(&self) -> Result<String> {
        Ok(std::fs::read_to_string(self.path("messages"))?)
    }

    /// Runs xdotool with these words.
    pub fn xdotool(&self, words: &str) -> Result<String> {
        let output = self.command("xdotool").args(words.split_whitespace()).output()?;
        ensure!(
            output.status.success(),
            "xdotool {words}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(String::from_utf8(output.stdout)?.trim().into())
    }

    /// Waits for the Fathom window, moves it to the top left, focuses it and returns its id.
    pub fn window(&self) -> Result<String> {
        let mut id = String::new();
        wait_for("the window", || {
            id = self.xdotool("search --onlyvisible --name Fathom$").unwrap_or_default();
            Ok(!id.is_empty())
        })?;
        self.xdotool(&format!(
            "mousemove 1360 760 windowmove --sync {id} 0 0 windowfocus --sync {id}"
        ))?;
        Ok(id)
    }

    /// Clicks, for no time at all.
    pub fn click(&self, x: usize, y: usize) -> Result<()> {
        self.xdotool(&format!("mousemove {x} {y} click --delay 0 1")).map(drop)
    }

    /// A rectangle of the screen in reading order. At 24 bits, a pixel is `0xRRGGBB`.
    pub fn pixels(
        &self,
        (x, y): (usize, usize),
        (width, height): (usize, usize),
    ) -> Result<Vec<u32>> {
        let mut file = File::open(self.path("Xvfb_screen0"))?;
        let Some(header) =
            file.metadata()?.len().checked_sub((4 * self.size.0 * self.size.1) as u64)
        else {
            bail!("the frame buffer is too short");
        };
        let mut bytes = vec![0; 4 * width * height];
        for (row, line) in bytes.chunks_mut(4 * width).enumerate() {
            file.seek(SeekFrom::Start(header + 4 * ((y + row) * self.size.0 + x) as u64))?;
            file.read_exact(line)?;
        }
        let colour_bits = u32::MAX >> (32 - self.depth);
        Ok(bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pixel| u32::from_le_bytes(pixel) & colour_bits)
            .collect())
    }

    /// Makes a named pipe in the scratch folder.
    pub fn make_pipe(&self, name: &str) -> Result<PathBuf> {
        ensure!(Command::new("mkfifo").arg(self.path(name)).status()?.success(), "mkfifo failed");
        Ok(self.path(name))
    }

    /// One pixel of the screen.
    pub fn pixel(&self, x: usize, y: usize) -> Result<u32> {
        Ok(self.pixels((x, y), (1, 1))?[0])
    }
}
