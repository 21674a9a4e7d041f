//! The PC's keys, and which of them press the handheld's keys or give the window's commands.

use std::fmt;
use std::str::FromStr;

use fathom_machine::{Key, KeyCap, NaturalKey, UnknownName};

/// A key of the PC, known by what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PcKey {
    /// A capital letter, a digit or a sign.
    Symbol(char),
    /// One of [`PcKey::NAMES`].
    Named(&'static str),
}

use PcKey::{Named, Symbol};

impl PcKey {
    #[rustfmt::skip]
    pub const NAMES: [&str; 43] = [
        "Esc", "Enter", "Space", "Tab", "Backspace", "Delete", "Insert", "Home", "End", "PgUp", "PgDn",
        "Up", "Down", "Left", "Right",
        "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
        "Pad0", "Pad1", "Pad2", "Pad3", "Pad4", "Pad5", "Pad6", "Pad7", "Pad8", "Pad9",
        "Pad.", "Pad/", "Pad*", "Pad-", "Pad+", "PadEnter",
    ];

    pub fn symbol(printed: char) -> Self {
        let mut capitals = printed.to_uppercase();
        Symbol(capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(printed))
    }
}

impl fmt::Display for PcKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Symbol(symbol) => symbol.fmt(f),
            Named(name) => name.fmt(f),
        }
    }
}

impl FromStr for PcKey {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name.chars().collect::<Vec<_>>()[..] {
            [symbol] if !symbol.is_whitespace() && !symbol.is_control() => Ok(Self::symbol(symbol)),
            _ => UnknownName::look_up("key", name, Self::NAMES.map(|name| (name, Named(name)))),
        }
    }
}

/// What the window itself can be told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Help,
    Table,
    Saves,
    Settings,
    QuickSave,
    QuickLoad,
    Power,
    Review,
    Gif,
    Recent,
    Picture,
    Menu,
    Pause,
    Mute,
    Rewind,
    Fast,
    Step,
    Shelf,
    Quit,
}

impl Command {
    /// Each with its usual key, its word, and what it does. The last two keys cannot be changed.
    pub const ALL: [(Self, PcKey, &str, &str); 19] = [
        (Self::Help, Named("F1"), "help", "Help"),
        (Self::Table, Named("F2"), "table", "Hide or show the table"),
        (Self::Saves, Named("F3"), "saves", "Saved games"),
        (Self::Settings, Named("F4"), "settings", "Settings"),
        (Self::QuickSave, Named("F5"), "quick-save", "Quick save"),
        (Self::QuickLoad, Named("F8"), "quick-load", "Quick load"),
        (Self::Power, Named("F6"), "power", "Switch off and on"),
        (Self::Review, Named("F7"), "review", "Review a finished game"),
        (Self::Gif, Named("F9"), "GIF", "Start or stop a GIF"),
        (Self::Recent, Named("F11"), "recent", "GIF of the last 30 seconds"),
        (Self::Picture, Named("F12"), "picture", "Save a picture"),
        (Self::Menu, Named("F10"), "menu", "Menu"),
        (Self::Pause, Symbol('P'), "pause", "Pause"),
        (Self::Mute, Symbol('M'), "mute", "Sound off or on"),
        (Self::Rewind, Named("PgUp"), "rewind", "Rewind, while held"),
        (Self::Fast, Named("PgDn"), "fast", "Fast-forward, while held"),
        (Self::Step, Symbol('O'), "step", "One frame on"),
        (Self::Shelf, Named("Esc"), "shelf", "The shelf"),
        (Self::Quit, Named("Ctrl+Q"), "quit", "Quit"),
    ];

    pub fn word(self) -> &'static str {
        Self::ALL[self as usize].2
    }
}

/// What a PC key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Key(Key),
    Command(Command),
}

impl From<Command> for Control {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        let commands = Command::ALL.into_iter().map(|command| command.0);
        let free = commands.filter(|command| !matches!(command, Command::Shelf | Command::Quit));
        Key::ALL.into_iter().map(Self::Key).chain(free.map(Self::Command))
    }

    /// Its name in the settings file.
    pub fn name(self) -> String {
        match self {
            Self::Key(key) => key.to_string().to_lowercase(),
            Self::Command(command) => command.word().to_lowercase(),
        }
    }

    /// Esc always leads out, and a command must leave the keys that work the pages alone.
    pub fn can_have(self, key: PcKey) -> bool {
        let works_pages =
            matches!(key, Named("Enter" | "Space" | "Tab" | "Up" | "Down" | "Left" | "Right"));
        key != Named("Esc") && !(works_pages && matches!(self, Self::Command(_)))
    }
}

