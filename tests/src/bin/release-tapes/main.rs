//! Writes the tapes with which `tools/compare-release` compares a release with today's build.
//!
//! That script compiles this program against the release's crates, so every key, region, pane and
//! option in a tape is one that the release offered. Use only what the first release made public.

mod linked;
mod player;
mod setups;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fathom_machine::{CartridgeSpec, Shelf};

use player::{Player, RegionCounts, Style};

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).context("usage: release-tapes FOLDER")?);
    let shelf = fathom_cartridges::shelf();
    for spec in shelf.cartridges() {
        write_play_tapes(&shelf, spec, &folder.join("play").join(&spec.name))?;
    }
    for game in linked::GAMES {
        game.write_tapes(&shelf, &folder.join("link").join(game.cartridge))?;
    }
    Ok(())
}

/// Writes a tape in each style for each set-up of a cartridge.
fn write_play_tapes(shelf: &Shelf, spec: &CartridgeSpec, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let mut regions = RegionCounts::default();
    let mut seed = 0;
    for setup in setups::of(spec) {
        for style in Style::ALL {
            seed += 1;
            let name = format!("{}-{}.tape", setup.name, style.name());
            let header = setup.header(&spec.name, seed);
            let tape = Player::new(shelf, &header, seed, &mut regions)
                .and_then(|player| player.play(style, setup.moves))
                .with_context(|| format!("writing {name} for {}", spec.name))?;
            fs::write(folder.join(name), tape)?;
        }
    }
    println!("{}: {seed} tapes, which click {regions}", spec.name);
    Ok(())
}
