//! Lessons, hints, the day's challenge, and the buttons on a coach's card.

use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Machine, Player};

use super::App;
use crate::coach::CoachButton;
use crate::line_up;
use crate::pages::{LearnPage, Request};
use crate::play::Origin;

impl App {
    pub(super) fn start_lesson(
        &mut self,
        spec: &Arc<CartridgeSpec>,
        number: usize,
        is_a_retry: bool,
    ) {
        match self.games.start_lesson(
            spec,
            number,
            is_a_retry,
            &mut self.playback,
            &mut self.notices,
        ) {
            Ok(()) => self.show_coached_session(),
            Err(error) => self.notices.complain(&error),
        }
    }

    pub(super) fn start_challenge(&mut self, spec: &Arc<CartridgeSpec>, is_practice: bool) {
        self.games.start_challenge(spec, is_practice, &mut self.playback, &mut self.notices);
        self.show_new_session();
    }

    /// Plays on, as practice, from a position of a review.
    pub(super) fn try_again(&mut self, machine: &Machine) {
        self.games.play_on(machine, Origin::Loaded, &mut self.playback, &mut self.notices);
        self.show_new_session();
        self.notices.notify("Play on from here. It counts as practice.");
    }

    /// A lesson's words are on the table, so that is turned up.
    fn show_coached_session(&mut self) {
        self.show_new_session();
        self.display.shows_table = true;
    }

    /// A second press puts the hint away.
    pub(super) fn toggle_hint(&mut self) {
        if self.playback.coach().close_hint() {
            return;
        }
        if self.playback.ask_for_a_hint() {
            self.playback.set_paused(false);
            self.display.shows_table = true;
        }
    }

    pub(super) fn share(&mut self, line: &str) {
        if self.storage.platform().copy(line) {
            self.notices.notify("Copied");
        } else {
            self.capture.hand_over("fathom-challenge", "txt", format!("{line}\n"));
        }
    }

    pub(super) fn press_on_the_card(&mut self, button: CoachButton) {
        let Some(machine) = self.playback.game().map(|game| game.machine().clone()) else { return };
        let spec = Arc::clone(machine.spec());
        let coach = self.playback.coach();
        let number = coach.lesson.as_ref().map_or(0, |lesson| lesson.number);
        match button {
            CoachButton::CloseHint => drop(coach.close_hint()),
            CoachButton::Retry => self.start_lesson(&spec, number, true),
            CoachButton::NextLesson => self.start_lesson(&spec, number + 1, false),
            CoachButton::Lessons => self.open(LearnPage::new(spec)),
            CoachButton::Share => {
                if let Some(line) = coach.ending.as_ref().and_then(|ending| ending.line_to_share())
                {
                    let line = line.to_owned();
                    self.share(&line);
                }
            }
            CoachButton::NextGame => {
                // After the last lesson, that is the usual game at the lowest level.
                let (mut options, level) = match &coach.ending {
                    Some(ending) => (machine.options().clone(), ending.next),
                    None => (spec.options.clone(), Player::Cpu(1)),
                };
                options = line_up::against_the_computer(&spec, &options);
                line_up::set_level(&mut options, level);
                self.carry_out(Request::Start { spec, options, has_unfinished: false });
            }
        }
    }
}
