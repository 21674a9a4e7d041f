//! Where an event goes: to a command, the top page, or the game.
//!
//! What a key means can depend on something that is still being read, such as whether the shelf
//! has a game to continue. So input waits for such a read, unless the storage has stalled.

use fathom_machine::{Key, KeyCap};

use super::App;
use crate::event::Event;
use crate::games::Opened;
use crate::input::key_map;
use crate::keyboard::Command;
use crate::pages::{AnyPage, Question, Request};
use crate::play::Origin;
use crate::playback::Asked;

impl App {
    /// Acts on what has been done in the background, and then on any input that was waiting for it.
    pub(super) fn catch_up(&mut self) {
        if let Some(opened) = self.games.poll(&self.preferences, &mut self.notices) {
            self.take_up(opened);
        }
        if let Some((reason, opened)) = self.image_files.take() {
            self.take_image(reason, opened);
        }
        if let Some(request) = self.with_pages(|pages, context| pages.top_mut()?.poll(context)) {
            self.carry_out(request);
        }
        for trouble in self.storage.jobs().troubles() {
            self.notices.complain(&trouble);
        }
        let is_stalled = self.storage.jobs().is_stalled();
        if is_stalled && !self.was_storage_stalled {
            self.notices.notify("The disk is slow to answer. Saving and loading will catch up.");
        }
        self.was_storage_stalled = is_stalled;
        while (is_stalled || !self.is_reading())
            && let Some(event) = self.waiting_events.pop_front()
        {
            self.handle(event);
        }
    }

    pub(super) fn is_reading(&self) -> bool {
        self.games.is_loading()
            || self.image_files.is_reading()
            || self.pages.top().is_some_and(AnyPage::is_reading)
    }

    pub(super) fn take_up(&mut self, opened: Opened) {
        if matches!(opened, Opened::Alone { origin: Origin::Loaded, .. }) {
            self.notices.notify("Loaded. The game now counts as practice.");
        }
        let name = &self.preferences.settings().name;
        match self.games.take_up(opened, name, &mut self.playback, &mut self.notices) {
            Ok(()) => self.show_new_session(),
            Err(error) => self.notices.complain(&error),
        }
    }

    fn handle(&mut self, event: Event) {
        let frame = self.frame();
        match event {
            Event::Pad(event) => return self.handle_pad(event),
            Event::KeyDown(_) | Event::PointerDown(_) => self.use_the_pad(false),
            Event::FocusLost => self.let_go_of_the_pad(),
            _ => {}
        }
        self.handle_in_the_frame(event.map_position(|at| self.display.viewport.locate(frame, at)));
    }

    /// Any position is in the frame's points.
    pub(super) fn handle_in_the_frame(&mut self, event: Event) {
        self.playback.end_hold(event, &mut self.notices);
        match event {
            Event::Layout(block) => {
                self.preferences.set_block(block);
                if let Some(page) = self.pages.top_mut() {
                    page.invalidate();
                }
                return;
            }
            Event::SoundLost(words) => return self.notices.announce(words),
            Event::SoundBack => return self.notices.notify("The sound is back."),
            Event::PointerMove(at) => self.display.pointer = Some(at),
            Event::KeyDown(_) | Event::PointerUp(_) => self.display.pointer = None,
            _ => {}
        }

        if let Some(command) = self.command_in(event) {
            self.command_from(event, self.playback.meaning_of(command));
        } else if self.pages.is_empty() {
            if self.signal_with(event) {
                return;
            }
            self.playback.set_screen(self.screen());
            match self.playback.handle(event, &self.preferences, &mut self.notices) {
                Some(Asked::About(key)) => self.ask_about(key),
                Some(Asked::Review) => self.run_command(Command::Review),
                Some(Asked::LabelKeys) => self.run_command(Command::LabelKeys),
                Some(Asked::Coach(button)) => self.press_on_the_card(button),
                None => {}
            }
        } else if let Some(request) =
            self.with_pages(|pages, context| pages.top_mut()?.handle(event, context))
        {
            self.grant(request);
        }
    }

    fn command_in(&mut self, event: Event) -> Option<Command> {
        let is_taken = |key| self.pages.top().is_some_and(|page| page.takes(key));
        let keyboard = self.preferences.keyboard();
        let command = match event {
            Event::KeyDown(chord) if chord.control || chord.alt || !is_taken(chord.key) => {
                key_map::command(chord, keyboard)?
            }
            Event::KeyRepeat(key) if keyboard.control(key) == Some(Command::Step.into()) => {
                Command::Step
            }
            Event::PointerDown(at) => self.hint_at(at)?.0,
            _ => return None,
        };
        if command == Command::Shelf && self.pages.is_empty() && self.is_linked() {
            return Some(Command::Room);
        }
        (self.pages.is_empty() || command.works_on_pages()).then_some(command)
    }

    fn command_from(&mut self, event: Event, command: Command) {
        if self.context().allows(command).is_ok() {
            self.playback.begin_hold(command, event);
            let request = Request::Command(command);
            if request.ends_the_session() {
                return self.grant(request);
            }
        }
        self.run_command(command);
    }

    fn ask_about(&mut self, key: Key) {
        let cap = self.playback.session().and_then(|session| session.spec().overlay.cap(key));
        let Some(KeyCap { label, warning: Some(warning), .. }) = cap else { return };
        let question = Question::new(&format!("That key is {label}. Press it?"), warning);
        self.open(
            question
                .answer("No, go back", Request::Back)
                .answer("Yes, press it", Request::PressKey(key)),
        );
    }
}
