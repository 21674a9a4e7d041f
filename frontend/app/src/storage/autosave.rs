//! A game that saves itself as it goes. A slow disk never holds it up: while one save is being
//! written, only the latest of those after it is kept.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use fathom_tools::{Error, Save};

use super::{Claim, Storage};
use crate::jobs::locked;

pub struct Autosave {
    storage: Storage,
    file: Arc<UnfinishedFile>,
    is_failing: Arc<AtomicBool>,
}

/// One game's file. Its claim is let go when the last job for it is done.
#[derive(Default)]
struct UnfinishedFile {
    unwritten: Mutex<Option<Save>>,
    /// Only the storage's worker locks this.
    claim: Mutex<Option<Claim>>,
}

impl Autosave {
    /// With no claim, the first save takes a new file.
    pub fn new(storage: &Storage, claim: Option<Claim>) -> Self {
        Self {
            storage: storage.clone(),
            file: Arc::new(UnfinishedFile {
                claim: Mutex::new(claim),
                ..UnfinishedFile::default()
            }),
            is_failing: Arc::new((!storage.platform().abilities().store).into()),
        }
    }

    /// A failure is reported once, until a save has succeeded again.
    pub fn write(&self, save: Save) {
        let has_a_job_waiting = locked(&self.file.unwritten).replace(save).is_some();
        if has_a_job_waiting {
            return;
        }
        let file = Arc::clone(&self.file);
        let storage = self.storage.clone();
        let is_failing = Arc::clone(&self.is_failing);
        self.storage.keep(move || {
            let written = file.write_latest(&storage);
            let was_failing = is_failing.swap(written.is_err(), Ordering::Relaxed);
            match written {
                Err(error) if !was_failing => {
                    Err(Error::failed(format!("this game is not being saved: {error}")))
                }
                _ => Ok(()),
            }
        });
    }

    /// The game is over, or unwanted.
    pub fn remove(&mut self) {
        let file = std::mem::take(&mut self.file);
        let storage = self.storage.clone();
        self.storage.jobs().ask(move || {
            if let Some(claim) = locked(&file.claim).take().filter(|claim| !claim.is_lost()) {
                storage.files().remove(&claim.path).ok();
            }
        });
    }

    /// Leaves the file as it is. Later saves are another game's.
    pub fn leave(&mut self) {
        let file = std::mem::take(&mut self.file);
        self.storage.jobs().ask(move || drop(file));
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.leave();
    }
}

impl UnfinishedFile {
    fn write_latest(&self, storage: &Storage) -> Result<(), Error> {
        let Some(save) = locked(&self.unwritten).take() else { return Ok(()) };
        let mut claim = locked(&self.claim);
        claim.take_if(|claim| claim.is_lost());
        let claim = match &mut *claim {
            Some(claim) => claim,
            None => claim.insert(storage.saves().claim_new(&save.cartridge)?),
        };
        storage.write_save(&claim.path, save)
    }
}
