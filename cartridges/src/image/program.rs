//! All that is known of a program before it runs, and the cartridge that is made of it.

use std::sync::{Arc, OnceLock};

use fathom_machine::{CartridgeSpec, Colour, Key, KeyCap, NaturalKey, Options, Overlay, Tint};
use fathom_roms::microvision as rom;

use super::contacts::SHORTEST_PRESS;
use super::slot::Slot;
use super::{Chip, Image, Label, Listing, catalogue, scan};

pub const COLOUR: Colour = Colour::hex(0x5a3d2b);

pub struct Program {
    pub image: Image,
    pub label: Label,
    /// Whether it is one of Fathom's own games, which has no file to keep labels in.
    pub is_built_in: bool,
    /// Whether the listing is a source, and not a disassembly.
    pub has_source: bool,
    /// Both of these take some work, so they wait until they are asked for.
    listing: OnceLock<Listing>,
    found_table: OnceLock<Option<u8>>,
}

impl Program {
    pub fn new(image: Image, label: Label, source: Option<Listing>) -> Self {
        Self {
            image,
            label,
            is_built_in: false,
            has_source: source.is_some(),
            listing: source.map_or_else(OnceLock::new, OnceLock::from),
            found_table: OnceLock::new(),
        }
    }

    pub fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| Listing::of_image(&self.image, 0))
    }

    /// The output table that its scan points to, if its label names none.
    pub fn found_table(&self) -> Option<u8> {
        let find = || scan::output_table(&self.image, &self.label.options);
        if self.label.is_table_known { None } else { *self.found_table.get_or_init(find) }
    }

    /// `name` is how a tape will find it.
    pub fn into_cartridge(self, name: &str) -> CartridgeSpec {
        let program = Arc::new(self);
        let in_slot = Arc::clone(&program);
        let factory =
            move |options: &Options, _| Box::new(Slot::new(Arc::clone(&in_slot), options)) as _;
        let mut spec = CartridgeSpec::new(name, &program.label.title, program.overlay(), factory);
        spec.blurb = format!("A cartridge image for the {}.", program.image.chip.name());
        spec.cover = rom::COVER;
        spec.manual = rom::MANUAL.into();
        spec.options = program.label.options.clone();
        spec.press_time = SHORTEST_PRESS;
        spec.rom_checksum = (!program.is_built_in).then(|| program.image.checksum());
        let source = program.has_source.then(|| program.listing());
        spec.image.symbols = source.map(|source| source.symbols.clone()).unwrap_or_default();
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(program.image.rom());
        checksum.update(format!("{:?}", program.label).as_bytes());
        for line in source.iter().flat_map(|source| &source.lines) {
            checksum.update(format!("{}\n", line.text).as_bytes());
        }
        spec.image.checksum = checksum.finalize();
        spec.with_window_settings(move || {
            program.found_table().map(|table| format!("pla={table}")).into_iter().collect()
        })
    }

    fn overlay(&self) -> Overlay {
        let is_sea_duel =
            catalogue::find(&self.image).is_some_and(|known| known.title == "Sea Duel");
        let mut overlay = Overlay::new(COLOUR);
        if is_sea_duel && self.label.keys == self.image.label("").keys {
            overlay = fathom_roms::sea_duel::overlay();
            overlay.led_legends.clear();
        } else {
            for (key, words) in Key::ALL.into_iter().zip(&self.label.keys) {
                let cap = |words| KeyCap::new(key, &key.to_string(), words, &place_of(key));
                overlay.keys.extend(words.as_deref().map(cap));
            }
        }
        // The paddle can be wired while the program runs, so the knob always turns.
        overlay.uses_knob = true;
        let halt = KeyCap::new(Key::P1, "HALT", "HALT", "Halt the processor, or run on");
        let step = KeyCap::new(Key::P2, "STEP", "STEP", "Run one instruction");
        overlay.key(halt.tint(Tint::Grey)).key(step.tint(Tint::Grey))
    }
}

fn place_of(key: Key) -> String {
    let row = ["Top", "Second", "Third", "Bottom"][key as usize / 3];
    format!("{row} row, {}", ["left", "middle", "right"][key as usize % 3])
}

/// Our own paddle game.
pub fn sea_wall() -> CartridgeSpec {
    let image = Image::padded(Chip::I8021, rom::SEA_WALL);
    let mut label = image.label("Sea Wall");
    label.keys = std::array::from_fn(|key| (key == Key::K11 as usize).then(|| "SERVE".into()));
    label.options.choose("paddle", "on");
    let program = Program { is_built_in: true, ..Program::new(image, label, None) };
    let mut spec = program.into_cartridge("sea-wall");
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
