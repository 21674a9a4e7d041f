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
use fathom_tools::Error;

use super::Settings;
use crate::platform::SharedPlatform;
pub use reading::read_over;

const TEMPLATE: &str = include_str!("template.toml");
const LARGEST_FILE: u64 = 256 << 10;

#[derive(Clone)]
pub struct SettingsFile {
    pub(super) platform: SharedPlatform,
    pub path: PathBuf,
    pub(super) last_good: PathBuf,
}

impl SettingsFile {
    /// The settings, and what is wrong with the file. With no file they are the usual ones. The
    /// shelf says which options its games have.
    pub fn read(&self, shelf: &Shelf) -> (Settings, Vec<Error>) {
        let over = |base: Settings, path: &Path| read_over(base, &self.text_of(path)?, shelf);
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
        let _lock = self.platform.files().lock(&self.path)?;
        let changed = self.text_of(&self.path).and_then(|text| writing::changed(&text, old, new));
        let text = changed.map_err(|error| error.in_file(self.path.display()))?;
        self.platform.files().write(&self.path, text.as_bytes())?;
        self.keep_as_last_good(new);
        Ok(())
    }

    /// The copy is a comfort, so a failure to write it is not worth a notice.
    fn keep_as_last_good(&self, settings: &Settings) {
        if let Ok(text) = writing::changed(TEMPLATE, &Settings::default(), settings)
            && self.text_of(&self.last_good).as_ref() != Ok(&text)
            && self.platform.files().make_folder_for(&self.last_good).is_ok()
        {
            self.platform.files().write(&self.last_good, text.as_bytes()).ok();
        }
    }

    /// A file that is not there reads as the template.
    fn text_of(&self, path: &Path) -> Result<String, Error> {
        let files = self.platform.files();
        if !files.exists(path) {
            return Ok(TEMPLATE.into());
        }
        Ok(files.read_lines(path, LARGEST_FILE)?.join("\n") + "\n")
    }
}

/// The line, from 1, that holds a byte.
fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

#[cfg(test)]
mod tests;
