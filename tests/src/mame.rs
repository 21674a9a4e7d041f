//! Running Debian's MAME with no display, sound or settings of the user's.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use fathom_cartridges::image::Image;

/// Where Debian puts it.
pub const MAME: &str = "/usr/games/mame";

/// Writes an image and its wiring into a folder, and sets a command that starts MAME up to run it.
pub fn prepare(
    command: &mut Command,
    folder: &Path,
    image: &Image,
    pla: u64,
    has_paddle: bool,
) -> Result<()> {
    let switch = |mask, default, value| {
        format!(
            r#"<port tag=":CONF" type="CONFIG" mask="{mask}" defvalue="{default}" value="{value}"/>"#
        )
    };
    let switches = switch(24, 16, 8 * pla) + &switch(6, 4, 2 * u64::from(has_paddle));
    std::fs::create_dir_all(folder.join("cfg"))?;
    std::fs::write(
        folder.join("cfg/microvsn.cfg"),
        format!(
            r#"<mameconfig version="10"><system name="microvsn"><input>{switches}</input></system></mameconfig>"#
        ),
    )?;
    std::fs::write(folder.join("image.bin"), image.rom())?;
    command
        .args(["microvsn", "-noreadconfig", "-noplugins", "-skip_gameinfo", "-cart", "image.bin"])
        .current_dir(folder);
    command
        .envs([("HOME", folder), ("XDG_RUNTIME_DIR", folder)])
        .envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")]);
    Ok(())
}
