//! Setting an option whose value may be a file.

use std::path::Path;

use fathom_machine::{FileReader, Options};

use crate::Error;

const LARGEST_FILE: u64 = 64 << 10;

/// Sets an option from `NAME=VALUE`. If it takes a file, a path is looked for from `folder`.
pub fn assign(options: &mut Options, setting: &str, folder: &Path) -> Result<(), Error> {
    let Err(refusal) = options.assign(setting) else { return Ok(()) };
    let (name, value) =
        setting.split_once('=').map_or(("", ""), |(name, value)| (name.trim(), value.trim()));
    let spec = options.specs().iter().find(|spec| spec.name.eq_ignore_ascii_case(name));
    let path = folder.join(value);
    let is_a_path = FileReader::lines_in(value).is_none()
        && (path.is_file() || value.contains(['.', '/', '\\']));
    let Some(reader) = spec.and_then(|spec| spec.file.clone()).filter(|_| is_a_path) else {
        return Err(Error::bad_input(refusal));
    };
    let value =
        read(&reader, &path).map_err(|error| Error::bad_input(error.in_file(path.display())))?;
    options.set(name, &value).map_err(Error::bad_input)
}

fn read(reader: &FileReader, path: &Path) -> Result<String, Error> {
    let lines = crate::text::read_lines(path, LARGEST_FILE)?;
    let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
    Ok(reader.read(&lines)?)
}
