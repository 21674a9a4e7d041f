//! Keys as the X server reports them. minifb knows only those of an American keyboard, and so
//! drops the whole top row of a French one.

use anyhow::Result;
use x11rb::connection::Connection;
use x11rb::protocol::xkb::{ConnectionExt as _, ID, PerClientFlag};
use x11rb::protocol::xproto::{ConnectionExt as _, KeyButMask, KeyPressEvent};
use x11rb::rust_connection::RustConnection;

use super::events::{Chord, Event};
use crate::keyboard::{Block, PcKey, QWERTY};

/// The keycodes in the places of the handheld's keys.
const PLACES: [u8; 14] = [10, 11, 12, 24, 25, 26, 38, 39, 40, 52, 53, 54, 13, 14];
/// The first keycode of each row of an American keyboard, and its keys.
const AMERICAN: [(u8, &str); 4] =
    [(10, "1234567890-="), (24, "QWERTYUIOP[]"), (38, "ASDFGHJKL;'`"), (52, "ZXCVBNM,./")];

#[derive(Default)]
pub(super) struct Keys {
    /// By keycode.
    printed: Vec<Option<PcKey>>,
    block: Option<Block>,
    down: Vec<(u8, PcKey)>,
}

impl Keys {
    pub fn new(server: &RustConnection) -> Result<Self> {
        // Otherwise auto-repeat cannot be told from quick taps.
        let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, 0_u32.into());
        server.xkb_use_extension(1, 0)?.reply()?;
        server
            .xkb_per_client_flags(ID::USE_CORE_KBD.into(), flag, flag, none, none, none)?
            .reply()?;
        Ok(Self::default())
    }

    /// Asks for the layout, which can change at any time, and says if it has.
    pub fn look(&mut self, server: &RustConnection) -> Option<Event> {
        let (first, last) = (server.setup().min_keycode, server.setup().max_keycode);
        let mapping = server.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
        let keys = mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1));
        self.printed = vec![None; first.into()];
        self.printed
            .extend((first..=last).zip(keys).map(|(code, keysyms)| printed_on(code, keysyms)));
        let is_symbol = |key: &PcKey| matches!(key, PcKey::Symbol(_));
        let found: Vec<PcKey> =
            PLACES.iter().filter_map(|&code| self.key(code).filter(is_symbol)).collect();
        let block = found.try_into().unwrap_or(QWERTY);
        (self.block.replace(block) != Some(block)).then_some(Event::Layout(block))
    }

    pub fn press(&mut self, press: &KeyPressEvent) -> Option<Event> {
        if let Some(&(_, key)) = self.down.iter().find(|(code, _)| *code == press.detail) {
            return Some(Event::KeyRepeat(key));
        }
        let key = self.key(press.detail)?;
        self.down.push((press.detail, key));
        let [shift, control, alt] = [KeyButMask::SHIFT, KeyButMask::CONTROL, KeyButMask::MOD1]
            .map(|mask| press.state.contains(mask));
        Some(Event::KeyDown(Chord { key, shift, control, alt }))
    }

    pub fn release(&mut self, code: u8) -> Option<Event> {
        self.down.extract_if(.., |(held, _)| *held == code).last().map(|(_, key)| Event::KeyUp(key))
    }

    /// A key released elsewhere is never reported.
    pub fn lose_focus(&mut self) {
        self.down.clear();
    }

    fn key(&self, code: u8) -> Option<PcKey> {
        *self.printed.get(usize::from(code))?
    }
}

/// A key goes by its digit if it has one, and by its American place if it has no Latin letter.
fn printed_on(code: u8, keysyms: &[u32]) -> Option<PcKey> {
    let name = match *keysyms {
        [_, digit @ 0x30..=0x39, ..] => return char::from_u32(digit).map(PcKey::Symbol),
        [latin @ (0x21..=0x7e | 0xa1..=0xff), ..] => {
            return char::from_u32(latin).map(PcKey::symbol);
        }
        [_, pad @ 0xffb0..=0xffb9, ..] | [pad @ 0xffb0..=0xffb9, ..] => {
            format!("Pad{}", pad - 0xffb0)
        }
        [function @ 0xffbe..=0xffc9, ..] => format!("F{}", function - 0xffbd),
        [keysym @ (0x20 | 0xff00..=0xffff), ..] => {
            NAMED.iter().find(|named| named.0 == keysym)?.1.into()
        }
        [0, ..] | [] => return None,
        _ => {
            let in_row =
                |(first, keys): (u8, &str)| keys.chars().nth(code.checked_sub(first)?.into());
            return AMERICAN.into_iter().find_map(in_row).map(PcKey::Symbol);
        }
    };
    name.parse().ok()
}

#[rustfmt::skip]
const NAMED: [(u32, &str); 22] = [
    (0x20, "Space"), (0xff08, "Backspace"), (0xff09, "Tab"), (0xff0d, "Enter"), (0xff1b, "Esc"),
    (0xff50, "Home"), (0xff51, "Left"), (0xff52, "Up"), (0xff53, "Right"), (0xff54, "Down"),
    (0xff55, "PgUp"), (0xff56, "PgDn"), (0xff57, "End"), (0xff63, "Insert"), (0xffff, "Delete"),
    (0xff8d, "PadEnter"), (0xff9f, "Pad."), (0xffae, "Pad."), (0xffaa, "Pad*"), (0xffab, "Pad+"),
    (0xffad, "Pad-"), (0xffaf, "Pad/"),
];
