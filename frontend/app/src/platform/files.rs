//! Files, wherever a platform keeps them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fathom_tools::{Error, Lines};

/// Files by their paths. Any call may be slow, so during play only workers make them. A path with
/// no folder is an export, and goes wherever the user looks for those.
pub trait Files {
    /// Where Fathom's own files go.
    fn folders(&self) -> Folders;

    /// The lines of a text file of at most `largest` bytes.
    fn open(&self, path: &Path, largest: u64) -> Result<Lines, Error>;

    /// Whether anything has this name, even something that cannot be read.
    fn exists(&self, path: &Path) -> bool;

    /// The one path of a file or folder that can be named in several ways.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;

    /// What a folder holds. One that is not there holds nothing.
    fn list(&self, folder: &Path) -> Vec<FolderEntry>;

    /// Makes the folder that a file is to go in, and keeps other users out of it.
    fn make_folder_for(&self, path: &Path) -> Result<(), Error>;

    /// Starts a file. A place that cannot be written fails here, before any work is done.
    fn create(&self, path: &Path) -> Result<Box<dyn Draft>, Error>;

    /// Deletes a file.
    fn remove(&self, path: &Path) -> Result<(), Error>;

    /// Clears away the drafts that a killed Fathom has left in a folder.
    fn sweep(&self, folder: &Path);

    /// Takes a file's lock. `None` if it is held already, even by this app.
    fn try_lock(&self, path: &Path) -> Result<Option<Lock>, Error>;

    /// Takes the lock of a file that is only held while it is changed, after a short wait if need be.
    fn lock(&self, path: &Path) -> Result<Lock, Error>;

    /// Whether a file's lock is held. Asking changes nothing.
    fn is_locked(&self, path: &Path) -> bool;

    /// Every line of a text file of at most `largest` bytes.
    fn read_lines(&self, path: &Path, largest: u64) -> Result<Vec<String>, Error> {
        self.open(path, largest)?.all().map_err(|error| error.in_file(path.display()))
    }

    /// Replaces a file, whole or not at all.
    fn write(&self, path: &Path, contents: &[u8]) -> Result<(), Error> {
        let mut draft = self.create(path)?;
        draft.write_all(contents).map_err(|cause| Error::unwritable(path, &cause))?;
        draft.commit()
    }
}

/// The folders for Fathom's own files. They may be one and the same.
#[derive(Clone, Debug)]
pub struct Folders {
    /// For saves, results, tickets and the user's cartridges.
    pub data: PathBuf,
    /// For the settings.
    pub settings: PathBuf,
}

/// One thing in a folder.
pub struct FolderEntry {
    /// With its folder.
    pub path: PathBuf,
    /// Whether it is itself a folder.
    pub is_folder: bool,
    /// When it was last written, since 1970.
    pub modified: Duration,
}

/// A file that is being written. Dropped before it is committed, it leaves nothing behind.
pub trait Draft: Write + Send {
    /// Puts the file in place.
    fn commit(self: Box<Self>) -> Result<(), Error>;

    /// Puts it in place under the first of some names that is free, and returns that.
    fn commit_as_new(
        self: Box<Self>,
        names: &mut dyn Iterator<Item = PathBuf>,
    ) -> Result<PathBuf, Error>;
}

/// The right to change a file. It ends when this is dropped, or when its holder dies.
pub type Lock = Box<dyn Hold>;

/// What a platform keeps for as long as a file is locked.
pub trait Hold: Send + Sync {
    /// A platform that cannot tell whether a holder is alive lets a newcomer take its lock. The
    /// holder then leaves that file alone, and goes on in another.
    fn is_lost(&self) -> bool {
        false
    }
}
