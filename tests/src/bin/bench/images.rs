//! Cartridge images against `mame -bench`, as whole processes.

use std::path::Path;

use anyhow::{Context, Result};
use fathom_cartridges::image::Image;
use fathom_roms::microvision as roms;
use fathom_tests::mame::{MAME, prepare};

use crate::judge;
use crate::process::{run, timed};

const SECONDS: u32 = 300;

pub fn measure(fathom: &Path) -> Result<()> {
    for (name, rom, times) in
        [("TMS1100", roms::TEST_CARD_TMS1100, 25), ("8021", roms::TEST_CARD_8021, 5)]
    {
        println!("\nimages: the {name} test card");
        let folder = tempfile::tempdir()?;
        let image = Image::new(rom).context("not an image")?;
        let mame = |seconds: u32| {
            let mut command = timed(Path::new(MAME));
            prepare(&mut command, folder.path(), &image, 0, true)?;
            run(command.args(["-bench", &seconds.to_string()]), 3)
        };
        let ours = |seconds| {
            std::fs::write(
                folder.path().join("run.tape"),
                format!("cartridge image.bin\nset paddle=on\nwait {seconds}s\nshow"),
            )?;
            run(timed(fathom).args(["run", "run.tape"]).current_dir(folder.path()), 3)
        };
        let (their_time, their_memory) = mame(SECONDS)?;
        let (our_time, our_memory) = ours(SECONDS)?;
        let their_start = mame(1)?.0;
        let our_start = ours(1)?.0;
        let speed = |time| f64::from(SECONDS) / time;
        let figure = format!(
            "{:.0} against {:.0}: {:.1} times",
            speed(our_time),
            speed(their_time),
            their_time / our_time
        );
        let is_met = their_time >= f64::from(times) * our_time;
        judge("times real time", &figure, &format!("{times} times"), is_met);
        judge(
            "a run of one second",
            &format!("{:.0} ms against {:.0}", 1000.0 * our_start, 1000.0 * their_start),
            "a tenth",
            their_start >= 10.0 * our_start,
        );
        judge(
            "peak memory",
            &format!("{our_memory:.1} MB against {their_memory:.0}"),
            "a fifth",
            their_memory >= 5.0 * our_memory,
        );
    }
    Ok(())
}
