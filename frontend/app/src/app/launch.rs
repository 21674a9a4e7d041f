//! Starting the app.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Options, Shelf, Sound, Ticks};
use fathom_tools::{Error, Playback as TapePlayback};

use super::App;
use super::company::Company;
use super::display::Display;
use super::gamepad::Gamepad;
use crate::capture::Capture;
use crate::games::{Games, Opened};
use crate::image_files::ImageFiles;
use crate::link::{Guest, Hosted, Listen};
use crate::notices::Notices;
use crate::pages::PageStack;
use crate::platform::SharedPlatform;
use crate::play::BotCommands;
use crate::playback::Playback;
use crate::preferences::Preferences;
use crate::session::Session;
use crate::storage::{Settings, Storage};

/// How the app is to start. The default is on an empty shelf.
#[derive(Default)]
pub struct Launch {
    /// The cartridges.
    pub shelf: Shelf,
    /// What it opens on.
    pub opening: Opening,
    /// The seed of every new game. With none, each gets a fresh one.
    pub seed: Option<u64>,
    /// The programs that play seats.
    pub bots: BotCommands,
    /// Where to write a tape of the play.
    pub tape: Option<PathBuf>,
    /// The settings, where they are not to be read from their file.
    pub settings: Option<Settings>,
    /// Whether it starts without sound.
    pub is_muted: bool,
    /// Whether it starts with the handheld alone.
    pub hides_table: bool,
}

/// What the app opens on.
#[derive(Default)]
pub enum Opening {
    /// The shelf.
    #[default]
    Shelf,
    /// A new game.
    Game(Arc<CartridgeSpec>, Options),
    /// A cartridge's lesson, by its number from 1.
    Lesson(Arc<CartridgeSpec>, usize),
    /// A tape to watch.
    Tape(Box<TapePlayback>),
    /// A save, with the cartridge that it is of.
    Save(Arc<CartridgeSpec>, PathBuf),
    /// A game to host, where to listen, and the name of the host's own player.
    Host(Box<Hosted>, Listen, String),
    /// A game that has been joined.
    Guest(Box<Guest>),
}

impl App {
    /// Reads the settings and opens on what the launch names. Only this waits for files.
    pub fn new(platform: SharedPlatform, launch: Launch) -> Result<Self, Error> {
        let storage = Storage::new(Arc::clone(&platform));
        let (settings, slips) = match launch.settings {
            Some(settings) => (settings, Vec::new()),
            None => storage.settings().read(&launch.shelf),
        };
        let mut app = Self {
            preferences: Preferences::new(storage.clone(), settings, launch.is_muted),
            notices: Notices::new(Arc::clone(&platform)),
            games: Games::new(&launch.shelf, &storage, launch.seed, launch.bots),
            image_files: ImageFiles::new(Arc::clone(&platform)),
            playback: Playback::new(&storage, launch.tape)?,
            pages: PageStack::default(),
            capture: Capture::new(platform),
            display: Display::new(!launch.hides_table),
            company: Company::default(),
            gamepad: Gamepad::default(),
            left_alone_for: Ticks(0),
            is_full_screen: false,
            shelf: launch.shelf,
            waiting_events: VecDeque::new(),
            sound: Sound::Silence,
            was_storage_stalled: false,
            wants_to_quit: false,
            storage,
        };
        app.notices.complain_once(slips);
        app.open_on(launch.opening)?;
        app.storage.sweep();
        Ok(app)
    }

    fn open_on(&mut self, opening: Opening) -> Result<(), Error> {
        let Self { storage, preferences, games, playback, notices, .. } = self;
        match opening {
            Opening::Shelf => {}
            Opening::Game(spec, options) => games.start(spec, options, playback, notices),
            Opening::Lesson(spec, number) => {
                games.start_lesson(&spec, number, false, playback, notices)?;
            }
            Opening::Tape(tape) => playback.begin(Session::Watching(tape)),
            Opening::Save(spec, path) => {
                let opened = Opened::read(storage, spec, &path)?;
                games.take_up(opened, &preferences.settings().name, playback, notices)?;
            }
            Opening::Host(hosted, listen, name) => games.host(*hosted, listen, &name, playback)?,
            Opening::Guest(guest) => playback.begin(Session::Visiting(guest, Ticks(0))),
        }
        self.show_new_session();
        Ok(())
    }
}
