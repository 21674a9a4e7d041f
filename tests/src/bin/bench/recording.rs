//! `fathom record` against ffmpeg and gifsicle, on the frames of the demo.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fathom::record::{Recording, View};
use fathom_machine::{CartridgeSpec, Ticks};
use fathom_tests::pictures::GifPlayer;
use fathom_tools::Tape;

use crate::headless::random_keys;
use crate::process::{run, timed};
use crate::{judge, note};

pub fn measure(fathom: &Path, spec: &Arc<CartridgeSpec>) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let shelf = fathom_cartridges::shelf();
    let tape = Tape::from_text("demo", &spec.demo);
    let folder = folder.path();
    let recording = Recording::new(&shelf, &tape, View::Window, 1.0)?;
    note(
        "play recorded",
        &format!("{:.1} s", recording.length().0 as f64 / Ticks::PER_SECOND as f64),
    );
    let record = |subject, output, runs| {
        run(timed(fathom).args(["record", subject, "-o", output]).current_dir(folder), runs)
    };
    let our_time = record(&spec.name, "ours.gif", 5)?.0;
    let peer_time = peer(&recording, folder)?;
    let figure =
        format!("{our_time:.2} s against {peer_time:.1} s: {:.0} times", peer_time / our_time);
    judge(
        "time, against ffmpeg and gifsicle -O3",
        &figure,
        "20 times faster",
        peer_time >= 20.0 * our_time,
    );

    let ours = fs::metadata(folder.join("ours.gif"))?.len();
    let theirs = fs::metadata(folder.join("peer.gif"))?.len();
    let ratio = ours as f64 / theirs as f64;
    judge(
        "size",
        &format!("{} kB against {} kB: {ratio:.2}", ours / 1000, theirs / 1000),
        "1 at most",
        ratio <= 1.0,
    );
    let (mean, worst) = GifPlayer::open(&folder.join("ours.gif"))?.compare(&recording)?;
    judge(
        "difference from the window, of 255",
        &format!("mean {mean:.3}, worst frame {worst:.3}"),
        "under 2",
        worst < 2.0,
    );
    let (mean, worst) = GifPlayer::open(&folder.join("peer.gif"))?.compare(&recording)?;
    note("the peer's difference", &format!("mean {mean:.3}, worst frame {worst:.3}"));

    let [short, long] = [120, 1200].map(|presses| {
        fs::write(folder.join("keys.tape"), random_keys(spec, presses))?;
        anyhow::Ok(record("keys.tape", "keys.gif", 1)?.1)
    });
    let short = short?;
    let long = long?;
    judge(
        "peak memory, random keys",
        &format!("{short:.1} MB; ten times as long, {long:.1} MB"),
        "no growth",
        long < 1.2 * short,
    );
    Ok(())
}

/// The peer at its best for flat colour: a palette pass, then no dithering. Its frames come through
/// a pipe, and the time we spend painting them is taken off.
fn peer(recording: &Recording, folder: &Path) -> Result<f64> {
    let mut size = (0, 0);
    let started = Instant::now();
    recording.frames(|width, pixels| {
        size = (width, pixels.len() / width);
        std::hint::black_box(bytes(pixels));
    })?;
    let painting = started.elapsed();
    let started = Instant::now();
    let input =
        format!("-v error -y -f rawvideo -pix_fmt bgr0 -s {}x{} -r 30 -i -", size.0, size.1);
    for pass in [
        "-vf palettegen palette.png",
        "-i palette.png -lavfi paletteuse=dither=none:diff_mode=rectangle raw.gif",
    ] {
        let mut ffmpeg = Command::new("ffmpeg")
            .args(input.split(' ').chain(pass.split(' ')))
            .current_dir(folder)
            .stdin(Stdio::piped())
            .spawn()?;
        let mut pipe = ffmpeg.stdin.take().context("no pipe")?;
        // A failed write shows in ffmpeg's exit status.
        recording.frames(|_, pixels| drop(pipe.write_all(&bytes(pixels))))?;
        drop(pipe);
        ensure!(ffmpeg.wait()?.success(), "ffmpeg failed");
    }
    let squeezed = Command::new("gifsicle")
        .args(["-w", "-O3", "raw.gif", "-o", "peer.gif"])
        .current_dir(folder)
        .status()?;
    ensure!(squeezed.success(), "gifsicle failed");
    Ok(started.elapsed().saturating_sub(2 * painting).as_secs_f64())
}

fn bytes(pixels: &[u32]) -> Vec<u8> {
    pixels.iter().map(|pixel| pixel.to_le_bytes()).collect::<Vec<_>>().into_flattened()
}
