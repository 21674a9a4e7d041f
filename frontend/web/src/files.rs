//! Fathom's files in the browser's storage. One that has no folder is a download.
//!
//! A tab cannot tell whether another is still open, so a lock is never refused: the newcomer takes
//! it, and whoever had it finds that it is lost.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fathom_app::jobs::locked;
use fathom_app::platform::{Draft, Files, FolderEntry, Folders, Hold, Lock};
use fathom_tools::{Error, FileAtHand, Lines};

use crate::device;

const HOME: &str = "fathom";

type Paths = Arc<Mutex<BTreeSet<PathBuf>>>;

#[derive(Default)]
pub struct BrowserFiles {
    /// Those that this tab has locked.
    locks: Paths,
    /// Those that it has downloaded.
    downloads: Paths,
}

/// The images and labels that have been put on the shelf, in order of name.
pub fn stored_cartridges() -> Vec<FileAtHand> {
    let stored = |entry: FolderEntry| {
        let name = entry.path.file_name()?.to_string_lossy().into();
        Some(FileAtHand { name, bytes: device::read(&text(&entry.path))?.into() })
    };
    let entries = BrowserFiles::default().list(&Path::new(HOME).join("cartridges"));
    let mut files: Vec<FileAtHand> = entries.into_iter().filter_map(stored).collect();
    files.sort_by(|one, other| one.name.cmp(&other.name));
    files
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into()
}

fn is_a_download(path: &Path) -> bool {
    !path.starts_with(HOME)
}

impl Files for BrowserFiles {
    fn folders(&self) -> Folders {
        Folders { data: HOME.into(), settings: HOME.into() }
    }

    /// The storage holds less than any limit on a save, and only Fathom writes to it.
    fn open(&self, path: &Path, _: u64) -> Result<Lines, Error> {
        let missing = || Error::bad_input("cannot read it: no such file").in_file(path.display());
        Ok(Lines::new(Cursor::new(device::read(&text(path)).ok_or_else(missing)?)))
    }

    fn exists(&self, path: &Path) -> bool {
        locked(&self.downloads).contains(path) || device::written_at(&text(path)).is_some()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Some(path.into())
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let entry = |path: String| {
            let is_inside = Path::new(&path).parent() == Some(folder);
            let milliseconds = is_inside.then(|| device::written_at(&path))??;
            Some(FolderEntry {
                is_folder: false,
                path: path.into(),
                modified: Duration::from_millis(milliseconds as u64),
            })
        };
        device::paths().into_iter().filter_map(entry).collect()
    }

    fn make_folder_for(&self, _: &Path) -> Result<(), Error> {
        Ok(())
    }

    fn create(&self, path: &Path) -> Result<Box<dyn Draft>, Error> {
        Ok(Box::new(Unwritten {
            path: path.into(),
            bytes: Vec::new(),
            downloads: self.downloads.clone(),
        }))
    }

    fn remove(&self, path: &Path) -> Result<(), Error> {
        device::remove(&text(path));
        Ok(())
    }

    fn sweep(&self, _: &Path) {}

    fn try_lock(&self, path: &Path) -> Result<Option<Lock>, Error> {
        let is_free = locked(&self.locks).insert(path.into());
        Ok(is_free.then(|| {
            device::claim(&text(path));
            Box::new(Claimed { path: path.into(), locks: self.locks.clone() }) as Lock
        }))
    }

    fn lock(&self, path: &Path) -> Result<Lock, Error> {
        self.try_lock(path)?.ok_or_else(|| Error::failed("it is being changed already"))
    }

    fn is_locked(&self, path: &Path) -> bool {
        locked(&self.locks).contains(path)
    }
}

struct Claimed {
    path: PathBuf,
    locks: Paths,
}

impl Hold for Claimed {
    fn is_lost(&self) -> bool {
        device::has_lost(&text(&self.path))
    }
}

impl Drop for Claimed {
    fn drop(&mut self) {
        locked(&self.locks).remove(&self.path);
        device::release(&text(&self.path));
    }
}

struct Unwritten {
    path: PathBuf,
    bytes: Vec<u8>,
    downloads: Paths,
}

impl Write for Unwritten {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Draft for Unwritten {
    fn commit(self: Box<Self>) -> Result<(), Error> {
        if is_a_download(&self.path) {
            device::download(&text(&self.path), &self.bytes);
            locked(&self.downloads).insert(self.path);
            return Ok(());
        }
        device::write(&text(&self.path), &self.bytes)
            .map_err(|_| Error::failed("the browser's storage is full, or is turned off"))
    }

    /// Only downloads are given new names.
    fn commit_as_new(
        mut self: Box<Self>,
        mut names: &mut dyn Iterator<Item = PathBuf>,
    ) -> Result<PathBuf, Error> {
        let free = Iterator::find(&mut names, |path| !locked(&self.downloads).contains(path));
        let path = free.ok_or_else(|| Error::failed("there is no name left for it"))?;
        self.path.clone_from(&path);
        self.commit().map(|()| path)
    }
}
