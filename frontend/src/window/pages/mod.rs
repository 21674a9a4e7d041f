//! The pages that cover the game.

mod art;
mod buttons;
mod field;
mod form;
mod help;
mod join;
mod keys;
mod menu;
mod question;
mod review;
mod room;
mod saves;
mod set_up;
mod settings;
mod shelf;

use std::path::PathBuf;
use std::sync::Arc;

use fathom_machine::sheet::Point;
use fathom_machine::{CartridgeSpec, Key, Options, Seat, Shelf};
use fathom_tools::Error;

use super::events::Event;
use super::session::Session;
use crate::keyboard::{Code, Command, PcKey};
use crate::link::Guest;
use crate::look::{Dressing, status};
use crate::paint::Layer;
use crate::play::Game;
use crate::record::Shot;
use crate::storage::{Home, Place, Settings};
pub(super) use help::HelpPage;
pub(super) use menu::MenuPage;
pub(super) use question::Question;
pub(super) use review::ReviewPage;
pub(super) use room::RoomPage;
pub(super) use saves::SavesPage;
pub(super) use settings::SettingsPage;
pub(super) use shelf::ShelfPage;

pub(super) trait Page {
    fn handle(&mut self, gesture: Gesture, context: &Context) -> Option<Wish>;

    fn draw(&self, layer: &mut Layer, context: &Context);

    /// What it has drawn, among any layers that it keeps ready.
    fn layers(&self, drawn: Arc<Layer>) -> Vec<Arc<Layer>> {
        vec![drawn]
    }

    /// Asks the disk for what it shows, as it comes to the top.
    fn refresh(&mut self, _context: &Context) {}

    /// Whether the disk has yet to answer.
    fn is_reading(&self) -> bool {
        false
    }

    /// Takes the disk's answer, if that has just come, and returns what could not be read.
    fn receive(&mut self, _context: &Context) -> Option<Vec<Error>> {
        None
    }

    /// Returns whether it has changed.
    fn tick(&mut self) -> bool {
        false
    }

    /// A wish that no gesture has brought about.
    fn wish(&mut self) -> Option<Wish> {
        None
    }

    /// The cartridge that it is about.
    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        None
    }

    /// The command that opens it, and so closes it.
    fn command(&self) -> Option<Command> {
        None
    }

    /// Whether it wants a key that may be a command's.
    fn takes(&self, _key: PcKey) -> bool {
        false
    }

    fn hints(&self) -> &'static [Command] {
        status::ON_A_PAGE
    }

    fn is_room(&self) -> bool {
        false
    }

    fn is_question(&self) -> bool {
        false
    }
}

/// What a page may know of the window.
pub(super) struct Context<'a> {
    pub shelf: &'a Shelf,
    pub home: &'a Home,
    pub settings: &'a Settings,
    pub dressing: &'a Dressing,
    /// What waits behind the pages.
    pub session: Option<&'a Session>,
}

impl Context<'_> {
    /// Why a command cannot be given now, if it cannot.
    pub fn allows(&self, command: Command) -> Result<(), &'static str> {
        use Command::{
            Fast, Pause, Power, QuickLoad, QuickSave, Recent, Redo, Review, Rewind, Step, Table,
            TakeBack,
        };
        match (command, self.session) {
            (Review, Some(session)) if session.spec().options.seating().sides() == 0 => {
                Err("A cartridge image has no secrets to review.")
            }
            (Review, session) if !session.is_some_and(Session::can_be_reviewed) => {
                Err("A game can be reviewed once it is over.")
            }
            (
                Table | Pause | Step | Fast | Recent | Rewind | TakeBack | Redo | Power | QuickSave
                | QuickLoad,
                None,
            ) => Err("No game is on."),
            (Rewind | TakeBack | Power | QuickSave, Some(Session::Watching(_))) => {
                Err("That must wait until the tape has ended.")
            }
            (
                Pause | Step | Fast | Rewind | TakeBack | Redo | Power | QuickSave | QuickLoad,
                Some(session),
            ) if session.is_linked() => Err("That is off in a linked game."),
            (Redo, Some(session)) if !session.game().is_some_and(Game::can_redo) => {
                Err("Nothing has been taken back.")
            }
            _ => Ok(()),
        }
    }
}

