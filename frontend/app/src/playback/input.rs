//! From events to the session's input.

use fathom_machine::{Input, Key, Sheet};

use super::Playback;
use crate::coach::CoachButton;
use crate::event::Event;
use crate::input::{OnShow, Reach};
use crate::keyboard::{Code, PcKey};
use crate::look::{self, HandheldPlace};
use crate::notices::Notices;
use crate::play::Game;
use crate::preferences::Preferences;

/// What an event wants of the app, and not of the game.
pub enum Asked {
    /// A PC key would press a key that has a warning, and that the game has not lit.
    About(Key),
    Review,
    LabelKeys,
    Coach(CoachButton),
}

impl Playback {
    /// Gives the game an event, with its position in the scene. While the game stands still, its
    /// table can be looked over all the same.
    pub fn handle(
        &mut self,
        event: Event,
        preferences: &Preferences,
        notices: &mut Notices,
    ) -> Option<Asked> {
        if let Event::KeyDown(chord) = event
            && chord.key == PcKey::Named(Code::Enter)
            && self.state.coach.has_answered()
        {
            return self.state.coach.way_on().map(Asked::Coach);
        }
        let is_still = self.state.is_paused || self.is_travelling();
        let now = self.storage.platform().now();
        let on_show = OnShow { sheet: &self.state.shown.sheet, screen: &self.screen, now };
        // Over a table that has nothing to scroll, the wheel is for a knob.
        let is_for_the_knob = matches!(event, Event::Wheel(_))
            && self.session.as_ref().is_some_and(|session| session.spec().overlay.uses_knob)
            && !self.state.table.has_a_use_for_the_wheel(on_show);
        let for_the_table =
            if is_for_the_knob { None } else { self.state.table.handle(event, on_show) };
        let mut inputs = match for_the_table {
            Some(inputs) => inputs,
            None if is_still => Vec::new(),
            None => {
                let session = self.session.as_ref()?;
                let reach = Reach {
                    keyboard: preferences.keyboard(),
                    overlay: &session.spec().overlay,
                    outputs: &session.outputs_on(self.paper()),
                    handheld: HandheldPlace::on(&self.screen, look::is_a_duel(session.spec())),
                };
                self.state.input.translate(event, &reach)
            }
        };
        if event == Event::FocusLost {
            inputs.extend(self.state.table.let_go());
        }

        let mut asked = None;
        for input in inputs {
            match input {
                Input::Click(name) if name == Sheet::REVIEW => asked = Some(Asked::Review),
                Input::Click(name) if name == Sheet::LABEL_KEYS => asked = Some(Asked::LabelKeys),
                Input::Click(name) if CoachButton::of_region(&name).is_some() => {
                    asked = CoachButton::of_region(&name).map(Asked::Coach);
                }
                Input::Release(_) if !is_still => self.send(input),
                _ if is_still || self.state.coach.has_answered() => {}
                Input::Press(key)
                    if matches!(event, Event::KeyDown(_)) && self.has_a_warning(key) =>
                {
                    asked = Some(Asked::About(key));
                }
                input => self.send_unless_it_skips_the_result(input, notices),
            }
        }
        // A pointer that only moves is followed at the next tick, however often it does so.
        if !matches!(event, Event::PointerMove(_)) || is_still {
            self.refit_sheet();
        }
        asked
    }

    fn has_a_warning(&self, key: Key) -> bool {
        let cap = self.session().and_then(|session| session.spec().overlay.cap(key));
        cap.is_some_and(|cap| cap.warning.is_some())
            && !self.state.shown.sheet.highlights.contains(&key)
    }

    fn send_unless_it_skips_the_result(&mut self, input: Input, notices: &mut Notices) {
        let is_a_press = matches!(input, Input::Press(_) | Input::Click(_));
        if is_a_press && self.state.ending.holds_back() {
            notices.notify("The game is over. Take a look, and then press again.");
        // Two presses can come within one tick, the first of which ends the game.
        } else if !is_a_press || !self.game().is_some_and(Game::is_about_to_be_over) {
            self.send(input);
        }
    }

    /// Gives the game some input, as if it came from the handset.
    pub fn send(&mut self, input: Input) {
        if !matches!(input, Input::Release(_)) {
            self.state.table.note_input();
        }
        self.state.coach.note_input(&input);
        if let Some(session) = &mut self.session {
            session.input(input);
        }
    }

    /// Presses and releases a key of the handheld.
    pub fn tap(&mut self, key: Key) {
        self.send(Input::Press(key));
        self.send(Input::Release(key));
    }

    /// Releases every key and lifts the stylus, since the game will not hear them come up.
    pub fn let_go(&mut self) {
        let mut releases = self.state.input.release_all();
        releases.extend(self.state.table.let_go());
        for input in releases {
            self.send(input);
        }
    }
}
