//! Where the user is, for a shell that has an address bar and a Back button.

use std::path::Path;
use std::sync::Arc;

use fathom_machine::CartridgeSpec;

use super::App;
use crate::games::Opened;
use crate::keyboard::Command;
use crate::line_up;
use crate::pages::{PageStack, Request};
use crate::storage;

/// Where the user is.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Place {
    /// How many times [`App::go_back`] can be called before the shelf is reached.
    pub depth: usize,
    /// The name of the cartridge that is being played, unless the shelf lies over it.
    pub cartridge: Option<String>,
    /// For the title bar.
    pub title: String,
}

impl App {
    /// Where the user is.
    pub fn place(&self) -> Place {
        let over_the_shelf = self.pages.over_the_shelf();
        let session = self.playback.session().filter(|_| over_the_shelf.is_none());
        Place {
            depth: over_the_shelf.unwrap_or(1 + self.pages.len()),
            cartridge: session.map(|session| session.spec().name.clone()),
            title: self.window().title,
        }
    }

    /// Closes the top page, or leaves the game for the shelf. At the shelf it does nothing.
    pub fn go_back(&mut self) {
        if self.pages.is_empty() {
            self.run_command(Command::Shelf);
        } else if self.pages.over_the_shelf() != Some(0) {
            self.with_pages(PageStack::go_back);
        }
    }

    /// Goes to a cartridge by its name: to its game that is on or unfinished, or else to a new one
    /// against the computer. `last_played` is the file to prefer among the unfinished. It waits
    /// for the storage.
    pub fn go_to(&mut self, cartridge: &str, last_played: Option<&Path>) {
        let spec = match self.shelf.find(cartridge) {
            Ok(spec) => Arc::clone(spec),
            Err(unknown) => return self.notices.notify(&unknown.to_string()),
        };
        if self.playback.game().is_some_and(|game| game.is_unfinished_game_of(&spec)) {
            return self.with_pages(PageStack::go_back_to_the_game);
        }
        if let Some(opened) = self.unfinished_game(&spec, last_played) {
            return self.take_up(opened);
        }
        let last = self.settings().last_options(&spec);
        let has_a_rival = last.seating().sides() > 1;
        let options = if has_a_rival { line_up::against_the_computer(&spec, &last) } else { last };
        self.carry_out(Request::StartNow { spec, options, discards: false });
    }

    fn unfinished_game(
        &self,
        spec: &Arc<CartridgeSpec>,
        preferred: Option<&Path>,
    ) -> Option<Opened> {
        let listing = self.storage.saves().list(storage::Place::Unfinished);
        let mut paths: Vec<&Path> = listing.free(spec).collect();
        paths.sort_by_key(|&path| Some(path) != preferred);
        paths.into_iter().find_map(|path| Opened::read(&self.storage, Arc::clone(spec), path).ok())
    }

    /// Saves whatever is not saved yet, for a shell that may be ended without warning from now on.
    pub fn keep(&mut self) {
        if let Some(game) = self.playback.game_mut() {
            game.flush();
        }
    }
}
