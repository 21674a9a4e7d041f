//! Where `--tape` is written.

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use fathom_tools::{AtomicFile, Error, Save, TapeWriter};

use super::capture::{numbered, unused_path};
use crate::storage::{Answer, Disk, locked};

/// A tape has one beginning, so each later game, and each load, gets a numbered file of its own.
pub(super) struct TapeDeck {
    disk: Disk,
    /// Only the disk's thread locks this.
    file: Arc<Mutex<TapeFile>>,
    /// A checksum of what was last written, up to its final wait.
    saved: Option<u32>,
    writing: Answer<()>,
}

/// How a tape begins.
pub(super) enum Beginning {
    Header(String),
    /// With a save, which is copied beside it.
    Loading(Box<Save>),
}

struct TapeFile {
    named: PathBuf,
    /// `None` until the first tape has begun.
    path: Option<PathBuf>,
    /// `None` if the tape could not be begun.
    header: Option<String>,
    /// How the last write went.
    outcome: Result<(), Error>,
}

impl TapeDeck {
    /// Fails at once if the tape could not be written.
    pub fn new(path: PathBuf, disk: Disk) -> Result<Self, Error> {
        AtomicFile::create(&path)?;
        let file = TapeFile { named: path, path: None, header: None, outcome: Ok(()) };
        Ok(Self { disk, file: Arc::new(Mutex::new(file)), saved: None, writing: Answer::default() })
    }

    /// The disk's job of starting the next tape. It returns words on the files, if there was a
    /// tape before.
    pub fn begin(
        &mut self,
        beginning: Beginning,
    ) -> impl FnOnce() -> Result<Option<String>, Error> + use<> {
        self.saved = None;
        let file = Arc::clone(&self.file);
        move || locked(&file).begin(beginning)
    }

    /// Writes the whole tape. Unless it is `the_end`, one that has only waited longer is left, and
    /// so is one whose last write is still under way.
    pub fn save(&mut self, statements: String, the_end: bool) {
        let gist = statements.trim_end_matches(|c: char| c.is_ascii_digit() || c == '\n');
        let gist = Some(crc32fast::hash(gist.as_bytes()));
        self.writing.take();
        if the_end || (self.saved != gist && !self.writing.is_awaited()) {
            self.saved = gist;
            let file = Arc::clone(&self.file);
            self.disk.order(move || locked(&file).write(&statements));
            self.writing = self.disk.ask(|| ());
        }
    }

    /// How the last write went. The disk must have finished.
    pub fn outcome(&self) -> Result<(), Error> {
        locked(&self.file).outcome.clone()
    }
}

impl TapeFile {
    fn begin(&mut self, beginning: Beginning) -> Result<Option<String>, Error> {
        let path = match &self.path {
            Some(_) => unused_path(&self.named.with_extension("").to_string_lossy(), "tape"),
            None => self.named.clone(),
        };
        let last = self.path.replace(path.clone());
        self.header = None;
        self.header = Some(match beginning {
            Beginning::Header(header) => header,
            Beginning::Loading(save) => {
                let beside = path.with_extension("save");
                let mut copy = AtomicFile::create(&path)?;
                copy.write_all(save.text().as_bytes())
                    .map_err(|cause| Error::unwritable(&beside, &cause))?;
                let others = numbered(&path.with_extension("").to_string_lossy(), "save");
                TapeWriter::header_that_loads(
                    &copy.commit_as_new([beside].into_iter().chain(others))?,
                )
            }
        });
        Ok(last
            .map(|last| format!("Saved {}; the next tape is {}", last.display(), path.display())))
    }

    /// A failure is returned once, until a write has succeeded again.
    fn write(&mut self, statements: &str) -> Result<(), Error> {
        let (Some(path), Some(header)) = (&self.path, &self.header) else { return Ok(()) };
        let outcome = AtomicFile::save(path, format!("{header}{statements}").as_bytes());
        let before = std::mem::replace(&mut self.outcome, outcome.clone());
        if before.is_ok() { outcome } else { Ok(()) }
    }
}
