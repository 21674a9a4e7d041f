//! From minifb's keys and characters to events. X11 reads its keys for itself.
//!
//! Every system's rules are compiled on every system, so that the tests reach them all.

use std::ops::RangeInclusive;

use fathom_app::keyboard::{Code, PcKey};
use fathom_app::{Chord, Event};
use minifb::Key;

/// macOS types its arrows and function keys as characters of this range, which is for private use.
const MAC_FUNCTION_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

pub(super) struct Keys {
    /// Whether Cmd stands for Ctrl, and Option types characters.
    is_a_mac: bool,
    down: Vec<Key>,
}

impl Keys {
    pub fn new(is_a_mac: bool) -> Self {
        Self { is_a_mac, down: Vec::new() }
    }

    pub fn holds(&self, pair: [Key; 2]) -> bool {
        pair.iter().any(|key| self.down.contains(key))
    }

    fn holds_control(&self) -> bool {
        self.holds([Key::LeftCtrl, Key::RightCtrl])
            || (self.is_a_mac && self.holds([Key::LeftSuper, Key::RightSuper]))
    }

    /// `is_alt_down` is for a system that does not report Alt as a key.
    pub fn key(&mut self, key: Key, is_down: bool, is_alt_down: bool) -> Option<Event> {
        let was_down = self.down.extract_if(.., |held| *held == key).count() > 0;
        self.down.extend(is_down.then_some(key));
        Some(match (printed_on(key)?, is_down, was_down) {
            (key, false, _) => Event::KeyUp(key),
            (key, true, true) => Event::KeyRepeat(key),
            (key, true, false) => Event::KeyDown(Chord {
                key,
                shift: self.holds([Key::LeftShift, Key::RightShift]),
                control: self.holds_control(),
                alt: is_alt_down || self.holds([Key::LeftAlt, Key::RightAlt]),
            }),
        })
    }

    /// A character that comes with a shortcut is not typed. Windows reports Alt Gr as Ctrl and Alt
    /// together, and that does type.
    pub fn character(&self, code: u32, is_alt_down: bool) -> Option<Event> {
        let character = char::from_u32(code)?;
        let is_a_shortcut = self.holds_control() != is_alt_down;
        let is_text = !character.is_control() && !MAC_FUNCTION_KEYS.contains(&character);
        (is_text && !is_a_shortcut).then_some(Event::Typed(character))
    }

    /// A key that is released elsewhere is never reported.
    pub fn lose_focus(&mut self) {
        self.down.clear();
    }
}

/// What an American keyboard has on a key. `None` for the modifiers and the locks.
fn printed_on(key: Key) -> Option<PcKey> {
    Some(match key {
        Key::Apostrophe => PcKey::Symbol('\''),
        Key::Backquote => PcKey::Symbol('`'),
        Key::Backslash => PcKey::Symbol('\\'),
        Key::Comma => PcKey::Symbol(','),
        Key::Equal => PcKey::Symbol('='),
        Key::LeftBracket => PcKey::Symbol('['),
        Key::RightBracket => PcKey::Symbol(']'),
        Key::Minus => PcKey::Symbol('-'),
        Key::Period => PcKey::Symbol('.'),
        Key::Semicolon => PcKey::Symbol(';'),
        Key::Slash => PcKey::Symbol('/'),
        Key::NumPadDot => PcKey::Named(Code::NumpadDecimal),
        Key::NumPadSlash => PcKey::Named(Code::NumpadDivide),
        Key::NumPadAsterisk => PcKey::Named(Code::NumpadMultiply),
        Key::NumPadMinus => PcKey::Named(Code::NumpadSubtract),
        Key::NumPadPlus => PcKey::Named(Code::NumpadAdd),
        // minifb calls the rest as the settings do, but for `Key` before a digit.
        _ => format!("{key:?}").trim_start_matches("Key").parse().ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chord(keys: &mut Keys, held: &[Key], key: Key, is_alt_down: bool) -> (bool, bool) {
        for &modifier in held {
            assert_eq!(keys.key(modifier, true, false), None);
        }
        let Some(Event::KeyDown(chord)) = keys.key(key, true, is_alt_down) else { panic!() };
        (chord.control, chord.alt)
    }

    #[test]
    fn on_windows_alt_is_seen_and_alt_gr_types() {
        let mut keys = Keys::new(false);
        assert_eq!(chord(&mut keys, &[], Key::F4, true), (false, true));
        assert_eq!(keys.character('f'.into(), true), None);
        assert_eq!(chord(&mut keys, &[Key::LeftCtrl], Key::Q, true), (true, true));
        assert_eq!(keys.character('@'.into(), true), Some(Event::Typed('@')));
        assert_eq!(chord(&mut Keys::new(false), &[Key::LeftSuper], Key::Q, false), (false, false));
    }

    #[test]
    fn on_a_mac_cmd_is_ctrl_until_the_focus_goes_and_an_arrow_types_nothing() {
        let mut keys = Keys::new(true);
        assert_eq!(keys.character(0xf700, false), None);
        assert_eq!(chord(&mut keys, &[Key::LeftSuper], Key::Q, false), (true, false));
        assert_eq!(keys.character('q'.into(), false), None);
        keys.lose_focus();
        assert_eq!(chord(&mut keys, &[Key::LeftAlt], Key::Q, false), (false, true));
        assert_eq!(keys.character('œ'.into(), false), Some(Event::Typed('œ')));
    }

    #[test]
    fn minifbs_keys_get_the_names_that_are_printed_on_them() {
        let keys = [
            Key::Key1,
            Key::Q,
            Key::NumPadDot,
            Key::PageDown,
            Key::Backslash,
            Key::Escape,
            Key::NumPadEnter,
            Key::Up,
            Key::LeftShift,
        ];
        let names = keys.map(|key| printed_on(key).map(|key| key.to_string()).unwrap_or_default());
        assert_eq!(names, ["1", "Q", "Pad.", "PgDn", "\\", "Esc", "PadEnter", "Up", ""]);
    }
}
