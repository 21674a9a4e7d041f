//! Finding the file that a line of text names.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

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
    use crate::path_text::escape;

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
