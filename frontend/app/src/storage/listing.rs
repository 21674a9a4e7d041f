//! The folder of saves, read once, so that asking about each cartridge costs no more reading.
//!
//! A save's file is named after its cartridge, and an image's name holds its path. So that an
//! image can be moved, its saves are also found by the checksum of the ROM inside them.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_machine::CartridgeSpec;
use fathom_tools::{Error, Save};

use super::{Place, Storage, short_name};

/// The saves in one kind of place, each list with the newest first.
pub struct Listing {
    storage: Storage,
    files: Vec<PathBuf>,
    /// Places in `files`, by the cartridge's short name.
    by_name: HashMap<String, Vec<usize>>,
    /// The same by ROM. It takes a look inside each file, so it waits until an image asks.
    by_rom: OnceCell<HashMap<u32, Vec<usize>>>,
}

impl Listing {
    pub(super) fn read(storage: &Storage, folder: &Path, place: Place) -> Self {
        let mut found = Vec::new();
        for entry in storage.files().list(folder) {
            let file_name = entry.path.file_name().and_then(|name| name.to_str());
            if let Some((name, number)) = file_name.and_then(|name| place.parse(name)) {
                found.push((Reverse((entry.modified, number)), name.to_owned(), entry.path));
            }
        }
        found.sort_unstable();
        let mut listing = Self {
            storage: storage.clone(),
            files: Vec::new(),
            by_name: HashMap::new(),
            by_rom: OnceCell::new(),
        };
        for (_, name, path) in found {
            listing.by_name.entry(name).or_default().push(listing.files.len());
            listing.files.push(path);
        }
        listing
    }

    /// A cartridge's files. For an image, those under its own name that were made with another ROM
    /// come last, so that they can still be seen and deleted.
    pub fn of(&self, spec: &CartridgeSpec) -> impl Iterator<Item = &Path> {
        let named = self.by_name.get(&short_name(&spec.name)).map_or(&[][..], Vec::as_slice);
        let same_rom = spec.rom_checksum.and_then(|checksum| self.by_rom().get(&checksum));
        let same_rom = same_rom.map_or(&[][..], Vec::as_slice);
        let others = named.iter().filter(|place| same_rom.binary_search(place).is_err());
        same_rom.iter().chain(others).map(|&place| self.files[place].as_path())
    }

    /// Those of them that no running Fathom is playing.
    pub fn free(&self, spec: &CartridgeSpec) -> impl Iterator<Item = &Path> {
        self.of(spec).filter(|path| !self.storage.files().is_locked(path))
    }

    /// The newest of those that can be played. `unreadable` hears of any that are newer.
    pub fn to_continue(
        &self,
        spec: &Arc<CartridgeSpec>,
        mut unreadable: impl FnMut(Error),
    ) -> Option<(PathBuf, Save)> {
        self.free(spec).find_map(|path| {
            let playable = self
                .storage
                .read_save(path)
                .and_then(|save| save.resume_on(Arc::clone(spec)).map(|_| save));
            Some((path.to_owned(), playable.map_err(&mut unreadable).ok()?))
        })
    }

    fn by_rom(&self) -> &HashMap<u32, Vec<usize>> {
        self.by_rom.get_or_init(|| {
            let mut by_rom: HashMap<u32, Vec<usize>> = HashMap::new();
            for (place, path) in self.files.iter().enumerate() {
                let lines = self.storage.files().open(path, Save::LARGEST_FILE);
                if let Some(checksum) = lines.ok().and_then(Save::rom_checksum_in) {
                    by_rom.entry(checksum).or_default().push(place);
                }
            }
            by_rom
        })
    }
}
