//! A path as one line of printable text, for tapes, saves and the terminal.
//!
//! A file's name may hold line breaks, escape codes, or bytes that are no text at all. Those are
//! written as in a web address, such as `%0A`. Any other path is written as it is.

#[cfg(feature = "native")]
mod file;

use std::path::Path;

use percent_encoding::{CONTROLS, percent_encode};

#[cfg(feature = "native")]
pub use file::resolve;

/// The text for a path.
pub fn escape(path: &Path) -> String {
    match path.to_str() {
        Some(text) if !text.contains(char::is_control) && text.trim() == text => text.into(),
        _ => {
            let mut text = String::new();
            for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
                let needs_it = |c: char| c.is_control() || c.is_whitespace() || c == '%';
                text += &escape_where(chunk.valid(), needs_it);
                text.extend(percent_encode(chunk.invalid(), CONTROLS));
            }
            text
        }
    }
}

/// Text with some of its characters escaped.
pub(crate) fn escape_where(text: &str, needs_it: impl Fn(char) -> bool) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if needs_it(character) {
            let bytes = character.to_string().into_bytes();
            escaped.extend(percent_encode(&bytes, percent_encoding::NON_ALPHANUMERIC));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
