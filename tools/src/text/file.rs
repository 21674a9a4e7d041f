//! Reading the lines of a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Lines;
use crate::Error;

impl Lines {
    /// The lines of a file of at most `largest` bytes.
    pub fn open(path: &Path, largest: u64) -> Result<Self, Error> {
        let unreadable = |cause| Error::unreadable(path.display(), &cause);
        let metadata = path.metadata().map_err(unreadable)?;
        if !metadata.is_file() || metadata.len() > largest {
            let size = if largest < 1 << 20 {
                format!("{} kB", largest >> 10)
            } else {
                format!("{} MB", largest >> 20)
            };
            return Err(Error::bad_input(format!("expected a text file of at most {size}"))
                .in_file(path.display()));
        }
        Ok(Self::new(File::open(path).map_err(unreadable)?.take(largest)))
    }
}

/// Every line of a text file of at most `largest` bytes.
pub fn read_lines(path: &Path, largest: u64) -> Result<Vec<String>, Error> {
    Lines::open(path, largest)?.all().map_err(|error| error.in_file(path.display()))
}
