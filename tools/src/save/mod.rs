//! Saved games as text: a header, the machine's ledger, and a checksum.

#[cfg(feature = "native")]
mod file;

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, FileFault, Ledger, Machine, Shelf};

use crate::text::Lines;
use crate::{Error, images};

const MAGIC: &str = "fathom-save";
/// The version of the format that is written, and the newest that is read.
const VERSION: u64 = 1;
const MOST_LINES: usize = 250_000;
/// The line that holds an image's checksum.
const ROM: &str = "game.rom";

/// A game put aside.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Save {
    /// The cartridge's name, or an image's path.
    pub cartridge: String,
    /// When it was saved, in seconds since 1970.
    pub date: u32,
    /// Whether the game has been rewound or reloaded.
    pub is_practice: bool,
    /// The machine's lines, and any that a driver adds.
    pub ledger: Ledger,
    /// The file that it was read from, for errors.
    name: String,
}

impl Save {
    /// In bytes.
    #[doc(hidden)]
    pub const LARGEST_FILE: u64 = 16 << 20;

    /// A machine's game, with no date yet, unless its cartridge cannot be saved.
    pub fn of(machine: &Machine) -> Option<Self> {
        let cartridge = machine.spec().name.clone();
        let ledger = machine.save()?;
        Some(Self { cartridge, date: 0, is_practice: false, ledger, name: "the save".into() })
    }

    /// Reads the text of a save and checks that it is whole. Its game is not checked until it is
    /// resumed. `name` stands for its file in errors.
    pub fn from_text(name: &str, text: &str) -> Result<Self, Error> {
        Self::from_lines(name, Lines::new(Cursor::new(text.to_owned())))
    }

    /// The same from lines.
    #[doc(hidden)]
    pub fn from_lines(name: &str, lines: Lines) -> Result<Self, Error> {
        let parsed = || {
            let Sections { cartridge, header, ledger } = sections(lines)?;
            let date = header.need("date")?.word()?;
            let is_practice = header.need("practice")?.word()?;
            Ok(Self { cartridge, date, is_practice, ledger, name: name.into() })
        };
        parsed().map_err(|error: Error| error.in_file(name))
    }

    /// The text of its file.
    pub fn text(&self) -> String {
        let Self { cartridge, date, is_practice, ledger, .. } = self;
        let text = format!(
            "{MAGIC} {VERSION}\ncartridge {cartridge}\ndate {date}\npractice {is_practice}\n{ledger}"
        );
        let mut checksum = crc32fast::Hasher::new();
        add(&mut checksum, &text);
        format!("{text}end {:08x}\n", checksum.finalize())
    }

    /// The same, unless it would be too long to be read again.
    #[doc(hidden)]
    pub fn checked_text(&self) -> Result<String, Error> {
        let text = self.text();
        if text.len() as u64 > Self::LARGEST_FILE || text.lines().count() > MOST_LINES {
            return Err(Error::failed("the game is too long to be saved"));
        }
        Ok(text)
    }

    /// The machine that carries on from it, with the cartridge from a shelf or from its path. An
    /// image that has moved is looked for by its checksum, on the shelf and beside the save.
    pub fn resume(&self, shelf: &Shelf) -> Result<Machine, Error> {
        let folder = Path::new(&self.name).parent().unwrap_or(Path::new(""));
        let named = images::find(shelf, &self.cartridge, folder);
        let checksum = self.ledger.find(ROM).and_then(|entry| checksum_in(entry.rest()));
        let is_its_image = |spec: &Arc<CartridgeSpec>| spec.rom_checksum == checksum;
        let moved = || {
            let on_the_shelf = shelf.cartridges().iter().find(|spec| is_its_image(spec)).cloned();
            let file = self.cartridge.rsplit(['/', '\\']).next().unwrap_or_default();
            on_the_shelf.or_else(|| images::find(shelf, file, folder).ok().filter(is_its_image))
        };
        let spec = match named {
            Ok(spec) if spec.rom_checksum.is_none() || is_its_image(&spec) => Ok(spec),
            named if checksum.is_some() => moved().map_or(named, Ok),
            named => named,
        };
        self.resume_on(spec.map_err(|error| Error::bad_input(error).in_file(&self.name))?)
    }

    /// The checksum of the image that a file is a save of. It reads no more than it must.
    #[doc(hidden)]
    pub fn rom_checksum_in(mut lines: Lines) -> Option<u32> {
        loop {
            let line = lines.next_line().ok()??.to_lowercase();
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [ROM, checksum] => return checksum_in(checksum),
                ["game.rules", _] => return None,
                _ => {}
            }
        }
    }

    /// The same with a cartridge that is at hand.
    pub fn resume_on(&self, spec: Arc<CartridgeSpec>) -> Result<Machine, Error> {
        crate::setting::check_no_program_is_seated(&self.ledger)
            .map_err(|fault| self.error(fault))?;
        Machine::load(spec, &self.ledger).map_err(|fault| self.error(fault))
    }

    /// A fault in its ledger, with its file named.
    #[doc(hidden)]
    pub fn error(&self, fault: FileFault) -> Error {
        Error::from(fault).in_file(&self.name)
    }
}

fn checksum_in(word: &str) -> Option<u32> {
    u32::from_str_radix(word, 16).ok()
}

/// Spacing and letter case are left out, so that a save outlives an editor or a mail program.
fn add(checksum: &mut crc32fast::Hasher, text: &str) {
    for word in text.lines().flat_map(str::split_whitespace) {
        checksum.update(format!("{} ", word.to_lowercase()).as_bytes());
    }
}

/// The lines of a save, sorted by what they describe.
#[derive(Default)]
struct Sections {
    cartridge: String,
    /// The rest of the header.
    header: Ledger,
    ledger: Ledger,
}

fn sections(mut lines: Lines) -> Result<Sections, Error> {
    let mut sections = Sections::default();
    let mut checksum = crc32fast::Hasher::new();
    let mut has_begun = false;
    while let Some(line) = lines.next_line()? {
        let fault = |cause: &str| Err(Error::bad_input(cause).on_line(lines.number));
        let (name, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        match (name.to_lowercase().as_str(), rest.trim(), has_begun) {
            _ if lines.number > MOST_LINES => {
                return fault(&format!("a save has at most {MOST_LINES} lines"));
            }
            ("", ..) => {}
            (MAGIC, version, false) => match version.parse::<u64>() {
                Ok(1..=VERSION) => has_begun = true,
                Ok(newer @ 1..) => {
                    return fault(&format!(
                        "this save is version {newer}; this Fathom reads up to {VERSION}"
                    ));
                }
                _ => return fault("the save is damaged: it has no version"),
            },
            (.., false) => return fault(&format!("a save begins with `{MAGIC}`")),
            ("end", written, _)
                if u32::from_str_radix(written, 16) == Ok(checksum.clone().finalize()) =>
            {
                return Ok(sections);
            }
            ("end", ..) => return fault("the save is damaged: its checksum does not match"),
            ("cartridge", path, _) => path.clone_into(&mut sections.cartridge),
            ("date" | "practice", ..) => sections.header.read_line(lines.number, &line),
            _ => sections.ledger.read_line(lines.number, &line),
        }
        add(&mut checksum, &line);
    }
    Err(Error::bad_input("the save is cut short").on_line(lines.number.max(1)))
}
