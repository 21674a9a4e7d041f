//! A guest's window, linked to a headless host on loopback.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use anyhow::Result;
use fathom_machine::{CartridgeSpec, Dice};
use fathom_tests::desktop::Desktop;
use fathom_tests::link::{Faults, Host, Proxy};

use crate::window::{FRAME_MS, key_delays};
use crate::{judge, median};

pub fn measure(fathom: &Path, spec: &Arc<CartridgeSpec>) -> Result<()> {
    let desktop = Desktop::start()?;
    let home = tempfile::tempdir()?;
    // Captain Sonar is busiest in real time.
    let mode = if spec.options.get("mode").is_empty() { "" } else { "--set mode=realtime" };
    let visit = |proxied: bool| {
        let host =
            Host::start(fathom, home.path(), &format!("{} --guests 1 --seed 1 {mode}", spec.name))?;
        let proxy = Proxy::start(&host.address, Faults::default())?;
        let address = if proxied { &proxy.address } else { &host.address };
        let guest = desktop.spawn(fathom, &format!("join {address} {} --mute", host.code))?;
        desktop.window().and_then(|_| desktop.xdotool("sleep 1"))?;
        anyhow::Ok((guest, host, proxy))
    };

    let direct = visit(false)?;
    let delays = key_delays(&desktop)?;
    let slowest = delays.iter().copied().fold(0.0, f64::max);
    let typical = median(delays);
    let figure = format!("median {typical:.1} ms, worst {slowest:.1} ms");
    judge("a guest's key to picture, 40 presses", &figure, "two frames", slowest < 2.0 * FRAME_MS);
    drop(direct);

    let started = Instant::now();
    let (_guest, _host, proxy) = visit(true)?;
    let mut dice = Dice::new(1);
    let keys: Vec<String> =
        (0..80).map(|_| char::from(b"123qweasdzxc"[dice.below(12)]).to_string()).collect();
    desktop.xdotool(&format!("key --delay 250 {}", keys.join(" ")))?;
    let rate =
        proxy.bytes.load(Ordering::Relaxed) as f64 / 1000.0 / started.elapsed().as_secs_f64();
    judge(
        "traffic at four random keys a second",
        &format!("{rate:.1} kB/s"),
        "under 20 kB/s",
        rate < 20.0,
    );
    Ok(())
}
