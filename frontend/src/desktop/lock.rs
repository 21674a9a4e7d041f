//! One process at a time for a file. The lock is held on an empty file beside the real one, since
//! that is replaced whenever it is written.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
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
    let unwritable = |cause| Error::unwritable(path, &cause);
    let file = open(path).map_err(unwritable)?;
    let was_granted = was_granted(file.try_lock()).map_err(unwritable)?;
    Ok(was_granted.then(|| Box::new(Held { _file: file }) as Lock))
}

/// Windows cannot lock a file that is open only for appending.
fn open(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(lock_file(path))
}

/// A file system that has no locks still has to be usable. Any other failure is an error.
fn was_granted(attempt: Result<(), TryLockError>) -> io::Result<bool> {
    #[cfg(unix)]
    let none_available = Some(rustix::io::Errno::NOLCK.raw_os_error());
    // This is what Windows answers for a drive that cannot lock: "incorrect function".
    #[cfg(not(unix))]
    let none_available = Some(1);
    match attempt {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(cause))
            if cause.kind() == ErrorKind::Unsupported || cause.raw_os_error() == none_available =>
        {
            Ok(true)
        }
        Err(TryLockError::Error(cause)) => Err(cause),
    }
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

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_lock_file_is_opened_as_windows_needs_and_a_refusal_is_no_success() {
        let folder = tempfile::tempdir().unwrap();
        assert!(open(&folder.path().join("game.save")).unwrap().read(&mut [0]).is_ok());
        let failing = |kind: ErrorKind| was_granted(Err(TryLockError::Error(kind.into())));
        assert!(failing(ErrorKind::PermissionDenied).is_err());
        assert!(failing(ErrorKind::Unsupported).unwrap());
    }
}
