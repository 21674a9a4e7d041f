//! What happens each tick: play, forwards or backwards, and its sound and recordings.

use fathom_machine::{Sound, Ticks};
use fathom_tools::Error;

use super::App;
use crate::keyboard::Command;
use crate::play::{Commands, Game, Origin};
use crate::sound::{News, Speaker};
use crate::window::events::Event;
use crate::window::session::Session;

/// A tape is saved this often, so that a crash loses little of it.
const TAPE_INTERVAL: Ticks = Ticks::seconds(2);
const FAST: usize = 8;

impl App {
    /// With the table hidden, nothing else would give the result in words.
    fn notice_ending(&mut self) {
        let has_ended = self.shown.is_over && self.shown.is_ready;
        if self.ending.tick(has_ended, self.pages.is_empty()) && !self.shows_table {
            let review = self.keyboard().name_of(Command::Review);
            self.notify(&format!("{} {review} reviews it.", self.shown.sheet.prompt));
        }
    }

    pub fn tick(&mut self) {
        self.clock.0 += 1;
        self.hear_disk();
        self.notices.front_mut().into_iter().for_each(|(_, left)| *left = *left - Ticks(1));
        self.notices.retain(|(_, left)| left.0 > 0);
        if self.pages.last_mut().is_some_and(|page| page.tick()) {
            self.page_changes += 1;
        }
        if let Some(wish) = self.pages.last_mut().and_then(|page| page.wish()) {
            self.carry_out(wish, 1.0);
        }
        let sound = self.tick_game();
        if let Some(Session::Playing(game, _)) = &mut self.session
            && self.hold.is_none()
            && (self.is_paused || !self.pages.is_empty())
        {
            game.rest();
        }
        self.notice_ending();
        self.follow_link();
        self.tell_of_forfeit();
        if !self.is_muted && self.settings.volume > 0 {
            let speaker = self.speaker.get_or_insert_with(Speaker::open);
            match speaker.play(&sound, self.settings.volume) {
                Some(News::Lost(words)) => self.announce(words),
                Some(News::Back) => self.notify("The sound is back."),
                None => {}
            }
        }
        self.tick_recordings();
    }

    fn tick_recordings(&mut self) {
        if self.studio.tick() {
            let scene = self.scene();
            self.studio.shoot(scene);
        }
        match self.studio.finished() {
            Some(Ok(path)) => self.announce(&format!("Saved {}", path.display())),
            Some(Err(error)) => self.complain(&error),
            None => {}
        }
        if self.clock.0 % TAPE_INTERVAL.0 == 1 {
            self.save_tape(false);
        }
    }

    fn tick_game(&mut self) -> Sound {
        let Some(session) =
            self.session.as_ref().filter(|session| self.pages.is_empty() || session.is_linked())
        else {
            return Sound::Silence;
        };
        let before = session.now();
        let ticks = match &self.hold {
            Some(hold) if hold.is_travelling() => usize::from(self.go_on_travelling()),
            Some(_) => FAST,
            None => usize::from(!self.is_paused),
        };
        for _ in 0..ticks {
            self.run_once();
        }
        let Some(session) = &self.session else { return Sound::Silence };
        self.shown = session.outputs();
        self.comfort.soften(
            &mut self.shown,
            self.settings.lcd_fade,
            self.settings.reduced_flashing,
        );
        if session.now() != before {
            self.recent.note(&self.shown, session.now());
        }
        if session.now() == before + Ticks(1) { self.shown.sound.clone() } else { Sound::Silence }
    }

    /// Pauses, or if it is paused runs one tick.
    pub(super) fn step(&mut self) {
        self.pass_to_game(Event::FocusLost);
        if std::mem::replace(&mut self.is_paused, true) {
            self.run_once();
        }
    }

    fn run_once(&mut self) {
        let Some(session) = &mut self.session else { return };
        if let Some(turn) = self.hands.turn_knob(self.shown.knob) {
            session.input(turn);
        }
        match session.tick() {
            Ok(true) => {}
            Ok(false) => {
                self.take_over_from_tape();
                self.notify("The tape has ended. The keys are yours.");
            }
            Err(error) => self.fail(error),
        }
    }

    fn fail(&mut self, error: Error) {
        if self.session.as_ref().is_some_and(Session::is_linked) {
            self.leave_link();
            return self.complain(&Error::failed(format!("The link has ended: {error}")));
        }
        self.is_paused = !matches!(self.session, Some(Session::Watching(_)));
        self.take_over_from_tape();
        self.show_trouble(&error);
        (self.failure, self.hold) = (Some(error), None);
    }

    fn take_over_from_tape(&mut self) {
        if let Some(Session::Watching(tape)) = &self.session {
            let handset = tape.harness().handset();
            let mut machine = tape.machine().clone();
            Commands::default().fill_in(&mut machine);
            let mut game = Game::new(machine, Origin::Loaded, &self.home, None);
            game.release_keys(handset);
            (self.session, self.hold) = (Some(Session::Playing(Box::new(game), handset)), None);
        }
    }
}
