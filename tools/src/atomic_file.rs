//! Files that appear whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::Error;

/// A draft's name is these two with six random letters and digits between.
const PREFIX: &str = ".fathom-";
const SUFFIX: &str = ".draft";
const RANDOM_LETTERS: usize = 6;
/// How the files that Fathom writes begin, apart from images and goldens.
const BEGINNINGS: [&[u8]; 6] = [b"GIF8", b"\x89PNG", b"RIFF", b"fathom-", b"# Fathom", b"{\""];

/// A file written beside its destination and moved into place by [`commit`](Self::commit).
/// Dropped before that, it leaves nothing behind and any older file untouched. Its draft is locked
/// for as long as its process lives, which tells it from one that a kill has left.
pub struct AtomicFile {
    path: PathBuf,
    /// `path` with symbolic links followed, so that a link is written through and not replaced.
    destination: PathBuf,
    draft: BufWriter<NamedTempFile>,
}

impl AtomicFile {
    /// Starts a file. An unwritable place fails here, before any work is done.
    pub fn create(path: &Path) -> Result<Self, Error> {
        let destination = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let draft = draft_for(&destination).map_err(|cause| Error::unwritable(path, &cause))?;
        Ok(Self { path: path.to_owned(), destination, draft: BufWriter::new(draft) })
    }

    /// Writes a whole file at once.
    pub fn save(path: &Path, contents: &[u8]) -> Result<(), Error> {
        let mut file = Self::create(path)?;
        file.write_all(contents).map_err(|cause| Error::unwritable(path, &cause))?;
        file.commit()
    }

    /// Puts the file in place.
    pub fn commit(self) -> Result<(), Error> {
        let finish =
            || synced(self.draft)?.persist(&self.destination).map_err(|failure| failure.error);
        finish().map(drop).map_err(|cause| Error::unwritable(&self.path, &cause))
    }

    /// Puts the file in place under the first of some names in its folder that is free, even if
    /// another program wants the same one.
    pub fn commit_as_new(self, names: impl IntoIterator<Item = PathBuf>) -> Result<PathBuf, Error> {
        let finish = || {
            let mut draft = synced(self.draft)?;
            for name in names {
                match draft.persist_noclobber(&name) {
                    Ok(_) => return Ok(name),
                    Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                        draft = taken.file;
                    }
                    Err(failure) => return Err(failure.error),
                }
            }
            Err(io::ErrorKind::AlreadyExists.into())
        };
        finish().map_err(|cause| Error::unwritable(&self.path, &cause))
    }

    /// Clears away the drafts in a folder that nobody is writing any more.
    pub fn sweep(folder: &Path) {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            let name = entry.file_name();
            let Some(rest) = name.to_str().and_then(|name| name.strip_prefix(PREFIX)) else {
                continue;
            };
            if entry.file_type().is_ok_and(|kind| kind.is_file())
                && let Ok(file) = File::open(entry.path())
                && is_a_draft(rest, &file)
                && file.try_lock().is_ok()
            {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
}

/// The first release gave its drafts no suffix. A user's own `.fathom-config` has such a name, so
/// those are known by their contents too.
fn is_a_draft(after_prefix: &str, file: &File) -> bool {
    if let Some(random) = after_prefix.strip_suffix(SUFFIX) {
        return random.len() == RANDOM_LETTERS;
    }
    let mut start = Vec::new();
    after_prefix.len() == RANDOM_LETTERS
        && file.take(16).read_to_end(&mut start).is_ok()
        && (start.is_empty() || BEGINNINGS.iter().any(|known| start.starts_with(known)))
}

/// Opened by hand to get ordinary permissions; a temporary file's are private.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // A sweep can come between the two steps. This error asks for another name.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

fn synced(draft: BufWriter<NamedTempFile>) -> io::Result<NamedTempFile> {
    let draft = draft.into_inner().map_err(io::IntoInnerError::into_error)?;
    draft.as_file().sync_all().map(|()| draft)
}

fn draft_for(destination: &Path) -> io::Result<NamedTempFile> {
    let older = fs::metadata(destination).ok();
    match &older {
        Some(older) if !older.is_file() => {
            return Err(io::Error::other("it is not a regular file"));
        }
        Some(older) if older.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let folder = destination.parent().filter(|folder| !folder.as_os_str().is_empty());
    let draft = tempfile::Builder::new()
        .prefix(PREFIX)
        .rand_bytes(RANDOM_LETTERS)
        .suffix(SUFFIX)
        .make_in(folder.unwrap_or(Path::new(".")), create_locked)?;
    if let Some(older) = older {
        draft.as_file().set_permissions(older.permissions())?;
    }
    Ok(draft)
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

impl Seek for AtomicFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.draft.seek(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_files_that_want_one_name_both_survive() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["a", "b"].map(|name| folder.path().join(name));
        let drafts = [0, 1].map(|_| AtomicFile::create(&names[0]).unwrap());
        assert_eq!(drafts.map(|draft| draft.commit_as_new(names.clone()).unwrap()), names);
    }

    #[test]
    fn a_sweep_takes_what_a_kill_left_and_neither_a_live_draft_nor_a_users_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        let live = AtomicFile::create(&path("live.gif")).unwrap();
        fs::write(path(".fathom-a1b2c3.draft"), "anything").unwrap();
        fs::write(path(".fathom-d4e5f6"), "GIF89a").unwrap();
        fs::write(path(".fathom-config"), "my own notes").unwrap();
        AtomicFile::sweep(folder.path());
        live.commit().unwrap();
        let entries = fs::read_dir(folder.path()).unwrap();
        let mut left: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
        left.sort();
        assert_eq!(left, [".fathom-config", "live.gif"]);
    }

    #[test]
    fn an_abandoned_file_leaves_the_old_one_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.txt");
        AtomicFile::save(&path, b"old").unwrap();
        AtomicFile::create(&path).unwrap().write_all(b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
