//! The real window under Xvfb, watched through the server's frame buffer.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fathom::record::{Recording, View};
use fathom_machine::CartridgeSpec;
use fathom_tests::desktop::{Desktop, Process, SCREEN, wait_for};
use fathom_tests::sound_card;
use fathom_tools::{Save, Step, Tape};

use crate::process::{load, peak_megabytes};
use crate::{judge, median, note};

pub const FRAME_MS: f64 = 1000.0 / 60.0;
/// The usual window, and a television.
const FRAME_SIZES: [(f32, f32); 2] = [(1100.0, 688.0), (1920.0, 1080.0)];
/// The top edge of the key that is W on the PC.
const KEY_EDGE: (usize, usize) = (182, 445);

pub fn measure(fathom: &Path, spec: &Arc<CartridgeSpec>) -> Result<()> {
    let desktop = Desktop::start()?;
    let play = format!("play {} --seed 1", spec.name);
    // A row near the foot of the centred window, so the whole first frame has arrived.
    let is_painted = || Ok(desktop.pixel(SCREEN.0 / 2, SCREEN.1 / 2 + 342)? != 0);
    let open = |_| {
        wait_for("the last window to close", || is_painted().map(|painted: bool| !painted))?;
        let started = Instant::now();
        let _fathom = desktop.spawn(fathom, &play)?;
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

    let running = desktop.spawn(fathom, &format!("{play} --mute"))?;
    desktop.window()?;
    desktop.xdotool("sleep 0.5 key Return sleep 1")?;
    let delays = key_delays(&desktop)?;
    let slowest = delays.iter().copied().fold(0.0, f64::max);
    let typical = median(delays);
    judge(
        "key to picture, 40 presses",
        &format!("median {typical:.1} ms, worst {slowest:.1} ms"),
        "the next frame",
        slowest < 2.0 * FRAME_MS && typical < FRAME_MS,
    );

    drop(running);

    busiest_moment(spec)?.write(&desktop.path("busiest.save"))?;
    sound_card::plug_in(&desktop, 60)?;
    let running = desktop.spawn(fathom, "play busiest.save")?;
    desktop.window()?;
    std::thread::sleep(Duration::from_secs(2));
    // The first span has the sound device open for a while, and Starfleet's stars twinkling.
    for when in ["idle on the busiest screen, sound on", "the ten seconds after that"] {
        let share = load(&running)?;
        judge(when, &format!("{share:.2}% of a core"), "under 0.5%", share < 0.5);
    }
    let megabytes = peak_megabytes(&running)?;
    judge(
        "peak resident memory there",
        &format!("{megabytes:.1} MB"),
        "under 40 MB",
        megabytes < 40.0,
    );
    if !desktop.messages()?.is_empty() {
        note("the window said", desktop.messages()?.trim());
    }
    drop(running);
    for (width, height) in FRAME_SIZES {
        let slowest = slowest_frame(spec, (width, height))?;
        judge(
            &format!("slowest frame of the demo at {width}x{height}"),
            &format!("{slowest:.1} ms"),
            "16 ms",
            slowest <= 16.0,
        );
    }
    Ok(())
}

/// The demo where its sheet has the most marks, of the moments that wait for a person.
fn busiest_moment(spec: &CartridgeSpec) -> Result<Save> {
    let mut playback = Tape::from_text("demo", &spec.demo).play(&fathom_cartridges::shelf())?;
    let mut busiest = (0, None);
    while playback.step()? != Step::End {
        let machine = playback.machine();
        let marks = machine.sheet(0).panes.iter().map(|pane| pane.marks.len()).sum();
        if marks > busiest.0 && machine.is_ready(0) && !machine.is_over() {
            busiest = (marks, Save::of(machine));
        }
    }
    busiest.1.context("the demo never waits for a person")
}

/// Two ticks, the sheet and the painting. Each frame counts at its best of five runs, which leaves
/// out the system's interruptions. The first belongs to start-up.
fn slowest_frame(spec: &CartridgeSpec, size: (f32, f32)) -> Result<f64> {
    let shelf = fathom_cartridges::shelf();
    let tape = Tape::from_text("demo", &spec.demo);
    let recording = Recording::sized(&shelf, &tape, View::Window, size, 1.0)?;
    let mut best = Vec::new();
    for _ in 0..5 {
        let mut ends = Vec::new();
        recording.frames(|_, _| ends.push(Instant::now()))?;
        best.resize(ends.len() - 1, Duration::MAX);
        best.iter_mut()
            .zip(ends.windows(2))
            .for_each(|(best, ends)| *best = (ends[1] - ends[0]).min(*best));
    }
    Ok(best.into_iter().max().unwrap_or_default().as_secs_f64() * 1000.0)
}

/// One xdotool takes every press from a pipe, so that starting it is not timed.
pub fn key_delays(desktop: &Desktop) -> Result<Vec<f64>> {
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
    let delays = (0..40).map(press).collect();
    // If xdotool were killed before its last command, the key would repeat in every later window.
    drop(commands);
    xdotool.ended()?;
    delays
}
