//! One process at a time for a file.

use std::fs::{File, TryLockError};
use std::path::Path;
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
        let name = format!(".{}.lock", path.file_name().unwrap_or_default().display());
        let file = File::options().create(true).append(true).open(path.with_file_name(name));
        let file = file.map_err(|cause| Error::unwritable(path, &cause))?;
        Ok(match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            // A file system without locks still has to be usable.
            Ok(()) | Err(TryLockError::Error(_)) => Some(Self { _file: file }),
        })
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
