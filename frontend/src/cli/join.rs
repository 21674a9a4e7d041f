//! `fathom join`.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fathom_machine::{CartridgeSpec, Input, Outputs, Shelf};
use fathom_tools::{Error, Remote, RemotePlayback};

use fathom_app::jobs::locked;
use fathom_app::link::{Guest, Joining, Phase, Visit, Visitor};
use fathom_app::storage::Storage;
use fathom_app::{Launch, Opening};

use super::{OpenWindow, arguments, play, print, tell};

const BETWEEN_LOOKS: Duration = Duration::from_millis(2);
/// A tape gives up on a host that has been gone this long.
const PATIENCE: Duration = Duration::from_mins(1);

pub(super) fn join(
    shelf: &Shelf,
    storage: &Storage,
    arguments: arguments::Join,
    open_window: Option<OpenWindow>,
) -> anyhow::Result<()> {
    let joined = join_and_play(shelf, storage, arguments, open_window);
    // The ticket may still be being written or removed.
    storage.jobs().finish();
    joined
}

fn join_and_play(
    shelf: &Shelf,
    storage: &Storage,
    arguments: arguments::Join,
    open_window: Option<OpenWindow>,
) -> anyhow::Result<()> {
    let arguments::Join { address, code, name, seat: seats, run, window } = arguments;
    let kind = if run.is_some() { Visitor::Tape } else { Visitor::ReadyPerson };
    let call = |usual_name| {
        let visit = Visit { address, code, name: name.unwrap_or(usual_name), seats, kind };
        wait_for_welcome(Joining::start(shelf, storage, visit))
    };
    let Some(tape) = run else {
        let open_window = play::window_for_a_link(open_window)?;
        let opening = Opening::Guest(Box::new(call(storage.settings().read(shelf).0.name)?));
        let launch = Launch { shelf: shelf.clone(), opening, ..Launch::default() };
        return play::open(storage, launch, &window, open_window);
    };
    let playback = match tape.to_str() {
        Some("-") => RemotePlayback::from_reader("stdin", io::stdin()),
        _ => RemotePlayback::open(&tape)?,
    };
    let guest = call(play::settings_without_a_window(shelf, storage).name)?;
    play_tape(playback, TapeGuest::new(guest))
}

fn wait_for_welcome(mut joining: Joining) -> Result<Guest, Error> {
    let mut has_told = false;
    loop {
        if let Some(guest) = joining.poll()? {
            return Ok(guest);
        }
        if joining.is_host_busy() && !has_told {
            tell("the host is busy with other callers; still trying");
            has_told = true;
        }
        std::thread::sleep(BETWEEN_LOOKS);
    }
}

fn play_tape(mut playback: RemotePlayback, mut guest: TapeGuest) -> anyhow::Result<()> {
    while let Some(snapshot) = playback.next_show(&mut guest)? {
        print(&serde_json::to_string(&snapshot)?)?;
    }
    Ok(())
}

/// A guest under a tape.
struct TapeGuest {
    /// Shared with a thread that keeps the line alive while the tape's next line is awaited.
    guest: Arc<Mutex<Guest>>,
    spec: Arc<CartridgeSpec>,
    outputs: Outputs,
}

impl TapeGuest {
    fn new(guest: Guest) -> Self {
        let spec = Arc::clone(&guest.spec);
        let guest = Arc::new(Mutex::new(guest));
        let shared = Arc::downgrade(&guest);
        std::thread::spawn(move || {
            while shared.upgrade().is_some_and(|guest| locked(&guest).poll().is_ok()) {
                std::thread::sleep(Duration::from_millis(100));
            }
        });
        Self { guest, spec, outputs: Outputs::default() }
    }

    /// Returns whether the handset is up to date with all input.
    fn poll(&mut self) -> Result<bool, Error> {
        let mut guest = locked(&self.guest);
        guest.poll()?;
        if guest.lost_for().is_some_and(|time| time > PATIENCE) {
            return Err(Error::failed("the host has been gone for a minute"));
        }
        self.outputs.clone_from(&guest.outputs);
        Ok(guest.is_in_the_game() && guest.has_caught_up())
    }
}

impl Remote for TapeGuest {
    fn spec(&self) -> &Arc<CartridgeSpec> {
        &self.spec
    }

    fn outputs(&self) -> &Outputs {
        &self.outputs
    }

    fn input(&mut self, input: Input) {
        // The host takes none in the lobby, and little in a pause. A failure shows at the next poll.
        while locked(&self.guest).phase() != Phase::Playing && self.wait_a_tick().is_ok() {}
        locked(&self.guest).input(input);
    }

    fn wait_a_tick(&mut self) -> Result<(), Error> {
        let rate = locked(&self.guest).rate;
        std::thread::sleep(Duration::from_secs(1) / rate);
        self.poll().map(drop)
    }

    fn catch_up(&mut self) -> Result<(), Error> {
        while !self.poll()? {
            std::thread::sleep(BETWEEN_LOOKS);
        }
        Ok(())
    }
}
