//! Tunes and sounds that any game may use.

use fathom_machine::Note;

const C5: u16 = 523;
const D5: u16 = 587;
const E5: u16 = 659;
const F5: u16 = 698;
const FS5: u16 = 740;
const G5: u16 = 784;
const A5: u16 = 880;
const B5: u16 = 988;
const C6: u16 = 1047;
const D6: u16 = 1175;
const E6: u16 = 1319;

/// The chorus of "Anchors Aweigh" (Zimmermann, 1906), a bar a line, as pitches and quavers. It is
/// an octave above the score, where a piezo carries.
#[rustfmt::skip]
const CHORUS: [(u16, u16); 51] = [
    (C5, 4), (E5, 2), (G5, 2),
    (A5, 3), (E5, 1), (A5, 4),
    (C6, 4), (D6, 2), (G5, 2),
    (C6, 8),
    (A5, 4), (C6, 2), (A5, 2),
    (G5, 2), (A5, 2), (B5, 2), (C6, 2),
    (FS5, 2), (A5, 2), (D6, 2), (C6, 2),
    (B5, 2), (G5, 2), (F5, 2), (D5, 2),
    (C5, 4), (E5, 2), (G5, 2),
    (A5, 3), (E5, 1), (A5, 4),
    (C6, 4), (D6, 2), (G5, 2),
    (C6, 8),
    (A5, 4), (C6, 2), (A5, 2),
    (G5, 2), (A5, 2), (B5, 2), (C6, 2),
    (E6, 1), (G5, 1), (FS5, 1), (G5, 1), (D6, 1), (G5, 1), (FS5, 1), (G5, 1),
    (C6, 8),
];
/// The quick march of the original Sea Duel cartridge.
const QUAVER_TICKS: u16 = 10;
/// A breath after each note, so that repeated notes are heard apart.
const BREATH_TICKS: u16 = 2;

/// The whole chorus of "Anchors Aweigh".
pub static ANCHORS_AWEIGH: [Note; 2 * CHORUS.len()] = {
    let mut notes = [rest(BREATH_TICKS); 2 * CHORUS.len()];
    let mut index = 0;
    while index < CHORUS.len() {
        let (hertz, quavers) = CHORUS[index];
        notes[2 * index] = note(hertz, quavers * QUAVER_TICKS - BREATH_TICKS);
        index += 1;
    }
    notes
};

/// Its first four bars.
pub static ANCHORS_AWEIGH_OPENING: &[Note] = ANCHORS_AWEIGH.split_at(20).0;

/// A key was taken.
pub const BLIP: &[Note] = &[note(E6, 2)];
/// A step is complete.
pub const CONFIRM: &[Note] = &[note(G5, 3), note(C6, 4)];
/// Something was taken back.
pub const CANCEL: &[Note] = &[note(C6, 3), note(G5, 3), note(C5, 4)];
/// A key was refused.
pub const REFUSE: &[Note] = &[note(196, 5), rest(2), note(196, 7)];
/// The game is lost.
pub const DEFEAT: &[Note] =
    &[note(G5, 18), rest(2), note(F5, 18), rest(2), note(622, 18), rest(2), note(C5, 50)];
/// The game is drawn.
pub const DRAW: &[Note] = &[note(G5, 16), rest(4), note(D5, 16), rest(4), note(G5, 36)];
/// Something blows up.
pub const EXPLOSION: &[Note] = &[
    note(180, 2),
    note(420, 1),
    note(130, 2),
    note(350, 1),
    note(110, 3),
    note(260, 1),
    note(90, 4),
    note(170, 2),
    note(70, 8),
];

pub(crate) const fn note(hertz: u16, ticks: u16) -> Note {
    Note { hertz, ticks }
}

pub(crate) const fn rest(ticks: u16) -> Note {
    note(0, ticks)
}
