//! `fathom play`, and `fathom` on its own.

use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Options, Shelf, Ticks};
use fathom_tools::{Error, Playback};

use super::{Subject, arguments, assign};

/// The longest tape that can be watched.
const LONGEST: Ticks = Ticks::seconds(7 * 24 * 60 * 60);

/// What the window opens on.
#[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window reads it"))]
pub(crate) enum Opening {
    Shelf,
    Game(Arc<CartridgeSpec>, Options),
    Tape(Box<Playback>),
}

pub(super) fn play(shelf: &Shelf, arguments: arguments::Play) -> anyhow::Result<()> {
    let opening = opening(shelf, &arguments)?;
    #[cfg(feature = "window")]
    {
        let arguments::Play { seed, tape, mute, scale, no_table, .. } = arguments;
        let launch = crate::window::Launch {
            opening,
            seed,
            tape,
            mute,
            scale: scale.unwrap_or(1.0),
            table: !no_table,
        };
        crate::window::open(shelf, launch)
    }
    #[cfg(not(feature = "window"))]
    {
        drop((opening, arguments));
        anyhow::bail!("this build has no window; it can list, run, test, record and hold arenas")
    }
}

fn opening(shelf: &Shelf, arguments: &arguments::Play) -> Result<Opening, Error> {
    match arguments.subject.as_ref().map(|name| Subject::find(shelf, name)).transpose()? {
        None if arguments.set.is_empty() => Ok(Opening::Shelf),
        None => Err(Error::bad_input("--set needs a cartridge to set options of")),
        Some(Subject::Cartridge(spec)) => {
            let mut options = spec.options.clone();
            assign(&mut options, &arguments.set)?;
            if options.handsets() > 1 {
                return Err(Error::bad_input("the window is one handset; more are for tapes"));
            }
            Ok(Opening::Game(spec, options))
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
