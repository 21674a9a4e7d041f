//! How far back the window can go, and what that costs. Computers play one game under fast-forward,
//! and its result stays up until 16 minutes have passed. All the windows run at once, since nothing here is timed.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use fathom_machine::{CartridgeSpec, Ticks};
use fathom_tests::desktop::{Desktop, wait_for};
use fathom_tools::Save;

use crate::judge;
use crate::process::peak_megabytes;

pub fn measure<'a>(
    fathom: &Path,
    specs: impl Iterator<Item = &'a Arc<CartridgeSpec>>,
) -> Result<()> {
    println!("\nrewind");
    std::thread::scope(|scope| {
        let runs: Vec<_> =
            specs.map(|spec| (spec, scope.spawn(|| go_back(fathom, spec)))).collect();
        runs.into_iter().try_for_each(|(spec, run)| {
            let (minutes, megabytes) =
                run.join().map_err(|_| anyhow!("{} failed", spec.name))??;
            let figure = format!("{minutes:.1} minutes in {megabytes:.1} MB");
            judge(
                &spec.name,
                &figure,
                "10 minutes in under 32 MB",
                minutes >= 10.0 && megabytes < 32.0,
            );
            Ok(())
        })
    })
}

/// The minutes, and all that the process has grown by since its first frame.
fn go_back(fathom: &Path, spec: &CartridgeSpec) -> Result<(f64, f64)> {
    let desktop = Desktop::start()?;
    let sides = spec.options.seating().sides();
    let players = if sides == 0 {
        String::new()
    } else {
        format!("--set speed=slow --set players={}", vec!["cpu4"; sides].join(","))
    };
    let window = desktop.spawn(fathom, &format!("play {} --seed 1 --mute {players}", spec.name))?;
    desktop.window().and_then(|_| desktop.xdotool("sleep 1"))?;
    let at_first = peak_megabytes(&window)?;
    let file = desktop.path(&format!("home/saves/{}.quick.save", spec.name));
    let clock = |keys: &str| {
        std::fs::remove_file(&file).ok();
        desktop.xdotool(&format!("{keys} key F5"))?;
        wait_for("the quick save", || Ok(file.exists()))?;
        Save::read(&file)?.ledger.need("clock")?.word::<u64>().context("no clock")
    };
    desktop.xdotool("key Return")?;
    while clock("keydown Next sleep 3 keyup Next")? < Ticks::seconds(16 * 60).0 {}
    let latest = clock("key p")?;
    let mut earliest = latest;
    while clock("keydown Prior sleep 8 keyup Prior")
        .map(|now| std::mem::replace(&mut earliest, now) > now)?
    {}
    Ok((
        (latest - earliest) as f64 / Ticks::seconds(60).0 as f64,
        peak_megabytes(&window)? - at_first,
    ))
}
