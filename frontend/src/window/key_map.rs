//! What each PC key does.

use fathom_machine::{Key, NaturalKey, Overlay};

use super::events::Chord;
use crate::keyboard::PcKey::{Named, Symbol};
use crate::keyboard::{Command, Control, Keyboard, NATURALS};

/// In the order of [`Key::ALL`].
#[rustfmt::skip]
const NUMERIC_PAD: [&str; 14] = [
    "Pad7", "Pad8", "Pad9",
    "Pad4", "Pad5", "Pad6",
    "Pad1", "Pad2", "Pad3",
    "Pad0", "Pad.", "PadEnter",
    "Pad/", "Pad*",
];

pub(super) fn command(chord: Chord, keyboard: &Keyboard) -> Option<Command> {
    match (chord.key, keyboard.control(chord.key)) {
        (Symbol('Q'), _) if chord.control => Some(Command::Quit),
        _ if chord.control || chord.alt => None,
        (Named("Esc"), _) => Some(Command::Shelf),
        (_, Some(Control::Command(command))) => Some(command),
        _ => None,
    }
}

pub(super) fn keypad_key(chord: Chord, keyboard: &Keyboard, overlay: &Overlay) -> Option<Key> {
    let on_the_pad = || NUMERIC_PAD.iter().position(|&name| chord.key == Named(name));
    let claimed =
        |natural| overlay.keys.iter().find(|cap| cap.natural.contains(&natural)).map(|cap| cap.key);
    match keyboard.control(chord.key) {
        _ if chord.control || chord.alt => None,
        Some(Control::Key(key)) => Some(key),
        _ => on_the_pad().map(|place| Key::ALL[place]).or_else(|| claimed(natural(chord)?)),
    }
}

/// Shift matters only to the arrows.
fn natural(chord: Chord) -> Option<NaturalKey> {
    let named = |shift| {
        NATURALS.into_iter().find(|natural| (Named(natural.1), natural.2) == (chord.key, shift))
    };
    match chord.key {
        Symbol(letter) => Some(NaturalKey::Letter(letter)),
        Named(_) => named(chord.shift).or_else(|| named(false)).map(|natural| natural.0),
    }
}
