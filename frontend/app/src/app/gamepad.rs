//! Gamepads, in a window and in a browser alike.
//!
//! In a game the cross and the face buttons press the handheld's keys. On a page the cross moves a
//! ring from control to control. The same ring can be brought out in a game, so that whatever a
//! pointer can press, a gamepad can too.

use fathom_machine::Input;
use fathom_machine::sheet::{Area, Point};

use super::App;
use crate::event::{Chord, Event, PadEvent};
use crate::keyboard::{Code, Command, Control, PadButton, PcKey, pad_keys};
use crate::pages::AnyPage;
use crate::pages::{ControlPlace, distance};

/// How far a stick leans before it counts as the cross, and how far back it comes before it stops.
const LEAN: f32 = 0.6;
const UPRIGHT: f32 = 0.4;
/// A stick at rest may be this far from the middle.
const SLACK: f32 = 0.08;
/// A held direction moves the ring again after this many ticks, and then at the second interval.
const FIRST_REPEAT: u64 = 24;
const REPEAT: u64 = 6;

#[derive(Default)]
pub(super) struct Gamepad {
    /// The buttons that are down, each with the event that its release is to give.
    held: Vec<(PadButton, Option<Event>)>,
    /// The way that the left and the right stick lean.
    leaning: [Option<PadButton>; 2],
    /// For how many ticks the last button has been held.
    held_for: u64,
    /// Where the left stick has put the knob, until the game has been told.
    knob: Option<u8>,
    /// The control of the game that has the ring, while that is out.
    ring: Option<ControlPlace>,
}

impl Gamepad {
    pub fn ring(&self) -> Option<Area> {
        self.ring.as_ref().map(|control| control.area)
    }

    pub fn is_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn put_the_ring_away(&mut self) {
        self.ring = None;
    }
}

impl App {
    pub(super) fn handle_pad(&mut self, event: PadEvent) {
        match event {
            PadEvent::Down(button) => self.pad_down(button),
            PadEvent::Up(button) => self.pad_up(button),
            PadEvent::Stick { is_left, lean } => self.lean(is_left, lean),
            PadEvent::Connected => {
                let menu =
                    self.settings().gamepad.button(Command::Menu).unwrap_or(PadButton::Start);
                self.notices
                    .notify(&format!("A gamepad is ready. Its {menu} button opens the menu."));
            }
            PadEvent::Disconnected => {
                self.let_go_of_the_pad();
                self.use_the_pad(false);
                self.notices.notify("A gamepad has been unplugged.");
            }
        }
    }

    pub(super) fn let_go_of_the_pad(&mut self) {
        self.gamepad.leaning = [None; 2];
        while let Some(&(button, _)) = self.gamepad.held.last() {
            self.pad_up(button);
        }
    }

    /// Hints name the buttons of whatever was used last.
    pub(super) fn use_the_pad(&mut self, is_in_use: bool) {
        if self.preferences.use_the_pad(is_in_use) {
            self.gamepad.ring = None;
            if let Some(page) = self.pages.top_mut() {
                page.invalidate();
            }
        }
    }

    /// Lets a tick pass.
    pub(super) fn follow_the_pad(&mut self) {
        self.gamepad.held_for += 1;
        let held_for = self.gamepad.held_for;
        let is_due = held_for >= FIRST_REPEAT && held_for.is_multiple_of(REPEAT);
        if let Some(&(button, None)) = self.gamepad.held.last().filter(|_| is_due)
            && let Some(direction) = button.direction()
        {
            self.move_the_ring(direction);
        }
        if let Some(last) = self.gamepad.ring.clone().filter(|_| self.pages.is_empty()) {
            self.gamepad.ring = self.nearest_control(&last);
        }
    }

    /// Tells the game where the stick has last put the knob. A paused game hears when it goes on.
    pub(super) fn turn_the_knob(&mut self) {
        if !self.playback.is_paused()
            && let Some(position) = self.gamepad.knob.take()
            && position != self.playback.shown().knob
        {
            self.playback.send(Input::Knob(position));
        }
    }

    /// In an image the left stick is the knob. Otherwise either stick is a second cross.
    fn lean(&mut self, is_left: bool, (across, down): Point) {
        let has_a_knob = self.session_in_view().is_some_and(|on| on.spec().overlay.uses_knob);
        let stick = usize::from(!is_left);
        let reach = if self.gamepad.leaning[stick].is_some() { UPRIGHT } else { LEAN };
        let mut way = match (across.abs() > down.abs(), across + down > 0.0) {
            _ if across.abs().max(down.abs()) < reach => None,
            (true, true) => Some(PadButton::Right),
            (true, false) => Some(PadButton::Left),
            (false, true) => Some(PadButton::Down),
            (false, false) => Some(PadButton::Up),
        };
        if is_left && has_a_knob && self.gamepad.ring.is_none() {
            way = None;
            let turn = if across.abs() < SLACK { 0.0 } else { across };
            self.gamepad.knob = Some((128.0 + 128.0 * turn) as u8);
        }
        let before = std::mem::replace(&mut self.gamepad.leaning[stick], way);
        if before != way {
            if let Some(button) = before {
                self.pad_up(button);
            }
            if let Some(button) = way {
                self.pad_down(button);
            }
        }
    }

    fn pad_down(&mut self, button: PadButton) {
        self.pad_up(button);
        self.use_the_pad(true);
        let release = if self.pages.is_empty() {
            self.press_in_the_game(button)
        } else {
            self.press_on_a_page(button)
        };
        self.gamepad.held.push((button, release));
        self.gamepad.held_for = 0;
    }

