//! A game's commands as keys of the handheld and as buttons of the sheet.

use fathom_machine::{Input, Key};

/// In the order of [`Key::ALL`], each with the name of its button.
pub(crate) struct Keypad<Command: 'static>(pub &'static [(Command, &'static str)]);

impl<Command: Copy + PartialEq> Keypad<Command> {
    pub fn command(&self, input: &Input) -> Option<Command> {
        let named = match input {
            Input::Press(key) => self.0.get(*key as usize),
            Input::Click(name) => self.0.iter().find(|named| named.1 == name),
            _ => None,
        };
        named.map(|named| named.0)
    }

    pub fn key(&self, command: Command) -> Option<Key> {
        self.0.iter().position(|named| named.0 == command).map(|place| Key::ALL[place])
    }
}
