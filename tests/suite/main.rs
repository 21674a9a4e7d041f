//! The tests that cross crates. They are one program, so that they are linked once.

mod assembler;
mod bots;
mod captain_sonar;
mod captain_sonar_table;
mod coaching;
mod command_line;
mod conformance;
mod debugger;
mod docs;
mod files;
mod hardware;
mod images;
mod link;
mod link_guards;
mod masters;
mod module_cycles;
mod recording;
mod resigning;
mod saves;
mod sea_duel;
mod sea_duel_table;
mod sector;
mod sector_table;
mod starfleet;
mod starfleet_table;
mod tables;
mod tapes;
mod trackangel_table;
mod tutorial;
mod window;
mod window_desktops;
mod window_gamepad;
mod window_link;
mod window_sound;
mod window_surviving;
mod wine;

use std::path::{Path, PathBuf};

const FATHOM: &str = env!("CARGO_BIN_EXE_fathom-under-test");

/// A path under `tests/`.
fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The chorus of "Anchors Aweigh" from the score, an octave up, as MIDI notes. Lower case is sharp.
fn anchors_aweigh() -> Vec<i32> {
    let first_six_bars = "C4 E4 G4 A4 E4 A4 C5 D5 G4 C5 A4 C5 A4 G4 A4 B4 C5";
    let score = format!(
        "{first_six_bars} f4 A4 D5 C5 B4 G4 F4 D4 {first_six_bars} E5 G4 f4 G4 D5 G4 f4 G4 C5"
    );
    let midi = |note: &str| {
        "CcDdEFfGgAaB".find(&note[..1]).unwrap() as i32
            + 12 * (note[1..].parse::<i32>().unwrap() + 2)
    };
    score.split(' ').map(midi).collect()
}
