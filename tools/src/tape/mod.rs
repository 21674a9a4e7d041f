//! Tapes: text files that are at once tests, demos, recordings and bug reports.

mod parser;
mod playback;
mod statement;
mod writer;

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use fathom_machine::{Shelf, Ticks};

use crate::{Error, Save};
pub(crate) use parser::Parser;
pub use playback::{Playback, Step};
pub(crate) use statement::{Check, Statement};
pub use writer::TapeWriter;

/// The version of the format that is written, and the newest that is read.
const VERSION: u64 = 1;
const LARGEST_FILE: u64 = 64 << 20;

/// A tape in memory, to be played any number of times.
#[derive(Clone)]
pub struct Tape {
    name: String,
    bytes: Arc<[u8]>,
}

impl Tape {
    /// A tape from text. `name` stands for its file in errors.
    pub fn from_text(name: &str, text: &str) -> Self {
        Self { name: name.into(), bytes: text.as_bytes().into() }
    }

    /// A tape that loads a save and does no more.
    #[doc(hidden)]
    pub fn of_save(shelf: &Shelf, path: &Path) -> Result<Self, Error> {
        Save::read(path)?.resume(shelf)?;
        Ok(Self::from_text(&path.display().to_string(), &TapeWriter::header_that_loads(path)))
    }

    /// Reads a file.
    pub fn load(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let read = open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes);
        check_size(path, read.map_err(|cause| Error::unreadable(path.display(), &cause))? as u64)?;
        Ok(Self { name: path.display().to_string(), bytes: bytes.into() })
    }

    /// Starts playing it.
    pub fn play(&self, shelf: &Shelf) -> Result<Playback, Error> {
        Playback::from_reader(shelf, &self.name, Cursor::new(Arc::clone(&self.bytes)))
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

pub(crate) fn check_version(version: u64) -> Result<(), Error> {
    if version > VERSION {
        return Err(Error::bad_input(format!(
            "this tape is version {version}; this Fathom reads up to {VERSION}"
        )));
    }
    Ok(())
}

pub(crate) fn open(path: &Path) -> Result<File, Error> {
    if path.is_dir() {
        return Err(Error::bad_input("this is a folder, not a tape").in_file(path.display()));
    }
    let file = File::open(path).map_err(|cause| Error::unreadable(path.display(), &cause))?;
    check_size(path, file.metadata().map_or(0, |metadata| metadata.len()))?;
    Ok(file)
}

fn check_size(path: &Path, size: u64) -> Result<(), Error> {
    if size > LARGEST_FILE {
        let cause = format!("a tape can be at most {} MB", LARGEST_FILE >> 20);
        return Err(Error::bad_input(cause).in_file(path.display()));
    }
    Ok(())
}
