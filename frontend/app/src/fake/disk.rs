//! Files in memory, on a disk that can fill up or stall.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fathom_tools::{Error, Lines};

use crate::jobs::locked;
use crate::platform::{Draft, Files, FolderEntry, Folders, Hold, Lock};

#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    /// Each with the count of the writes before it, which stands for its time.
    files: BTreeMap<PathBuf, (Vec<u8>, u64)>,
    writes: u64,
    locks: BTreeSet<PathBuf>,
    is_full: bool,
    is_stalled: bool,
}

impl Disk {
    pub fn put(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let mut state = locked(&self.0);
        let time = state.writes;
        state.writes += 1;
        state.files.insert(path.as_ref().into(), (contents.as_ref().into(), time));
    }

    /// A file that is not there is empty.
    pub fn bytes(&self, path: impl AsRef<Path>) -> Vec<u8> {
        locked(&self.0).files.get(path.as_ref()).map(|file| file.0.clone()).unwrap_or_default()
    }

    pub fn text(&self, path: impl AsRef<Path>) -> String {
        String::from_utf8(self.bytes(path)).unwrap()
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        locked(&self.0).files.keys().cloned().collect()
    }

    pub fn set_full(&self, is_full: bool) {
        locked(&self.0).is_full = is_full;
    }

    pub fn set_stalled(&self, is_stalled: bool) {
        locked(&self.0).is_stalled = is_stalled;
    }

    pub fn is_stalled(&self) -> bool {
        locked(&self.0).is_stalled
    }
}

impl Files for Disk {
    fn folders(&self) -> Folders {
        Folders { data: "home".into(), settings: "home".into() }
    }

    fn open(&self, path: &Path, largest: u64) -> Result<Lines, Error> {
        let bytes = self.bytes(path);
        let cause = if !self.exists(path) {
            "cannot read it: no such file".into()
        } else if bytes.len() as u64 > largest {
            format!("expected a text file of at most {} kB", largest >> 10)
        } else {
            return Ok(Lines::new(Cursor::new(bytes)));
        };
        Err(Error::bad_input(cause).in_file(path.display()))
    }

    fn exists(&self, path: &Path) -> bool {
        locked(&self.0).files.contains_key(path)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Some(path.into())
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let state = locked(&self.0);
        let mut entries = Vec::new();
        for (file, (_, time)) in &state.files {
            let inside = file.ancestors().find(|above| above.parent() == Some(folder));
            entries.extend(inside.map(|path| FolderEntry {
                path: path.into(),
                is_folder: path != file,
                modified: Duration::from_millis(*time),
            }));
        }
        entries.dedup_by(|one, other| one.path == other.path);
        entries
    }

    fn make_folder_for(&self, _: &Path) -> Result<(), Error> {
        Ok(())
    }

    fn create(&self, path: &Path) -> Result<Box<dyn Draft>, Error> {
        Ok(Box::new(FakeDraft { disk: self.clone(), path: path.into(), bytes: Vec::new() }))
    }

    fn remove(&self, path: &Path) -> Result<(), Error> {
        let removed = locked(&self.0).files.remove(path);
        removed.map(drop).ok_or_else(|| Error::unwritable(path, &ErrorKind::NotFound.into()))
    }

    fn sweep(&self, _: &Path) {}

    fn try_lock(&self, path: &Path) -> Result<Option<Lock>, Error> {
        let is_free = locked(&self.0).locks.insert(path.into());
        Ok(is_free.then(|| Box::new(FakeLock(self.clone(), path.into())) as Lock))
    }

    fn lock(&self, path: &Path) -> Result<Lock, Error> {
        self.try_lock(path)?.ok_or_else(|| Error::failed("another Fathom is holding it"))
    }

    fn is_locked(&self, path: &Path) -> bool {
        locked(&self.0).locks.contains(path)
    }
}

struct FakeLock(Disk, PathBuf);

impl Hold for FakeLock {}

impl Drop for FakeLock {
    fn drop(&mut self) {
        locked(&self.0.0).locks.remove(&self.1);
    }
}

struct FakeDraft {
    disk: Disk,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Write for FakeDraft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if locked(&self.disk.0).is_full {
            return Err(io::Error::other("no space left on device"));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Draft for FakeDraft {
    fn commit(self: Box<Self>) -> Result<(), Error> {
        self.disk.put(&self.path, &self.bytes);
        Ok(())
    }

    fn commit_as_new(
        self: Box<Self>,
        mut names: &mut dyn Iterator<Item = PathBuf>,
    ) -> Result<PathBuf, Error> {
        let path = Iterator::find(&mut names, |path| !self.disk.exists(path)).unwrap();
        self.disk.put(&path, &self.bytes);
        Ok(path)
    }
}
