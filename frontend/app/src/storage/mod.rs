//! What Fathom keeps between runs: saves, finished games, results, progress and settings.
//!
//! Every file is replaced whole, so a kill leaves the old one or the new. A file that cannot be
//! read is never written over. Copies that run at once keep out of each other's way by locks,
//! which the system lets go of when a process dies.

mod autosave;
mod history;
mod listing;
mod names;
mod opened_images;
mod progress;
mod results;
mod saves;
mod settings;
pub mod settings_file;

use std::path::{Path, PathBuf};

use fathom_machine::{FileFault, Ledger};
use fathom_tools::{Error, Save};

use crate::jobs::JobQueue;
use crate::platform::{Files, Folders, SharedPlatform};
pub use autosave::Autosave;
pub use history::{History, KeptGame};
pub use listing::Listing;
pub use names::{numbered, short_name, unused_path};
pub use opened_images::OpenedImages;
pub use progress::{Attempt, Career, Ending, Progress};
pub use results::{Results, Standing};
pub use saves::{Claim, Place, Saves};
pub use settings::Settings;
pub use settings_file::SettingsFile;

/// The limit on the files of results and of progress, in bytes.
const LARGEST_LEDGER: u64 = 1 << 20;

/// The folders that it is all kept in, and the one queue of jobs that read and write there.
#[derive(Clone)]
pub struct Storage {
    platform: SharedPlatform,
    folders: Folders,
    jobs: JobQueue,
}

impl Storage {
    pub fn new(platform: SharedPlatform) -> Self {
        let folders = platform.files().folders();
        Self { jobs: JobQueue::start(&platform, "storage"), platform, folders }
    }

    pub fn platform(&self) -> &SharedPlatform {
        &self.platform
    }

    pub fn files(&self) -> &dyn Files {
        self.platform.files()
    }

    pub fn jobs(&self) -> &JobQueue {
        &self.jobs
    }

    /// Adds a job that keeps something unasked. A platform that stores nothing leaves it undone.
    pub fn keep(&self, job: impl FnOnce() -> Result<(), Error> + Send + 'static) {
        if self.platform.abilities().store {
            self.jobs.order(job);
        }
    }

    /// Clears away the drafts that a killed Fathom has left here, and among the exports.
    pub fn sweep(&self) {
        let storage = self.clone();
        self.jobs.ask(move || {
            let Folders { data, settings } = &storage.folders;
            for folder in [data, &data.join("saves"), settings, Path::new(".")] {
                storage.files().sweep(folder);
            }
        });
    }

    /// Reads a save from anywhere, and checks that it is whole.
    pub fn read_save(&self, path: &Path) -> Result<Save, Error> {
        Save::from_lines(&path.display().to_string(), self.files().open(path, Save::LARGEST_FILE)?)
    }

    /// Dates a save and writes it.
    pub fn write_save(&self, path: &Path, mut save: Save) -> Result<(), Error> {
        save.date = self.platform.date();
        let text = save.checked_text().map_err(|error| error.in_file(path.display()))?;
        self.files().write(path, text.as_bytes())
    }

    /// Reads a small file of lines. One that is not there gives the default.
    fn read_ledger<T: Default>(
        &self,
        path: &Path,
        parse: fn(&Ledger) -> Result<T, FileFault>,
    ) -> Result<T, Error> {
        if !self.files().exists(path) {
            return Ok(T::default());
        }
        let mut ledger = Ledger::default();
        for (number, line) in (1..).zip(self.files().read_lines(path, LARGEST_LEDGER)?) {
            ledger.read_line(number, &line);
        }
        parse(&ledger).map_err(|fault| Error::from(fault).in_file(path.display()))
    }

    pub fn history(&self) -> History {
        History::new(self.clone(), self.folders.data.join("history"))
    }

    pub fn progress(&self) -> PathBuf {
        self.folders.data.join("progress.txt")
    }

    pub fn cartridges(&self) -> PathBuf {
        self.folders.data.join("cartridges")
    }

    pub fn opened_images(&self) -> OpenedImages {
        OpenedImages { storage: self.clone(), path: self.folders.data.join("shelf.txt") }
    }

    pub fn saves(&self) -> Saves {
        Saves::new(self.clone(), self.folders.data.join("saves"))
    }

    pub fn tickets(&self) -> PathBuf {
        self.folders.data.join("tickets")
    }

    pub fn results(&self) -> PathBuf {
        self.folders.data.join("results.txt")
    }

    pub fn settings(&self) -> SettingsFile {
        SettingsFile {
            platform: self.platform.clone(),
            path: self.folders.settings.join("settings.toml"),
            last_good: self.folders.data.join("settings.last-good.toml"),
        }
    }
}
