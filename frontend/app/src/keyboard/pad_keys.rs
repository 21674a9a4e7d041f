//! Which key of the handheld a gamepad presses.

use fathom_machine::{Key, NaturalKey, Overlay};

use super::{Command, PadBindings, PadButton};

/// A button as the game sees it: one of the cross, or a command, and whether Shift is held.
#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Cross(PadButton, bool),
    Command(Command),
}

/// For each stroke, the PC key that a game may have claimed for the same purpose, and the key that it
/// presses on an image, whose keys have no known purposes.
#[rustfmt::skip]
const STROKES: [(Stroke, NaturalKey, Key); 12] = [
    (Stroke::Cross(PadButton::Up, false), NaturalKey::Up, Key::K2),
    (Stroke::Cross(PadButton::Left, false), NaturalKey::Left, Key::K4),
    (Stroke::Cross(PadButton::Right, false), NaturalKey::Right, Key::K6),
    (Stroke::Cross(PadButton::Down, false), NaturalKey::Down, Key::K8),
    (Stroke::Cross(PadButton::Up, true), NaturalKey::ShiftUp, Key::K1),
    (Stroke::Cross(PadButton::Right, true), NaturalKey::ShiftRight, Key::K3),
    (Stroke::Cross(PadButton::Left, true), NaturalKey::ShiftLeft, Key::K7),
    (Stroke::Cross(PadButton::Down, true), NaturalKey::ShiftDown, Key::K9),
    (Stroke::Command(Command::NextView), NaturalKey::Tab, Key::K5),
    (Stroke::Command(Command::GoBack), NaturalKey::Delete, Key::K10),
    (Stroke::Command(Command::Press), NaturalKey::Enter, Key::K11),
    (Stroke::Command(Command::Act), NaturalKey::Space, Key::K12),
];

fn key_of(stroke: Stroke, overlay: &Overlay) -> Option<Key> {
    let &(_, natural, by_place) = STROKES.iter().find(|known| known.0 == stroke)?;
    if overlay.keys.iter().all(|cap| cap.natural.is_empty()) {
        return overlay.cap(by_place).map(|cap| cap.key);
    }
    overlay.keys.iter().find(|cap| cap.natural.contains(&natural)).map(|cap| cap.key)
}

/// The key that a button presses, if any.
pub fn key(
    button: PadButton,
    is_shifted: bool,
    bindings: PadBindings,
    overlay: &Overlay,
) -> Option<Key> {
    match bindings.command(button) {
        Some(command) => key_of(Stroke::Command(command), overlay),
        None => key_of(Stroke::Cross(button, is_shifted), overlay)
            .or_else(|| key_of(Stroke::Cross(button, false), overlay)),
    }
}

/// The names of the buttons that press a key, such as `A` or `X+↑`.
pub fn names(key: Key, bindings: PadBindings, overlay: &Overlay) -> Vec<String> {
    let name_of =
        |command| bindings.button(command).map(|button| button.to_string()).unwrap_or_default();
    let strokes =
        STROKES.iter().map(|known| known.0).filter(|&stroke| key_of(stroke, overlay) == Some(key));
    let name = |stroke| match stroke {
        Stroke::Cross(way, false) => way.to_string(),
        Stroke::Cross(way, true) => format!("{}+{way}", name_of(Command::Shift)),
        Stroke::Command(command) => name_of(command),
    };
    strokes.map(name).collect()
}
