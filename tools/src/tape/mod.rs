//! The language of tapes, which are at once tests, demos, recordings and bug reports.

mod parser;
mod statement;
mod writer;

use crate::Error;
pub(crate) use parser::Parser;
pub(crate) use statement::{Check, Statement};
pub use writer::TapeWriter;

/// The version of the format that is written, and the newest that is read.
const VERSION: u64 = 1;

pub(crate) fn check_version(version: u64) -> Result<(), Error> {
    if version > VERSION {
        return Err(Error::bad_input(format!(
            "this tape is version {version}; this Fathom reads up to {VERSION}"
        )));
    }
    Ok(())
}
