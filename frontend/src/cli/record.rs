//! `fathom record`.

use fathom_machine::{Shelf, Ticks};
use fathom_tools::{Error, Tape};

use super::{Subject, arguments, output, progress_bar, tell};
use crate::desktop::interrupt;
use crate::record::Recording;

pub(super) fn record(shelf: &Shelf, arguments: &arguments::Record) -> anyhow::Result<()> {
    let tape = match Subject::find(shelf, &arguments.subject)? {
        Subject::Cartridge(spec) => {
            Tape::from_text(&format!("the demo of {}", spec.name), &spec.demo)
        }
        Subject::Tape(tape) => tape,
        Subject::Save(path) => Tape::of_save(shelf, &path)?,
    };
    let recording = match arguments.size {
        Some(size) => Recording::sized(shelf, &tape, arguments.view, size, arguments.scale)?,
        None => Recording::new(shelf, &tape, arguments.view, arguments.scale)?,
    };
    let recording = recording.with_dark_theme(arguments.dark);
    let mut inputs = tape.play(shelf)?.sources().to_vec();
    inputs.push(arguments.subject.clone());
    output::prepare(&arguments.output, &inputs)?;
    interrupt::listen();
    if arguments.review {
        recording.save_review(&arguments.output)?;
        tell(&format!("wrote {}", arguments.output.display()));
        return Ok(());
    }
    let bar = progress_bar(recording.length().0);
    let saved = recording.save(&arguments.output, |now| {
        bar.set_position(now.0);
        if interrupt::is_asked() {
            Err(Error::failed("interrupted; nothing was written"))
        } else {
            Ok(())
        }
    });
    bar.finish_and_clear();
    saved?;
    let seconds = recording.length().0 as f64 / Ticks::PER_SECOND as f64;
    tell(&format!("wrote {} from {seconds:.1} s of play", arguments.output.display()));
    Ok(())
}
