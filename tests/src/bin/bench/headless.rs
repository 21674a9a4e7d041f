//! How fast the demo tape runs with nobody watching. It holds its decisions, so nobody thinks.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use fathom_machine::{CartridgeSpec, Ticks};
use fathom_tools::Harness;

use crate::{judge, median};

pub fn measure(_: &Path, spec: &Arc<CartridgeSpec>) -> Result<()> {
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
    Ok(())
}
