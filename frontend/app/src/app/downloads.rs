//! Saves and tapes for a user who cannot reach Fathom's folders.

use std::path::Path;

use fathom_tools::{Save, TapeWriter};

use super::App;
use super::commands::file_stem;
use crate::playback::Beginning;

impl App {
    pub(super) fn download_save(&mut self) {
        match self.playback.game().and_then(crate::play::Game::save) {
            Some(save) => self.hand_over_save(save, &self.dated_stem()),
            None => self.notices.notify("This cartridge has no saves."),
        }
    }

    /// A game that was continued or loaded is taped from there on, so its save comes too.
    pub(super) fn download_tape(&mut self) {
        let Some((beginning, statements)) = self.playback.tape() else {
            return self.notices.notify("This game has no tape.");
        };
        let stem = self.dated_stem();
        let header = match beginning {
            Beginning::Header(header) => header,
            Beginning::Loading(save) => {
                let name = crate::storage::unused_path(self.storage.files(), &stem, "save");
                self.hand_over_save(*save, &stem);
                TapeWriter::header_that_loads(Path::new(&name))
            }
        };
        self.capture.hand_over(&stem, "tape", header + &statements);
    }

    /// A kept game keeps its date.
    pub(super) fn export(&mut self, save: &Save) {
        let stem = format!("{}-{}", file_stem(&save.cartridge), save.date);
        self.capture.hand_over(&stem, "save", save.text());
    }

    fn hand_over_save(&mut self, mut save: Save, stem: &str) {
        save.date = self.storage.platform().date();
        match save.checked_text() {
            Ok(text) => self.capture.hand_over(stem, "save", text),
            Err(error) => self.notices.complain(&error),
        }
    }

    /// A browser renames a download whose name is taken, which would part a tape from its save.
    fn dated_stem(&self) -> String {
        format!("{}-{}", self.file_stem(), self.storage.platform().date())
    }
}
