//! Keys as the X server reports them. minifb knows only those of an American keyboard, and so
//! drops the whole top row of a French one.

use anyhow::Result;
use x11rb::protocol::xkb::{
    ConnectionExt as _, EventType, ID, KeySymMap, MapPart, PerClientFlag, SelectEventsAux,
    SelectEventsAuxStateNotify, StatePart,
};
use x11rb::protocol::xproto::{KeyButMask, KeyPressEvent};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::layout::Layout;
use fathom_app::keyboard::{Block, PcKey};
use fathom_app::{Chord, Event};

/// Where a key event holds the number of its keyboard group, which has two bits.
const GROUP_SHIFT: u16 = 13;

#[derive(Default)]
pub(super) struct Keys {
    layout: Layout,
    /// As it was last reported.
    block: Option<Block>,
    down: Vec<(u8, PcKey)>,
}

impl Keys {
    pub fn new(server: &RustConnection) -> Result<Self> {
        let keyboard = ID::USE_CORE_KBD.into();
        server.xkb_use_extension(1, 0)?.reply()?;
        // Otherwise auto-repeat cannot be told from quick taps.
        let flag = PerClientFlag::DETECTABLE_AUTO_REPEAT;
        let none = 0_u32.into();
        server.xkb_per_client_flags(keyboard, flag, flag, none, none, none)?.reply()?;
        let group = StatePart::GROUP_STATE;
        let details = SelectEventsAux::new()
            .state_notify(SelectEventsAuxStateNotify { affect_state: group, state_details: group });
        let changes = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
        let symbols = MapPart::KEY_SYMS;
        server.xkb_select_events(keyboard, 0_u16.into(), changes, symbols, symbols, &details)?;
        Ok(Self::default())
    }

    pub fn has_looked(&self) -> bool {
        self.block.is_some()
    }

    /// Asks for the layout, which can change at any time, and says if it has. A keyboard can have
    /// four, called groups. A key press says which it was made in.
    pub fn look(
        &mut self,
        server: &RustConnection,
        press: Option<&KeyPressEvent>,
    ) -> Option<Event> {
        let group = match press {
            Some(press) => (u16::from(press.state) >> GROUP_SHIFT & 3) as u8,
            None => server.xkb_get_state(ID::USE_CORE_KBD.into()).ok()?.reply().ok()?.group.into(),
        };
        let (first_code, keys) = symbols(server)?;
        self.layout =
            Layout::new((first_code..=u8::MAX).zip(keys.iter().map(|key| levels(key, group))));
        let block = self.layout.block();
        (self.block.replace(block) != Some(block)).then_some(Event::Layout(block))
    }

    pub fn press(&mut self, press: &KeyPressEvent) -> Option<Event> {
        if let Some(&(_, key)) = self.down.iter().find(|(code, _)| *code == press.detail) {
            return Some(Event::KeyRepeat(key));
        }
        let key = self.layout.key(press.detail)?;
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
}

/// The first keycode, and the symbols of each key from there on.
fn symbols(server: &RustConnection) -> Option<(u8, Vec<KeySymMap>)> {
    // The numbers are for asking about only some keys.
    let keyboard = ID::USE_CORE_KBD.into();
    let none = 0_u16;
    #[rustfmt::skip]
    let asked = server.xkb_get_map(
        keyboard, MapPart::KEY_SYMS, none.into(), 0, 0, 0, 0, 0, 0, 0, 0, none.into(), 0, 0, 0, 0, 0, 0,
    );
    let reply = asked.ok()?.reply().ok()?;
    Some((reply.first_key_sym, reply.map.syms_rtrn?))
}

/// A key's symbols in a group, without Shift and with it. A key with fewer groups repeats them.
fn levels(key: &KeySymMap, group: u8) -> [Keysym; 2] {
    let groups = (key.group_info & 0x0f).max(1);
    let in_group = key.syms.chunks(usize::from(key.width).max(1)).nth(usize::from(group % groups));
    [0, 1].map(|level| {
        Keysym::new(in_group.and_then(|symbols| symbols.get(level).copied()).unwrap_or(0))
    })
}
