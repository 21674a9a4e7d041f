//! The PC's keys and a gamepad's buttons, and which of them press the handheld's keys or give the window's commands.

mod command;
mod pad;
pub mod pad_keys;
mod pc_key;

use fathom_machine::{Key, KeyCap, NaturalKey, Overlay};
pub use keyboard_types::Code;

use PcKey::{Named, Symbol};
pub use command::Command;
pub use pad::{PadBindings, PadButton};
pub use pc_key::PcKey;

/// For a command whose usual letter lies in the keypad's block, as P does on a bépo keyboard. None
/// of the five games has a use for these.
const SPARE_LETTERS: &str = "LKVUYJ";

/// What a PC key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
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
        let commands = Command::BINDABLE.map(|(command, _)| Self::Command(command));
        Key::ALL.into_iter().map(Self::Key).chain(commands)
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
        let works_pages = matches!(
            key,
            Named(
                Code::Enter
                    | Code::Space
                    | Code::Tab
                    | Code::ArrowUp
                    | Code::ArrowDown
                    | Code::ArrowLeft
                    | Code::ArrowRight
            )
        );
        key != Named(Code::Escape) && !(works_pages && matches!(self, Self::Command(_)))
    }
}

/// The PC keys in the same places as the handheld's, in the order of [`Key::ALL`].
pub type Block = [PcKey; 14];

#[rustfmt::skip]
pub const QWERTY: Block = [
    Symbol('1'), Symbol('2'), Symbol('3'),
    Symbol('Q'), Symbol('W'), Symbol('E'),
    Symbol('A'), Symbol('S'), Symbol('D'),
    Symbol('Z'), Symbol('X'), Symbol('C'),
    Symbol('4'), Symbol('5'),
];

/// The key for each control. No two controls have the same key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keyboard {
    bindings: Vec<(Control, PcKey)>,
    /// While a gamepad is what the user last touched, hints name its buttons.
    pub pad: Option<PadBindings>,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self::new(QWERTY, &[], &[])
    }
}

impl Keyboard {
    /// `block` suits the keyboard's layout, and `chosen` overrides it. No command gets a `reserved` key unasked.
    pub fn new(block: Block, reserved: &[Code], chosen: &[(Control, PcKey)]) -> Self {
        let mut spares = SPARE_LETTERS.chars().map(Symbol).filter(|key| !block.contains(key));
        let mut bindings: Vec<_> = Key::ALL.into_iter().map(Control::Key).zip(block).collect();
        for (command, usual) in Command::BINDABLE {
            let is_taken =
                block.contains(&usual) || reserved.iter().any(|&code| usual == Named(code));
            let key = if is_taken { spares.next().unwrap_or(usual) } else { usual };
            bindings.push((command.into(), key));
        }
        let mut keyboard = Self { bindings, pad: None };
        for &(control, key) in chosen {
            keyboard.bind(control, key);
        }
        keyboard
    }

    /// Whatever had the key gets the old one in exchange.
    pub fn bind(&mut self, control: Control, key: PcKey) {
        let old = self.key_for(control);
        for (bound, bound_key) in &mut self.bindings {
            if *bound == control {
                *bound_key = key;
            } else if *bound_key == key {
                *bound_key = old;
            }
        }
    }

    /// For quitting and for full screen, it is the key that is pressed with Ctrl or Alt.
    pub fn key_for(&self, control: Control) -> PcKey {
        let bound = match control {
            Control::Command(Command::Quit) => return Symbol('Q'),
            Control::Command(Command::FullScreen) => return Named(Code::Enter),
            Control::Command(command) => command.as_bound().into(),
            Control::Key(_) => control,
        };
        // The shelf and the room are the controls left that have no binding.
        let binding = self.bindings.iter().find(|binding| binding.0 == bound);
        binding.map_or(Named(Code::Escape), |binding| binding.1)
    }

    pub fn name_of(&self, command: Command) -> String {
        if let Some(button) = self.pad.and_then(|pad| pad.button(command)) {
            return button.to_string();
        }
        let modifier = match command {
            Command::Quit if cfg!(target_os = "macos") => "Cmd+",
            Command::Quit => "Ctrl+",
            Command::FullScreen => "Alt+",
            _ => "",
        };
        format!("{modifier}{}", self.key_for(command.into()))
    }

    pub fn control(&self, key: PcKey) -> Option<Control> {
        self.bindings.iter().find(|binding| binding.1 == key).map(|binding| binding.0)
    }

    /// The names of the PC keys that press a key, apart from the numeric pad's. While a gamepad is in use, they are its buttons.
    pub fn all_for(&self, cap: &KeyCap, overlay: &Overlay) -> Vec<String> {
        if let Some(pad) = self.pad {
            return pad_keys::names(cap.key, pad, overlay);
        }
        let naturals = NATURALS.iter().filter(|natural| cap.natural.contains(&natural.0));
        let named = naturals.map(|&(_, key, _, label)| (Named(key), label.to_owned()));
        let letters = cap.natural.iter().filter_map(|natural| match *natural {
            NaturalKey::Letter(letter) => Some((Symbol(letter), letter.to_string())),
            _ => None,
        });
        let free = named.chain(letters).filter(|&(key, _)| self.control(key).is_none());
        [self.key_for(Control::Key(cap.key)).to_string()]
            .into_iter()
            .chain(free.map(|(_, label)| label))
            .collect()
    }
}

/// Each with its PC key, whether Shift is held, and how it is printed.
pub const NATURALS: [(NaturalKey, Code, bool, &str); 13] = [
    (NaturalKey::Up, Code::ArrowUp, false, "↑"),
    (NaturalKey::Down, Code::ArrowDown, false, "↓"),
    (NaturalKey::Left, Code::ArrowLeft, false, "←"),
    (NaturalKey::Right, Code::ArrowRight, false, "→"),
    (NaturalKey::ShiftUp, Code::ArrowUp, true, "Shift ↑"),
    (NaturalKey::ShiftDown, Code::ArrowDown, true, "Shift ↓"),
    (NaturalKey::ShiftLeft, Code::ArrowLeft, true, "Shift ←"),
    (NaturalKey::ShiftRight, Code::ArrowRight, true, "Shift →"),
    (NaturalKey::Enter, Code::Enter, false, "Enter"),
    (NaturalKey::Space, Code::Space, false, "Space"),
    (NaturalKey::Tab, Code::Tab, false, "Tab"),
    (NaturalKey::Delete, Code::Delete, false, "Delete"),
    (NaturalKey::Delete, Code::Backspace, false, "Backspace"),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_layout_leaves_a_command_without_a_key_of_its_own() {
        let bepo = "123BÉPAUIÀYX45";
        let dvorak = "123',.AOE;QJ45";
        for layout in [bepo, dvorak] {
            let block: Vec<PcKey> = layout.chars().map(Symbol).collect();
            let keyboard = Keyboard::new(block.try_into().unwrap(), &[], &[]);
            for control in Control::all() {
                assert_eq!(keyboard.control(keyboard.key_for(control)), Some(control), "{layout}");
            }
        }
    }

    #[test]
    fn a_key_that_is_taken_is_exchanged() {
        let pause = Control::Command(Command::Pause);
        let keyboard = Keyboard::new(QWERTY, &[], &[(Control::Key(Key::K5), "p".parse().unwrap())]);
        assert_eq!(keyboard.control(Symbol('P')), Some(Control::Key(Key::K5)));
        assert_eq!(keyboard.key_for(pause), Symbol('W'));
    }
}
