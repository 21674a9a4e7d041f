//! Where `--tape` is written.

use std::path::{Path, PathBuf};

use fathom_tools::{AtomicFile, Error};

use super::capture::unused_path;

/// A tape holds one cartridge, so each later game from the shelf gets a numbered file of its own.
pub(super) struct TapeDeck {
    named: PathBuf,
    current: PathBuf,
    saved_length: Option<usize>,
}

impl TapeDeck {
    /// Fails at once if the tape could not be written.
    pub fn new(path: PathBuf) -> Result<Self, Error> {
        AtomicFile::create(&path)?;
        Ok(Self { current: path.clone(), named: path, saved_length: None })
    }

    pub fn path(&self) -> &Path {
        &self.current
    }

    /// Writes the whole tape. Unless it is `the_end`, one that has only waited longer is left.
    pub fn save(&mut self, text: &str, the_end: bool) -> Result<(), Error> {
        let length = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '\n').len();
        if self.saved_length.replace(length) != Some(length) || the_end {
            AtomicFile::save(&self.current, text.as_bytes())?;
        }
        Ok(())
    }

    pub fn next_tape(&mut self) {
        let stem = self.named.with_extension("");
        (self.current, self.saved_length) = (unused_path(&stem.to_string_lossy(), "tape"), None);
    }
}