    fn pad_up(&mut self, button: PadButton) {
        let lifted = self.gamepad.held.extract_if(.., |held| held.0 == button).last();
        if let Some((_, Some(release))) = lifted {
            self.handle_in_the_frame(release);
        }
    }

    /// Each of these returns the event that is to follow when the button comes up.
    fn press_on_a_page(&mut self, button: PadButton) -> Option<Event> {
        if self.pages.top().is_some_and(AnyPage::awaits_a_button) {
            self.handle_in_the_frame(Event::Pad(PadEvent::Down(button)));
            // A cross that has been refused must not go on to move the ring.
            return Some(Event::Pad(PadEvent::Up(button)));
        }
        match self.settings().gamepad.command(button) {
            None => self.move_the_ring(button.direction()?),
            Some(Command::Press) => {
                let request =
                    self.with_pages(|pages, context| pages.top_mut()?.press_ring(context))?;
                self.grant(request);
            }
            Some(Command::GoBack) => return Some(self.press_pc_key(PcKey::Named(Code::Escape))),
            Some(command) if command.works_on_pages() => self.run_command(command),
            Some(_) => {}
        }
        None
    }

    fn press_in_the_game(&mut self, button: PadButton) -> Option<Event> {
        let bindings = self.settings().gamepad;
        let command = bindings.command(button);
        match (command, self.gamepad.ring()) {
            (Some(Command::Ring | Command::GoBack), Some(_)) => self.gamepad.ring = None,
            (Some(Command::Ring), None) => self.bring_out_the_ring(),
            (None, Some(_)) => self.move_the_ring(button.direction()?),
            (Some(Command::Press), Some(area)) => {
                self.handle_in_the_frame(Event::PointerDown(area.centre()));
                return Some(Event::PointerUp(area.centre()));
            }
            (Some(command), _) if command.has_a_key() => {
                return Some(
                    self.press_pc_key(self.preferences.keyboard().key_for(command.into())),
                );
            }
            _ => {
                let shift = bindings.button(Command::Shift);
                let is_shifted = self.gamepad.held.iter().any(|held| Some(held.0) == shift);
                let has_answered = self.playback.coach().has_answered();
                let overlay = &self.playback.session()?.spec().overlay;
                let key =
                    pad_keys::key(button, is_shifted, bindings, overlay).filter(|_| !has_answered);
                // Enter presses the key that is lit, and these arrows turn a knob.
                let otherwise = match button {
                    _ if command == Some(Command::Press) => Some(Code::Enter),
                    PadButton::Left => Some(Code::ArrowLeft),
                    PadButton::Right => Some(Code::ArrowRight),
                    _ => None,
                };
                let bound = key.map(|key| self.preferences.keyboard().key_for(Control::Key(key)));
                return Some(self.press_pc_key(bound.or(otherwise.map(PcKey::Named))?));
            }
        }
        None
    }

    fn press_pc_key(&mut self, key: PcKey) -> Event {
        self.handle_in_the_frame(Event::KeyDown(Chord {
            key,
            shift: false,
            control: false,
            alt: false,
        }));
        Event::KeyUp(key)
    }

    /// It starts on the table's first button, or with no table on the handheld's first key.
    fn bring_out_the_ring(&mut self) {
        let controls = self.controls_of_the_game();
        let buttons = controls.iter().filter(|one| one.region.is_some() && !one.is_on_a_board);
        let highest = buttons.min_by(|a, b| a.area.y.total_cmp(&b.area.y));
        self.put_the_ring_on(highest.or(controls.first()).cloned());
    }

    fn move_the_ring(&mut self, direction: (isize, isize)) {
        let is_on_a_page = self.with_pages(|pages, context| {
            pages.top_mut().map(|page| page.move_ring(direction, context)).is_some()
        });
        let Some(from) = self.gamepad.ring().filter(|_| !is_on_a_page) else { return };
        let ahead = self.controls_of_the_game().into_iter();
        let ahead = ahead.filter_map(|to| Some((distance(from, to.area, direction)?, to)));
        self.put_the_ring_on(ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|nearest| nearest.1));
    }

    /// Scrolls a control into view, and points at it so that the table says what it would do.
    fn put_the_ring_on(&mut self, control: Option<ControlPlace>) {
        let Some(mut control) = control else { return };
        let ControlPlace { area, window, .. } = control;
        let across = (area.x - window.x).min(0.0) + (area.right() - window.right()).max(0.0);
        let down = (area.y - window.y).min(0.0) + (area.bottom() - window.bottom()).max(0.0);
        self.handle_in_the_frame(Event::Scroll { at: window.centre(), by: (across, down) });
        control.area = area.shifted(-across, -down);
        self.handle_in_the_frame(Event::PointerMove(control.area.centre()));
        self.gamepad.ring = Some(control);
    }

    /// The same control on the table as it is now, or else the nearest to where it was.
    fn nearest_control(&self, last: &ControlPlace) -> Option<ControlPlace> {
        let (x, y) = last.area.centre();
        let remoteness = |control: &ControlPlace| {
            let (own_x, own_y) = control.area.centre();
            let is_other = control.label != last.label || control.region != last.region;
            (is_other, (own_x - x).hypot(own_y - y) as u32)
        };
        self.controls_of_the_game().into_iter().min_by_key(remoteness)
    }
}
