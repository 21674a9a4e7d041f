//! The time and memory of whole processes.

use std::path::Path;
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

/// The percentage of a core that it uses over the next ten seconds.
pub fn load(process: &Process) -> Result<f64> {
    let before = cpu_seconds(process)?;
    std::thread::sleep(Duration::from_secs(10));
    Ok(10.0 * (cpu_seconds(process)? - before))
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

pub fn peak_megabytes(process: &Process) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.0.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
}
