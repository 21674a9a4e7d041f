//! The images and labels in a zip.

use std::io::{Cursor, Read};
use std::path::Path;

use fathom_cartridges::image::Image;
use zip::{CompressionMethod, ZipArchive};

use super::{Packed, SIZES, extension, is_named_as_a_document, label};
use crate::Error;

/// The ways of packing that are not read, for the message.
const OTHER_METHODS: [(CompressionMethod, &str); 7] = [
    (CompressionMethod::BZIP2, "bzip2"),
    (CompressionMethod::LZMA, "LZMA"),
    (CompressionMethod::XZ, "xz"),
    (CompressionMethod::ZSTD, "Zstandard"),
    (CompressionMethod::DEFLATE64, "Deflate64"),
    (CompressionMethod::PPMD, "PPMd"),
    (CompressionMethod::IMPLODE, "Implode"),
];

struct Zip<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
}

#[derive(Clone)]
struct Entry {
    index: usize,
    name: String,
    size: u64,
}

fn broken(cause: impl std::fmt::Display) -> Error {
    Error::bad_input(format!("this zip is broken ({cause}); expected one that holds an image"))
}

/// The images, the main one first. `stem` is the zip's own name without its extension.
pub(super) fn unpack(bytes: &[u8], stem: &str) -> Result<Vec<Packed>, Error> {
    let mut zip = Zip { archive: ZipArchive::new(Cursor::new(bytes)).map_err(broken)? };
    let entries = zip.entries()?;
    let mut images = Vec::new();
    for entry in entries.iter().filter(|entry| entry.size == 1024 || entry.size == 2048) {
        images.extend(Image::new(&zip.read(entry)?).map(|image| (entry, image)));
    }
    if images.is_empty() {
        return Err(Error::bad_input(format!("this zip holds no image; {SIZES}")));
    }
    // A document can have the size of an image by chance.
    if images.iter().any(|(entry, image)| !is_a_document(entry, image)) {
        images.retain(|(entry, image)| !is_a_document(entry, image));
    }
    // MAME's merged sets keep a game's main revision at the top, and its others in folders.
    images.sort_by_key(|(entry, image)| {
        let is_named_as_the_zip = own_stem(&entry.name).eq_ignore_ascii_case(stem);
        let depth = entry.name.matches('/').count();
        let place = image.place_in_catalogue().unwrap_or(usize::MAX);
        (depth, !is_named_as_the_zip, place, own_stem(&entry.name))
    });
    let mut packed = Vec::new();
    for (entry, image) in images {
        let label = zip.label_for(entry, &entries, packed.is_empty().then_some(stem))?;
        packed.push(Packed { image, entry: Some(entry.name.clone()), label });
    }
    Ok(packed)
}

fn own_stem(name: &str) -> String {
    Path::new(name).file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_a_document(entry: &Entry, image: &Image) -> bool {
    let is_text = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let name = Path::new(&entry.name);
    is_named_as_a_document(name)
        || name.iter().any(|part| part == "__MACOSX")
        || image.rom().iter().all(is_text)
}

impl Zip<'_> {
    fn entries(&mut self) -> Result<Vec<Entry>, Error> {
        let mut entries = Vec::new();
        for index in 0..self.archive.len() {
            let file = self.archive.by_index_raw(index).map_err(broken)?;
            entries.push(Entry { index, name: file.name().replace('\\', "/"), size: file.size() });
        }
        Ok(entries)
    }

    fn read(&mut self, entry: &Entry) -> Result<Vec<u8>, Error> {
        let raw = self.archive.by_index_raw(entry.index).map_err(broken)?;
        let method = raw.compression();
        if raw.encrypted() {
            return Err(Error::bad_input("this zip needs a password; unpack it first"));
        } else if ![CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&method) {
            let known = OTHER_METHODS.iter().find(|other| other.0 == method);
            let name = known.map_or("a rare method", |other| other.1);
            return Err(Error::bad_input(format!(
                "this zip is packed with {name}, and Fathom reads only deflate; unpack it first"
            )));
        }
        drop(raw);
        // The size that a zip declares is not to be trusted.
        let file = self.archive.by_index(entry.index).map_err(broken)?;
        let mut bytes = Vec::new();
        file.take(entry.size + 1).read_to_end(&mut bytes).map_err(broken)?;
        Ok(bytes)
    }

    /// The label that is named as the image is, or for the main image as the zip is.
    fn label_for(
        &mut self,
        image: &Entry,
        entries: &[Entry],
        zip_stem: Option<&str>,
    ) -> Result<Option<(String, Vec<String>)>, Error> {
        let own = Path::new(&image.name).with_extension("cfg");
        let labels = || entries.iter().filter(|entry| extension(Path::new(&entry.name)) == "cfg");
        let is_its_own = |entry: &&Entry| own.as_os_str().eq_ignore_ascii_case(&entry.name);
        let is_the_zips = |entry: &&Entry| {
            zip_stem.is_some_and(|stem| own_stem(&entry.name).eq_ignore_ascii_case(stem))
        };
        let Some(entry) = labels().find(is_its_own).or_else(|| labels().find(is_the_zips)) else {
            return Ok(None);
        };
        let refuse = |error: Error| Error::bad_input(error.in_file(&entry.name));
        label::check_size(entry.size).map_err(refuse)?;
        let lines = label::lines_in(&self.read(entry)?).map_err(refuse)?;
        Ok(Some((entry.name.clone(), lines)))
    }
}
