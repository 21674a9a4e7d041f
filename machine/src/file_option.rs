//! Options whose value is a text file, such as a map.
//!
//! A cartridge does no I/O, so a driver reads the lines and the option keeps them as one word:
//! `text:` and then the lines with `/` between. A tape or a save thus needs no other file.

const PREFIX: &str = "text:";

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct FileFault {
    /// From 1.
    pub line: usize,
    /// In words for the user.
    pub cause: String,
}

impl FileFault {
    /// A fault on a line, counted from 1.
    pub fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }
}

type Tidy = fn(&[&str]) -> Result<Vec<String>, FileFault>;

/// How an option reads a file.
#[derive(Clone, Debug)]
pub struct FileReader(Tidy);

impl FileReader {
    /// `tidy` checks a file's lines, and returns them in a plain form with no space, `#` or `/`.
    pub fn new(tidy: Tidy) -> Self {
        Self(tidy)
    }

    /// The value for a file with these lines.
    pub fn read(&self, lines: &[&str]) -> Result<String, FileFault> {
        Ok(format!("{PREFIX}{}", (self.0)(lines)?.join("/")))
    }

    /// The lines that a value holds, if it holds a file.
    pub fn lines_in(value: &str) -> Option<Vec<&str>> {
        let (prefix, text) = value.split_at_checked(PREFIX.len())?;
        prefix.eq_ignore_ascii_case(PREFIX).then(|| text.split('/').collect())
    }

    pub(crate) fn reread(&self, value: &str) -> Option<Result<String, FileFault>> {
        Some(self.read(&Self::lines_in(value)?))
    }
}

/// Functions cannot be compared, and an option is known by its name.
impl PartialEq for FileReader {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for FileReader {}
