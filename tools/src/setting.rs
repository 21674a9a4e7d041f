//! Setting an option from outside text, which may name a file but never a program.

use std::path::{Path, PathBuf};

use fathom_machine::{FileFault, FileReader, Ledger, Options};

use crate::Error;

const LARGEST_FILE: u64 = 64 << 10;
const NO_PROGRAMS: &str = "a program can be seated only on the command line of `play` or `arena`";

/// Sets an option from `NAME=VALUE`. If it takes a file, a path is looked for from `folder`.
pub fn assign(options: &mut Options, setting: &str, folder: &Path) -> Result<(), Error> {
    if seats_a_program(setting) {
        return Err(Error::bad_input(NO_PROGRAMS));
    }
    let Err(refusal) = options.assign(setting) else { return Ok(()) };
    let Some((option, reader, path)) = file_setting(options, setting, folder) else {
        return Err(Error::bad_input(refusal));
    };
    let value =
        read(&reader, &path).map_err(|error| Error::bad_input(error.in_file(path.display())))?;
    options.set(option, &value).map_err(Error::bad_input)
}

/// Refuses a save whose options seat a program. The machine would refuse it too, but only as an
/// unknown player.
pub(crate) fn check_no_program_is_seated(saved: &Ledger) -> Result<(), FileFault> {
    match saved.all("set").find(|line| seats_a_program(line.rest())) {
        Some(line) => Err(line.fault(NO_PROGRAMS)),
        None => Ok(()),
    }
}

/// Whether `NAME=VALUE` gives a seat or a side to `exec:COMMAND`.
fn seats_a_program(setting: &str) -> bool {
    let setting = setting.to_lowercase();
    let Some((name, value)) = setting.split_once('=') else { return false };
    let name = name.trim();
    (name == "players" || name.starts_with("seat.")) && value.contains("exec:")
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

#[cfg(test)]
mod tests {
    use fathom_machine::{Player, Seating};

    use super::*;

    #[test]
    fn a_setting_cannot_seat_a_program() {
        let seating = Seating::default().side(Player::Human, &[("pilot", "Pilot")]);
        let before = Options::new(seating, Vec::new());
        for setting in ["players=exec:sh", " Seat.Pilot = EXEC:sh -c a,b"] {
            let mut options = before.clone();
            let refusal = assign(&mut options, setting, Path::new("")).unwrap_err();
            assert_eq!(refusal.to_string(), NO_PROGRAMS);
            assert_eq!(options, before);
        }
    }

    #[test]
    fn a_save_that_seats_a_program_is_refused_at_that_line() {
        let mut saved = Ledger::default();
        saved.read_line(5, "set players=human,cpu3");
        assert_eq!(check_no_program_is_seated(&saved), Ok(()));
        saved.read_line(6, "set seat.sub=exec:sh");
        let fault = FileFault::new(6, format!("set: {NO_PROGRAMS}"));
        assert_eq!(check_no_program_is_seated(&saved), Err(fault));
    }
}
