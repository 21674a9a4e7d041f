//! The folder of saves: `CART.quick.save`, `CART.slot-N.save` and `CART.unfinished-N.save`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_machine::CartridgeSpec;
use fathom_tools::{Error, Save};

use super::{Listing, Storage, short_name};
use crate::platform::Lock;

/// For each cartridge.
const MOST_UNFINISHED: usize = 1000;

#[derive(Clone)]
pub struct Saves {
    storage: Storage,
    folder: PathBuf,
}

/// Where a cartridge's save can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Quick,
    /// From 1.
    Slot(usize),
    /// A game that saves itself as it goes. A cartridge can have many, numbered from 1.
    Unfinished,
}

impl Place {
    /// The file's name. Only an unfinished game uses the number.
    fn file_name(self, cartridge: &str, number: usize) -> String {
        let name = short_name(cartridge);
        match self {
            Self::Quick => format!("{name}.quick.save"),
            Self::Slot(slot) => format!("{name}.slot-{slot}.save"),
            Self::Unfinished => format!("{name}.unfinished-{number}.save"),
        }
    }

    /// The cartridge's short name and the number, if a file's name is one for this place.
    pub(super) fn parse(self, file_name: &str) -> Option<(&str, usize)> {
        let (name, place) = file_name.strip_suffix(".save")?.rsplit_once('.')?;
        let number = match self {
            Self::Quick => (place == "quick").then_some(0)?,
            Self::Slot(slot) => (place == format!("slot-{slot}")).then_some(0)?,
            Self::Unfinished => place.strip_prefix("unfinished-")?.parse().ok()?,
        };
        Some((name, number))
    }
}

/// The right to write an unfinished game's file.
pub struct Claim {
    pub path: PathBuf,
    lock: Lock,
}

impl Claim {
    /// Whether another Fathom has taken the file over.
    pub(super) fn is_lost(&self) -> bool {
        self.lock.is_lost()
    }
}

impl Saves {
    pub(super) fn new(storage: Storage, folder: PathBuf) -> Self {
        Self { storage, folder }
    }

    pub fn list(&self, place: Place) -> Listing {
        Listing::read(&self.storage, &self.folder, place)
    }

    /// The file that holds a cartridge's quick save or slot, if there is one.
    pub fn find(&self, spec: &CartridgeSpec, place: Place) -> Option<PathBuf> {
        self.list(place).of(spec).next().map(Path::to_owned)
    }

    /// Whether a path is that of one of this folder's unfinished games.
    pub fn is_unfinished(&self, path: &Path) -> bool {
        let files = self.storage.files();
        let Some((file, folder)) = files.real_path(path).zip(files.real_path(&self.folder)) else {
            return false;
        };
        file.parent() == Some(&folder)
            && file.file_name().is_some_and(|name| name.to_string_lossy().contains(".unfinished-"))
    }

    /// Takes over an unfinished game. `None` on a disk where nothing can be written anyway.
    pub fn claim(&self, path: &Path) -> Result<Option<Claim>, Error> {
        match self.storage.files().try_lock(path) {
            Ok(Some(lock)) => Ok(Some(Claim { path: path.into(), lock })),
            Ok(None) => {
                Err(Error::failed("another Fathom is playing this game").in_file(path.display()))
            }
            Err(_) => Ok(None),
        }
    }

    /// A file for a new unfinished game.
    pub(super) fn claim_new(&self, cartridge: &str) -> Result<Claim, Error> {
        for number in 1..=MOST_UNFINISHED {
            let path = self.folder.join(Place::Unfinished.file_name(cartridge, number));
            let is_free = || !self.storage.files().exists(&path);
            if is_free()
                && let Some(lock) = self.storage.files().try_lock(&path)?
                && is_free()
            {
                return Ok(Claim { path, lock });
            }
        }
        let cause =
            format!("it holds {MOST_UNFINISHED} unfinished games of this cartridge; delete some");
        Err(Error::failed(cause).in_file(self.folder.display()))
    }

    /// Dates a save and writes it, unless the file in its place cannot be opened.
    pub fn put(&self, spec: &Arc<CartridgeSpec>, place: Place, save: Save) -> Result<(), Error> {
        let older = self.find(spec, place);
        // A save of a source is of no use once that has changed.
        let kept = older.as_ref().filter(|_| spec.image.sources.is_empty());
        if let Some(Err(error)) =
            kept.map(|path| self.storage.read_save(path)?.resume_on(Arc::clone(spec)))
        {
            return Err(Error::failed(format!("not saved, so as to keep {error}")));
        }
        let path = older.unwrap_or_else(|| self.folder.join(place.file_name(&spec.name, 0)));
        self.storage.files().make_folder_for(&path)?;
        self.storage.write_save(&path, save)
    }

    pub fn delete(&self, path: &Path) -> Result<(), Error> {
        let _claim = self.claim(path)?;
        self.storage.files().remove(path)
    }
}
