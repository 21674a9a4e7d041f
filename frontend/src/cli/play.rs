//! `fathom play`, and `fathom` on its own.

use std::path::PathBuf;
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Options, Shelf, Ticks};
use fathom_tools::{Error, Playback, Save, images};

use super::{Subject, arguments, as_chosen, exec, output, tell};
use crate::link::{Guest, Host};
use crate::play::Commands;
use crate::storage::{Home, Settings};

/// The longest tape that can be watched.
const LONGEST: Ticks = Ticks::seconds(7 * 24 * 60 * 60);
const NO_WINDOW: &str = "this build has no window; it can list, run, test, record, hold arenas, host with --headless and join with --run";

/// What the window opens on.
pub(crate) enum Opening {
    Shelf,
    Game(Arc<CartridgeSpec>, Options),
    Tape(Box<Playback>),
    Save(PathBuf),
    Host(Box<Host>),
    Guest(Box<Guest>),
}

pub(super) fn play(shelf: &Shelf, home: Home, arguments: arguments::Play) -> anyhow::Result<()> {
    let mut bots =
        (String::new(), Commands { seats: Vec::new(), patience: arguments.bots.bot_timeout });
    let opening = opening(shelf, &home, &arguments, &mut bots)?;
    if let Some(tape) = &arguments.tape {
        let mut inputs: Vec<PathBuf> = arguments.subject.iter().cloned().collect();
        if let Opening::Game(spec, _) = &opening {
            inputs.extend(images::files_of(spec));
            inputs.extend(output::files_in(&spec.options, &arguments.set));
        }
        output::prepare(tape, &inputs)?;
    }
    open(shelf, home, opening, arguments, bots)
}

/// The settings for one end of a link. If a window is wanted and plainly cannot be had, that is said
/// now, before a seat or a port is taken.
pub(super) fn settings(shelf: &Shelf, home: &Home, wants_window: bool) -> anyhow::Result<Settings> {
    let (settings, slips) = home.settings().read(shelf);
    if wants_window {
        anyhow::ensure!(cfg!(feature = "window"), NO_WINDOW);
        let has_display = std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty());
        anyhow::ensure!(
            has_display || !cfg!(target_os = "linux"),
            "there is no display for a window; host with --headless, or join with --run"
        );
    } else {
        for slip in slips {
            tell(&slip.to_string());
        }
    }
    Ok(settings)
}

/// Opens the window on one end of a link.
pub(super) fn open_link(
    shelf: &Shelf,
    home: Home,
    opening: Opening,
    window: arguments::Window,
) -> anyhow::Result<()> {
    open(
        shelf,
        home,
        opening,
        arguments::Play { window, ..arguments::Play::default() },
        Default::default(),
    )
}

fn open(
    shelf: &Shelf,
    home: Home,
    opening: Opening,
    arguments: arguments::Play,
    bots: (String, Commands),
) -> anyhow::Result<()> {
    #[cfg(feature = "window")]
    {
        let arguments::Play {
            seed, tape, window: arguments::Window { mute, scale, no_table }, ..
        } = arguments;
        crate::window::open(
            shelf,
            crate::window::Launch {
                home,
                opening,
                seed,
                bots,
                tape,
                mute,
                scale,
                table: !no_table,
            },
        )
    }
    #[cfg(not(feature = "window"))]
    {
        drop((shelf, home, opening, arguments, bots));
        anyhow::bail!(NO_WINDOW)
    }
}

fn opening(
    shelf: &Shelf,
    home: &Home,
    arguments: &arguments::Play,
    bots: &mut (String, Commands),
) -> Result<Opening, Error> {
    match arguments.subject.as_ref().map(|name| Subject::find(shelf, name)).transpose()? {
        None if arguments.set.is_empty() => Ok(Opening::Shelf),
        None => Err(Error::bad_input("--set needs a cartridge to set options of")),
        Some(Subject::Cartridge(spec)) => {
            // The window says what is wrong with the settings.
            let mut options = home.settings().read(shelf).0.options(&spec);
            (bots.0, bots.1.seats) =
                (spec.name.clone(), exec::assign(&mut options, &arguments.set)?);
            if options.handsets() > 1 {
                return Err(Error::bad_input(
                    "the window is one handset; `fathom host` gives each player one",
                ));
            }
            Ok(Opening::Game(as_chosen(&spec, &arguments.set), options))
        }
        Some(Subject::Save(path)) => {
            let machine = Save::read(&path)?.resume(shelf)?;
            let mut options = machine.options().clone();
            (bots.0, bots.1.seats) =
                (machine.spec().name.clone(), exec::assign(&mut options, &arguments.set)?);
            let players = |options: &Options| {
                options.seating().iter().map(|(seat, _)| options.player(seat)).collect::<Vec<_>>()
            };
            let names_only_bots =
                arguments.set.iter().all(|setting| setting.to_lowercase().contains("exec:"));
            if arguments.seed.is_some()
                || !names_only_bots
                || players(&options) != players(machine.options())
            {
                return Err(Error::bad_input(
                    "a save has its own seed and options; --set can only name its bots' programs",
                ));
            }
            Ok(Opening::Save(path))
        }
        Some(Subject::Tape(_))
            if arguments.seed.is_some()
                || arguments.tape.is_some()
                || !arguments.set.is_empty() =>
        {
            Err(Error::bad_input(
                "--seed, --set and --tape are for playing a cartridge, not a tape",
            ))
        }
        // A failing tape is worth watching up to its failure. A broken one is not.
        Some(Subject::Tape(tape)) => match tape.rehearse(shelf, LONGEST) {
            Err(error) if error.is_bad_input() => Err(error),
            _ => Ok(Opening::Tape(Box::new(tape.play(shelf)?))),
        },
    }
}
