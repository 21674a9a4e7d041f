//! Reading and writing the file of a save.

use std::path::Path;

use super::{MAGIC, Save};
use crate::text::Lines;
use crate::{AtomicFile, Error};

impl Save {
    /// Whether a file is meant as a save, going by its name or else its first word.
    #[doc(hidden)]
    pub fn is_meant_as_one(path: &Path) -> bool {
        let first_line = || Lines::new(std::fs::File::open(path).ok()?).next_line().ok()?;
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("save"))
            || (path.is_file()
                && first_line().is_some_and(|line| line.to_lowercase().starts_with(MAGIC)))
    }

    /// Reads a file and checks that it is whole. Its game is not checked until it is resumed.
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::from_lines(&path.display().to_string(), Lines::open(path, Self::LARGEST_FILE)?)
    }

    /// Writes its file, whole or not at all.
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let text = self.checked_text().map_err(|error| error.in_file(path.display()))?;
        AtomicFile::save(path, text.as_bytes())
    }
}
