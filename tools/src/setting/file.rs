//! Settings that give an option the path of a file, such as a map.

use std::path::{Path, PathBuf};

use fathom_machine::{FileReader, Options};

use crate::Error;
use crate::text::read_lines;

/// A file that holds an option's value.
pub(super) struct OptionFile<'a> {
    pub option: &'a str,
    reader: FileReader,
    path: PathBuf,
}

impl<'a> OptionFile<'a> {
    /// The file, if a setting gives a path to an option that takes one.
    pub fn named_in(options: &Options, setting: &'a str, folder: &Path) -> Option<Self> {
        let (option, value) = setting.split_once('=')?;
        let option = option.trim();
        let value = value.trim();
        let spec = options.specs().iter().find(|spec| spec.name.eq_ignore_ascii_case(option))?;
        let reader = spec.file.clone()?;
        let path = folder.join(value);
        let is_a_path = FileReader::lines_in(value).is_none()
            && (path.is_file() || value.contains(['.', '/', '\\']));
        is_a_path.then_some(Self { option, reader, path })
    }

    /// The value that it holds.
    pub fn read(&self) -> Result<String, Error> {
        let refuse = |error: Error| Error::bad_input(error.in_file(self.path.display()));
        let lines = read_lines(&self.path, super::LARGEST_FILE).map_err(refuse)?;
        let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
        self.reader.read(&lines).map_err(|fault| refuse(fault.into()))
    }
}

/// The file that [`assign`](super::assign) would read for a setting, if any.
pub fn file_named_in(options: &Options, setting: &str, folder: &Path) -> Option<PathBuf> {
    let file = OptionFile::named_in(options, setting, folder)?;
    options.clone().assign(setting).is_err().then_some(file.path)
}
