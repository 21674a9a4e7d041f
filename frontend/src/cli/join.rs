//! `fathom join`.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use fathom_machine::{CartridgeSpec, Input, Outputs, Shelf};
use fathom_tools::{Error, Remote, RemotePlayback};

use super::play::{self, Opening};
use super::{arguments, print, tell};
use crate::link::{Guest, Phase, Visit};
use crate::storage::Home;

/// A tape gives up on a host that has been gone this long.
const PATIENCE: Duration = Duration::from_mins(1);

pub(super) fn join(shelf: &Shelf, arguments: arguments::Join) -> anyhow::Result<()> {
    let (home, arguments::Join { address, code, name, seat, run, window }) =
        (Home::find(), arguments);
    let playback = run.map(|tape| match tape.to_str() {
        Some("-") => Ok(RemotePlayback::from_reader("stdin", io::stdin())),
        _ => RemotePlayback::open(&tape),
    });
    let playback = playback.transpose()?;
    let name = name.unwrap_or(play::settings(shelf, &home, playback.is_none())?.name);
    let mut has_told = false;
    let keeps_trying = || {
        if !std::mem::replace(&mut has_told, true) {
            tell("the host is busy with other callers; still trying");
        }
        true
    };
    let guest =
        Guest::join(shelf, &home, Visit { address, code, name, seats: seat }, keeps_trying)?;
    let Some(playback) = playback else {
        return play::open_link(shelf, home, Opening::Guest(Box::new(guest)), window);
    };
    let played = play_tape(playback, Driven::new(guest));
    home.disk().finish();
    played
}

fn play_tape(mut playback: RemotePlayback, mut driven: Driven) -> anyhow::Result<()> {
    while let Some(snapshot) = playback.next_show(&mut driven)? {
        print(&serde_json::to_string(&snapshot)?)?;
    }
    Ok(())
}

/// A guest under a tape.
struct Driven {
    /// Shared with a thread that keeps the line alive while the tape's next line is awaited.
    guest: Arc<Mutex<Guest>>,
    spec: Arc<CartridgeSpec>,
    outputs: Outputs,
}

fn lock(guest: &Mutex<Guest>) -> MutexGuard<'_, Guest> {
    guest.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Driven {
    fn new(guest: Guest) -> Self {
        let (spec, guest) = (Arc::clone(&guest.spec), Arc::new(Mutex::new(guest)));
        let shared = Arc::downgrade(&guest);
        std::thread::spawn(move || {
            while shared.upgrade().is_some_and(|guest| lock(&guest).poll().is_ok()) {
                std::thread::sleep(Duration::from_millis(100));
            }
        });
        Self { guest, spec, outputs: Outputs::default() }
    }

    /// Returns whether the handset is up to date with all input.
    fn poll(&mut self) -> Result<bool, Error> {
        let mut guest = lock(&self.guest);
        guest.poll()?;
        if guest.lost_at().is_some_and(|since| since.elapsed() > PATIENCE) {
            return Err(Error::failed("the host has been gone for a minute"));
        }
        self.outputs.clone_from(&guest.outputs);
        Ok(guest.is_in_the_game() && guest.has_caught_up())
    }
}

impl Remote for Driven {
    fn spec(&self) -> &Arc<CartridgeSpec> {
        &self.spec
    }

    fn outputs(&self) -> &Outputs {
        &self.outputs
    }

    fn input(&mut self, input: Input) {
        // The host takes none in the lobby, and little in a pause. A failure shows at the next poll.
        while lock(&self.guest).phase() != Phase::Playing && self.wait_a_tick().is_ok() {}
        lock(&self.guest).input(input);
    }

    fn wait_a_tick(&mut self) -> Result<(), Error> {
        let rate = lock(&self.guest).rate;
        std::thread::sleep(Duration::from_secs(1) / rate);
        self.poll().map(drop)
    }

    fn catch_up(&mut self) -> Result<(), Error> {
        while !self.poll()? {
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(())
    }
}
