//! Cartridge images as people have them: raw or zipped, perhaps with a label file beside them.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use fathom_cartridges::image::{Image, Label};
use fathom_machine::{CartridgeSpec, Shelf, UnknownName};

use crate::Error;

const LARGEST_FILE: u64 = 1 << 20;
const LARGEST_LABEL: u64 = 64 << 10;
const LONGEST_WORDS: usize = 40;
const MOST_IN_A_FOLDER: usize = 1000;
const SIZES: &str = "an image is 2048 bytes (TMS1100) or 1024 (Intel 8021)";

/// A cartridge on the shelf, or else an image whose path starts from `folder`.
pub fn find(shelf: &Shelf, name: &str, folder: &Path) -> Result<Arc<CartridgeSpec>, Error> {
    let path = folder.join(name);
    match shelf.find(name) {
        Ok(spec) => Ok(Arc::clone(spec)),
        Err(_) if path.is_file() || name.contains(['.', '/', '\\']) => {
            load(&path).map(Arc::new).map_err(Error::bad_input)
        }
        Err(unknown) => Err(Error::bad_input(unknown)),
    }
}

/// Whether a file is meant as an image rather than a tape, going by its name and then its start.
pub fn is_meant_as_one(path: &Path) -> bool {
    let mut start = Vec::new();
    match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
        Some("tape") => false,
        Some("bin" | "rom" | "zip") => true,
        _ if path.is_file()
            && File::open(path)
                .and_then(|file| file.take(1 << 16).read_to_end(&mut start))
                .is_ok() =>
        {
            start.retain(|&byte| byte != 0);
            !start.windows(9).any(|word| word.eq_ignore_ascii_case(b"cartridge"))
        }
        _ => false,
    }
}

/// An image as a cartridge, named by its whole path.
pub fn load(path: &Path) -> Result<CartridgeSpec, Error> {
    let (image, label) = read(path)?;
    let whole = path.canonicalize().map_err(|cause| Error::unreadable(path.display(), &cause))?;
    Ok(image.cartridge(&whole.display().to_string(), label))
}

/// The images in a folder, in order of name, and what is wrong with any other files there.
pub fn load_folder(folder: &Path) -> Vec<Result<CartridgeSpec, Error>> {
    let mut paths: Vec<_> = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .take(MOST_IN_A_FOLDER)
        .map(|entry| entry.path())
        .collect();
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    let is_text = |path: &Path| {
        path.extension().is_some_and(|found| {
            ["cfg", "txt", "asm", "tape", "md"].iter().any(|text| found.eq_ignore_ascii_case(text))
        })
    };
    paths.retain(|path| path.is_file() && !is_hidden(path) && !is_text(path));
    paths.sort();
    paths.iter().map(|path| load(path)).collect()
}

/// An image and its label: the known one or a plain one, changed by `NAME.cfg` if that is there.
pub fn read(path: &Path) -> Result<(Image, Label), Error> {
    let image = read_image(path).map_err(|error| error.in_file(path.display()))?;
    let mut label =
        image.label(&shortened(&path.file_stem().unwrap_or_default().to_string_lossy()));
    let beside = path.with_extension("cfg");
    if beside != path && beside.exists() {
        for (line, text) in (1..).zip(crate::text::read_lines(&beside, LARGEST_LABEL)?) {
            relabel(&mut label, text.trim())
                .map_err(|error| error.on_line(line).in_file(beside.display()))?;
        }
    }
    Ok((image, label))
}

fn read_image(path: &Path) -> Result<Image, Error> {
    let unreadable = |cause| Error::unreadable(path.display(), &cause);
    let metadata = path.metadata().map_err(unreadable)?;
    if !metadata.is_file() || metadata.len() > LARGEST_FILE {
        return Err(Error::bad_input(format!("{SIZES}, or a zip of at most 1 MB that holds one")));
    }
    let bytes = std::fs::read(path).map_err(unreadable)?;
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        return unzip(&bytes).map_err(Error::bad_input);
    }
    Image::new(&bytes)
        .ok_or_else(|| Error::bad_input(format!("{SIZES}, and this file has {}", bytes.len())))
}

fn unzip(bytes: &[u8]) -> Result<Image, String> {
    let broken = |cause: &dyn std::fmt::Display| {
        format!("this zip is broken ({cause}); expected one that holds an image")
    };
    let (mut archive, mut images) =
        (zip::ZipArchive::new(Cursor::new(bytes)).map_err(|cause| broken(&cause))?, Vec::new());
    for index in 0..archive.len() {
        let size = archive.by_index_raw(index).map_err(|cause| broken(&cause))?.size();
        if size == 1024 || size == 2048 {
            // The size that a zip declares is not to be trusted.
            let (entry, mut rom) =
                (archive.by_index(index).map_err(|cause| broken(&cause))?, Vec::new());
            entry.take(size + 1).read_to_end(&mut rom).map_err(|cause| broken(&cause))?;
            images.extend(Image::new(&rom));
        }
    }
    match &images[..] {
        [image] => Ok(image.clone()),
        [] => Err(format!("this zip holds no image; {SIZES}")),
        _ => Err(format!("this zip holds {} images; expected one", images.len())),
    }
}

fn shortened(words: &str) -> String {
    words
        .chars()
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .take(LONGEST_WORDS)
        .collect()
}

fn relabel(label: &mut Label, line: &str) -> Result<(), Error> {
    if line.is_empty() || line.starts_with(['#', ';']) {
        return Ok(());
    }
    let (name, value) =
        line.split_once('=').ok_or_else(|| Error::bad_input("expected NAME = VALUE"))?;
    let (name, value) = (name.trim(), value.trim().trim_matches('"'));
    let names = ["title", "clock", "pla", "paddle"].map(|name| (name.to_owned(), None));
    let key = UnknownName::look_up(
        "setting",
        name,
        names.into_iter().chain((0..12).map(|key| (format!("key{}", key + 1), Some(key)))),
    );
    match key.map_err(Error::bad_input)? {
        Some(key) => label.keys[key] = (!value.is_empty()).then(|| shortened(value)),
        None if name.eq_ignore_ascii_case("title") => label.title = shortened(value),
        None => label.options.set(name, value).map_err(Error::bad_input)?,
    }
    Ok(())
}
