//! Files that appear whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::Error;

/// How the name of a draft begins.
const DRAFT: &str = ".fathom-";

/// A file written beside its destination and moved into place by [`commit`](Self::commit).
/// Dropped before that, it leaves nothing behind and any older file untouched.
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

    /// Clears away the drafts in a folder that a killed program left over an hour ago.
    pub fn sweep(folder: &Path) {
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if entry.file_name().to_string_lossy().starts_with(DRAFT)
                && age().is_some_and(|age| age.as_secs() > 3600)
            {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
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
    // Opened by hand to get ordinary permissions; a temporary file's are private.
    let open = |path: &Path| fs::File::create_new(path);
    let draft =
        tempfile::Builder::new().prefix(DRAFT).make_in(folder.unwrap_or(Path::new(".")), open)?;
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
    fn an_abandoned_file_leaves_the_old_one_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.txt");
        AtomicFile::save(&path, b"old").unwrap();
        AtomicFile::create(&path).unwrap().write_all(b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
