//! The folder of saves: `CART.quick.save`, `CART.slot-N.save` and `CART.unfinished-N.save`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_machine::CartridgeSpec;
use fathom_tools::{AtomicFile, Error, Save};

use super::{Lock, dated, short_name};

/// For each cartridge.
const MOST_UNFINISHED: usize = 1000;

#[derive(Clone, Debug)]
pub(crate) struct Saves {
    folder: PathBuf,
}

/// Where a cartridge's save can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Quick,
    /// From 1.
    Slot(usize),
    /// A game that saves itself as it goes; from 1.
    Unfinished(usize),
}

/// A file that is there, whether or not it can be read.
#[derive(Clone)]
pub(crate) struct Listed {
    pub path: PathBuf,
    pub save: Result<Save, Error>,
}

/// The right to write an unfinished game's file.
#[derive(Debug)]
pub(crate) struct Claim {
    pub path: PathBuf,
    _lock: Lock,
}

impl Saves {
    pub(super) fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn path(&self, cartridge: &str, place: Place) -> PathBuf {
        let place = match place {
            Place::Quick => "quick".into(),
            Place::Slot(number) => format!("slot-{number}"),
            Place::Unfinished(number) => format!("unfinished-{number}"),
        };
        self.folder.join(format!("{}.{place}.save", short_name(cartridge)))
    }

    pub fn look(&self, cartridge: &str, place: Place) -> Option<Listed> {
        let path = self.path(cartridge, place);
        path.symlink_metadata().is_ok().then(|| Listed { save: Save::read(&path), path })
    }

    /// The unfinished games that nobody is playing, the newest first.
    pub fn unfinished(&self, cartridge: &str) -> Vec<Place> {
        let (prefix, entries) =
            (format!("{}.unfinished-", short_name(cartridge)), self.folder.read_dir());
        let found = entries.into_iter().flatten().flatten().filter_map(|entry| {
            let number = entry
                .file_name()
                .to_str()?
                .strip_prefix(&prefix)?
                .strip_suffix(".save")?
                .parse()
                .ok()?;
            let is_free = !matches!(Lock::try_on(&entry.path()), Ok(None));
            is_free.then(|| (entry.metadata().and_then(|file| file.modified()).ok(), number))
        });
        let mut found: Vec<_> = found.take(MOST_UNFINISHED).collect();
        found.sort_unstable();
        found.into_iter().rev().map(|(_, number)| Place::Unfinished(number)).collect()
    }

    /// The newest of those that can be played. `unreadable` hears of any that are newer.
    pub fn to_continue(
        &self,
        spec: &Arc<CartridgeSpec>,
        mut unreadable: impl FnMut(Error),
    ) -> Option<(PathBuf, Save)> {
        self.unfinished(&spec.name).into_iter().find_map(|place| {
            let Listed { path, save } = self.look(&spec.name, place)?;
            let playable = save.and_then(|save| save.resume_on(Arc::clone(spec)).map(|_| save));
            Some((path, playable.map_err(&mut unreadable).ok()?))
        })
    }

    /// Whether a path is that of one of this folder's unfinished games.
    pub fn is_unfinished(&self, path: &Path) -> bool {
        let Some((file, folder)) = path.canonicalize().ok().zip(self.folder.canonicalize().ok())
        else {
            return false;
        };
        file.parent() == Some(&folder)
            && file.file_name().is_some_and(|name| name.to_string_lossy().contains(".unfinished-"))
    }

    /// Takes over an unfinished game. `None` on a disk where nothing can be written anyway.
    pub fn claim(path: &Path) -> Result<Option<Claim>, Error> {
        match Lock::try_on(path) {
            Ok(Some(lock)) => Ok(Some(Claim { path: path.into(), _lock: lock })),
            Ok(None) => {
                Err(Error::failed("another Fathom is playing this game").in_file(path.display()))
            }
            Err(_) => Ok(None),
        }
    }

    /// A file for a new unfinished game.
    pub(super) fn claim_new(&self, cartridge: &str) -> Result<Claim, Error> {
        AtomicFile::sweep(&self.folder);
        for path in
            (1..=MOST_UNFINISHED).map(|number| self.path(cartridge, Place::Unfinished(number)))
        {
            let is_free = || path.symlink_metadata().is_err();
            if is_free()
                && let Some(lock) = Lock::try_on(&path)?
                && is_free()
            {
                return Ok(Claim { path, _lock: lock });
            }
        }
        let cause =
            format!("it holds {MOST_UNFINISHED} unfinished games of this cartridge; delete some");
        Err(Error::failed(cause).in_file(self.folder.display()))
    }

    /// Dates a save and writes it, unless the file in its place cannot be opened.
    pub fn put(&self, spec: &Arc<CartridgeSpec>, place: Place, save: Save) -> Result<(), Error> {
        let (path, older) = (self.path(&spec.name, place), self.look(&spec.name, place));
        if let Some(Err(error)) = older.map(|older| older.save?.resume_on(Arc::clone(spec))) {
            return Err(Error::failed(format!("not saved, so as to keep {error}")));
        }
        super::make_room_for(&path)?;
        dated(save).write(&path)
    }

    pub fn delete(path: &Path) -> Result<(), Error> {
        let _claim = Self::claim(path)?;
        std::fs::remove_file(path).map_err(|cause| Error::unwritable(path, &cause))
    }
}
