//! The two keys that act for as long as they are held: going back, and going forward.

use fathom_machine::Ticks;

use super::App;
use crate::keyboard::{Command, PcKey};
use crate::play::{Game, Travel, is_played_by_people};
use crate::window::events::Event;
use crate::window::session::Session;

/// Rewinding makes a game practice, so a shorter touch of its key does nothing.
const A_TAP: u64 = 12;
/// A held key takes back or redoes again after this many ticks, and then at the second interval.
const FIRST_REPEAT: u64 = 30;
const REPEAT: u64 = 15;

/// A command that lasts while its key or the mouse button is down.
pub(super) struct Hold {
    pub command: Command,
    /// `None` for the button.
    key: Option<PcKey>,
    ticks: u64,
}

impl Hold {
    pub fn begin(command: Command, event: Event) -> Option<Self> {
        let key = if let Event::KeyDown(chord) = event { Some(chord.key) } else { None };
        matches!(command, Command::Rewind | Command::Fast | Command::TakeBack | Command::Redo)
            .then_some(Self { command, key, ticks: 0 })
    }

    pub fn is_travelling(&self) -> bool {
        self.command != Command::Fast
    }

    /// It starts gently enough to find one move, and ends up covering a minute in a second.
    fn span(&self) -> Ticks {
        Ticks((2 + self.ticks * self.ticks / 1500).min(60))
    }

    fn is_due_to_repeat(&self) -> bool {
        self.ticks >= FIRST_REPEAT && self.ticks.is_multiple_of(REPEAT)
    }
}

impl App {
    /// The game at this window's own keys, which is the only kind that can go back.
    fn own_game(&self) -> Option<&Game> {
        if let Some(Session::Playing(game, _)) = &self.session { Some(game) } else { None }
    }

    pub(super) fn goes_back_by_decisions(&self) -> bool {
        self.session.as_ref().and_then(Session::machine).is_some_and(is_played_by_people)
    }

    pub(super) fn can_redo(&self) -> bool {
        self.own_game().is_some_and(Game::can_redo)
    }

    /// What a key's command means in the game that is on.
    pub(super) fn meaning_of(&self, command: Command) -> Command {
        match command {
            Command::Rewind if self.goes_back_by_decisions() => Command::TakeBack,
            Command::TakeBack if !self.goes_back_by_decisions() => Command::Rewind,
            Command::Fast if self.can_redo() => Command::Redo,
            other => other,
        }
    }

    /// What a tap does, and so the first thing that a hold does.
    pub(super) fn begin_travel(&mut self, command: Command) {
        self.pass_to_game(Event::FocusLost);
        self.save_tape(true);
        if self.goes_back_by_decisions() {
            self.step_by_a_decision(command, true);
        }
        if self.hold.is_none() {
            self.end_travel();
        }
    }

    /// Lets a tick of a hold pass. Returns whether the game's own clock is to run too.
    pub(super) fn go_on_travelling(&mut self) -> bool {
        let by_decisions = self.goes_back_by_decisions();
        let Some(hold) = &mut self.hold else { return true };
        hold.ticks += 1;
        let (command, span) = (hold.command, hold.span());
        match command {
            _ if by_decisions && hold.is_due_to_repeat() => self.step_by_a_decision(command, false),
            _ if by_decisions => {}
            Command::Redo => drop(self.travel(Travel::Forward(span))),
            _ if hold.ticks > A_TAP => drop(self.travel(Travel::Rewind(span))),
            _ => {}
        }
        by_decisions && !self.is_paused
    }

    pub(super) fn end_hold(&mut self, event: Event) {
        let ended = self.hold.take_if(|hold| match event {
            Event::KeyUp(key) => hold.key == Some(key),
            Event::PointerUp(_) => hold.key.is_none(),
            _ => event == Event::FocusLost,
        });
        let Some(hold) = ended.filter(Hold::is_travelling) else { return };
        self.end_travel();
        if hold.command == Command::Rewind && hold.ticks <= A_TAP {
            self.notify("Hold it to rewind.");
        }
    }

    /// A hold that has reached either end does not go on saying so.
    fn step_by_a_decision(&mut self, command: Command, is_first: bool) {
        let is_redo = command == Command::Redo;
        let has_moved = self.travel(if is_redo { Travel::Redo } else { Travel::TakeBack });
        let redo_key = self.keyboard().name_of(Command::Redo);
        let words = match (is_redo, has_moved, self.can_redo()) {
            (_, false, _) if !is_first => return,
            (true, _, true) => "Redone".into(),
            (true, _, false) => "Redone, up to where you were".into(),
            (false, true, _) => {
                format!("Taken back. {redo_key} redoes it, until you make a different move.")
            }
            (false, false, true) => {
                format!("There is nothing more to take back. {redo_key} redoes.")
            }
            (false, false, false) => "There is nothing to take back.".into(),
        };
        self.notify(&words);
    }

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
        // They were held back then, and nobody is holding them now.
        game.release_keys(*handset);
        if self.deck.is_some()
            && game.tape().is_none()
            && let Some(save) = game.start_tape()
        {
            self.begin_tape_by_loading(save);
        }
    }
}
