//! What each PC key does.

use fathom_machine::{Key, NaturalKey, Overlay};
use minifb::Key as Pc;

use super::events::Chord;
use crate::keyboard::Command;

/// Both in the order of [`Key::ALL`].
#[rustfmt::skip]
const LETTER_BLOCK: [Pc; 14] = [
    Pc::Key1, Pc::Key2, Pc::Key3,
    Pc::Q, Pc::W, Pc::E,
    Pc::A, Pc::S, Pc::D,
    Pc::Z, Pc::X, Pc::C,
    Pc::Key4, Pc::Key5,
];
#[rustfmt::skip]
const NUMERIC_PAD: [Pc; 14] = [
    Pc::NumPad7, Pc::NumPad8, Pc::NumPad9,
    Pc::NumPad4, Pc::NumPad5, Pc::NumPad6,
    Pc::NumPad1, Pc::NumPad2, Pc::NumPad3,
    Pc::NumPad0, Pc::NumPadDot, Pc::NumPadEnter,
    Pc::NumPadSlash, Pc::NumPadAsterisk,
];

pub(super) fn command(chord: Chord) -> Option<Command> {
    Some(match chord.key {
        Pc::Q if chord.control => Command::Quit,
        _ if chord.control || chord.alt => return None,
        Pc::F1 => Command::Help,
        Pc::F2 => Command::Table,
        Pc::Escape => Command::Shelf,
        Pc::P | Pc::Pause => Command::Pause,
        Pc::M => Command::Mute,
        Pc::F6 => Command::Power,
        Pc::F9 => Command::Gif,
        Pc::F12 => Command::Picture,
        _ => return None,
    })
}

pub(super) fn keypad_key(chord: Chord, overlay: &Overlay) -> Option<Key> {
    if chord.control || chord.alt {
        return None;
    }
    let by_place = [LETTER_BLOCK, NUMERIC_PAD]
        .iter()
        .find_map(|block| block.iter().position(|&key| key == chord.key));
    let claimed =
        |natural| overlay.keys.iter().find(|cap| cap.natural.contains(&natural)).map(|cap| cap.key);
    by_place.map(|place| Key::ALL[place]).or_else(|| claimed(natural(chord)?))
}

fn natural(chord: Chord) -> Option<NaturalKey> {
    Some(match (chord.key, chord.shift) {
        (Pc::Up, false) => NaturalKey::Up,
        (Pc::Down, false) => NaturalKey::Down,
        (Pc::Left, false) => NaturalKey::Left,
        (Pc::Right, false) => NaturalKey::Right,
        (Pc::Up, true) => NaturalKey::ShiftUp,
        (Pc::Down, true) => NaturalKey::ShiftDown,
        (Pc::Left, true) => NaturalKey::ShiftLeft,
        (Pc::Right, true) => NaturalKey::ShiftRight,
        (Pc::Enter, _) => NaturalKey::Enter,
        (Pc::Space, _) => NaturalKey::Space,
        (Pc::Tab, _) => NaturalKey::Tab,
        (Pc::Delete, _) => NaturalKey::Delete,
        (letter, _) if (Pc::A..=Pc::Z).contains(&letter) => {
            NaturalKey::Letter((letter as u8 - Pc::A as u8 + b'A').into())
        }
        _ => return None,
    })
}