/// The PC keys in the same places as the handheld's, in the order of [`Key::ALL`].
pub(crate) type Block = [PcKey; 14];

#[rustfmt::skip]
pub(crate) const QWERTY: Block = [
    Symbol('1'), Symbol('2'), Symbol('3'),
    Symbol('Q'), Symbol('W'), Symbol('E'),
    Symbol('A'), Symbol('S'), Symbol('D'),
    Symbol('Z'), Symbol('X'), Symbol('C'),
    Symbol('4'), Symbol('5'),
];

/// The key for each control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keyboard {
    block: Block,
    commands: [PcKey; 19],
}

impl Default for Keyboard {
    fn default() -> Self {
        Self { block: QWERTY, commands: Command::ALL.map(|command| command.1) }
    }
}

impl Keyboard {
    /// `block` suits the keyboard's layout, and `chosen` overrides it.
    pub fn new(block: Block, chosen: &[(Control, PcKey)]) -> Self {
        let mut keyboard = Self { block, ..Self::default() };
        for &(control, key) in chosen {
            keyboard.bind(control, key);
        }
        keyboard
    }

    /// Whatever had the key gets the old one in exchange.
    pub fn bind(&mut self, control: Control, key: PcKey) {
        let old = self.key_for(control);
        self.block
            .iter_mut()
            .chain(&mut self.commands)
            .filter(|bound| **bound == key)
            .for_each(|bound| *bound = old);
        match control {
            Control::Key(place) => self.block[place as usize] = key,
            Control::Command(command) => self.commands[command as usize] = key,
        }
    }

    pub fn key_for(&self, control: Control) -> PcKey {
        match control {
            Control::Key(place) => self.block[place as usize],
            Control::Command(command) => self.commands[command as usize],
        }
    }

    pub fn name_of(&self, command: Command) -> String {
        self.commands[command as usize].to_string()
    }

    pub fn control(&self, key: PcKey) -> Option<Control> {
        Control::all().find(|&control| self.key_for(control) == key)
    }

    /// The names of the PC keys that press a key, apart from the numeric pad's.
    pub fn all_for(&self, cap: &KeyCap) -> Vec<String> {
        let naturals = NATURALS.iter().filter(|natural| cap.natural.contains(&natural.0));
        let named = naturals.map(|&(_, key, _, label)| (Named(key), label.to_owned()));
        let letters = cap.natural.iter().filter_map(|natural| match *natural {
            NaturalKey::Letter(letter) => Some((Symbol(letter), letter.to_string())),
            _ => None,
        });
        let free = named.chain(letters).filter(|&(key, _)| self.control(key).is_none());
        [self.block[cap.key as usize].to_string()]
            .into_iter()
            .chain(free.map(|(_, label)| label))
            .collect()
    }
}

/// Each with its PC key, whether Shift is held, and how it is printed.
pub(crate) const NATURALS: [(NaturalKey, &str, bool, &str); 13] = [
    (NaturalKey::Up, "Up", false, "↑"),
    (NaturalKey::Down, "Down", false, "↓"),
    (NaturalKey::Left, "Left", false, "←"),
    (NaturalKey::Right, "Right", false, "→"),
    (NaturalKey::ShiftUp, "Up", true, "Shift ↑"),
    (NaturalKey::ShiftDown, "Down", true, "Shift ↓"),
    (NaturalKey::ShiftLeft, "Left", true, "Shift ←"),
    (NaturalKey::ShiftRight, "Right", true, "Shift →"),
    (NaturalKey::Enter, "Enter", false, "Enter"),
    (NaturalKey::Space, "Space", false, "Space"),
    (NaturalKey::Tab, "Tab", false, "Tab"),
    (NaturalKey::Delete, "Delete", false, "Delete"),
    (NaturalKey::Delete, "Backspace", false, "Backspace"),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_listed_in_their_own_order() {
        assert!(
            Command::ALL.iter().enumerate().all(|(place, command)| command.0 as usize == place)
        );
    }

    #[test]
    fn a_key_that_is_taken_is_exchanged() {
        let pause = Control::Command(Command::Pause);
        let keyboard = Keyboard::new(QWERTY, &[(Control::Key(Key::K5), "p".parse().unwrap())]);
        assert_eq!(keyboard.control(Symbol('P')), Some(Control::Key(Key::K5)));
        assert_eq!(keyboard.key_for(pause), Symbol('W'));
    }
}
