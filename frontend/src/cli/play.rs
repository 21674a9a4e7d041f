//! `fathom play`, and `fathom` on its own.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use fathom_app::play::BotCommands;
use fathom_app::storage::{Settings, Storage};
use fathom_app::{App, Launch, Opening};
use fathom_machine::{Options, Shelf, Ticks};
use fathom_tools::lesson::Lesson;
use fathom_tools::{Error, Save, images};

use super::{OpenWindow, Subject, arguments, as_chosen, exec, output, tell};

/// The longest tape that can be watched.
pub(super) const LONGEST: Ticks = Ticks::seconds(7 * 24 * 60 * 60);
const NO_WINDOW: &str = "this build has no window; it can list, run, test, record, hold arenas, host with --headless and join with --run";

pub(super) fn play(
    shelf: Shelf,
    storage: &Storage,
    arguments: arguments::Play,
    open_window: Option<OpenWindow>,
) -> anyhow::Result<()> {
    let mut bots = BotCommands { patience: arguments.bots.bot_timeout, ..BotCommands::default() };
    let opening = opening(&shelf, storage, &arguments, &mut bots)?;
    if let Some(tape) = &arguments.tape {
        let mut inputs: Vec<PathBuf> = arguments.subject.iter().cloned().collect();
        if let Opening::Game(spec, _) = &opening {
            inputs.extend(images::files_of(spec));
            inputs.extend(output::files_in(&spec.options, &arguments.set));
        }
        output::prepare(tape, &inputs)?;
    }
    let arguments::Play { seed, tape, window, .. } = arguments;
    let launch = Launch { shelf, opening, seed, bots, tape, ..Launch::default() };
    open(storage, launch, &window, open_window.context(NO_WINDOW)?)
}

/// The settings for one end of a link that has no window to tell of their slips.
pub(super) fn settings_without_a_window(shelf: &Shelf, storage: &Storage) -> Settings {
    let (settings, slips) = storage.settings().read(shelf);
    for slip in slips {
        tell(&slip.to_string());
    }
    settings
}

/// If a window plainly cannot be had, that is said now, before a seat or a port is taken.
pub(super) fn window_for_a_link(open_window: Option<OpenWindow>) -> anyhow::Result<OpenWindow> {
    let open_window = open_window.context(NO_WINDOW)?;
    let has_display = std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty());
    anyhow::ensure!(
        has_display || !cfg!(target_os = "linux"),
        "there is no display for a window; host with --headless, or join with --run"
    );
    Ok(open_window)
}

/// Starts the app, and runs it in a window.
pub(super) fn open(
    storage: &Storage,
    launch: Launch,
    window: &arguments::Window,
    open_window: OpenWindow,
) -> anyhow::Result<()> {
    let launch = Launch { is_muted: window.mute, hides_table: window.no_table, ..launch };
    open_window(App::new(Arc::clone(storage.platform()), launch)?, window.size, window.scale)
}

fn opening(
    shelf: &Shelf,
    storage: &Storage,
    arguments: &arguments::Play,
    bots: &mut BotCommands,
) -> Result<Opening, Error> {
    let subject = arguments.subject.as_ref().map(|name| Subject::find(shelf, name)).transpose()?;
    if let Some(number) = arguments.lesson {
        let Some(Subject::Cartridge(spec)) = subject else {
            return Err(Error::bad_input("--lesson needs a cartridge"));
        };
        return Lesson::numbered(&spec, number).map(|_| Opening::Lesson(spec, number));
    }
    match subject {
        None if arguments.set.is_empty() => Ok(Opening::Shelf),
        None => Err(Error::bad_input("--set needs a cartridge to set options of")),
        Some(Subject::Cartridge(spec)) => {
            // The window says what is wrong with the settings.
            let mut options = storage.settings().read(shelf).0.options(&spec);
            bots.cartridge.clone_from(&spec.name);
            bots.seats = exec::assign(&mut options, &arguments.set)?;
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
            bots.cartridge.clone_from(&machine.spec().name);
            bots.seats = exec::assign(&mut options, &arguments.set)?;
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
            Ok(Opening::Save(Arc::clone(machine.spec()), path))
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
