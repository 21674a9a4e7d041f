//! One process at a time for a file. The lock is held on an empty file beside the real one, since
//! that is replaced whenever it is written.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fathom_app::platform::{Hold, Lock};
use fathom_tools::Error;

const PATIENCE: Duration = Duration::from_secs(2);
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

struct Held {
    _file: File,
}

impl Hold for Held {}

/// `None` if it is held already, even by this process.
pub(super) fn try_take(path: &Path) -> Result<Option<Lock>, Error> {
    let file = File::options().create(true).append(true).open(lock_file(path));
    let file = file.map_err(|cause| Error::unwritable(path, &cause))?;
    Ok(match file.try_lock() {
        Err(TryLockError::WouldBlock) => None,
        // A file system without locks still has to be usable.
        Ok(()) | Err(TryLockError::Error(_)) => Some(Box::new(Held { _file: file })),
    })
}

pub(super) fn take(path: &Path) -> Result<Lock, Error> {
    let started = Instant::now();
    loop {
        match try_take(path)? {
            Some(lock) => return Ok(lock),
            None if started.elapsed() < PATIENCE => std::thread::sleep(BETWEEN_TRIES),
            None => {
                return Err(Error::failed("another Fathom is holding it").in_file(path.display()));
            }
        }
    }
}

/// It writes nothing, so that merely looking at a folder leaves it as it is.
pub(super) fn is_held(path: &Path) -> bool {
    let file = File::open(lock_file(path));
    file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn lock_file(path: &Path) -> PathBuf {
    path.with_file_name(format!(".{}.lock", path.file_name().unwrap_or_default().display()))
}
