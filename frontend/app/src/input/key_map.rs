//! What each PC key does.

use fathom_machine::{Key, NaturalKey, Overlay};

use crate::event::Chord;
use crate::keyboard::PcKey::{Named, Symbol};
use crate::keyboard::{Code, Command, Control, Keyboard, NATURALS};

/// In the order of [`Key::ALL`].
#[rustfmt::skip]
const NUMERIC_PAD: [Code; 14] = [
    Code::Numpad7, Code::Numpad8, Code::Numpad9,
    Code::Numpad4, Code::Numpad5, Code::Numpad6,
    Code::Numpad1, Code::Numpad2, Code::Numpad3,
    Code::Numpad0, Code::NumpadDecimal, Code::NumpadEnter,
    Code::NumpadDivide, Code::NumpadMultiply,
];

pub fn command(chord: Chord, keyboard: &Keyboard) -> Option<Command> {
    match (chord.key, keyboard.control(chord.key)) {
        // On Windows, AltGr comes as Ctrl and Alt together.
        _ if chord.control && chord.alt => None,
        (Symbol('Q'), _) if chord.control => Some(Command::Quit),
        (Named(Code::F4), _) if chord.alt => Some(Command::Quit),
        (Named(Code::Enter | Code::NumpadEnter), _) if chord.alt => Some(Command::FullScreen),
        _ if chord.control || chord.alt => None,
        (Named(Code::Escape), _) => Some(Command::Shelf),
        (_, Some(Control::Command(command))) => Some(command),
        _ => None,
    }
}

pub(super) fn keypad_key(chord: Chord, keyboard: &Keyboard, overlay: &Overlay) -> Option<Key> {
    let on_the_pad = || NUMERIC_PAD.iter().position(|&code| chord.key == Named(code));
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
