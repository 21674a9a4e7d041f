//! The images in and below a folder.

use std::path::{Path, PathBuf};

use fathom_machine::CartridgeSpec;
use walkdir::{DirEntry, WalkDir};

use super::{LabelFiles, cartridge_of, unpack};
use crate::Error;
use crate::images::is_named_as_a_document;

const DEEPEST_FOLDER: usize = 8;
const MOST_FILES: usize = 20_000;

/// The images in order of path, and what is wrong with any other files there.
pub fn load_folder(folder: &Path) -> Vec<Result<CartridgeSpec, Error>> {
    let (files, troubles) = list(folder);
    let labels = LabelFiles::among(files.iter().cloned());
    let mut loaded: Vec<_> = troubles.into_iter().map(Err).collect();
    for file in files.iter().filter(|file| !is_named_as_a_document(file)) {
        match unpack(file) {
            Err(error) => loaded.push(Err(error)),
            Ok(images) => {
                for (place, packed) in images.into_iter().enumerate() {
                    loaded.push(cartridge_of(packed, file, place == 0, None, &labels));
                }
            }
        }
    }
    loaded
}

/// Every file that is not hidden, and what could not be listed.
fn list(folder: &Path) -> (Vec<PathBuf>, Vec<Error>) {
    let mut files = Vec::new();
    let mut troubles = Vec::new();
    if !folder.is_dir() {
        return (files, troubles);
    }
    let is_shown = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && name != "__MACOSX"
    };
    let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST_FOLDER + 1).follow_links(true);
    for (count, entry) in walk.sort_by_file_name().into_iter().filter_entry(is_shown).enumerate() {
        match entry {
            _ if count == MOST_FILES => {
                let cause = format!("only its first {MOST_FILES} files are looked at");
                troubles.push(Error::bad_input(cause).in_file(folder.display()));
                break;
            }
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(entry) if entry.depth() > DEEPEST_FOLDER => {
                let cause = format!("folders can nest {DEEPEST_FOLDER} deep");
                troubles.push(Error::bad_input(cause).in_file(entry.path().display()));
            }
            Ok(_) => {}
            Err(cause) => troubles.push(Error::unwalkable(folder, cause)),
        }
    }
    (files, troubles)
}
