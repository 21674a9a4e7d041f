//! The app's files, on the disk.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use fathom_app::platform::{Draft, Files, FolderEntry, Folders, Lock};
use fathom_tools::{AtomicFile, Error, Lines};

use super::lock;

pub(super) struct Disk;

/// Where a search for a file can start: here, the user's folders, and on Windows each drive.
pub(super) fn places() -> Vec<(String, PathBuf)> {
    let user = directories::UserDirs::new();
    let user = user.as_ref();
    let mut places = vec![
        ("Here".to_owned(), std::env::current_dir().ok()),
        ("Home".into(), user.map(|user| user.home_dir().into())),
        ("Downloads".into(), user.and_then(|user| user.download_dir()).map(Into::into)),
    ];
    if cfg!(windows) {
        places.extend(
            ('C'..='Z').map(|drive| (format!("{drive}:"), Some(format!("{drive}:\\").into()))),
        );
    }
    let is_there = |(title, path): (String, Option<PathBuf>)| {
        Some((title, path.filter(|path| path.is_dir())?))
    };
    places.into_iter().filter_map(is_there).collect()
}

impl Files for Disk {
    /// `FATHOM_HOME` for both, or else the system's folders.
    fn folders(&self) -> Folders {
        let both = |folder: PathBuf| Folders { data: folder.clone(), settings: folder };
        let named = std::env::var_os("FATHOM_HOME").filter(|home| !home.is_empty());
        match (named, directories::ProjectDirs::from("", "", "fathom")) {
            (Some(home), _) => both(home.into()),
            (None, Some(usual)) => {
                Folders { data: usual.data_dir().into(), settings: usual.config_dir().into() }
            }
            (None, None) => both(".fathom".into()),
        }
    }

    fn open(&self, path: &Path, largest: u64) -> Result<Lines, Error> {
        Lines::open(path, largest)
    }

    fn exists(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let describe = |entry: fs::DirEntry| {
            let modified = entry.metadata().and_then(|file| file.modified()).ok();
            let modified =
                modified.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
            // A link to a folder counts as one, and only a link costs another look.
            let is_folder = entry
                .file_type()
                .is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && entry.path().is_dir()));
            FolderEntry { path: entry.path(), is_folder, modified: modified.unwrap_or_default() }
        };
        folder.read_dir().into_iter().flatten().flatten().map(describe).collect()
    }

    /// The folder is private, since saves hold secrets and join codes.
    fn make_folder_for(&self, path: &Path) -> Result<(), Error> {
        let folder = path.parent().unwrap_or(Path::new("."));
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder).map_err(|cause| Error::unwritable(folder, &cause))
    }

    fn create(&self, path: &Path) -> Result<Box<dyn Draft>, Error> {
        Ok(Box::new(DiskDraft(AtomicFile::create(path)?)))
    }

    fn remove(&self, path: &Path) -> Result<(), Error> {
        fs::remove_file(path).map_err(|cause| Error::unwritable(path, &cause))
    }

    fn sweep(&self, folder: &Path) {
        AtomicFile::sweep(folder);
    }

    fn try_lock(&self, path: &Path) -> Result<Option<Lock>, Error> {
        self.make_folder_for(path)?;
        lock::try_take(path)
    }

    fn lock(&self, path: &Path) -> Result<Lock, Error> {
        self.make_folder_for(path)?;
        lock::take(path)
    }

    fn is_locked(&self, path: &Path) -> bool {
        lock::is_held(path)
    }
}

struct DiskDraft(AtomicFile);

impl Write for DiskDraft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Draft for DiskDraft {
    fn commit(self: Box<Self>) -> Result<(), Error> {
        self.0.commit()
    }

    fn commit_as_new(
        self: Box<Self>,
        names: &mut dyn Iterator<Item = PathBuf>,
    ) -> Result<PathBuf, Error> {
        self.0.commit_as_new(names)
    }
}
