//! What a page can ask of the app.

use std::path::PathBuf;
use std::sync::Arc;

use fathom_machine::sheet::{Area, Paper};
use fathom_machine::{CartridgeSpec, Key, Machine, Options};
use fathom_tools::{Error, Save};

use super::Page;
use super::open_page::{AnyPage, OpenPage};
use crate::film::Shot;
use crate::keyboard::Command;
use crate::link::{Guest, Lead, RoomRequest};
use crate::storage::{Place, Settings};

pub enum Request {
    Open(Box<dyn AnyPage>),
    Back,
    /// Back to the game, with a command.
    Command(Command),
    /// Back to the game, with a key of the handheld.
    PressKey(Key),
    /// Back to the game, to resign it.
    Resign,
    Start {
        spec: Arc<CartridgeSpec>,
        options: Options,
        /// Whether the cartridge has a saved game to continue.
        has_unfinished: bool,
    },
    /// The same, once the unfinished game has been asked about.
    StartNow {
        spec: Arc<CartridgeSpec>,
        options: Options,
        discards: bool,
    },
    /// By its number, from 1.
    Lesson(Arc<CartridgeSpec>, usize),
    Challenge {
        spec: Arc<CartridgeSpec>,
        /// Whether it has been begun before.
        is_practice: bool,
    },
    /// Plays on from a position of a review.
    TryAgain(Box<Machine>),
    /// Hands the user a line of text.
    Share(String),
    /// Hands the user a kept game as a file.
    Export(Box<Save>),
    Load(Arc<CartridgeSpec>, PathBuf),
    Save(Place),
    Delete(PathBuf),
    ChangeSettings(Box<Settings>),
    /// The cartridge of a film, its frame, and its shots.
    FilmReview(Arc<CartridgeSpec>, Area, Box<dyn Iterator<Item = Shot> + Send>),
    ReplaceBots,
    PickFiles,
    OpenImage(PathBuf),
    /// By the cartridge's name. Its file stays where it is.
    TakeOffTheShelf(String),
    /// New words for some of an image's keys.
    LabelKeys(Arc<CartridgeSpec>, Vec<(Key, String)>),
    /// Tells of stored files that could not be read.
    Complain(Vec<Error>),
    Link(LinkRequest),
    /// Closes the page that has asked about a request, and carries that out.
    Confirmed(Box<Self>),
}

pub enum LinkRequest {
    Host(Arc<CartridgeSpec>, Options),
    Visit(Box<Guest>),
    Rename(String),
    OpenToNetwork(bool),
    Room(RoomRequest),
    /// Asks the host for a step of the review, drawn for a paper.
    LookAt(usize, Paper),
    Leave,
}

impl Request {
    pub fn open(page: impl Page) -> Self {
        Self::Open(OpenPage::boxed(page))
    }

    pub fn of_room(request: RoomRequest) -> Self {
        Self::Link(LinkRequest::Room(request))
    }

    pub fn lead(order: Lead) -> Self {
        Self::of_room(RoomRequest::Lead(order))
    }

    pub fn ends_the_session(&self) -> bool {
        matches!(
            self,
            Self::Start { .. }
                | Self::Load(..)
                | Self::OpenImage(_)
                | Self::Lesson(..)
                | Self::Challenge { .. }
                | Self::TryAgain(_)
                | Self::Command(Command::Power | Command::QuickLoad)
                | Self::Link(LinkRequest::Host(..) | LinkRequest::Leave)
        )
    }
}
