//! The benchmark that `tools/bench` runs: every figure beside its target and, where there is one,
//! its peer. Arguments pick sections and cartridges; with none, all run. `--long` measures the
//! masters and the reviews instead.

mod captain_sonar;
mod growth;
mod headless;
mod images;
mod ladder;
mod link;
mod masters;
mod process;
mod recording;
mod reviews;
mod rewind;
mod sea_duel;
mod sector;
mod series;
mod starfleet;
mod strength;
mod trackangel;
mod window;

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use fathom_machine::CartridgeSpec;

type Section = fn(&Path, &Arc<CartridgeSpec>) -> Result<()>;

const SECTIONS: [(&str, Section); 5] = [
    ("headless", headless::measure),
    ("window", window::measure),
    ("link", link::measure),
    ("recording", recording::measure),
    ("ladder", strength::measure),
];

fn main() -> Result<()> {
    let fathom = std::env::current_exe()?.with_file_name("fathom");
    let shelf = fathom_cartridges::shelf();
    let (cartridges, sections): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|name| shelf.find(name).is_ok());
    let known: Vec<&str> = SECTIONS
        .iter()
        .map(|section| section.0)
        .chain(["phones", "browser", "rewind", "growth", "images", "--long", "masters", "reviews"])
        .collect();
    if let Some(unknown) = sections.iter().find(|name| !known.contains(&name.as_str())) {
        bail!("{unknown} is neither a cartridge nor one of {}", known.join(", "));
    }
    let is_wanted = |wanted: &[String], name: &str| {
        wanted.is_empty() || wanted.iter().any(|w| w.eq_ignore_ascii_case(name))
    };
    // Images have no sides, and a section of their own.
    let games: Vec<_> =
        shelf.cartridges().iter().filter(|spec| spec.options.seating().sides() > 0).collect();
    let is_long = |name: &String| ["--long", "masters", "reviews"].contains(&name.as_str());
    if sections.iter().any(is_long) {
        let parts: Vec<String> =
            sections.iter().filter(|name| *name != "--long").cloned().collect();
        ensure!(
            sections.iter().all(is_long) && parts.len() < sections.len(),
            "masters and reviews go with --long, and no other section does"
        );
        for spec in games.iter().filter(|spec| is_wanted(&cartridges, &spec.name)) {
            if is_wanted(&parts, "masters") {
                masters::measure(spec)?;
            }
            if is_wanted(&parts, "reviews") {
                reviews::measure(spec)?;
            }
        }
        return Ok(());
    }
    for (name, measure) in SECTIONS.into_iter().filter(|(name, _)| is_wanted(&sections, name)) {
        for spec in games.iter().filter(|spec| is_wanted(&cartridges, &spec.name)) {
            println!("\n{name}: {}", spec.name);
            measure(&fathom, spec)?;
        }
    }
    for section in ["phones", "browser"].into_iter().filter(|name| is_wanted(&sections, name)) {
        measure_in_a_browser(section, &fathom, &cartridges)?;
    }
    if is_wanted(&sections, "rewind") {
        rewind::measure(
            &fathom,
            shelf.cartridges().iter().filter(|spec| is_wanted(&cartridges, &spec.name)),
        )?;
    }
    if cartridges.is_empty() && is_wanted(&sections, "growth") {
        growth::measure(&fathom)?;
    }
    if cartridges.is_empty() && is_wanted(&sections, "images") {
        images::measure(&fathom)
    } else {
        Ok(())
    }
}

/// These figures need a browser, so a script that drives one takes them.
fn measure_in_a_browser(section: &str, fathom: &Path, cartridges: &[String]) -> Result<()> {
    let script = format!("{}/web/bench-{section}.js", env!("CARGO_MANIFEST_DIR"));
    let status =
        Command::new("node").arg(script).args(cartridges).env("FATHOM", fathom).status()?;
    ensure!(status.success(), "the section {section} could not be measured");
    Ok(())
}

/// A figure with no target of its own.
fn note(what: &str, figure: &str) {
    println!("  {what:44}{figure}");
}

fn judge(what: &str, figure: &str, target: &str, is_met: bool) {
    println!("  {what:44}{figure:40}{} {target}", if is_met { "meets" } else { "MISSES" });
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
