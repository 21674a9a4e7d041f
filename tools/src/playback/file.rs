//! Tapes in files, and the saves that tapes load.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use fathom_machine::{Machine, Shelf};

use super::{Playback, Tape};
use crate::{Error, RemotePlayback, Save, TapeWriter, path_text};

const LARGEST_FILE: u64 = 64 << 20;

impl Tape {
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
}

impl Playback {
    /// Starts playing a file.
    pub fn open(shelf: &Shelf, path: &Path) -> Result<Self, Error> {
        Self::from_reader(shelf, &path.display().to_string(), open(path)?)
    }
}

impl RemotePlayback {
    /// For a file.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Ok(Self::from_reader(&path.display().to_string(), open(path)?))
    }
}

/// The game in the save that a `load` statement names.
pub(super) fn load_save(shelf: &Shelf, name: &str, folder: &Path) -> Result<Machine, Error> {
    Save::read(&path_text::resolve(folder, name))?.resume(shelf)
}

fn open(path: &Path) -> Result<File, Error> {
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
