//! Names for files.

use std::path::{Path, PathBuf};

use crate::platform::Files;

/// A cartridge's name as one word that any file system takes. An image's path becomes the name of
/// its file and a checksum of the rest.
pub fn short_name(cartridge: &str) -> String {
    let is_plain =
        |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-';
    if cartridge.chars().all(is_plain) && cartridge.len() <= 40 {
        return cartridge.into();
    }
    let stem =
        Path::new(cartridge).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem: String = stem.chars().filter(|&letter| is_plain(letter)).take(30).collect();
    format!("{stem}-{:08x}", crc32fast::hash(cartridge.as_bytes()))
}

/// `STEM-001.EXTENSION` and so on.
pub fn numbered(stem: &str, extension: &str) -> impl Iterator<Item = PathBuf> {
    (1..1_000_000).map(move |number| format!("{stem}-{number:03}.{extension}").into())
}

/// The first of those that is free for now.
pub fn unused_path(files: &dyn Files, stem: &str, extension: &str) -> PathBuf {
    numbered(stem, extension).find(|path| !files.exists(path)).unwrap_or_default()
}
