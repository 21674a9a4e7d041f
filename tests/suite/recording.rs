//! GIF, PNG and WAV.

use std::path::PathBuf;

use fathom::record::{Recording, View};
use fathom_cartridges::shelf;
use fathom_tests::pictures::{GifPlayer, read_png};
use fathom_tests::sound_card::notes;
use fathom_tools::{Error, Tape};
use tempfile::TempDir;

const A_BATTLE: &str = "cartridge sea-duel\nseed 3\nwait 31\npress GO MOVE-N FIRE-W GO FIRE-N GO\nuntil ready\nwait 20";

fn record(tape: &str, view: View, scale: f32, name: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let tape = Tape::from_text("tape", tape);
    let path = folder.path().join(name);
    Recording::new(&shelf(), &tape, view, scale).unwrap().save(&path, |_| Ok(())).unwrap();
    (folder, path)
}

#[test]
fn a_gif_loops_keeps_true_time_matches_the_painter_and_stores_only_changes() {
    let (_folder, path) = record(A_BATTLE, View::Window, 1.0, "a.GIF");
    let shelf = shelf();
    let tape = Tape::from_text("tape", A_BATTLE);
    let recording = Recording::new(&shelf, &tape, View::Window, 1.0).unwrap();
    let mut gif = GifPlayer::open(&path).unwrap();
    let (_, worst) = gif.compare(&recording).unwrap();
    assert!(worst < 0.5, "a frame is off by {worst}");
    let area = gif.at(u64::MAX).unwrap().len();
    assert!(gif.loops() && gif.delays.iter().all(|&delay| delay >= 2), "{:?}", gif.delays);
    assert!(gif.played().abs_diff(recording.length().0 * 100 / 60) <= 2);
    assert!(gif.delays.len() > 40 && gif.stored_pixels < 4 * area, "{} pixels", gif.stored_pixels);
}

#[test]
fn a_still_longer_than_one_delay_keeps_its_length() {
    let (_folder, path) = record("cartridge sea-duel\nwait 1500s", View::Lcd, 1.0, "a.gif");
    let mut gif = GifPlayer::open(&path).unwrap();
    gif.at(u64::MAX).unwrap();
    assert_eq!(gif.played(), 150_000);
}

#[test]
fn a_png_shows_the_lcd_as_the_tape_leaves_it() {
    let (_folder, path) = record("cartridge sea-duel\nseed 3\npress GO", View::Lcd, 2.0, "a.png");
    let (size, pixels) = read_png(&path).unwrap();
    assert_eq!(size, (432, 432));
    let is_dark =
        |&(x, y): &(usize, usize)| pixels[(21 + 26 * y) * 432 + 21 + 26 * x] & 0xff00 < 0x4000;
    let dark: Vec<_> = (0..16).flat_map(|y| (0..16).map(move |x| (x, y))).filter(is_dark).collect();
    assert_eq!(dark, [(3, 0), (4, 0), (5, 0), (0, 4), (0, 5), (6, 6), (6, 7), (7, 7), (8, 7)]);
}

#[test]
fn a_wav_of_a_win_holds_the_whole_chorus() {
    let win = "cartridge sea-duel\nseed 3\nset players=human,human\npress GO FIRE-N*4 GO*4 FIRE-N*4 GO*4\nuntil ready\nwait 23s";
    let (_folder, path) = record(win, View::Window, 1.0, "a.wav");
    let mut wav = hound::WavReader::open(path).unwrap();
    let ticks = fathom_tools::Harness::from_tape(&shelf(), win).unwrap().show().tick;
    assert_eq!(u64::from(wav.duration()), ticks * 735);
    let samples: Vec<f32> =
        wav.samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32768.0).collect();
    assert_eq!(notes(&samples[samples.len() - 23 * 44_100..], 44_100), crate::anchors_aweigh());
}

#[test]
fn a_recording_given_up_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = shelf();
    let tape = Tape::from_text("tape", A_BATTLE);
    let recording = Recording::new(&shelf, &tape, View::Handheld, 1.0).unwrap();
    let give_up =
        |now: fathom_machine::Ticks| if now.0 < 99 { Ok(()) } else { Err(Error::failed("enough")) };
    assert_eq!(recording.save(&folder.path().join("a.gif"), give_up), Err(Error::failed("enough")));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
