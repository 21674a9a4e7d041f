//! One ordered stream of events from minifb's callbacks and polling.

use std::sync::mpsc::{self, Receiver, Sender};

use fathom_machine::sheet::Point;
use minifb::{Key, MouseButton, MouseMode, Window};

use crate::keyboard::{Block, PcKey};
use crate::paint::Painter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    KeyDown(Chord),
    /// Auto-repeat, which only menus want.
    KeyRepeat(PcKey),
    KeyUp(PcKey),
    /// A character for a line of text, as the layout makes it.
    Typed(char),
    /// The keyboard's layout has these keys in the places of the handheld's.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only X11 says"))]
    Layout(Block),
    PointerMove(Point),
    PointerDown(Point),
    PointerUp(Point),
    /// Away from the user is positive.
    Wheel(f32),
    FocusLost,
}

/// A key with the modifiers held when it went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Chord {
    pub key: PcKey,
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

impl Event {
    /// With its position changed from pixels to points.
    pub fn located(self, painter: &Painter) -> Self {
        match self {
            Self::PointerMove(at) => Self::PointerMove(painter.locate(at)),
            Self::PointerDown(at) => Self::PointerDown(painter.locate(at)),
            Self::PointerUp(at) => Self::PointerUp(painter.locate(at)),
            other => other,
        }
    }
}

enum Report {
    Key(Key, bool),
    Character(char),
}

/// Polling misses a tap that fits inside one frame. The callback does not.
struct KeyCallback {
    reports: Sender<Report>,
    reports_keys: bool,
}

impl minifb::InputCallback for KeyCallback {
    fn add_char(&mut self, character: u32) {
        let printable = char::from_u32(character).filter(|character| !character.is_control());
        printable.map(|character| self.reports.send(Report::Character(character)));
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        self.reports_keys.then(|| self.reports.send(Report::Key(key, is_down)));
    }
}

pub(super) struct Listener {
    reports: Receiver<Report>,
    down: Vec<Key>,
    /// `None` at first, so that a pointer that merely lies over the new window chooses nothing.
    pointer: Option<Point>,
    button_is_down: bool,
    has_focus: bool,
    pub events: Vec<Event>,
}

impl Listener {
    /// Without `reports_keys`, something else has to say when keys go down and up.
    pub fn attach(window: &mut Window, reports_keys: bool) -> Self {
        let (sender, reports) = mpsc::channel();
        window.set_input_callback(Box::new(KeyCallback { reports: sender, reports_keys }));
        Self {
            reports,
            down: Vec::new(),
            pointer: None,
            button_is_down: false,
            has_focus: false,
            events: Vec::new(),
        }
    }

    pub fn poll_keys(&mut self) {
        while let Ok(report) = self.reports.try_recv() {
            let event = match report {
                Report::Key(key, is_down) => self.key_event(key, is_down),
                Report::Character(character) => Some(Event::Typed(character)),
            };
            self.events.extend(event);
        }
    }

    /// Call after every update of the window.
    pub fn poll(&mut self, window: &Window) {
        self.poll_keys();
        let at =
            window.get_unscaled_mouse_pos(MouseMode::Pass).or(self.pointer).unwrap_or((-1.0, -1.0));
        if self.pointer.replace(at).is_some_and(|before| before != at) {
            self.events.push(Event::PointerMove(at));
        }
        let is_down = window.get_mouse_down(MouseButton::Left);
        if std::mem::replace(&mut self.button_is_down, is_down) != is_down {
            self.events.push(if is_down { Event::PointerDown(at) } else { Event::PointerUp(at) });
        }
        self.events.extend(
            window
                .get_scroll_wheel()
                .filter(|(_, turn)| turn.abs() > 0.0)
                .map(|(_, turn)| Event::Wheel(turn.signum())),
        );
        // A key released elsewhere is never reported.
        if std::mem::replace(&mut self.has_focus, window.is_active()) && !self.has_focus {
            self.down.clear();
            self.events.push(Event::FocusLost);
        }
    }

    fn key_event(&mut self, key: Key, is_down: bool) -> Option<Event> {
        let was_down = self.down.extract_if(.., |held| *held == key).count() > 0;
        self.down.extend(is_down.then_some(key));
        let held = |pair: [Key; 2]| pair.iter().any(|key| self.down.contains(key));
        Some(match (printed_on(key)?, is_down, was_down) {
            (key, false, _) => Event::KeyUp(key),
            (key, true, true) => Event::KeyRepeat(key),
            (key, true, false) => Event::KeyDown(Chord {
                key,
                shift: held([Key::LeftShift, Key::RightShift]),
                control: held([Key::LeftCtrl, Key::RightCtrl]),
                alt: held([Key::LeftAlt, Key::RightAlt]),
            }),
        })
    }
}

/// `None` for the modifiers and the locks.
fn printed_on(key: Key) -> Option<PcKey> {
    let name = format!("{key:?}").replace("NumPad", "Pad").replace("Key", "").replace("Page", "Pg");
    #[rustfmt::skip]
    let words = [
        ("Escape", "Esc"), ("PgDown", "PgDn"), ("Apostrophe", "'"), ("Backquote", "`"), ("Backslash", "\\"),
        ("Comma", ","), ("Equal", "="), ("LeftBracket", "["), ("RightBracket", "]"), ("Minus", "-"),
        ("Period", "."), ("Dot", "."), ("Semicolon", ";"), ("Slash", "/"), ("Asterisk", "*"), ("Plus", "+"),
    ];
    words.into_iter().fold(name, |name, (word, sign)| name.replace(word, sign)).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minifbs_keys_get_the_names_that_are_printed_on_them() {
        let keys = [
            Key::Key1,
            Key::Q,
            Key::NumPadDot,
            Key::PageDown,
            Key::Backslash,
            Key::Escape,
            Key::LeftShift,
        ];
        let names = keys.map(|key| printed_on(key).map(|key| key.to_string()).unwrap_or_default());
        assert_eq!(names, ["1", "Q", "Pad.", "PgDn", "\\", "Esc", ""]);
    }
}
