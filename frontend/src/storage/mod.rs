//! What Fathom keeps between runs: saves, results and settings.
//!
//! Every file is replaced whole, so a kill leaves the old one or the new. A file that cannot be
//! read is never written over. Copies that run at once keep out of each other's way by locks,
//! which the system lets go of when a process dies.

mod autosave;
mod disk;
mod listing;
mod lock;
mod results;
mod saves;
mod settings;
pub(crate) mod settings_file;

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use fathom_tools::{AtomicFile, Error, Save};

pub(crate) use autosave::Autosave;
pub(crate) use disk::{Answer, Disk, locked};
pub(crate) use listing::Listing;
pub(crate) use lock::Lock;
pub(crate) use results::{Results, Tally};
pub(crate) use saves::{Claim, Place, Saves};
pub(crate) use settings::Settings;
pub(crate) use settings_file::SettingsFile;

/// The folders that it is all kept in, and the thread that reads and writes there.
#[derive(Clone, Debug)]
pub(crate) struct Home {
    data: PathBuf,
    settings: PathBuf,
    disk: Disk,
}

impl Home {
    /// `FATHOM_HOME` for both, or else the platform's folders.
    pub fn find() -> Self {
        let named = std::env::var_os("FATHOM_HOME").filter(|home| !home.is_empty());
        match (named, directories::ProjectDirs::from("", "", "fathom")) {
            (Some(home), _) => Self::at(Path::new(&home)),
            (None, Some(folders)) => {
                Self { settings: folders.config_dir().into(), ..Self::at(folders.data_dir()) }
            }
            (None, None) => Self::at(Path::new(".fathom")),
        }
    }

    pub fn at(folder: &Path) -> Self {
        Self { data: folder.into(), settings: folder.into(), disk: Disk::start() }
    }

    pub fn disk(&self) -> &Disk {
        &self.disk
    }

    /// Clears away the drafts that a killed Fathom has left here.
    pub fn sweep(&self) {
        let folders = [self.data.clone(), self.data.join("saves"), self.settings.clone()];
        self.disk.ask(move || {
            for folder in folders {
                AtomicFile::sweep(&folder);
            }
        });
    }

    pub fn cartridges(&self) -> PathBuf {
        self.data.join("cartridges")
    }

    pub fn saves(&self) -> Saves {
        Saves::in_folder(self.data.join("saves"))
    }

    pub fn tickets(&self) -> PathBuf {
        self.data.join("tickets")
    }

    pub fn results(&self) -> PathBuf {
        self.data.join("results.txt")
    }

    pub fn settings(&self) -> SettingsFile {
        SettingsFile {
            path: self.settings.join("settings.toml"),
            last_good: self.data.join("settings.last-good.toml"),
        }
    }
}

pub(crate) fn dated(mut save: Save) -> Save {
    save.date = SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |time| time.as_secs().try_into().unwrap_or(u32::MAX));
    save
}

/// Makes the folder that a file is to go in. It is private, since saves hold secrets and join codes.
fn make_room_for(path: &Path) -> Result<(), Error> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(|cause| Error::unwritable(folder, &cause))
}

/// A cartridge's name as one word that any file system takes. An image's path becomes the name of
/// its file and a checksum of the rest.
pub(crate) fn short_name(cartridge: &str) -> String {
    let is_plain =
        |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-';
    if cartridge.chars().all(is_plain) && cartridge.len() <= 40 {
        return cartridge.into();
    }
    let stem =
        Path::new(cartridge).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem: String = stem.chars().filter(|&letter| is_plain(letter)).take(30).collect();
    format!("{stem}-{:08x}", crc32fast::hash(cartridge.as_bytes()))
}
