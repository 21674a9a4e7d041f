//! Where `--tape` is written.

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use fathom_tools::{Error, Save, TapeWriter};

use crate::jobs::{Pending, locked, take_finished};
use crate::platform::Files;
use crate::storage::{Storage, numbered, unused_path};

/// A tape has one beginning, so each later game, and each load, gets a numbered file of its own.
pub struct TapeFiles {
    storage: Storage,
    /// Only the storage's worker locks this.
    file: Arc<Mutex<TapeFile>>,
    /// A checksum of what was last written, up to its final wait.
    saved: Option<u32>,
    writing: Pending<()>,
    /// Each gives words on the files, if there was a tape before.
    beginning: Vec<Pending<Result<Option<String>, Error>>>,
}

/// How a tape begins.
#[derive(Clone)]
pub enum Beginning {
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

impl TapeFiles {
    /// Fails at once if the tape could not be written.
    pub fn new(path: PathBuf, storage: &Storage) -> Result<Self, Error> {
        storage.files().create(&path)?;
        let file = TapeFile { named: path, path: None, header: None, outcome: Ok(()) };
        Ok(Self {
            storage: storage.clone(),
            file: Arc::new(Mutex::new(file)),
            saved: None,
            writing: Pending::default(),
            beginning: Vec::new(),
        })
    }

    /// Starts the next tape.
    pub fn begin(&mut self, beginning: Beginning) {
        self.saved = None;
        let file = Arc::clone(&self.file);
        let storage = self.storage.clone();
        let job = move || locked(&file).begin(storage.files(), beginning);
        self.beginning.push(self.storage.jobs().ask(job));
    }

    /// Words on each tape that has followed another since the last call, or why one has not.
    pub fn news(&mut self) -> impl Iterator<Item = Result<String, Error>> {
        take_finished(&mut self.beginning).into_iter().filter_map(Result::transpose)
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
            let storage = self.storage.clone();
            self.storage.jobs().order(move || locked(&file).write(storage.files(), &statements));
            self.writing = self.storage.jobs().ask(|| ());
        }
    }

    /// How the last write went. The storage's jobs must have finished.
    pub fn outcome(&self) -> Result<(), Error> {
        locked(&self.file).outcome.clone()
    }
}

impl TapeFile {
    fn begin(&mut self, files: &dyn Files, beginning: Beginning) -> Result<Option<String>, Error> {
        let path = match &self.path {
            Some(_) => unused_path(files, &self.named.with_extension("").to_string_lossy(), "tape"),
            None => self.named.clone(),
        };
        let last = self.path.replace(path.clone());
        self.header = None;
        self.header = Some(match beginning {
            Beginning::Header(header) => header,
            Beginning::Loading(save) => {
                let beside = path.with_extension("save");
                let mut copy = files.create(&path)?;
                copy.write_all(save.text().as_bytes())
                    .map_err(|cause| Error::unwritable(&beside, &cause))?;
                let stem = path.with_extension("").to_string_lossy().into_owned();
                let mut names = [beside].into_iter().chain(numbered(&stem, "save"));
                TapeWriter::header_that_loads(&copy.commit_as_new(&mut names)?)
            }
        });
        Ok(last
            .map(|last| format!("Saved {}; the next tape is {}", last.display(), path.display())))
    }

    /// A failure is returned once, until a write has succeeded again.
    fn write(&mut self, files: &dyn Files, statements: &str) -> Result<(), Error> {
        let (Some(path), Some(header)) = (&self.path, &self.header) else { return Ok(()) };
        let outcome = files.write(path, format!("{header}{statements}").as_bytes());
        let before = std::mem::replace(&mut self.outcome, outcome.clone());
        if before.is_ok() { outcome } else { Ok(()) }
    }
}
