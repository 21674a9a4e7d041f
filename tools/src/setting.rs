//! Setting an option whose value may be a file.

use std::path::{Path, PathBuf};

use fathom_machine::{FileReader, Options};

use crate::Error;

const LARGEST_FILE: u64 = 64 << 10;

/// Sets an option from `NAME=VALUE`. If it takes a file, a path is looked for from `folder`.
pub fn assign(options: &mut Options, setting: &str, folder: &Path) -> Result<(), Error> {
    let Err(refusal) = options.assign(setting) else { return Ok(()) };
    let Some((option, reader, path)) = file_setting(options, setting, folder) else {
        return Err(Error::bad_input(refusal));
    };
    let value =
        read(&reader, &path).map_err(|error| Error::bad_input(error.in_file(path.display())))?;
    options.set(option, &value).map_err(Error::bad_input)
}

/// The file that [`assign`] would read for a setting, if any.
pub fn file_named_in(options: &Options, setting: &str, folder: &Path) -> Option<PathBuf> {
    let (_, _, path) = file_setting(options, setting, folder)?;
    options.clone().assign(setting).is_err().then_some(path)
}

/// The option's name, its reader and the path, if a setting gives a path to an option that takes one.
fn file_setting<'a>(
    options: &Options,
    setting: &'a str,
    folder: &Path,
) -> Option<(&'a str, FileReader, PathBuf)> {
    let (name, value) = setting.split_once('=')?;
    let name = name.trim();
    let value = value.trim();
    let spec = options.specs().iter().find(|spec| spec.name.eq_ignore_ascii_case(name))?;
    let reader = spec.file.clone()?;
    let path = folder.join(value);
    let is_a_path = FileReader::lines_in(value).is_none()
        && (path.is_file() || value.contains(['.', '/', '\\']));
    is_a_path.then_some((name, reader, path))
}

fn read(reader: &FileReader, path: &Path) -> Result<String, Error> {
    let lines = crate::text::read_lines(path, LARGEST_FILE)?;
    let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
    Ok(reader.read(&lines)?)
}
