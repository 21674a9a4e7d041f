//! Reading GIFs and PNGs back as `0xRRGGBB` pixels.

use std::fs::File;
use std::path::Path;

use anyhow::Result;

/// A PNG's size and pixels.
pub fn read_png(path: &Path) -> Result<((usize, usize), Vec<u32>)> {
    let image = image::open(path)?.into_rgb8();
    let pixels = image.pixels().map(|pixel| u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]));
    Ok(((image.width() as usize, image.height() as usize), pixels.collect()))
}

/// The mean difference per channel, out of 255.
pub fn mean_difference(a: &[u32], b: &[u32]) -> f64 {
    let apart = |(a, b): (&u32, &u32)| {
        a.to_be_bytes()
            .into_iter()
            .zip(b.to_be_bytes())
            .map(|(a, b)| u64::from(a.abs_diff(b)))
            .sum::<u64>()
    };
    a.iter().zip(b).filter(|(a, b)| a != b).map(apart).sum::<u64>() as f64 / (3 * a.len()) as f64
}

/// Plays a GIF as a viewer would, for frames that are left in place.
pub struct GifPlayer {
    decoder: gif::Decoder<File>,
    screen: Vec<u32>,
    /// The delay of each frame so far, in hundredths of a second.
    pub delays: Vec<u16>,
    /// The pixels stored in the frames so far, transparent ones aside.
    pub stored_pixels: usize,
}

impl GifPlayer {
    /// Opens a file.
    pub fn open(path: &Path) -> Result<Self> {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let decoder = options.read_info(File::open(path)?)?;
        let screen = vec![0; usize::from(decoder.width()) * usize::from(decoder.height())];
        Ok(Self { decoder, screen, delays: Vec::new(), stored_pixels: 0 })
    }

    /// Whether it loops for ever.
    pub fn loops(&self) -> bool {
        self.decoder.repeat() == gif::Repeat::Infinite
    }

    /// The length so far, in hundredths of a second.
    pub fn played(&self) -> u64 {
        self.delays.iter().copied().map(u64::from).sum()
    }

    /// The picture at a time in hundredths of a second. Time only runs forwards.
    pub fn at(&mut self, time: u64) -> Result<&[u32]> {
        let width = usize::from(self.decoder.width());
        while self.played() <= time {
            let Some(frame) = self.decoder.read_next_frame()? else { break };
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            for (index, rgba) in frame.buffer.chunks(4).enumerate().filter(|(_, rgba)| rgba[3] != 0)
            {
                self.screen[(top + index / across) * width + left + index % across] =
                    u32::from_be_bytes([0, rgba[0], rgba[1], rgba[2]]);
                self.stored_pixels += 1;
            }
            self.delays.push(frame.delay);
        }
        Ok(&self.screen)
    }

    /// The mean and the worst [`mean_difference`] between its frames and a recording's own.
    pub fn compare(&mut self, recording: &fathom::record::Recording) -> Result<(f64, f64)> {
        let mut differences = Vec::new();
        recording.frames(|_, painted| {
            // Halfway through the frame, clear of rounding at either end.
            let time = (differences.len() as u64 * 100 + 50) / 30;
            differences.push(self.at(time).map(|shown| mean_difference(shown, painted)));
        })?;
        let differences = differences.into_iter().collect::<Result<Vec<f64>>>()?;
        Ok((
            differences.iter().sum::<f64>() / differences.len() as f64,
            differences.into_iter().fold(0.0, f64::max),
        ))
    }
}
