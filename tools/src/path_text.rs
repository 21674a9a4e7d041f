//! A path as one line of printable text, for tapes, saves and the terminal.
//!
//! A file's name may hold line breaks, escape codes, or bytes that are no text at all. Those are
//! written as in a web address, such as `%0A`. Any other path is written as it is.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use percent_encoding::{CONTROLS, percent_decode_str, percent_encode};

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

/// The path that some text names, starting from a folder. A `%` is taken for an escape only if
/// that is how to find the file.
pub fn resolve(folder: &Path, text: &str) -> PathBuf {
    let literal = folder.join(text);
    let unescaped = folder.join(path_of(&Cow::from(percent_decode_str(text))));
    // An image in a zip is named as if the zip were a folder.
    let is_there = |path: &Path| path.ancestors().any(Path::is_file);
    if unescaped != literal && !is_there(&literal) && is_there(&unescaped) {
        unescaped
    } else {
        literal
    }
}

#[cfg(unix)]
fn path_of(bytes: &[u8]) -> PathBuf {
    <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
}

#[cfg(not(unix))]
fn path_of(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_one_printable_line_that_finds_its_file_again() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [
            (&b"My 100%25 game.bin"[..], "My 100%25 game.bin"),
            (b"two\nlines 100%.bin", "two%0Alines%20100%25.bin"),
            (b"\x1b[2J.bin", "%1B[2J.bin"),
            (b"caf\xe9.bin", "caf%E9.bin"),
            (b"space ", "space%20"),
        ] {
            let path = folder.path().join(path_of(name));
            std::fs::write(&path, "").unwrap();
            assert_eq!(escape(&path_of(name)), text);
            assert_eq!(resolve(folder.path(), text), path);
        }
    }
}
