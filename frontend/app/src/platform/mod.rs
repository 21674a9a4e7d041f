//! All that the app needs from the device it runs on. A shell implements these traits.

mod files;
mod network;
mod pending;
mod question;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use fathom_machine::{Machine, Match, Request};
use fathom_tools::Error;
use fathom_tools::images::Opened;

pub use files::{Draft, Files, FolderEntry, Folders, Hold, Lock};
pub use keyboard_types::Code;
pub use network::{Connection, Listener, USUAL_PORT};
pub use pending::Pending;
pub use question::{Question, Task};

/// A platform that the app's parts and its workers all hold.
pub type SharedPlatform = Arc<dyn Platform>;

/// The device's clocks, randomness, files, threads, network and programs.
pub trait Platform: Send + Sync {
    /// What it can do. The app offers nothing else.
    fn abilities(&self) -> Abilities;

    /// The time since some fixed moment. It never goes back.
    fn now(&self) -> Duration;

    /// The date, in seconds since 1970.
    fn date(&self) -> u32;

    /// Such a date as people here would write it, with the local time.
    fn date_in_words(&self, date: u32) -> String;

    /// A number that nobody can guess.
    fn random(&self) -> Result<u64, Error>;

    /// Puts a message where it outlasts a notice, such as on the terminal.
    fn report(&self, message: &str);

    /// Where things are kept and exported.
    fn files(&self) -> &dyn Files;

    /// A new worker. The name says what it is for, to whoever debugs it.
    fn start_worker(&self, name: &'static str) -> Box<dyn Worker>;

    /// Starts taking calls from guests. Port 0 means any that is free.
    fn listen(&self, address: SocketAddr) -> io::Result<Box<dyn Listener>>;

    /// Calls a host by its name or number, with or without a port. It may wait, so only a worker
    /// calls it. An address that cannot be found gives [`io::ErrorKind::InvalidInput`].
    fn connect(&self, address: &str) -> io::Result<Box<dyn Connection>>;

    /// Has a computer think somewhere that shares no memory with the app, if the platform has no
    /// threads. [`Question::answer`] does the thinking there. `None` leaves it to a [`Worker`].
    fn think_apart(&self, _machine: &Machine, _task: &Task) -> Option<Pending<String>> {
        None
    }

    /// How many finished games are kept. The oldest make way.
    fn most_kept_games(&self) -> usize {
        5000
    }

    /// Puts text on the clipboard. Returns false if there is none.
    fn copy(&self, _text: &str) -> bool {
        false
    }

    /// Lets the user choose files, which the shell then gives to the app.
    fn pick_files(&self) {}

    /// Folders from which to look for a file, each with its title. The first is where to begin.
    fn places(&self) -> Vec<(String, PathBuf)> {
        Vec::new()
    }

    /// Reads an image or assembles a source, by its path as a cartridge's name gives that. It may
    /// wait, so only a worker calls it.
    fn open_image(&self, _name: &str) -> Option<Opened> {
        None
    }

    /// The keys that never reach the app. Their commands get others.
    fn reserved_keys(&self) -> &[Code] {
        &[]
    }

    /// Starts a bot, which has `patience` for each answer. An error is the reason for a forfeit.
    fn start_program(&self, command: &str, patience: Duration) -> Result<Box<dyn Program>, String>;
}

/// What a platform can do. The default is nothing.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub struct Abilities {
    /// Keep saves, results and settings between runs.
    pub store: bool,
    /// Hand pictures and GIFs to the user.
    pub export: bool,
    /// Hand saves and tapes to the user too, and take the user's files from a picker. A platform
    /// whose user can reach its folders has no need to.
    pub trade_files: bool,
    /// Look through the user's folders, and open images and sources where they lie.
    pub browse_files: bool,
    /// Take calls from guests.
    pub host: bool,
    /// Call a host.
    pub join: bool,
    /// Start bots.
    pub run_programs: bool,
    /// Size and close a window of its own.
    pub window: bool,
    /// Make that window fill the screen.
    pub full_screen: bool,
    /// Run no game of its own, but only be a guest in the one that it starts in.
    pub only_visit: bool,
}

impl Abilities {
    /// Those of a desktop.
    pub const ALL: Self = Self {
        store: true,
        export: true,
        trade_files: false,
        browse_files: true,
        host: true,
        join: true,
        run_programs: true,
        window: true,
        full_screen: true,
        only_visit: false,
    };
}

/// Some work that must not hold up a frame.
pub type Job = Box<dyn FnOnce() + Send>;

/// Does jobs one after another, in the order given. Dropping it cancels none of them.
pub trait Worker: Send + Sync {
    /// Adds a job. One that panics does not stop those after it.
    fn run(&self, job: Job);

    /// Adds a long job, which does a little at each call until it returns false. A worker that
    /// shares its thread with the app lets frames pass between the calls.
    fn run_in_steps(&self, mut step: Box<dyn FnMut() -> bool + Send>) {
        self.run(Box::new(move || while step() {}));
    }

    /// Returns once the jobs so far are done, or after `longest`.
    fn wait(&self, longest: Duration);
}

/// A worker that does each job at once, on the caller's thread.
pub struct AtOnce;

impl Worker for AtOnce {
    fn run(&self, job: Job) {
        job();
    }

    fn wait(&self, _: Duration) {}
}

/// A running bot. Dropping it ends the program, which may take a moment.
pub trait Program: Send {
    /// Tells it what a seat knows.
    fn ask(&mut self, cartridge: &str, game: &dyn Match, request: &Request);

    /// Its answer, if that has come. An error is the reason for a forfeit.
    fn answer(&mut self) -> Result<Option<String>, String>;
}
