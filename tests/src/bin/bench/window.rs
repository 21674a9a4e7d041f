//! The real window under Xvfb, watched through the server's frame buffer.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fathom_machine::CartridgeSpec;
use fathom_tests::desktop::{Desktop, Process, SCREEN, wait_for};
use fathom_tests::sound_card;

use crate::{judge, median, note};

const FRAME_MS: f64 = 1000.0 / 60.0;
const IDLE_SECONDS: u64 = 20;
/// The top edge of the key that is W on the PC.
const KEY_EDGE: (usize, usize) = (182, 445);

pub fn measure(fathom: &Path, spec: &Arc<CartridgeSpec>) -> Result<()> {
    let (desktop, play) = (Desktop::start()?, format!("play {} --seed 1", spec.name));
    // A row near the foot of the centred window, so the whole first frame has arrived.
    let is_painted = || Ok(desktop.pixel(SCREEN.0 / 2, SCREEN.1 / 2 + 342)? != 0);
    let open = |_| {
        wait_for("the last window to close", || is_painted().map(|painted: bool| !painted))?;
        let (started, _fathom) = (Instant::now(), desktop.spawn(fathom, &play)?);
        wait_for("the first frame", is_painted)?;
        Ok(started.elapsed().as_secs_f64() * 1000.0)
    };
    let opening = median((0..11).map(open).collect::<Result<_>>()?);
    judge(
        "launch to first frame, median of 11",
        &format!("{opening:.0} ms"),
        "150 ms",
        opening <= 150.0,
    );

    sound_card::plug_in(&desktop, 120)?;
    let running = desktop.spawn(fathom, &play)?;
    desktop.window()?;
    desktop.xdotool("sleep 0.5 key Return sleep 1")?;
    let delays = key_delays(&desktop)?;
    let (slowest, typical) = (delays.iter().copied().fold(0.0, f64::max), median(delays));
    judge(
        "key to picture, 40 presses",
        &format!("median {typical:.1} ms, worst {slowest:.1} ms"),
        "the next frame",
        slowest < 2.0 * FRAME_MS && typical < FRAME_MS,
    );

    std::thread::sleep(Duration::from_secs(2));
    let before = cpu_seconds(&running)?;
    std::thread::sleep(Duration::from_secs(IDLE_SECONDS));
    let share = 100.0 * (cpu_seconds(&running)? - before) / IDLE_SECONDS as f64;
    judge("idle in a game, sound on", &format!("{share:.1}% of a core"), "under 3%", share < 3.0);
    let megabytes = peak_megabytes(&running)?;
    judge("peak resident memory", &format!("{megabytes:.1} MB"), "under 40 MB", megabytes < 40.0);
    if !desktop.messages()?.is_empty() {
        note("the window said", desktop.messages()?.trim());
    }
    Ok(())
}

/// One xdotool takes every press from a pipe, so that starting it is not timed.
fn key_delays(desktop: &Desktop) -> Result<Vec<f64>> {
    let mut xdotool = Process(desktop.command("xdotool").arg("-").stdin(Stdio::piped()).spawn()?);
    let mut commands = xdotool.0.stdin.take().context("no pipe")?;
    let at_rest = desktop.pixel(KEY_EDGE.0, KEY_EDGE.1)?;
    let press = |index: u64| {
        // Uneven pauses, so that presses fall all through a frame.
        std::thread::sleep(Duration::from_millis(300 + index));
        let started = Instant::now();
        writeln!(commands, "keydown --delay 0 w")?;
        wait_for("the key to go down", || Ok(desktop.pixel(KEY_EDGE.0, KEY_EDGE.1)? != at_rest))?;
        let delay = started.elapsed().as_secs_f64() * 1000.0;
        writeln!(commands, "keyup --delay 0 w")?;
        Ok(delay)
    };
    (0..40).map(press).collect()
}

/// The time that all its threads have spent on a core.
fn cpu_seconds(process: &Process) -> Result<f64> {
    let mut nanoseconds = 0.0;
    for thread in std::fs::read_dir(format!("/proc/{}/task", process.0.id()))? {
        let statistics = std::fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += statistics.split(' ').next().context("no run time")?.parse::<f64>()?;
    }
    Ok(nanoseconds / 1e9)
}

fn peak_megabytes(process: &Process) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.0.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
}
