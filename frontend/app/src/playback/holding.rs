//! The two keys that act for as long as they are held: going back, and going forward.

use fathom_machine::Ticks;

use super::Playback;
use crate::event::Event;
use crate::keyboard::{Command, PcKey};
use crate::notices::Notices;
use crate::play::{Travel, is_played_by_people};
use crate::preferences::Preferences;
use crate::session::Session;

/// Rewinding makes a game practice, so a shorter touch of its key does nothing.
const A_TAP: u64 = 12;
/// A held key takes back or redoes again after this many ticks, and then at the second interval.
const FIRST_REPEAT: u64 = 30;
const REPEAT: u64 = 15;
/// Winding starts at the first of these speeds, in ticks a tick, and gathers pace up to the second.
const SLOWEST: u64 = 2;
const FASTEST: u64 = 60;
/// The speed grows by the square of the ticks held, over this.
const GATHERING: u64 = 1500;

/// A command that lasts while its key or the mouse button is down.
pub(super) struct Hold {
    command: Command,
    /// `None` for the button.
    key: Option<PcKey>,
    ticks: u64,
}

impl Hold {
    /// It starts gently enough to find one move, and ends up covering a minute in a second.
    fn span(&self) -> Ticks {
        Ticks((SLOWEST + self.ticks * self.ticks / GATHERING).min(FASTEST))
    }

    fn is_due_to_repeat(&self) -> bool {
        self.ticks >= FIRST_REPEAT && self.ticks.is_multiple_of(REPEAT)
    }
}

impl Playback {
    /// The command whose key is being held.
    pub fn held(&self) -> Option<Command> {
        self.state.hold.as_ref().map(|hold| hold.command)
    }

    pub(super) fn is_travelling(&self) -> bool {
        self.held().is_some_and(|command| command != Command::Fast)
    }

    pub fn goes_back_by_decisions(&self) -> bool {
        self.session().and_then(Session::machine).is_some_and(is_played_by_people)
    }

    pub fn can_redo(&self) -> bool {
        matches!(&self.session, Some(Session::Playing(game, _)) if game.can_redo())
    }

    /// What a key's command means in the game that is on.
    pub fn meaning_of(&self, command: Command) -> Command {
        match command {
            Command::Rewind if self.goes_back_by_decisions() => Command::TakeBack,
            Command::TakeBack if !self.goes_back_by_decisions() => Command::Rewind,
            Command::Fast if self.can_redo() => Command::Redo,
            other => other,
        }
    }

    /// Notes the event that has given a command, if that is one which lasts while it is held.
    pub fn begin_hold(&mut self, command: Command, event: Event) {
        if matches!(command, Command::Rewind | Command::Fast | Command::TakeBack | Command::Redo) {
            let key = if let Event::KeyDown(chord) = event { Some(chord.key) } else { None };
            self.state.hold = Some(Hold { command, key, ticks: 0 });
        }
    }

    /// Ends the hold, if an event lets go of it.
    pub fn end_hold(&mut self, event: Event, notices: &mut Notices) {
        let ended = self.state.hold.take_if(|hold| match event {
            Event::KeyUp(key) => hold.key == Some(key),
            Event::PointerUp(_) => hold.key.is_none(),
            _ => event == Event::FocusLost,
        });
        let Some(hold) = ended.filter(|hold| hold.command != Command::Fast) else { return };
        self.end_travel();
        if hold.command == Command::Rewind && hold.ticks <= A_TAP {
            notices.notify("Hold it to rewind.");
        }
    }

    /// What a tap does, and so the first thing that a hold does.
    pub fn begin_travel(
        &mut self,
        command: Command,
        preferences: &Preferences,
        notices: &mut Notices,
    ) {
        self.let_go();
        self.save_tape(true);
        if self.goes_back_by_decisions() {
            let has_moved = self.step_by_a_decision(command);
            notices.notify(&self.words_on_step(command, has_moved, preferences));
        }
        if self.state.hold.is_none() {
            self.end_travel();
        }
    }

    /// Lets a tick of a hold pass. Returns whether the game's own clock is to run too.
    pub(super) fn go_on_travelling(
        &mut self,
        preferences: &Preferences,
        notices: &mut Notices,
    ) -> bool {
        let by_decisions = self.goes_back_by_decisions();
        let Some(hold) = &mut self.state.hold else { return true };
        hold.ticks += 1;
        let command = hold.command;
        let span = hold.span();
        if by_decisions {
            // A hold that has reached either end does not go on saying so.
            if hold.is_due_to_repeat() && self.step_by_a_decision(command) {
                notices.notify(&self.words_on_step(command, true, preferences));
            }
        } else if command == Command::Redo {
            self.travel(Travel::Forward(span));
        } else if hold.ticks > A_TAP {
            self.travel(Travel::Rewind(span));
        }
        by_decisions && !self.state.is_paused
    }

    fn step_by_a_decision(&mut self, command: Command) -> bool {
        self.travel(if command == Command::Redo { Travel::Redo } else { Travel::TakeBack })
    }

    fn words_on_step(
        &self,
        command: Command,
        has_moved: bool,
        preferences: &Preferences,
    ) -> String {
        let redo_key = preferences.key_name(Command::Redo);
        match (command, has_moved, self.can_redo()) {
            (Command::Redo, _, true) => "Redone".into(),
            (Command::Redo, _, false) => "Redone, up to where you were".into(),
            (_, true, _) => {
                format!("Taken back. {redo_key} redoes it, until you make a different move.")
            }
            (_, false, true) => format!("There is nothing more to take back. {redo_key} redoes."),
            (_, false, false) => "There is nothing to take back.".into(),
        }
    }

    /// Returns whether there was anywhere to go.
    fn travel(&mut self, travel: Travel) -> bool {
        let Some(Session::Playing(game, handset)) = &mut self.session else { return false };
        let has_moved = game.travel(travel);
        if has_moved && matches!(travel, Travel::TakeBack | Travel::Redo) {
            game.release_keys(*handset);
        }
        has_moved
    }

    fn end_travel(&mut self) {
        let Some(Session::Playing(game, handset)) = &mut self.session else { return };
        // Keys that were down at that moment are not being held now.
        game.release_keys(*handset);
        self.mend_tape();
    }
}
