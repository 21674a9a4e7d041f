//! A looping GIF, written as it goes, that stores only what changed.
//!
//! Each frame is the rectangle round the pixels that differ from the last, with most others
//! transparent. Frames that change nothing lengthen the one before.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fathom_machine::Ticks;
use fathom_tools::Error;

use super::palette::Palette;
use super::runs::add_row;
use crate::paint::{Painter, Patch, Scene};

/// In hundredths of a second.
const SHORTEST_DELAY: u64 = 2;
/// No painted pixel has this value.
const UNPAINTED: u32 = u32::MAX;

/// A scene and when it appears. The last has no scene, and says when the film ends.
pub type Shot = (Option<Scene>, Ticks);

pub struct GifWriter<File: Write> {
    path: PathBuf,
    encoder: gif::Encoder<File>,
    painter: Painter,
    shown: Vec<u32>,
    /// A frame is written once the next one tells how long it lasted.
    waiting: Option<gif::Frame<'static>>,
    hundredths_written: u64,
}

impl<File: Write> GifWriter<File> {
    /// `path` names the file in errors.
    pub fn new(file: File, path: &Path, painter: Painter) -> Result<Self, Error> {
        let canvas = painter.canvas();
        let encoder = gif::Encoder::new(file, canvas.width as u16, canvas.height as u16, &[])
            .and_then(|mut encoder| encoder.set_repeat(gif::Repeat::Infinite).map(|()| encoder))
            .map_err(|error| unwritable(path, error))?;
        let shown = vec![UNPAINTED; canvas.pixels.len()];
        Ok(Self {
            path: path.to_owned(),
            encoder,
            painter,
            shown,
            waiting: None,
            hundredths_written: 0,
        })
    }

    /// Adds the scene that appears `at` a time after the start.
    pub fn frame(&mut self, scene: &Scene, at: Ticks) -> Result<(), Error> {
        if let Some(changed) =
            self.painter.paint(scene).and_then(|repainted| self.changes_in(repainted))
        {
            self.write_waiting(at)?;
            self.waiting = Some(self.encode(changed));
        }
        Ok(())
    }

    /// Adds shots up to the one that ends the film, and finishes.
    pub fn write_all(mut self, shots: impl IntoIterator<Item = Shot>) -> Result<File, Error> {
        let mut length = Ticks(0);
        for (scene, at) in shots {
            length = at;
            scene.map_or(Ok(()), |scene| self.frame(&scene, at))?;
        }
        self.finish(length)
    }

    /// The file, ready to be put in place.
    pub fn finish(mut self, length: Ticks) -> Result<File, Error> {
        self.write_waiting(length)?;
        self.encoder.into_inner().map_err(|error| unwritable(&self.path, error))
    }

    /// The bounds of the pixels that really differ.
    fn changes_in(&self, repainted: Patch) -> Option<Patch> {
        let canvas = self.painter.canvas();
        let in_row = |(top, row): (i32, std::ops::Range<usize>)| {
            let new = &canvas.pixels[row.clone()];
            let old = &self.shown[row];
            if new == old {
                return None;
            }
            let differs = || new.iter().zip(old).map(|(new, old)| new != old);
            let [left, last] = [differs().position(|d| d)?, differs().rposition(|d| d)?]
                .map(|x| repainted.left + x as i32);
            Some(Patch { left, top, right: last + 1, bottom: top + 1 })
        };
        (repainted.top..).zip(repainted.rows(canvas.width)).filter_map(in_row).reduce(Patch::union)
    }

    fn encode(&mut self, patch: Patch) -> gif::Frame<'static> {
        let canvas = self.painter.canvas();
        let mut runs = Vec::new();
        for row in patch.rows(canvas.width) {
            let new = &canvas.pixels[row.clone()];
            let old = &mut self.shown[row];
            add_row(new, old, &mut runs);
            old.copy_from_slice(new);
        }
        let palette = Palette::new(&runs);
        let mut indices = Vec::with_capacity(patch.width() * (patch.bottom - patch.top) as usize);
        for run in runs {
            indices.resize(indices.len() + run.length, palette.index(run.ink));
        }
        gif::Frame {
            left: patch.left as u16,
            top: patch.top as u16,
            width: patch.width() as u16,
            height: (patch.bottom - patch.top) as u16,
            palette: Some(palette.bytes()),
            buffer: indices.into(),
            ..transparent_pixel()
        }
    }

    /// Delays are counted from the start, so that rounding never adds up.
    fn write_waiting(&mut self, until: Ticks) -> Result<(), Error> {
        let Some(mut frame) = self.waiting.take() else { return Ok(()) };
        let end = (until.0 * 100 + Ticks::PER_SECOND / 2) / Ticks::PER_SECOND;
        let mut left = end.saturating_sub(self.hundredths_written).max(SHORTEST_DELAY);
        self.hundredths_written += left;
        while left > 0 {
            // A delay has 16 bits, so a very long still is continued by empty frames.
            frame.delay = u16::try_from(left).unwrap_or(u16::MAX / 2);
            left -= u64::from(frame.delay);
            self.encoder.write_frame(&frame).map_err(|error| unwritable(&self.path, error))?;
            frame = transparent_pixel();
        }
        Ok(())
    }
}

fn transparent_pixel() -> gif::Frame<'static> {
    let palette = Some(vec![0; 3]);
    let buffer = vec![0].into();
    let dispose = gif::DisposalMethod::Keep;
    gif::Frame {
        width: 1,
        height: 1,
        transparent: Some(0),
        dispose,
        palette,
        buffer,
        ..gif::Frame::default()
    }
}

fn unwritable(path: &Path, error: gif::EncodingError) -> Error {
    match error {
        gif::EncodingError::Io(cause) => Error::unwritable(path, &cause),
        other => Error::unwritable(path, &io::Error::other(other)),
    }
}
