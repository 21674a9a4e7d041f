//! Scenes as GIFs and PNGs.

mod gif_writer;
mod palette;
mod recent;
pub mod review;
mod runs;

use std::io::{self, Write};
use std::path::Path;

use fathom_tools::Error;
use image::ImageEncoder;

use crate::paint::Canvas;
pub use gif_writer::{GifWriter, Shot};
pub use recent::Recent;

/// GIF delays are hundredths of a second, and viewers slow down any under two, so sixty frames a
/// second cannot be kept. Thirty can.
pub const TICKS_A_FRAME: u64 = 2;

/// Writes a PNG, and gives the file back. `path` names it in errors.
pub fn write_png<File: Write>(mut file: File, path: &Path, canvas: &Canvas) -> Result<File, Error> {
    let bytes: Vec<u8> = canvas.pixels.iter().flat_map(|&pixel| palette::channels(pixel)).collect();
    image::codecs::png::PngEncoder::new(&mut file)
        .write_image(
            &bytes,
            canvas.width as u32,
            canvas.height as u32,
            image::ExtendedColorType::Rgb8,
        )
        .map_err(|cause| Error::unwritable(path, &io::Error::other(cause)))?;
    Ok(file)
}
