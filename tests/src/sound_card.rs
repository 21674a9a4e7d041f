//! A sound card made of a FIFO, which ALSA writes to and we drain at the speed of real playback.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::desktop::Desktop;

/// What cpal picks when a device allows anything: this rate, in stereo `f32`.
pub const RATE: usize = 48_000;

/// The left channel, and the FIFO, which takes no more sound.
pub type Heard = (Vec<f32>, File);

/// Plugs the card into a desktop, and listens for some seconds from when it is opened.
pub fn plug_in(desktop: &Desktop, seconds: usize) -> Result<JoinHandle<Result<Heard>>> {
    let fifo = install(desktop, "sound")?;
    Ok(std::thread::spawn(move || listen(File::open(fifo)?, seconds)))
}

/// Makes a new FIFO the desktop's default card, and returns its path.
pub fn install(desktop: &Desktop, name: &str) -> Result<PathBuf> {
    let fifo = desktop.make_pipe(name)?;
    let card = format!(
        "pcm.!default {{ type file slave.pcm {{ type null }} file \"{}\" format raw }}",
        fifo.display()
    );
    // ALSA reads its settings again if their file is another one.
    std::fs::write(desktop.path("asound.new"), card)?;
    std::fs::rename(desktop.path("asound.new"), desktop.path("asound.conf"))?;
    Ok(fifo)
}

/// Drains a card for some seconds, or until it is closed.
pub fn listen(mut pipe: File, seconds: usize) -> Result<Heard> {
    let mut samples = Vec::new();
    let mut bytes = [0; 8 * RATE / 100];
    let started = Instant::now();
    for hundredth in 0..100 * seconds as u64 {
        std::thread::sleep(Duration::from_millis(10 * hundredth).saturating_sub(started.elapsed()));
        match pipe.read_exact(&mut bytes) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => break,
            read => read?,
        }
        let left = bytes.as_chunks::<4>().0.iter().step_by(2);
        samples.extend(left.map(|&sample| f32::from_ne_bytes(sample)));
    }
    Ok((samples, pipe))
}

/// The tune in some samples, as MIDI note numbers with repeats merged. A note must hold within a
/// tenth of a semitone for twenty waves.
pub fn notes(samples: &[f32], rate: usize) -> Vec<i32> {
    let rises =
        samples.windows(2).enumerate().filter(|(_, pair)| pair[0] < 0.01 && pair[1] >= 0.01);
    let rises: Vec<f64> = rises
        .map(|(at, pair)| at as f64 + f64::from((0.01 - pair[0]) / (pair[1] - pair[0])))
        .collect();
    let pitch = |wave: &[f64]| {
        let note = 69.0 + 12.0 * (rate as f64 / (wave[1] - wave[0]) / 440.0).log2();
        ((note - note.round()).abs() < 0.1).then_some(note.round() as i32)
    };
    let waves: Vec<Option<i32>> = rises.windows(2).map(pitch).collect();
    let mut notes: Vec<i32> = waves
        .chunk_by(PartialEq::eq)
        .filter(|run| run.len() >= 20)
        .filter_map(|run| run[0])
        .collect();
    notes.dedup();
    notes
}
