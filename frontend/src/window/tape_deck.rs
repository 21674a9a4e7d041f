//! Where `--tape` is written.

use std::io::Write;
use std::path::{Path, PathBuf};

use fathom_machine::Machine;
use fathom_tools::{AtomicFile, Error, Save, TapeWriter};

use super::capture::{numbered, unused_path};

/// A tape has one beginning, so each later game, and each load, gets a numbered file of its own.
pub(super) struct TapeDeck {
    named: PathBuf,
    current: PathBuf,
    is_blank: bool,
    /// What was last written, up to its final wait.
    saved: Option<u32>,
}

impl TapeDeck {
    /// Fails at once if the tape could not be written.
    pub fn new(path: PathBuf) -> Result<Self, Error> {
        AtomicFile::create(&path)?;
        Ok(Self { current: path.clone(), named: path, is_blank: true, saved: None })
    }

    pub fn path(&self) -> &Path {
        &self.current
    }

    /// Starts the next tape. A save that the machine was loaded from is copied beside it.
    pub fn begin(&mut self, machine: &Machine, loaded: Option<&Save>) -> Result<TapeWriter, Error> {
        if !std::mem::take(&mut self.is_blank) {
            self.current = unused_path(&self.named.with_extension("").to_string_lossy(), "tape");
        }
        self.saved = None;
        let Some(save) = loaded else { return Ok(TapeWriter::new(machine)) };
        let (beside, mut copy) =
            (self.current.with_extension("save"), AtomicFile::create(&self.current)?);
        copy.write_all(save.text().as_bytes())
            .map_err(|cause| Error::unwritable(&beside, &cause))?;
        let others = numbered(&self.current.with_extension("").to_string_lossy(), "save");
        let path = copy.commit_as_new([beside].into_iter().chain(others))?;
        Ok(TapeWriter::after_loading(
            machine,
            &path.file_name().unwrap_or_default().to_string_lossy(),
        ))
    }

    /// Writes the whole tape. Unless it is `the_end`, one that has only waited longer is left.
    pub fn save(&mut self, text: &str, the_end: bool) -> Result<(), Error> {
        let gist = crc32fast::hash(
            text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '\n').as_bytes(),
        );
        if self.saved.replace(gist) != Some(gist) || the_end {
            AtomicFile::save(&self.current, text.as_bytes())?;
        }
        Ok(())
    }
}
