//! One process at a time for a file.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use fathom_tools::Error;

/// Held on an empty file beside the real one, since that is replaced whenever it is written.
#[derive(Debug)]
pub(crate) struct Lock {
    _file: File,
}

impl Lock {
    /// `None` if it is held already, even by this process.
    pub fn try_on(path: &Path) -> Result<Option<Self>, Error> {
        super::make_room_for(path)?;
        let file = File::options().create(true).append(true).open(lock_file(path));
        let file = file.map_err(|cause| Error::unwritable(path, &cause))?;
        Ok(match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            // A file system without locks still has to be usable.
            Ok(()) | Err(TryLockError::Error(_)) => Some(Self { _file: file }),
        })
    }

    /// It writes nothing, so that merely looking at a folder leaves it as it is.
    pub fn is_held(path: &Path) -> bool {
        let file = File::open(lock_file(path));
        file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Waits up to two seconds, for a file that is only held while it is changed.
    pub fn on(path: &Path) -> Result<Self, Error> {
        for _ in 0..400 {
            if let Some(lock) = Self::try_on(path)? {
                return Ok(lock);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        Err(Error::failed("another Fathom is holding it").in_file(path.display()))
    }
}

fn lock_file(path: &Path) -> PathBuf {
    path.with_file_name(format!(".{}.lock", path.file_name().unwrap_or_default().display()))
}
