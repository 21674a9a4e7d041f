//! What the window's own keys do.

use std::sync::Arc;

use super::{App, context};
use crate::keyboard::Command::{self, Gif, Help, Mute, Picture, Quit, Saves, Settings, Shelf};
use crate::look;
use crate::record::{Shot, View};
use crate::storage::Place;
use crate::window::events::Event;
use crate::window::pages::{
    Context, HelpPage, MenuPage, ReviewPage, SavesPage, SettingsPage, ShelfPage,
};
use crate::window::session::Session;

pub(super) fn works_on_pages(command: Command) -> bool {
    matches!(
        command,
        Help | Saves
            | Settings
            | Shelf
            | Mute
            | Gif
            | Picture
            | Quit
            | Command::Menu
            | Command::Review
    )
}

impl App {
    pub(super) fn obey(&mut self, command: Command, scale: f32) {
        if self.pages.last().is_some_and(|page| command == Shelf || page.command() == Some(command))
        {
            return self.go_back();
        }
        if let Err(reason) = context!(self).allows(command) {
            return self.notify(reason);
        }
        let playing = self.session.as_ref().map(|session| Arc::clone(session.spec()));
        let subject = self.pages.iter().rev().find_map(|page| page.cartridge()).or(playing);
        match (command, subject) {
            (Help, Some(spec)) => self.open(HelpPage::new(spec)),
            (Saves, Some(spec)) => self.open(SavesPage::new(spec)),
            (Settings, _) => self.open(SettingsPage::default()),
            (Command::Menu, _) => self.open(MenuPage::default()),
            (Shelf, _) => self.open(ShelfPage::default()),
            (Command::Review, _) => self.review(),
            (Command::Table, _) => self.shows_table ^= true,
            (Command::Pause, _) => {
                self.pass_to_game(Event::FocusLost);
                self.is_paused ^= true;
            }
            (Command::Step, _) => self.step(),
            (Command::Rewind | Command::TakeBack | Command::Redo, _) => self.begin_travel(command),
            (Command::QuickSave, _) => self.save(Place::Quick),
            (Command::QuickLoad, Some(spec)) => self.quick_load(spec),
            (Command::Power, _) => self.power_cycle(),
            (Mute, _) => {
                self.is_muted ^= true;
                self.notify(if self.is_muted { "Sound off" } else { "Sound on" });
            }
            (Gif, _) => self.toggle_film(),
            (Command::Recent, Some(spec)) if !self.recent.is_empty() => {
                let view = if self.shows_table { View::Window } else { View::Handheld };
                let shots = self.recent.clone().shots(spec, self.stage.dressing().clone(), view);
                self.studio.film(look::frame(view), &self.file_stem(), shots);
                self.notify("Saving the last 30 seconds");
            }
            (Picture, _) => {
                let scene = self.scene();
                self.studio.screenshot(scene, scale, &self.file_stem());
            }
            (Quit, _) => self.wants_to_quit = true,
            _ => {}
        }
    }

    fn toggle_film(&mut self) {
        if self.studio.rolling().is_some() {
            return self.studio.cut();
        }
        let first = self.scene();
        self.studio.roll(first, &self.file_stem());
        self.notify(&format!("Recording; {} stops", self.keyboard().name_of(Gif)));
    }

    fn review(&mut self) {
        self.ending.note_seen();
        if let Some(Session::Visiting(guest, _)) = &mut self.session {
            guest.ask_for_review();
            return self.notify("Fetching the review from the host");
        }
        let Some(session) = &self.session else { return };
        if let Some(review) =
            session.finished().and_then(|machine| machine.current_match()?.review())
        {
            self.open(ReviewPage::new(
                Arc::clone(session.spec()),
                review.into(),
                self.stage.dressing(),
            ));
        }
    }

    pub(super) fn film_review(&mut self, shots: Box<dyn Iterator<Item = Shot> + Send>) {
        self.studio.film(look::WIDE, &format!("{}-review", self.file_stem()), shots);
        self.notify("Saving the review");
    }
}
