//! Real Microvision cartridge images.
//!
//! The console has no processor: each cartridge brings a TMS1100 or an Intel 8021, and a ROM.
//!
//! ```text
//!   ROM ──> CPU <──> board: keypad, paddle ──> HLCD0488 ──> LCD
//!                                          ──> piezo
//! ```

mod board;
mod catalogue;
mod console;
mod contacts;
mod debugger;
#[doc(hidden)]
pub mod flow;
mod hlcd0488;
mod i8021;
#[doc(hidden)]
pub mod listing;
#[doc(hidden)]
pub mod opcodes;
mod place;
mod program;
mod scan;
mod slot;
mod snapshot;
mod table;
#[cfg(test)]
mod tests;
mod tms1100;

use std::sync::Arc;

use fathom_machine::{CartridgeSpec, OptionSpec, Options, Seating};

#[doc(hidden)]
pub use console::Console;
use listing::Listing;
use program::Program;
pub(crate) use program::sea_wall;

/// The processor that an image is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chip {
    /// Four bits, with 2,048 bytes of ROM.
    Tms1100,
    /// Eight bits, with 1,024.
    I8021,
}

impl Chip {
    /// The size of its images.
    pub fn rom_size(self) -> usize {
        if self == Self::Tms1100 { 2048 } else { 1024 }
    }

    /// Its name for people.
    pub fn name(self) -> &'static str {
        if self == Self::Tms1100 { "TMS1100" } else { "Intel 8021" }
    }
}

/// The bytes of a cartridge's ROM.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    chip: Chip,
    /// An 8021 reads zeroes past its ROM.
    bytes: Arc<[u8; 2048]>,
}

/// What is printed on an image's cartridge and how it is wired, none of which is in its ROM.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// Its name on screen.
    pub title: String,
    /// What each of the twelve keys says, in reading order. `None` is covered.
    pub keys: [Option<String>; 12],
    /// `clock`, `pla` and `paddle`.
    pub options: Options,
    /// Whether `pla` is known to be right. If it is not, the window looks for the right one.
    pub is_table_known: bool,
}

impl Image {
    /// `None` unless there are 2,048 or 1,024 bytes.
    pub fn new(rom: &[u8]) -> Option<Self> {
        let chip =
            [Chip::Tms1100, Chip::I8021].into_iter().find(|chip| chip.rom_size() == rom.len())?;
        Some(Self::padded(chip, rom))
    }

    fn padded(chip: Chip, rom: &[u8]) -> Self {
        let bytes = std::array::from_fn(|offset| rom.get(offset).copied().unwrap_or(0));
        Self { chip, bytes: Arc::new(bytes) }
    }

    /// Its processor.
    pub fn chip(&self) -> Chip {
        self.chip
    }

    /// Its ROM.
    pub fn rom(&self) -> &[u8] {
        &self.bytes[..self.chip.rom_size()]
    }

    /// The CRC-32 of its ROM.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(self.rom())
    }

    /// Its place in the list of known images, where a game's main revision comes before its others.
    #[doc(hidden)]
    pub fn place_in_catalogue(&self) -> Option<usize> {
        catalogue::place(self)
    }

    /// The label of a known image, or else a plain one with this title.
    pub fn label(&self, title: &str) -> Label {
        let known = catalogue::find(self);
        let kilohertz = known
            .map_or(if self.chip == Chip::Tms1100 { 500 } else { 3000 }, |known| known.kilohertz)
            .to_string();
        let mut specs = vec![
            OptionSpec::new("clock", "Clock", &kilohertz)
                .choice(&kilohertz, "In kilohertz.")
                .numbers(100..=10_000_000),
            OptionSpec::new(
                "pla",
                "Output table",
                &known.map_or(0, |known| known.table).to_string(),
            )
            .choice(
                "0",
                "A TMS1100's outputs are reversed. If the picture is scrambled, try the other.",
            )
            .choice(
                "1",
                "A TMS1100's outputs are straight. If the picture is scrambled, try the other.",
            ),
            OptionSpec::new(
                "paddle",
                "Paddle",
                if known.is_some_and(|known| known.has_paddle) { "on" } else { "off" },
            )
            .choice("on", "The knob is wired.")
            .choice("off", "The knob does nothing."),
        ];
        if self.chip == Chip::I8021 {
            // It has no output table, so there is nothing to choose.
            specs[1].choices.truncate(1);
            specs[1].numbers = Some(0..=1);
        }
        Label {
            title: known.map_or(title, |known| known.title).into(),
            keys: std::array::from_fn(|key| catalogue::words_on(self, key)),
            options: Options::new(Seating::default(), specs),
            is_table_known: known.is_some(),
        }
    }

    /// The image as a cartridge. `name` is how a tape will find it.
    pub fn cartridge(self, name: &str, label: Label) -> CartridgeSpec {
        self.cartridge_with_source(name, label, None)
    }

    /// The same with any source, for the debugger to show.
    #[doc(hidden)]
    pub fn cartridge_with_source(
        self,
        name: &str,
        label: Label,
        source: Option<Listing>,
    ) -> CartridgeSpec {
        Program::new(self, label, source).into_cartridge(name)
    }
}
