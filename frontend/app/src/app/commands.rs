//! What each command does.

use std::path::Path;
use std::sync::Arc;

use fathom_machine::CartridgeSpec;

use super::App;
use crate::keyboard::Command;
use crate::link::RoomRequest;
use crate::look::View;
use crate::pages::{
    HelpPage, HistoryPage, KeyLabelsPage, LearnPage, MenuPage, PageStack, Question, Request,
    ReviewPage, RoomPage, SavesPage, SettingsPage, ShelfPage,
};
use crate::session::Session;
use crate::storage::Place;

impl App {
    pub(super) fn run_command(&mut self, command: Command) {
        if self.pages.is_closed_by(command) {
            return self.with_pages(PageStack::go_back);
        }
        if let Err(reason) = self.context().allows(command) {
            return self.notices.notify(reason);
        }
        let playing = self.playback.session().map(|session| Arc::clone(session.spec()));
        match (command, self.pages.cartridge().or(playing)) {
            (Command::Help, Some(spec)) => self.open(HelpPage::new(spec)),
            (Command::Saves, Some(spec)) => self.open(SavesPage::new(spec)),
            (Command::History, Some(spec)) => self.open(HistoryPage::new(spec)),
            (Command::Learn, Some(spec)) => self.open(LearnPage::new(spec)),
            (Command::LabelKeys, Some(spec)) if spec.image.label_file.is_none() => {
                self.notices
                    .notify("Only the main image of a zip has labels. Unpack this one first.");
            }
            (Command::LabelKeys, Some(spec)) => self.open(KeyLabelsPage::new(spec)),
            (Command::Hint, _) => self.toggle_hint(),
            (Command::Settings, _) => self.open(SettingsPage::default()),
            (Command::Menu, _) => self.open(MenuPage),
            (Command::Shelf, _) => self.open(ShelfPage::default()),
            (Command::Room, _) => self.open(RoomPage::default()),
            (Command::Review, _) => self.review(),
            (Command::Table, _) => self.turn_over(),
            (Command::Resign, _) => self.ask_about_resigning(),
            (Command::Pause, _) if self.is_linked() => self.request(RoomRequest::Pause(true)),
            (Command::Pause, _) => self.playback.set_paused(!self.playback.is_paused()),
            (Command::Step, _) => self.playback.step(&mut self.notices),
            (Command::Rewind | Command::TakeBack | Command::Redo, _) => {
                self.playback.begin_travel(command, &self.preferences, &mut self.notices);
            }
            (Command::QuickSave, _) => self.carry_out(Request::Save(Place::Quick)),
            (Command::QuickLoad, Some(spec)) => self.games.load(spec, None),
            (Command::Power, _) => self.switch_off_and_on(),
            (Command::Mute, _) => {
                self.preferences.is_muted = !self.preferences.is_muted;
                self.notices.notify(if self.preferences.is_muted {
                    "Sound off"
                } else {
                    "Sound on"
                });
            }
            (Command::Gif, _) => self.toggle_recording(),
            (Command::Recent, Some(spec)) => self.film_recent(spec),
            (Command::Picture, _) => {
                let scene = self.plain_scene();
                let viewport = self.display.viewport;
                let scale = viewport.zoom(scene.frame) * viewport.pixels_to_the_point;
                self.capture.screenshot(scene, scale, &self.file_stem());
            }
            (Command::OpenFiles, _) => self.carry_out(Request::PickFiles),
            (Command::DownloadSave, _) => self.download_save(),
            (Command::DownloadTape, _) => self.download_tape(),
            (Command::FullScreen, _) => self.is_full_screen = !self.is_full_screen,
            (Command::Quit, _) => self.wants_to_quit = true,
            // Fast-forward is all in its hold, and the rest need a cartridge.
            _ => {}
        }
    }

    fn ask_about_resigning(&mut self) {
        let seating = self.playback.session().map(|session| session.spec().options.seating());
        let words = match seating.map(fathom_machine::Seating::sides) {
            _ if self.has_a_crew() => "A computer takes your place, and your crew plays on.",
            Some(2) => "The other side wins, unless you have a team-mate who plays on.",
            _ => "If only one rival is left, it wins. Otherwise a computer takes your place.",
        };
        self.open(
            Question::new("Resign this game?", words)
                .answer("No, play on", Request::Back)
                .answer("Yes, resign", Request::Resign),
        );
    }

    fn toggle_recording(&mut self) {
        if self.capture.recorded().is_some() {
            return self.capture.stop_recording();
        }
        let first = self.plain_scene();
        self.capture.start_recording(first, &self.file_stem());
        self.notices
            .notify(&format!("Recording; {} stops", self.preferences.key_name(Command::Gif)));
    }

    fn film_recent(&mut self, spec: Arc<CartridgeSpec>) {
        if self.playback.recent().is_empty() {
            return;
        }
        let view = View::Screen(self.screen());
        let shots =
            self.playback.recent().clone().shots(spec, self.preferences.appearance().clone(), view);
        self.capture.film(view.frame(), &self.file_stem(), shots);
        self.notices.notify("Saving the last 30 seconds");
    }

    fn review(&mut self) {
        self.playback.note_result_seen();
        self.notices.withdraw();
        let paper = ReviewPage::screen(&self.context()).paper();
        let Some(session) = self.playback.session_mut() else { return };
        if let Session::Visiting(guest, _) = session {
            guest.ask_for_review(paper);
            return self.notices.notify("Fetching the review from the host");
        }
        if let Some(page) = session.finished().and_then(ReviewPage::of) {
            self.open(if self.is_a_shared_screen() { page.playing() } else { page });
        }
    }

    /// How the names of exported files begin.
    pub(super) fn file_stem(&self) -> String {
        file_stem(self.playback.session().map_or("shelf", |session| &session.spec().name))
    }
}

/// The same for a cartridge of some name.
pub(super) fn file_stem(cartridge: &str) -> String {
    format!("fathom-{}", Path::new(cartridge).file_stem().unwrap_or_default().display())
}
