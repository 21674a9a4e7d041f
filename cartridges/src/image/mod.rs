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
mod debugger;
mod hlcd0488;
mod i8021;
#[doc(hidden)]
pub mod opcodes;
mod slot;
mod snapshot;
mod tms1100;

use std::sync::Arc;

use fathom_machine::{
    CartridgeSpec, Colour, Key, KeyCap, NaturalKey, OptionSpec, Options, Overlay, Seating, Tint,
};
use fathom_roms::microvision as rom;

#[doc(hidden)]
pub use console::Console;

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
}

impl Image {
    /// `None` unless there are 2,048 or 1,024 bytes.
    pub fn new(rom: &[u8]) -> Option<Self> {
        let chip =
            [Chip::Tms1100, Chip::I8021].into_iter().find(|chip| chip.rom_size() == rom.len())?;
        Some(Self {
            chip,
            bytes: Arc::new(std::array::from_fn(|offset| rom.get(offset).copied().unwrap_or(0))),
        })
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
        let is_open =
            |key: usize| known.is_none_or(|known| known.covered & board::key_bit(key) == 0);
        Label {
            title: known.map_or(title, |known| known.title).into(),
            keys: std::array::from_fn(|key| is_open(key).then(|| (key + 1).to_string())),
            options: Options::new(Seating::default(), specs),
        }
    }

    /// The image as a cartridge. `name` is how a tape will find it.
    pub fn cartridge(self, name: &str, label: Label) -> CartridgeSpec {
        let checksum = self.checksum();
        let mut spec = self.cartridge_with(name, label, rom::MANUAL);
        spec.rom_checksum = Some(checksum);
        spec
    }

    /// The first section of the manual lies on the table while the program runs.
    fn cartridge_with(self, name: &str, label: Label, manual: &'static str) -> CartridgeSpec {
        let mut named = label.keys.iter().flatten();
        let keys =
            named.next().filter(|_| named.next().is_none()).map_or("the keys".into(), Clone::clone);
        let is_unlabelled = label.keys == self.label("").keys;
        let mut overlay = if catalogue::find(&self).is_some_and(|known| known.title == "Sea Duel")
            && is_unlabelled
        {
            let mut overlay = fathom_roms::sea_duel::overlay();
            overlay.led_legends.clear();
            overlay
        } else {
            let caps = Key::ALL.into_iter().zip(&label.keys).filter_map(|(key, words)| {
                Some(KeyCap::new(key, &key.to_string(), words.as_ref()?, "A key of the game"))
            });
            caps.fold(Overlay::new(Colour::hex(0x5a3d2b)), Overlay::key)
        };
        overlay.uses_knob = true;
        let overlay = overlay
            .key(
                KeyCap::new(Key::P1, "HALT", "HALT", "Halt the processor, or run on")
                    .tint(Tint::Grey),
            )
            .key(KeyCap::new(Key::P2, "STEP", "STEP", "Run one instruction").tint(Tint::Grey));
        let open = (0..12).filter(|&key| label.keys[key].is_some()).map(board::key_bit).sum();
        let card = slot::Card { title: label.title.clone(), keys, manual };
        let blurb = format!("A cartridge image for the {}.", slot::chip_name(self.chip));
        let factory = move |options: &Options, _| {
            Box::new(slot::Slot::new(card.clone(), Console::new(self.clone(), options), open)) as _
        };
        let mut spec = CartridgeSpec::new(name, &label.title, overlay, factory);
        spec.blurb = blurb;
        spec.cover = rom::COVER;
        spec.manual = rom::MANUAL.into();
        spec.options = label.options;
        spec.press_time = slot::SHORTEST_PRESS;
        spec
    }
}

/// Our own paddle game.
pub(crate) fn sea_wall() -> CartridgeSpec {
    let image = Image {
        chip: Chip::I8021,
        bytes: Arc::new(std::array::from_fn(|offset| {
            rom::SEA_WALL.get(offset).copied().unwrap_or(0)
        })),
    };
    let mut label = image.label("Sea Wall");
    label.keys = std::array::from_fn(|key| (key == 10).then(|| "SERVE".into()));
    label.options.choose("paddle", "on");
    let mut spec = image.cartridge_with("sea-wall", label, rom::SEA_WALL_MANUAL);
    spec.overlay.keys[0] = KeyCap::new(Key::K11, "SERVE", "SERVE", "Serve; start a new game")
        .tint(Tint::Amber)
        .natural(NaturalKey::Enter)
        .natural(NaturalKey::Space);
    spec.blurb =
        "Knock the wall down with bat and ball. A real Microvision program, on an Intel 8021."
            .into();
    spec.cover = rom::SEA_WALL_COVER;
    spec.demo = rom::SEA_WALL_DEMO.into();
    // Its wiring is known, so the advice on that is left out.
    let debugger = rom::MANUAL.rfind("# ").map_or("", |last| &rom::MANUAL[last..]);
    spec.manual = format!("{}\n{debugger}", rom::SEA_WALL_MANUAL);
    spec
}
