//! One ordered stream of events from minifb's callbacks and polling. Positions are in pixels.

use std::sync::mpsc::{self, Receiver, Sender};

use fathom_machine::sheet::Point;
use minifb::{Key, MouseButton, MouseMode, Window};

use fathom_app::keyboard::{Code, PcKey};
use fathom_app::{Chord, Event};

/// What minifb reports for one notch of a wheel.
const NOTCH: f32 = if cfg!(windows) { 12.0 } else { 1.0 };

/// Adds up a trackpad's small steps.
#[derive(Default)]
struct Wheel {
    /// The part of a notch that has not been reported.
    turned: f32,
}

impl Wheel {
    /// The whole notches that a turn completes. A turn the other way starts afresh.
    fn turn(&mut self, notches: f32) -> Option<Event> {
        if self.turned * notches < 0.0 {
            self.turned = 0.0;
        }
        self.turned += notches;
        let whole = self.turned as i32;
        self.turned = self.turned.fract();
        (whole != 0).then_some(Event::Wheel(whole))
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

pub(super) struct EventSource {
    reports: Receiver<Report>,
    down: Vec<Key>,
    /// `None` at first, so that a pointer that merely lies over the new window chooses nothing.
    pointer: Option<Point>,
    button_is_down: bool,
    has_focus: bool,
    wheel: Wheel,
    pub events: Vec<Event>,
}

impl EventSource {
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
            wheel: Wheel::default(),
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
        if let Some((_, turn)) = window.get_scroll_wheel() {
            self.events.extend(self.wheel.turn(turn / NOTCH));
        }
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

    #[test]
    fn small_steps_add_up_to_notches_and_a_fast_wheel_loses_none() {
        let mut wheel = Wheel::default();
        let stroke: Vec<Event> = (0..20).filter_map(|_| wheel.turn(0.125)).collect();
        assert_eq!(stroke, [Event::Wheel(1); 2]);
        assert_eq!(wheel.turn(-0.75), None);
        assert_eq!(wheel.turn(-3.0), Some(Event::Wheel(-3)));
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
