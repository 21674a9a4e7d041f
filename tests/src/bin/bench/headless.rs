//! How fast the demo tape runs with nobody watching. It holds its decisions, so nobody thinks.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use fathom_machine::{CartridgeSpec, Dice, Ticks};
use fathom_tools::Harness;

use crate::process::{run_in_turn, timed};
use crate::{judge, median};

pub fn measure(fathom: &Path, spec: &Arc<CartridgeSpec>) -> Result<()> {
    let shelf = fathom_cartridges::shelf();
    let run = |_| {
        let started = Instant::now();
        let played = Harness::from_tape(&shelf, &spec.demo)?.machine().now();
        Ok(played.0 as f64 / Ticks::PER_SECOND as f64 / started.elapsed().as_secs_f64())
    };
    let speed = median((0..101).map(run).collect::<Result<_>>()?);
    judge(
        "demo tape, parsing included",
        &format!("{speed:.0} times real time"),
        "5,000 or more",
        speed >= 5000.0,
    );

    let folder = tempfile::tempdir()?;
    let run_keys = |presses| -> Result<_> {
        let tape = folder.path().join(format!("{presses}.tape"));
        let mut command = timed(fathom);
        std::fs::write(&tape, random_keys(spec, presses))?;
        command.arg("run").arg(tape);
        Ok(command)
    };
    let [(short, small), (long, large)] =
        run_in_turn([&mut run_keys(1000)?, &mut run_keys(10_000)?], 11)?;
    let figure = format!("{:.1} times; {small:.1} MB, then {large:.1}", long / short);
    judge(
        "a tape of random keys ten times as long",
        &figure,
        "12 times at most",
        long <= 12.0 * short,
    );
    Ok(())
}

pub fn random_keys(spec: &CartridgeSpec, presses: usize) -> String {
    let mut dice = Dice::new(1);
    let keys = &spec.overlay.keys;
    let press = |_| format!("press {}\nwait 28\n", keys[dice.below(keys.len())].name);
    format!("cartridge {}\n{}", spec.name, (0..presses).map(press).collect::<Vec<_>>().concat())
}
