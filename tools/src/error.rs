//! What can go wrong, and where.

use std::fmt;
use std::io;
use std::path::Path;

use fathom_machine::FileFault;

use crate::path_text::escape_where;

/// Bad input, or a run that failed. It prints as `file:line: cause`.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    is_bad_input: bool,
    file: Option<String>,
    line: Option<usize>,
    cause: String,
}

impl Error {
    /// The input could not be understood.
    pub fn bad_input(cause: impl fmt::Display) -> Self {
        Self { is_bad_input: true, ..Self::failed(cause) }
    }

    /// The input made sense, but an expectation or the run failed.
    pub fn failed(cause: impl fmt::Display) -> Self {
        Self { is_bad_input: false, file: None, line: None, cause: cause.to_string() }
    }

    /// A file could not be written.
    #[doc(hidden)]
    pub fn unwritable(path: &Path, cause: &io::Error) -> Self {
        Self::failed(format!("cannot write it: {}", describe(cause))).in_file(path.display())
    }

    /// Whether the input is at fault.
    pub fn is_bad_input(&self) -> bool {
        self.is_bad_input
    }

    /// Names the file, unless one is named already.
    #[doc(hidden)]
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        // A file's name must not break the line or command the terminal.
        self.file.get_or_insert_with(|| escape_where(&file.to_string(), char::is_control));
        self
    }

    /// Adds words after the cause.
    #[doc(hidden)]
    pub fn with_advice(mut self, advice: &str) -> Self {
        let joint = if self.cause.ends_with('?') { " Or else" } else { ";" };
        self.cause = format!("{}{joint} {advice}", self.cause);
        self
    }

    /// Names the line, unless one is named already.
    #[doc(hidden)]
    pub fn on_line(mut self, line: usize) -> Self {
        self.line.get_or_insert(line);
        self
    }
}

#[cfg(feature = "native")]
impl Error {
    pub(crate) fn unreadable(path: impl fmt::Display, cause: &io::Error) -> Self {
        Self::bad_input(format!("cannot read it: {}", describe(cause))).in_file(path)
    }

    /// Something in or below a folder could not be listed.
    pub(crate) fn unwalkable(folder: &Path, cause: walkdir::Error) -> Self {
        let path = cause.path().unwrap_or(folder).to_owned();
        let in_a_loop = || io::Error::other("it is a link to a folder that holds it");
        Self::unreadable(path.display(), &cause.into_io_error().unwrap_or_else(in_a_loop))
    }
}

/// The system's own words, without its error number or the name of a temporary file.
fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)
    }
}

/// As `Display`, so that a failed `#[test]` shows both screens unescaped.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<FileFault> for Error {
    fn from(fault: FileFault) -> Self {
        Self::bad_input(fault.cause).on_line(fault.line)
    }
}
