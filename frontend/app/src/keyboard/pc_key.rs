//! A key of the PC, and its name in the settings and on screen.

use std::fmt;
use std::str::FromStr;

use fathom_machine::UnknownName;
use keyboard_types::Code;

/// A key of the PC, known by what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PcKey {
    /// A capital letter, a digit or a sign.
    Symbol(char),
    /// A key that is the same in every layout.
    Named(Code),
}

/// The named keys that can be bound.
#[rustfmt::skip]
const NAMED: [Code; 43] = {
    use Code::{
        ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Delete, End, Enter, Escape, F1, F2, F3,
        F4, F5, F6, F7, F8, F9, F10, F11, F12, Home, Insert, Numpad0, Numpad1, Numpad2, Numpad3,
        Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, NumpadAdd, NumpadDecimal, NumpadDivide,
        NumpadEnter, NumpadMultiply, NumpadSubtract, PageDown, PageUp, Space, Tab,
    };
    [
        Escape, Enter, Space, Tab, Backspace, Delete, Insert, Home, End, PageUp, PageDown,
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight,
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
        NumpadDecimal, NumpadDivide, NumpadMultiply, NumpadSubtract, NumpadAdd, NumpadEnter,
    ]
};

impl PcKey {
    pub fn symbol(printed: char) -> Self {
        let mut capitals = printed.to_uppercase();
        Self::Symbol(capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(printed))
    }
}

/// Names are the web's, made short enough for a key cap.
impl fmt::Display for PcKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Symbol(symbol) => symbol.fmt(f),
            Self::Named(Code::Escape) => f.pad("Esc"),
            Self::Named(Code::PageUp) => f.pad("PgUp"),
            Self::Named(Code::PageDown) => f.pad("PgDn"),
            Self::Named(Code::NumpadDecimal) => f.pad("Pad."),
            Self::Named(Code::NumpadDivide) => f.pad("Pad/"),
            Self::Named(Code::NumpadMultiply) => f.pad("Pad*"),
            Self::Named(Code::NumpadSubtract) => f.pad("Pad-"),
            Self::Named(Code::NumpadAdd) => f.pad("Pad+"),
            Self::Named(code) => {
                f.pad(&code.to_string().replace("Arrow", "").replace("Numpad", "Pad"))
            }
        }
    }
}

/// It takes a symbol, a short name, or the web's name in full.
impl FromStr for PcKey {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name.chars().collect::<Vec<_>>()[..] {
            [symbol] if !symbol.is_whitespace() && !symbol.is_control() => Ok(Self::symbol(symbol)),
            _ => {
                let short = NAMED.map(|code| (Self::Named(code).to_string(), code));
                let full = NAMED.map(|code| (code.to_string(), code));
                UnknownName::look_up("key", name, short.into_iter().chain(full)).map(Self::Named)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_that_settings_hold_stay_as_they_are() {
        let stored = "Esc Enter Space Tab Backspace Delete Insert Home End PgUp PgDn Up Down Left \
            Right F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Pad0 Pad1 Pad2 Pad3 Pad4 Pad5 Pad6 Pad7 \
            Pad8 Pad9 Pad. Pad/ Pad* Pad- Pad+ PadEnter";
        for name in stored.split_whitespace() {
            assert_eq!(name.to_lowercase().parse::<PcKey>().unwrap().to_string(), name);
        }
        assert_eq!("PageUp".parse(), Ok(PcKey::Named(Code::PageUp)));
    }
}
