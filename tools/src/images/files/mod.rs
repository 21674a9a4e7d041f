//! Images in files.
//!
//! One of several images in a zip is named as if the zip were a folder: `set.zip/game.bin`.

mod folder;
mod label_files;
mod source;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use fathom_cartridges::image::listing::Listing;
use fathom_cartridges::image::{Image, Label};
use fathom_machine::{CartridgeSpec, UnknownName};

use super::{
    LARGEST_FILE, Opened, Packed, extension, is_named_as_a_source, is_named_as_one, label,
    wrong_size,
};
use crate::text::{Lines, read_lines};
use crate::{Error, path_text};
pub use folder::load_folder;
use label_files::LabelFiles;

/// Whether a file is meant as an image rather than a tape, going by its name and then its start.
pub fn is_meant_as_one(path: &Path) -> bool {
    let (file, entry) = split(path);
    match extension(file).as_str() {
        "tape" => false,
        _ if is_named_as_one(file) => true,
        _ => entry.is_some() || (file.is_file() && !names_a_cartridge(file)),
    }
}

fn names_a_cartridge(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    let mut lines = Lines::new(file.take(1 << 16));
    let mut lines = std::iter::from_fn(|| lines.next_line().ok()?);
    lines.any(|line| line.to_lowercase().contains("cartridge"))
}

/// An image or a source as a cartridge, named by its whole path.
pub fn load(path: &Path) -> Result<CartridgeSpec, Error> {
    open(path).cartridge
}

/// The same, with all that is needed to show a source's errors and to watch it.
pub fn open(path: &Path) -> Opened {
    let (file, entry) = split(path);
    let mut errors = Vec::new();
    let mut sources = Vec::new();
    let mut assembled = || {
        sources.push(file.to_owned());
        let assembly = source::assemble(file)?;
        sources.clone_from(&assembly.files);
        errors.extend(assembly.remarks.iter().filter(|remark| remark.is_error).cloned());
        let (image, listing) = assembly.into_result()?;
        Ok((Packed { image, entry: None, label: None }, true, Some(listing)))
    };
    let found = if is_a_source(file) {
        assembled()
    } else {
        chosen(file, entry.as_deref()).map(|(packed, is_main)| (packed, is_main, None))
    };
    let cartridge = found.and_then(|(packed, is_main, listing)| {
        cartridge_of(packed, file, is_main, listing, &LabelFiles::beside(file))
    });
    let cartridge = cartridge.map(|mut spec| {
        spec.image.sources.clone_from(&sources);
        spec
    });
    Opened { cartridge, errors, sources }
}

/// An image and its label: the known one or a plain one, changed by any label file.
pub fn read(path: &Path) -> Result<(Image, Label), Error> {
    let (file, entry) = split(path);
    let (packed, is_main) = if is_a_source(file) {
        let (image, _) = source::assemble(file)?.into_result()?;
        (Packed { image, entry: None, label: None }, true)
    } else {
        chosen(file, entry.as_deref())?
    };
    let label = label_of(&packed, file, is_main, LabelFiles::beside(file).find(file))?;
    Ok((packed.image, label))
}

/// A raw image is one whatever its extension, so a source has also to be text.
fn is_a_source(file: &Path) -> bool {
    let is_raw = || {
        let is_of_the_size = file.metadata().is_ok_and(|file| matches!(file.len(), 1024 | 2048));
        is_of_the_size && read_lines(file, LARGEST_FILE).is_err()
    };
    is_named_as_a_source(file) && !is_raw()
}

/// The image that has a name in a zip, or else the main one, and whether it is the main one.
fn chosen(file: &Path, entry: Option<&str>) -> Result<(Packed, bool), Error> {
    let mut all = unpack(file)?;
    let place = match entry {
        Some(entry) => place_of(&all, entry).map_err(|error| error.in_file(file.display()))?,
        None => 0,
    };
    Ok((all.swap_remove(place), place == 0))
}

fn cartridge_of(
    packed: Packed,
    file: &Path,
    is_main: bool,
    source: Option<Listing>,
    labels: &LabelFiles,
) -> Result<CartridgeSpec, Error> {
    let beside = labels.find(file);
    let label = label_of(&packed, file, is_main, beside)?;
    let name = name(file, packed.entry.as_deref().filter(|_| !is_main))?;
    let mut spec = packed.image.cartridge_with_source(&name, label, source);
    let label_file = beside.map_or_else(|| file.with_extension("cfg"), Path::to_owned);
    spec.image.label_file = std::path::absolute(label_file).ok().filter(|_| is_main);
    Ok(spec)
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

/// The files that a cartridge was read from: none, or an image or its sources, and perhaps its label.
pub fn files_of(spec: &CartridgeSpec) -> Vec<PathBuf> {
    if spec.rom_checksum.is_none() {
        return Vec::new();
    }
    let path = path_text::resolve(Path::new(""), &spec.name);
    let (file, _) = split(&path);
    let label = LabelFiles::beside(file).find(file).map(Path::to_owned);
    [file.to_owned()].into_iter().chain(label).chain(spec.image.sources.clone()).collect()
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

/// The place of the image with a name.
fn place_of(images: &[Packed], name: &str) -> Result<usize, Error> {
    let names =
        images.iter().zip(0..).filter_map(|(one, place)| Some((one.entry.as_ref()?, place)));
    UnknownName::look_up("image in a zip", name, names).map_err(Error::bad_input)
}

/// The images in a file, the main one first. There is at least one.
fn unpack(file: &Path) -> Result<Vec<Packed>, Error> {
    let unreadable = |cause| Error::unreadable(file.display(), &cause);
    let metadata = file.metadata().map_err(unreadable)?;
    if !metadata.is_file() || metadata.len() > LARGEST_FILE {
        return Err(wrong_size(file));
    }
    super::unpack(file, &std::fs::read(file).map_err(unreadable)?)
}

/// A label beside a zip overrides one inside it. It is for the main image alone.
fn label_of(
    packed: &Packed,
    file: &Path,
    is_main: bool,
    beside: Option<&Path>,
) -> Result<Label, Error> {
    let mut label = packed.label(file, is_main)?;
    if let Some(path) = beside.filter(|_| is_main) {
        let lines = read_lines(path, label::LARGEST_FILE)?;
        label::apply(&mut label, &lines).map_err(|error| error.in_file(path.display()))?;
    }
    Ok(label)
}
