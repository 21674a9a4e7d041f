//! What `tools/fit` runs: it fits the numbers of masters from nothing, and writes them in `roms/`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use fathom_cartridges::study::{self, Fit};
use fathom_tools::AtomicFile;
use rayon::prelude::*;

/// How many lines of progress each fit prints.
const LINES: usize = 20;

fn main() -> Result<()> {
    let mut cartridges: Vec<String> =
        std::env::args().skip(1).map(|name| name.to_lowercase()).collect();
    if cartridges.is_empty() {
        let shelf = fathom_cartridges::shelf();
        let names = shelf.cartridges().iter().map(|spec| spec.name.clone());
        cartridges = names.filter(|name| study::fit(name).is_some()).collect();
    }
    let find =
        |name: &String| study::fit(name).with_context(|| format!("{name} has no fitted numbers"));
    let fits: Vec<Fit> = cartridges.iter().map(find).collect::<Result<_>>()?;
    cartridges.par_iter().zip(fits).try_for_each(|(cartridge, fit)| remake(cartridge, fit))
}

fn remake(cartridge: &str, fit: Fit) -> Result<()> {
    let mut bytes = Vec::new();
    fit(&mut |progress| {
        if progress.round.is_multiple_of(progress.rounds.div_ceil(LINES)) {
            println!(
                "{cartridge}: round {} of {}, error {:.3}",
                progress.round, progress.rounds, progress.error
            );
        }
        bytes = progress.bytes;
    });
    let roms = Path::new(env!("CARGO_MANIFEST_DIR")).join("../roms/src");
    let path = roms.join(cartridge.replace('-', "_")).join("master.bin");
    let mut file = AtomicFile::create(&path)?;
    file.write_all(&bytes)?;
    file.commit()?;
    println!("{cartridge}: wrote {} bytes", bytes.len());
    Ok(())
}
