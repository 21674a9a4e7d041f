//! The settings as a TOML file that people edit.
//!
//! A slip costs only its own line: it is named, and the setting keeps the value that it had when
//! the file was last without one. A copy of those settings is kept for that.

mod reading;
mod tidying;
mod values;
mod writing;

use std::path::{Path, PathBuf};

use fathom_machine::Shelf;
use fathom_tools::{AtomicFile, Error};

use super::{Lock, Settings};
pub(crate) use reading::read_over;

const TEMPLATE: &str = include_str!("template.toml");
const LARGEST_FILE: u64 = 256 << 10;

#[derive(Clone, Debug)]
pub(crate) struct SettingsFile {
    pub path: PathBuf,
    pub(super) last_good: PathBuf,
}

impl SettingsFile {
    /// The settings, and what is wrong with the file. With no file they are the usual ones. The
    /// shelf says which options its games have.
    pub fn read(&self, shelf: &Shelf) -> (Settings, Vec<Error>) {
        let over = |base: Settings, path: &Path| read_over(base, &text_of(path)?, shelf);
        if let Ok((settings, slips)) = over(Settings::default(), &self.path)
            && slips.is_empty()
        {
            self.keep_as_last_good(&settings);
            return (settings, slips);
        }
        let last_good = over(Settings::default(), &self.last_good).unwrap_or_default().0;
        let (settings, slips) = over(last_good.clone(), &self.path).unwrap_or_else(|error| {
            (last_good, vec![error.with_advice("the last good settings are used")])
        });
        (settings, slips.into_iter().map(|slip| slip.in_file(self.path.display())).collect())
    }

    /// Writes what differs between two sets of settings, unless that could spoil the file.
    pub fn change(&self, old: &Settings, new: &Settings) -> Result<(), Error> {
        let _lock = Lock::on(&self.path)?;
        let changed = text_of(&self.path).and_then(|text| writing::changed(&text, old, new));
        let text = changed.map_err(|error| error.in_file(self.path.display()))?;
        AtomicFile::save(&self.path, text.as_bytes())?;
        self.keep_as_last_good(new);
        Ok(())
    }

    /// The copy is a comfort, so a failure to write it is not worth a notice.
    fn keep_as_last_good(&self, settings: &Settings) {
        if let Ok(text) = writing::changed(TEMPLATE, &Settings::default(), settings)
            && text_of(&self.last_good).as_ref() != Ok(&text)
            && super::make_room_for(&self.last_good).is_ok()
        {
            AtomicFile::save(&self.last_good, text.as_bytes()).ok();
        }
    }
}

/// A file that is not there reads as the template.
fn text_of(path: &Path) -> Result<String, Error> {
    match path.symlink_metadata() {
        Ok(_) => Ok(fathom_tools::read_lines(path, LARGEST_FILE)?.join("\n") + "\n"),
        Err(_) => Ok(TEMPLATE.into()),
    }
}

/// The line, from 1, that holds a byte.
fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

#[cfg(test)]
mod tests;