/// What a page asks of the window.
pub(super) enum Wish {
    Open(Box<dyn Page>),
    Back,
    /// Back to the game, with a command.
    Obey(Command),
    /// Back to the game, with a key of the handheld.
    Press(Key),
    Start {
        spec: Arc<CartridgeSpec>,
        options: Options,
        /// Whether the cartridge has a saved game to continue.
        has_unfinished: bool,
    },
    /// Once the unfinished game has been asked about.
    StartNow {
        spec: Arc<CartridgeSpec>,
        options: Options,
        discards: bool,
    },
    Load(Arc<CartridgeSpec>, PathBuf),
    Save(Place),
    Delete(PathBuf),
    Settle(Box<Settings>),
    Film(Box<dyn Iterator<Item = Shot> + Send>),
    ReplaceBots,
    Link(LinkWish),
    /// One that the user has been warned about.
    Confirmed(Box<Self>),
}

pub(super) enum LinkWish {
    Host(Arc<CartridgeSpec>, Options),
    Visit(Box<Guest>),
    Name(String),
    Seat(String),
    Network(bool),
    Start,
    Dismiss(Seat),
    Leave,
}

impl Wish {
    pub fn ends_the_session(&self) -> bool {
        matches!(
            self,
            Self::Start { .. }
                | Self::Load(..)
                | Self::Obey(Command::Power | Command::QuickLoad)
                | Self::Link(LinkWish::Host(..) | LinkWish::Leave)
        )
    }

    fn open(page: impl Page + 'static) -> Self {
        Self::Open(Box::new(page))
    }
}

/// An event as a page understands it.
#[derive(Clone, Copy)]
pub(super) enum Gesture {
    /// A key has gone down, or has repeated.
    Key {
        key: PcKey,
        is_repeat: bool,
    },
    Typed(char),
    /// Downwards is positive.
    Scroll(isize),
    Hover(Point),
    Click(Point),
    Unclick,
}

impl Gesture {
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::KeyDown(chord) if !chord.control && !chord.alt => {
                Self::Key { key: chord.key, is_repeat: false }
            }
            Event::KeyRepeat(key) => Self::Key { key, is_repeat: true },
            Event::Typed(character) => Self::Typed(character),
            Event::Wheel(turn) => Self::Scroll(-(turn as isize)),
            Event::PointerMove(at) => Self::Hover(at),
            Event::PointerDown(at) => Self::Click(at),
            Event::PointerUp(_) | Event::FocusLost => Self::Unclick,
            _ => return None,
        })
    }

    /// The way that an arrow or the wheel points, across and down.
    fn arrow(self) -> Option<(isize, isize)> {
        match self {
            Self::Scroll(turn) => Some((0, turn)),
            Self::Key { key: PcKey::Named(code), .. } => match code {
                Code::ArrowLeft => Some((-1, 0)),
                Code::ArrowRight => Some((1, 0)),
                Code::ArrowUp | Code::PageUp => Some((0, -1)),
                Code::ArrowDown | Code::PageDown | Code::Tab => Some((0, 1)),
                _ => None,
            },
            _ => None,
        }
    }

    fn is(self, wanted: PcKey) -> bool {
        matches!(self, Self::Key { key, is_repeat: false } if key == wanted)
    }

    fn confirms(self) -> bool {
        [Code::Enter, Code::NumpadEnter, Code::Space]
            .into_iter()
            .any(|code| self.is(PcKey::Named(code)))
    }

    fn clicks(self, area: fathom_machine::sheet::Area) -> bool {
        matches!(self, Self::Click(at) if area.contains(at))
    }
}

/// An index moved by `step`, stopping at either end.
fn stepped(index: usize, step: isize, count: usize) -> usize {
    index.saturating_add_signed(step).min(count.saturating_sub(1))
}
