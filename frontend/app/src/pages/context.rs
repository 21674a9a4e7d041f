//! What a page may know of the app.

use fathom_machine::sheet::Area;
use fathom_machine::{Sheet, Shelf};

use super::placement;
use crate::keyboard::Command;
use crate::link::Room;
use crate::look::Appearance;
use crate::platform::Abilities;
use crate::play::Game;
use crate::session::Session;
use crate::storage::{Settings, Storage};

pub struct Context<'a> {
    pub shelf: &'a Shelf,
    pub storage: &'a Storage,
    pub settings: &'a Settings,
    pub appearance: &'a Appearance,
    /// What waits behind the pages.
    pub session: Option<&'a Session>,
    /// All that a page's scene shows.
    pub frame: Area,
    /// Whether controls must be large enough for a finger.
    pub is_touch: bool,
}

impl Context<'_> {
    /// Whether the screen is as small as a phone's, either way up.
    pub fn is_compact(&self) -> bool {
        placement::is_compact(self.frame)
    }

    /// The width that a page has for its content.
    pub fn width(&self) -> f32 {
        placement::content_width(self.frame)
    }

    /// How many columns of at least this width fit across the page.
    pub fn columns(&self, least_width: f32) -> usize {
        ((self.width() / least_width) as usize).max(1)
    }

    pub fn abilities(&self) -> Abilities {
        self.storage.platform().abilities()
    }

    pub fn date_in_words(&self, date: u32) -> String {
        self.storage.platform().date_in_words(date)
    }

    /// `None` unless a linked game is on.
    pub fn room(&self) -> Option<&Room> {
        self.session?.room()
    }

    /// Whether the platform can carry out a command at all.
    pub fn offers(&self, command: Command) -> bool {
        let abilities = self.abilities();
        match command {
            Command::Saves | Command::History | Command::QuickSave | Command::QuickLoad => {
                abilities.store
            }
            Command::Gif | Command::Recent | Command::Picture => abilities.export,
            Command::OpenFiles | Command::DownloadSave | Command::DownloadTape => {
                abilities.trade_files
            }
            Command::FullScreen => abilities.full_screen,
            Command::Quit => abilities.window,
            Command::Room => self.session.is_some_and(Session::is_linked),
            Command::Hint
            | Command::Learn
            | Command::Shelf
            | Command::Power
            | Command::Step
            | Command::TakeBack
            | Command::Redo
            | Command::Rewind
            | Command::Fast => !abilities.only_visit,
            _ => true,
        }
    }

    /// Why a command cannot be given now, if it cannot.
    pub fn allows(&self, command: Command) -> Result<(), &'static str> {
        use Command::{
            Fast, Pause, Power, QuickLoad, QuickSave, Recent, Redo, Review, Rewind, Step, Table,
            TakeBack,
        };
        let changes_the_game = matches!(
            command,
            Pause | Step | Fast | Rewind | TakeBack | Redo | Power | QuickSave | QuickLoad
        );
        match (command, self.session) {
            _ if !self.offers(command) => Err("That cannot be done here."),
            (Command::Hint, Some(session)) if session.is_linked() => {
                Err("A linked game has no hints.")
            }
            (Command::Learn | Command::Hint, Some(session))
                if session.spec().lessons.is_empty() =>
            {
                Err("This cartridge has no coach.")
            }
            (Command::Hint, session) if !session.is_some_and(Session::can_be_advised) => {
                Err("A hint is for a move that you have to make.")
            }
            (Review, Some(session)) if session.spec().options.seating().sides() == 0 => {
                Err("A cartridge image has no secrets to review.")
            }
            (Review, session) if !session.is_some_and(Session::can_be_reviewed) => {
                Err("A game can be reviewed once it is over.")
            }
            (Command::Resign, session)
                if !session.is_some_and(|session| session.offers(Sheet::RESIGN)) =>
            {
                Err("There is no game of yours to resign.")
            }
            (Command::DownloadSave | Command::DownloadTape, session)
                if session.and_then(Session::game).is_none() =>
            {
                Err("No game of yours is on.")
            }
            (_, None) if changes_the_game || matches!(command, Table | Recent) => {
                Err("No game is on.")
            }
            (Rewind | TakeBack | Power | QuickSave, Some(Session::Watching(_))) => {
                Err("That must wait until the tape has ended.")
            }
            (Pause, _) if self.room().is_some_and(|room| room.details.is_some()) => Ok(()),
            (_, Some(session)) if changes_the_game && session.is_linked() => {
                Err("That is off in a linked game.")
            }
            (Redo, Some(session)) if !session.game().is_some_and(Game::can_redo) => {
                Err("Nothing has been taken back.")
            }
            _ => Ok(()),
        }
    }
}
