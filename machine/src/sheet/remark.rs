//! What an assembler has to say of a line.

use std::ops::Range;

/// An error or a warning in a program's source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    /// Whether it keeps the source from being assembled.
    pub is_error: bool,
    /// The file's path, or nothing for text that has no file.
    pub file: String,
    /// The number of the line, from 1.
    pub line: usize,
    /// The line itself.
    pub text: String,
    /// The bytes of the line that are at fault.
    pub piece: Range<usize>,
    /// What is wrong.
    pub cause: String,
}
