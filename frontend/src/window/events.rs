//! One ordered stream of events from minifb's callbacks and polling.

use std::sync::mpsc::{self, Receiver, Sender};

use fathom_machine::sheet::Point;
use minifb::{Key, MouseButton, MouseMode, Window};

use crate::paint::Painter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    KeyDown(Chord),
    /// Auto-repeat, which only menus want.
    KeyRepeat(Key),
    KeyUp(Key),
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
    pub key: Key,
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

/// Polling misses a tap that fits inside one frame. The callback does not.
struct KeyCallback(Sender<(Key, bool)>);

impl minifb::InputCallback for KeyCallback {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        self.0.send((key, is_down)).ok();
    }
}

pub(super) struct Listener {
    keys: Receiver<(Key, bool)>,
    down: Vec<Key>,
    /// `None` at first, so that a pointer that merely lies over the new window chooses nothing.
    pointer: Option<Point>,
    button_is_down: bool,
    has_focus: bool,
    events: Vec<Event>,
}

impl Listener {
    pub fn attach(window: &mut Window) -> Self {
        let (sender, keys) = mpsc::channel();
        window.set_input_callback(Box::new(KeyCallback(sender)));
        Self {
            keys,
            down: Vec::new(),
            pointer: None,
            button_is_down: false,
            has_focus: false,
            events: Vec::new(),
        }
    }

    /// Call after every update of the window.
    pub fn poll(&mut self, window: &Window) {
        while let Ok((key, is_down)) = self.keys.try_recv() {
            let event = self.key_event(key, is_down);
            self.events.push(event);
        }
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

    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn key_event(&mut self, key: Key, is_down: bool) -> Event {
        if !is_down {
            self.down.retain(|&held| held != key);
            return Event::KeyUp(key);
        }
        if self.down.contains(&key) {
            return Event::KeyRepeat(key);
        }
        self.down.push(key);
        let held = |pair: [Key; 2]| pair.iter().any(|key| self.down.contains(key));
        Event::KeyDown(Chord {
            key,
            shift: held([Key::LeftShift, Key::RightShift]),
            control: held([Key::LeftCtrl, Key::RightCtrl]),
            alt: held([Key::LeftAlt, Key::RightAlt]),
        })
    }
}
