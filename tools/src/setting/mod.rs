//! Setting an option from outside text, which may name a file but never a program.

#[cfg(feature = "native")]
mod file;

use std::path::Path;

use fathom_machine::{FileFault, Ledger, Options};

use crate::Error;
#[cfg(feature = "native")]
pub use file::file_named_in;

/// For a map, or any other file that an option takes.
pub(crate) const LARGEST_FILE: u64 = 64 << 10;
const NO_PROGRAMS: &str = "a program can be seated only on the command line of `play` or `arena`";

/// Sets an option from `NAME=VALUE`. If it takes a file, a path is looked for from `folder`.
#[cfg_attr(not(feature = "native"), expect(unused_variables))]
pub fn assign(options: &mut Options, setting: &str, folder: &Path) -> Result<(), Error> {
    if seats_a_program(setting) {
        return Err(Error::bad_input(NO_PROGRAMS));
    }
    let Err(refusal) = options.assign(setting) else { return Ok(()) };
    #[cfg(feature = "native")]
    if let Some(file) = file::OptionFile::named_in(options, setting, folder) {
        return options.set(file.option, &file.read()?).map_err(Error::bad_input);
    }
    Err(Error::bad_input(refusal))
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
