//! Cartridge images as people have them: raw or zipped, perhaps with a label file.
//!
//! One of several images in a zip is named as if the zip were a folder: `set.zip/game.bin`.

mod archive;
mod folder;
mod label;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_cartridges::image::{Image, Label};
use fathom_machine::{CartridgeSpec, Shelf};

use crate::text::{Lines, read_lines};
use crate::{Error, path_text};
pub use folder::load_folder;
use label::LabelFiles;

const LARGEST_FILE: u64 = 1 << 20;
const SIZES: &str = "an image is 2048 bytes (TMS1100) or 1024 (Intel 8021)";

/// An image in a file.
struct Packed {
    image: Image,
    /// Its name within a zip. A raw image has none.
    entry: Option<String>,
    /// The name and lines of a label that was zipped with it.
    label: Option<(String, Vec<String>)>,
}

/// A cartridge on the shelf, or else an image whose path starts from `folder`.
pub fn find(shelf: &Shelf, name: &str, folder: &Path) -> Result<Arc<CartridgeSpec>, Error> {
    let unknown = match shelf.find(name) {
        Ok(spec) => return Ok(Arc::clone(spec)),
        Err(unknown) => unknown,
    };
    let path = path_text::resolve(folder, name);
    if path.is_file() || name.contains(['.', '/', '\\']) {
        load(&path).map(Arc::new).map_err(Error::bad_input)
    } else {
        Err(Error::bad_input(unknown))
    }
}

/// Whether a file is meant as an image rather than a tape, going by its name and then its start.
pub fn is_meant_as_one(path: &Path) -> bool {
    let (file, entry) = split(path);
    match extension(file).as_str() {
        "tape" => false,
        "bin" | "rom" | "zip" => true,
        _ => entry.is_some() || (file.is_file() && !names_a_cartridge(file)),
    }
}

fn names_a_cartridge(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    let mut lines = Lines::new(file.take(1 << 16));
    let mut lines = std::iter::from_fn(|| lines.next_line().ok()?);
    lines.any(|line| line.to_lowercase().contains("cartridge"))
}

/// An image as a cartridge, named by its whole path.
pub fn load(path: &Path) -> Result<CartridgeSpec, Error> {
    let (file, entry) = split(path);
    let (image, label) = read(path)?;
    Ok(image.cartridge(&name(file, entry.as_deref())?, label))
}

/// An image and its label: the known one or a plain one, changed by any label file.
pub fn read(path: &Path) -> Result<(Image, Label), Error> {
    let (file, entry) = split(path);
    let mut all = unpack(file)?;
    let place = match &entry {
        Some(entry) => archive::find(&all, entry).map_err(|error| error.in_file(file.display()))?,
        None => 0,
    };
    let packed = all.swap_remove(place);
    let label = label_of(&packed, file, place == 0, LabelFiles::beside(file).find(file))?;
    Ok((packed.image, label))
}

/// Words on how to choose, if a path names a zip of several images and none of them.
pub fn advice_on_choosing(path: &Path) -> Option<String> {
    let entries: Vec<String> = unpack(path).ok()?.into_iter().filter_map(|one| one.entry).collect();
    let [main, other, ..] = &entries[..] else { return None };
    Some(format!(
        "{} holds {} images, so this is {}; name another as in {}",
        path_text::escape(path),
        entries.len(),
        path_text::escape(Path::new(main)),
        path_text::escape(&path.join(other)),
    ))
}

/// The files that a cartridge was read from: none, or an image and perhaps its label.
pub fn files_of(spec: &CartridgeSpec) -> Vec<PathBuf> {
    if spec.rom_checksum.is_none() {
        return Vec::new();
    }
    let path = path_text::resolve(Path::new(""), &spec.name);
    let (file, _) = split(&path);
    let label = LabelFiles::beside(file).find(file).map(Path::to_owned);
    [file.to_owned()].into_iter().chain(label).collect()
}

/// The file that a path leads to or into, and the rest of the path if it leads into one.
fn split(path: &Path) -> (&Path, Option<String>) {
    let Some(file) = path.ancestors().skip(1).find(|above| above.is_file()) else {
        return (path, None);
    };
    let entry = path.strip_prefix(file).unwrap_or(path);
    (file, Some(entry.to_string_lossy().replace('\\', "/")))
}

fn name(file: &Path, entry: Option<&str>) -> Result<String, Error> {
    let mut whole =
        file.canonicalize().map_err(|cause| Error::unreadable(file.display(), &cause))?;
    whole.extend(entry);
    Ok(path_text::escape(&whole))
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The images in a file, the main one first. There is at least one.
fn unpack(file: &Path) -> Result<Vec<Packed>, Error> {
    let unreadable = |cause| Error::unreadable(file.display(), &cause);
    let refuse = |cause: String| Error::bad_input(cause).in_file(file.display());
    let metadata = file.metadata().map_err(unreadable)?;
    if !metadata.is_file() || metadata.len() > LARGEST_FILE {
        return Err(refuse(format!("{SIZES}, or a zip of at most 1 MB that holds one")));
    }
    let bytes = std::fs::read(file).map_err(unreadable)?;
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        return archive::unpack(&bytes, &stem).map_err(|error| error.in_file(file.display()));
    }
    match (Image::new(&bytes), extension(file).as_str()) {
        (Some(image), _) => Ok(vec![Packed { image, entry: None, label: None }]),
        (None, kind @ ("7z" | "rar" | "gz" | "bz2" | "xz" | "tar")) => {
            Err(refuse(format!("Fathom opens zips but no .{kind} files; unpack it first")))
        }
        (None, _) => Err(refuse(format!("{SIZES}, and this file has {}", bytes.len()))),
    }
}

/// A label beside a zip overrides one inside it. It is for the main image alone.
fn label_of(
    packed: &Packed,
    file: &Path,
    is_main: bool,
    beside: Option<&Path>,
) -> Result<Label, Error> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let mut label = packed.image.label(&label::shortened(&stem));
    if let Some(entry) = packed.entry.as_ref().filter(|_| !is_main) {
        label.title = label::shortened(&format!("{:.20}: {entry}", label.title));
    }
    if let Some((name, lines)) = &packed.label {
        label::apply(&mut label, lines)
            .map_err(|error| error.in_file(file.join(name).display()))?;
    }
    if let Some(path) = beside.filter(|_| is_main) {
        let lines = read_lines(path, label::LARGEST_FILE)?;
        label::apply(&mut label, &lines).map_err(|error| error.in_file(path.display()))?;
    }
    Ok(label)
}
