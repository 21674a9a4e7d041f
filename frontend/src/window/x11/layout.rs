//! What each key of a keyboard layout is called.

use std::collections::BTreeMap;

use xkeysym::Keysym;

use fathom_app::keyboard::{Block, Code, PcKey, QWERTY};

/// The keycodes in the places of the handheld's keys.
const PLACES: [u8; 14] = [10, 11, 12, 24, 25, 26, 38, 39, 40, 52, 53, 54, 13, 14];
/// The first keycode of each row of an American keyboard, and its keys.
const AMERICAN: [(u8, &str); 4] =
    [(10, "1234567890-="), (24, "QWERTYUIOP[]"), (38, "ASDFGHJKL;'`"), (52, "ZXCVBNM,./")];

/// By keycode.
#[derive(Default)]
pub(super) struct Layout(BTreeMap<u8, PcKey>);

impl Layout {
    /// From each keycode with its symbols, without Shift and with it.
    ///
    /// A key goes by its digit if it has one, and otherwise by its Latin letter or sign. A key with
    /// neither, such as a Cyrillic one, takes the name of its place on an American keyboard, unless
    /// another key has that printed on it.
    pub fn new(keys: impl Iterator<Item = (u8, [Keysym; 2])> + Clone) -> Self {
        let mut names: BTreeMap<u8, PcKey> =
            keys.clone().filter_map(|(code, symbols)| Some((code, printed_on(symbols)?))).collect();
        for (code, [plain, _]) in keys {
            if names.contains_key(&code) || plain == Keysym::NoSymbol || plain.is_modifier_key() {
                continue;
            }
            let american =
                american_place(code).filter(|name| !names.values().any(|other| other == name));
            let own = plain.key_char().filter(|own| !own.is_control() && !own.is_whitespace());
            names.extend(american.or(own.map(PcKey::symbol)).map(|name| (code, name)));
        }
        Self(names)
    }

    pub fn key(&self, code: u8) -> Option<PcKey> {
        self.0.get(&code).copied()
    }

    /// The keys in the places of the handheld's, if each has a name of its own.
    pub fn block(&self) -> Block {
        let mut found = Vec::new();
        for key in PLACES.into_iter().filter_map(|code| self.key(code)) {
            if matches!(key, PcKey::Symbol(_)) && !found.contains(&key) {
                found.push(key);
            }
        }
        found.try_into().unwrap_or(QWERTY)
    }
}

fn american_place(code: u8) -> Option<PcKey> {
    let in_row = |(first, keys): (u8, &str)| keys.chars().nth(code.checked_sub(first)?.into());
    AMERICAN.into_iter().find_map(in_row).map(PcKey::Symbol)
}

fn printed_on([plain, shifted]: [Keysym; 2]) -> Option<PcKey> {
    // The numeric pad's digits are its keys' second symbols.
    let named =
        if shifted.is_keypad_key() { named(shifted).or(named(plain)) } else { named(plain) };
    let digit = shifted.key_char().filter(char::is_ascii_digit);
    let latin =
        plain.key_char().filter(|&own| own.is_ascii_graphic() || ('¡'..='ÿ').contains(&own));
    named.map(PcKey::Named).or(digit.or(latin).map(PcKey::symbol))
}

fn named(symbol: Keysym) -> Option<Code> {
    Some(match symbol {
        Keysym::space => Code::Space,
        Keysym::BackSpace => Code::Backspace,
        Keysym::Tab => Code::Tab,
        Keysym::Return => Code::Enter,
        Keysym::Escape => Code::Escape,
        Keysym::Insert => Code::Insert,
        Keysym::Delete => Code::Delete,
        Keysym::Home => Code::Home,
        Keysym::End => Code::End,
        Keysym::Page_Up => Code::PageUp,
        Keysym::Page_Down => Code::PageDown,
        Keysym::Left => Code::ArrowLeft,
        Keysym::Up => Code::ArrowUp,
        Keysym::Right => Code::ArrowRight,
        Keysym::Down => Code::ArrowDown,
        Keysym::KP_Enter => Code::NumpadEnter,
        Keysym::KP_Decimal | Keysym::KP_Separator | Keysym::KP_Delete => Code::NumpadDecimal,
        Keysym::KP_Multiply => Code::NumpadMultiply,
        Keysym::KP_Add => Code::NumpadAdd,
        Keysym::KP_Subtract => Code::NumpadSubtract,
        Keysym::KP_Divide => Code::NumpadDivide,
        _ if (Keysym::KP_0..=Keysym::KP_9).contains(&symbol) => {
            format!("Numpad{}", symbol.raw() - Keysym::KP_0.raw()).parse().ok()?
        }
        _ if (Keysym::F1..=Keysym::F12).contains(&symbol) => {
            format!("F{}", 1 + symbol.raw() - Keysym::F1.raw()).parse().ok()?
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_without_a_latin_letter_never_takes_the_name_of_one_that_has_it() {
        // On a bépo keyboard a dead accent is where an American one has Y, and Y is where it has X.
        let keys = [(29, Keysym::dead_circumflex), (53, Keysym::y), (24, Keysym::Cyrillic_shorti)];
        let layout = Layout::new(keys.into_iter().map(|(code, symbol)| (code, [symbol; 2])));
        assert_eq!(
            [29, 53, 24].map(|code| layout.key(code)),
            [None, Some(PcKey::Symbol('Y')), Some(PcKey::Symbol('Q'))]
        );
    }
}
