//! Cartridge images as people have them: raw, zipped, in Intel HEX or as source, perhaps with a label file.

mod archive;
#[cfg(feature = "native")]
mod files;
pub mod hex;
mod label;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_cartridges::image::{Image, Label};
use fathom_machine::sheet::Remark;
use fathom_machine::{CartridgeSpec, Shelf};

use crate::{Error, path_text};
#[cfg(feature = "native")]
pub use files::{advice_on_choosing, files_of, is_meant_as_one, load, load_folder, open, read};
pub use label::{LARGEST_FILE as LARGEST_LABEL, LONGEST_WORDS, with_keys};

const LARGEST_FILE: u64 = 1 << 20;
const SIZES: &str = "an image is 2048 bytes (TMS1100) or 1024 (Intel 8021)";

/// What is kept beside images: labels, sources, manuals, pictures and play.
#[rustfmt::skip]
const DOCUMENTS: [&str; 22] = [
    "cfg", "ini", "xml", "asm", "lst", "txt", "md", "nfo", "diz", "htm", "html", "pdf", "doc", "rtf",
    "png", "jpg", "jpeg", "gif", "tape", "golden", "save", "db",
];

/// The extensions of assembly source.
const SOURCES: [&str; 5] = ["asm", "s", "a48", "src", "tms"];
/// The extensions of images. A raw image may have any other too.
const IMAGES: [&str; 5] = ["bin", "rom", "zip", "hex", "ihx"];

/// What has come of reading an image or a source.
pub struct Opened {
    /// The cartridge, or what is wrong.
    pub cartridge: Result<CartridgeSpec, Error>,
    /// The errors of a source, one by one.
    pub errors: Vec<Remark>,
    /// A source, and every place where an include was looked for.
    pub sources: Vec<PathBuf>,
}

/// Whether a file's extension is that of an image or a source.
pub fn is_named_as_one(path: &Path) -> bool {
    is_named_as_a_source(path) || IMAGES.contains(&extension(path).as_str())
}

/// Notepad adds `.txt` unseen.
fn is_named_as_a_source(path: &Path) -> bool {
    let is_text = extension(path) == "txt";
    let path = if is_text { path.with_extension("") } else { path.into() };
    SOURCES.contains(&extension(&path).as_str())
}

/// An image in a file.
struct Packed {
    image: Image,
    /// Its name within a zip. A raw image has none.
    entry: Option<String>,
    /// The name and lines of a label that was zipped with it.
    label: Option<(String, Vec<String>)>,
}

impl Packed {
    /// The known label or a plain one, changed by any label that was zipped with the image.
    fn label(&self, file: &Path, is_main: bool) -> Result<Label, Error> {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let mut label = self.image.label(&label::shortened(&stem));
        if let Some(entry) = self.entry.as_ref().filter(|_| !is_main) {
            label.title = label::shortened(&format!("{:.20}: {entry}", label.title));
        }
        if let Some((name, lines)) = &self.label {
            label::apply(&mut label, lines)
                .map_err(|error| error.in_file(file.join(name).display()))?;
        }
        Ok(label)
    }
}

/// A cartridge on the shelf, or else an image whose path starts from `folder`.
#[cfg_attr(not(feature = "native"), expect(unused_variables))]
pub fn find(shelf: &Shelf, name: &str, folder: &Path) -> Result<Arc<CartridgeSpec>, Error> {
    let unknown = match shelf.find(name) {
        Ok(spec) => return Ok(Arc::clone(spec)),
        Err(unknown) => unknown,
    };
    #[cfg(feature = "native")]
    {
        let path = path_text::resolve(folder, name);
        if path.is_file() || name.contains(['.', '/', '\\']) {
            return load(&path).map(Arc::new).map_err(Error::bad_input);
        }
    }
    Err(Error::bad_input(unknown))
}

/// The cartridges in the bytes of an image or a zip, the main one first. They are named after
/// `file_name`. `label_file` holds the bytes of a label for the main one.
pub fn from_bytes(
    file_name: &str,
    bytes: &[u8],
    label_file: Option<&[u8]>,
) -> Result<Vec<CartridgeSpec>, Error> {
    let file = Path::new(file_name);
    let mut cartridges = Vec::new();
    for packed in unpack(file, bytes)? {
        let is_main = cartridges.is_empty();
        let mut label = packed.label(file, is_main)?;
        if let Some(bytes) = label_file.filter(|_| is_main) {
            label::lines_in(bytes)
                .and_then(|lines| label::apply(&mut label, &lines))
                .map_err(|error| error.in_file(file.with_extension("cfg").display()))?;
        }
        let mut name = file.to_owned();
        name.extend(packed.entry.filter(|_| !is_main));
        let mut spec = packed.image.cartridge(&path_text::escape(&name), label);
        spec.image.label_file = is_main.then(|| file.with_extension("cfg"));
        cartridges.push(spec);
    }
    Ok(cartridges)
}

/// The images in the bytes of a file, the main one first. There is at least one.
fn unpack(file: &Path, bytes: &[u8]) -> Result<Vec<Packed>, Error> {
    let refuse = |cause: String| Error::bad_input(cause).in_file(file.display());
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(wrong_size(file));
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        return archive::unpack(bytes, &stem).map_err(|error| error.in_file(file.display()));
    }
    if let Some(lines) = hex::lines_in(bytes) {
        let image = hex::read(&lines).map_err(|error| error.in_file(file.display()))?;
        return Ok(vec![Packed { image, entry: None, label: None }]);
    }
    match (Image::new(bytes), extension(file).as_str()) {
        (Some(image), _) => Ok(vec![Packed { image, entry: None, label: None }]),
        (None, kind @ ("7z" | "rar" | "gz" | "bz2" | "xz" | "tar")) => {
            Err(refuse(format!("Fathom opens zips but no .{kind} files; unpack it first")))
        }
        (None, _) => Err(refuse(format!("{SIZES}, and this file has {}", bytes.len()))),
    }
}

fn wrong_size(file: &Path) -> Error {
    Error::bad_input(format!("{SIZES}, or a zip of at most 1 MB that holds one"))
        .in_file(file.display())
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_named_as_a_document(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let extension = extension(path);
    DOCUMENTS.contains(&extension.as_str())
        || (extension.is_empty()
            && ["readme", "license", "licence", "copying"].contains(&stem.as_str()))
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;

    #[test]
    fn a_zip_in_memory_gives_a_cartridge_for_each_image() {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in [
            ("other.bin", &[1; 1024][..]),
            ("other.cfg", b"title = Zipped"),
            ("set.bin", &[2; 2048]),
        ] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        let bytes = zip.finish().unwrap().into_inner();
        let specs = from_bytes("set.zip", &bytes, Some(b"title = Beside")).unwrap();
        let found: Vec<_> =
            specs.iter().map(|spec| (Path::new(&spec.name), &*spec.title)).collect();
        assert_eq!(
            found,
            [(Path::new("set.zip"), "Beside"), (Path::new("set.zip/other.bin"), "Zipped")]
        );
    }

    #[test]
    fn bad_bytes_are_refused_by_the_name_of_their_file() {
        let refusal = |bytes, label| from_bytes("a.bin", bytes, label).err().unwrap().to_string();
        assert_eq!(refusal(&[0; 5], None), format!("a.bin: {SIZES}, and this file has 5"));
        assert_eq!(refusal(&[0; 1024], Some(b"\noops")), "a.cfg:2: expected NAME = VALUE");
    }
}
