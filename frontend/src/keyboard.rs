//! The names of the PC keys, as they are printed on the handheld and in help.

use fathom_machine::{Key, KeyCap, NaturalKey};

/// The PC key in the same place as a key of the handheld.
pub(crate) fn by_place(key: Key) -> &'static str {
    ["1", "2", "3", "Q", "W", "E", "A", "S", "D", "Z", "X", "C", "4", "5"][key as usize]
}

pub(crate) fn natural(key: NaturalKey) -> String {
    let name = match key {
        NaturalKey::Letter(letter) => return letter.into(),
        NaturalKey::Up => "↑",
        NaturalKey::Down => "↓",
        NaturalKey::Left => "←",
        NaturalKey::Right => "→",
        NaturalKey::ShiftUp => "Shift ↑",
        NaturalKey::ShiftDown => "Shift ↓",
        NaturalKey::ShiftLeft => "Shift ←",
        NaturalKey::ShiftRight => "Shift →",
        NaturalKey::Enter => "Enter",
        NaturalKey::Space => "Space",
        NaturalKey::Tab => "Tab",
        NaturalKey::Delete => "Delete",
        _ => "",
    };
    name.into()
}

/// Every PC key that presses a key, apart from the numeric pad's.
pub(crate) fn all_for(cap: &KeyCap) -> Vec<String> {
    [by_place(cap.key).into()].into_iter().chain(cap.natural.iter().copied().map(natural)).collect()
}

/// What the window itself can be told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Help,
    Table,
    Shelf,
    Pause,
    Mute,
    Power,
    Gif,
    Picture,
    Quit,
}

impl Command {
    /// Each with its key and its word, in the order of the status line.
    pub const ALL: [(Self, &str, &str); 9] = [
        (Self::Help, "F1", "help"),
        (Self::Table, "F2", "table"),
        (Self::Shelf, "Esc", "shelf"),
        (Self::Pause, "P", "pause"),
        (Self::Mute, "M", "mute"),
        (Self::Power, "F6", "power"),
        (Self::Gif, "F9", "GIF"),
        (Self::Picture, "F12", "picture"),
        (Self::Quit, "Ctrl+Q", "quit"),
    ];
}
