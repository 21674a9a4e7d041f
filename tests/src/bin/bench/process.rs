//! The time and memory of whole processes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fathom_tests::desktop::Process;

use crate::median;

/// For [`run`].
pub fn timed(program: &Path) -> Command {
    let mut command = Command::new("time");
    command.args(["-f", "%M"]).arg(program);
    command
}

/// The median of some runs' seconds, and of their peak megabytes.
pub fn run(command: &mut Command, runs: usize) -> Result<(f64, f64)> {
    let [medians] = run_in_turn([command], runs)?;
    Ok(medians)
}

/// [`run`] for commands to be compared, so that a change in the machine's pace falls on them all.
pub fn run_in_turn<const N: usize>(
    mut commands: [&mut Command; N],
    runs: usize,
) -> Result<[(f64, f64); N]> {
    let mut samples = [(); N].map(|()| (Vec::new(), Vec::new()));
    for _ in 0..runs {
        for (command, (times, sizes)) in commands.iter_mut().zip(&mut samples) {
            let (seconds, megabytes) = run_once(command)?;
            times.push(seconds);
            sizes.push(megabytes);
        }
    }
    Ok(samples.map(|(times, sizes)| (median(times), median(sizes))))
}

fn run_once(command: &mut Command) -> Result<(f64, f64)> {
    let started = Instant::now();
    let done = command.output()?;
    let seconds = started.elapsed().as_secs_f64();
    let messages = String::from_utf8_lossy(&done.stderr);
    ensure!(done.status.success(), "{messages}");
    Ok((seconds, messages.lines().last().context("no figure")?.parse::<f64>()? * 1024.0 / 1e6))
}

/// The percentage of a core that it uses over the next ten seconds. Its threads are looked at all
/// through that time, so that one that ends is counted too.
pub fn load(process: &Process) -> Result<f64> {
    const SPAN: Duration = Duration::from_secs(10);
    let mut threads = HashMap::new();
    note_run_times(process, &mut threads)?;
    let before: Duration = threads.values().sum();
    let started = Instant::now();
    while started.elapsed() < SPAN {
        std::thread::sleep(Duration::from_millis(50));
        note_run_times(process, &mut threads)?;
    }
    let after: Duration = threads.values().sum();
    Ok(100.0 * after.saturating_sub(before).div_duration_f64(started.elapsed()))
}

/// Notes the time that each of its threads has spent on a core.
fn note_run_times(process: &Process, threads: &mut HashMap<PathBuf, Duration>) -> Result<()> {
    for thread in std::fs::read_dir(format!("/proc/{}/task", process.0.id()))? {
        let thread = thread?.path();
        // It may have ended since it was listed.
        let Ok(statistics) = std::fs::read_to_string(thread.join("schedstat")) else { continue };
        let nanoseconds = statistics.split(' ').next().context("no run time")?.parse()?;
        threads.insert(thread, Duration::from_nanos(nanoseconds));
    }
    Ok(())
}

pub fn peak_megabytes(process: &Process) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.0.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
}
