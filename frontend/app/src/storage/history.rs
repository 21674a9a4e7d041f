//! The finished games that are kept: `history/DATE-SEED.CART.save`.
//!
//! Each is a save in a file of its own, and there is no index. So a kill or a second Fathom can
//! spoil nothing, and none is read until it is looked at.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Machine};
use fathom_tools::{Error, Save};

use super::{Storage, short_name};

/// The line that makes a save a kept game, and holds the version of that format.
const VERSION_LINE: &str = "kept";
const VERSION: u32 = 1;

pub struct History {
    storage: Storage,
    folder: PathBuf,
}

/// One game of the history.
#[derive(Clone)]
pub struct KeptGame {
    pub save: Save,
    pub machine: Machine,
}

impl History {
    pub(super) fn new(storage: Storage, folder: PathBuf) -> Self {
        Self { storage, folder }
    }

    /// Keeps a finished game, and drops the oldest if there are then too many. `seed` is its match's.
    pub fn add(&self, mut save: Save, seed: u64) -> Result<(), Error> {
        let files = self.storage.files();
        let platform = self.storage.platform();
        let name =
            format!("{:010}-{seed:016x}.{}.save", platform.date(), short_name(&save.cartridge));
        let path = self.folder.join(name);
        save.ledger.put(VERSION_LINE, VERSION);
        files.make_folder_for(&path)?;
        files.sweep(&self.folder);
        let older = self.paths(".save");
        for oldest in older.iter().skip(platform.most_kept_games() - 1) {
            // Another Fathom may have been quicker.
            files.remove(oldest).ok();
        }
        self.storage.write_save(&path, save)
    }

    /// A cartridge's games, the newest first.
    pub fn of(&self, spec: &CartridgeSpec) -> Vec<PathBuf> {
        self.paths(&format!(".{}.save", short_name(&spec.name)))
    }

    fn paths(&self, ending: &str) -> Vec<PathBuf> {
        let is_kept = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with(|first: char| first.is_ascii_digit()) && name.ends_with(ending)
        };
        let entries = self.storage.files().list(&self.folder).into_iter();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path).filter(is_kept).collect();
        paths.sort_unstable_by(|a, b| b.cmp(a));
        paths
    }

    pub fn read(&self, path: &Path, spec: &Arc<CartridgeSpec>) -> Result<KeptGame, Error> {
        let save = self.storage.read_save(path)?;
        let version =
            save.ledger.need(VERSION_LINE).and_then(|mut line| match line.word::<u32>()? {
                VERSION => Ok(()),
                _ => Err(line.fault(format!("this Fathom reads kept games of version {VERSION}"))),
            });
        version.map_err(|fault| save.error(fault))?;
        Ok(KeptGame { machine: save.resume_on(Arc::clone(spec))?, save })
    }
}
