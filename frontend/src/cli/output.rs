//! The files that a command is told to write.

use std::path::{Path, PathBuf};

use fathom_machine::Options;
use fathom_tools::{AtomicFile, Error};

/// Refuses an output that is one of the command's inputs under any name, and clears away whatever
/// a killed Fathom has left beside it.
pub(super) fn prepare(output: &Path, inputs: &[PathBuf]) -> Result<(), Error> {
    // To compare two files is to open them, and opening a pipe would wait.
    let is_replaced = |input: &PathBuf| {
        input.is_file()
            && output.is_file()
            && same_file::is_same_file(input, output).unwrap_or(false)
    };
    if inputs.iter().any(is_replaced) {
        let cause = "this is also an input, and would be replaced; name another file";
        return Err(Error::bad_input(cause).in_file(output.display()));
    }
    AtomicFile::sweep(output.parent().unwrap_or(Path::new("")));
    Ok(())
}

/// The files that some `--set` arguments name.
pub(super) fn files_in(options: &Options, settings: &[String]) -> Vec<PathBuf> {
    let named = |setting: &String| fathom_tools::file_named_in(options, setting, Path::new(""));
    settings.iter().filter_map(named).collect()
}
