//! A whole tape in memory.

use std::io::Cursor;
use std::sync::Arc;

use fathom_machine::{Shelf, Ticks};

use super::{FileAtHand, Playback, Step};
use crate::{Error, Harness};

/// A tape in memory, to be played any number of times.
#[derive(Clone)]
pub struct Tape {
    pub(super) name: String,
    pub(super) bytes: Arc<[u8]>,
}

impl Tape {
    /// A tape from text. `name` stands for its file in errors.
    pub fn from_text(name: &str, text: &str) -> Self {
        Self { name: name.into(), bytes: text.as_bytes().into() }
    }

    /// Starts playing it.
    pub fn play(&self, shelf: &Shelf) -> Result<Playback, Error> {
        Playback::from_reader(shelf, &self.name, Cursor::new(Arc::clone(&self.bytes)))
    }

    /// Starts playing a tape that has come with other files and no folder. A save or a map that it
    /// names is looked for among those, and an image on the shelf, by the last part of its path.
    #[doc(hidden)]
    pub fn play_among(
        shelf: &Shelf,
        tape: &FileAtHand,
        files: &[FileAtHand],
    ) -> Result<Playback, Error> {
        Playback::start(shelf, &tape.name, Cursor::new(Arc::clone(&tape.bytes)), files)
    }

    /// Plays it through unseen, to find any fault before real work starts. Returns its length,
    /// and refuses a tape longer than `longest`.
    pub fn rehearse(&self, shelf: &Shelf, longest: Ticks) -> Result<Ticks, Error> {
        let mut playback = self.play(shelf)?;
        let start = playback.machine().now();
        while playback.step()? != Step::End {
            if playback.machine().now() - start > longest {
                let minutes = longest.0 / Ticks::seconds(60).0;
                let cause = format!("the tape runs past the limit of {minutes} minutes");
                return Err(Error::bad_input(cause).on_line(playback.line()).in_file(&self.name));
            }
        }
        Ok(playback.machine().now() - start)
    }
}

impl Harness {
    /// Plays the text of a tape, and is left where it ends.
    pub fn from_tape(shelf: &Shelf, text: &str) -> Result<Self, Error> {
        Tape::from_text("tape", text).play(shelf)?.finish()
    }
}
