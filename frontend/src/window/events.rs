//! One ordered stream of events from minifb's callbacks and polling. Positions are in pixels.

use std::sync::mpsc::{self, Receiver, Sender};

use fathom_machine::sheet::{Area, Point};
use minifb::{Key, MouseButton, MouseMode, Window};

use fathom_app::Event;

use super::keys::Keys;
use super::system;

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

/// minifb follows the pointer all over the desktop, which would keep an idle window awake.
#[derive(Default)]
struct PointerFilter {
    is_down: bool,
    was_outside: bool,
}

impl PointerFilter {
    /// Outside the window, only a drag and the move that leaves it are passed on.
    fn passes(&mut self, event: &Event, window: Area) -> bool {
        match *event {
            Event::PointerDown(_) => self.is_down = true,
            Event::PointerUp(_) | Event::FocusLost => self.is_down = false,
            Event::PointerMove(at) => {
                let is_outside = !window.contains(at);
                let was_outside = std::mem::replace(&mut self.was_outside, is_outside);
                return self.is_down || !(is_outside && was_outside);
            }
            _ => {}
        }
        true
    }
}

/// A key or a character from minifb, with the state of Alt at that moment.
enum Report {
    Key { key: Key, is_down: bool, is_alt_down: bool },
    Character { code: u32, is_alt_down: bool },
}

/// Polling misses a tap that fits inside one frame. The callback does not.
struct KeyCallback {
    reports: Sender<Report>,
    reports_keys: bool,
}

impl minifb::InputCallback for KeyCallback {
    fn add_char(&mut self, code: u32) {
        self.reports.send(Report::Character { code, is_alt_down: system::is_alt_down() }).ok();
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        if self.reports_keys {
            self.reports
                .send(Report::Key { key, is_down, is_alt_down: system::is_alt_down() })
                .ok();
        }
    }
}

pub(super) struct EventSource {
    reports: Receiver<Report>,
    keys: Keys,
    /// `None` at first, so that a pointer that merely lies over the new window chooses nothing.
    pointer: Option<Point>,
    button_is_down: bool,
    has_focus: bool,
    /// True once the window has had the focus and lost it. Some desktops never give it.
    pub has_lost_focus: bool,
    wheel: Wheel,
    filter: PointerFilter,
    pub events: Vec<Event>,
}

impl EventSource {
    /// Without `reports_keys`, something else has to say when keys go down and up.
    pub fn attach(window: &mut Window, reports_keys: bool) -> Self {
        let (sender, reports) = mpsc::channel();
        window.set_input_callback(Box::new(KeyCallback { reports: sender, reports_keys }));
        Self {
            reports,
            keys: Keys::new(cfg!(target_os = "macos")),
            pointer: None,
            button_is_down: false,
            has_focus: false,
            has_lost_focus: false,
            wheel: Wheel::default(),
            filter: PointerFilter::default(),
            events: Vec::new(),
        }
    }

    pub fn is_enter_down(&self) -> bool {
        self.keys.holds([Key::Enter, Key::NumPadEnter])
    }

    pub fn poll_keys(&mut self) {
        while let Ok(report) = self.reports.try_recv() {
            let event = match report {
                Report::Key { key, is_down, is_alt_down } => {
                    self.keys.key(key, is_down, is_alt_down)
                }
                Report::Character { code, is_alt_down } => self.keys.character(code, is_alt_down),
            };
            self.events.extend(event);
        }
    }

    /// Takes the events that have been gathered.
    pub fn take(&mut self, window: &Window) -> Vec<Event> {
        let (width, height) = window.get_size();
        let area = Area::new(0.0, 0.0, width as f32, height as f32);
        self.events.drain(..).filter(|event| self.filter.passes(event, area)).collect()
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
        let had_focus = std::mem::replace(&mut self.has_focus, system::has_focus(window));
        self.has_lost_focus = !self.has_focus && (had_focus || self.has_lost_focus);
        if had_focus && !self.has_focus {
            self.keys.lose_focus();
            self.events.push(Event::FocusLost);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pointer_outside_the_window_is_followed_only_in_a_drag() {
        let mut filter = PointerFilter::default();
        let mut passes = |event| filter.passes(&event, Area::new(0.0, 0.0, 100.0, 100.0));
        assert!(passes(Event::PointerMove((150.0, 50.0))));
        assert!(!passes(Event::PointerMove((160.0, 50.0))));
        assert!(passes(Event::PointerMove((50.0, 50.0))));
        assert!(passes(Event::PointerDown((50.0, 50.0))));
        assert!(passes(Event::PointerMove((150.0, 50.0))));
        assert!(passes(Event::PointerMove((160.0, 50.0))));
        assert!(passes(Event::PointerUp((160.0, 50.0))));
        assert!(!passes(Event::PointerMove((170.0, 50.0))));
    }

    #[test]
    fn small_steps_add_up_to_notches_and_a_fast_wheel_loses_none() {
        let mut wheel = Wheel::default();
        let stroke: Vec<Event> = (0..20).filter_map(|_| wheel.turn(0.125)).collect();
        assert_eq!(stroke, [Event::Wheel(1); 2]);
        assert_eq!(wheel.turn(-0.75), None);
        assert_eq!(wheel.turn(-3.0), Some(Event::Wheel(-3)));
    }
}
