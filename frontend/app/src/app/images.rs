//! Cartridge images: opening one, reading it again, and labelling its keys.

use std::sync::Arc;

use fathom_machine::sheet::Remark;
use fathom_machine::{CartridgeSpec, Key, Shelf};
use fathom_tools::images::{self, Opened};

use super::App;
use crate::image_files::Reason;
use crate::pages::{PageStack, Request};
use crate::session::Session;

impl App {
    /// The cartridge that is being played here, unless a page covers it.
    fn cartridge_in_hand(&self) -> Option<Arc<CartridgeSpec>> {
        let playing = self.session_in_view().filter(|on| matches!(on, Session::Playing(..)));
        playing.map(|session| Arc::clone(session.spec()))
    }

    pub(super) fn watch_the_source(&mut self) {
        self.image_files.tick(self.cartridge_in_hand().as_deref());
    }

    /// An image is read from its file first.
    pub(super) fn switch_off_and_on(&mut self) {
        let can_read = self.storage.platform().abilities().browse_files;
        match self.cartridge_in_hand().filter(|spec| can_read && spec.rom_checksum.is_some()) {
            Some(spec) => self.image_files.read(spec.name.clone(), Reason::PowerCycle),
            None => self.games.power_cycle(&mut self.playback, &mut self.notices),
        }
    }

    pub(super) fn take_image(&mut self, reason: Reason, opened: Opened) {
        if reason == Reason::Picked {
            return match opened.cartridge {
                Ok(spec) => self.shelve_and_play(spec),
                Err(error) => self.notices.complain(&error),
            };
        }
        let Some(running) = self.cartridge_in_hand() else { return };
        let mut errors = opened.errors;
        match opened.cartridge {
            Ok(spec) if spec.image.checksum != running.image.checksum => return self.rebuild(spec),
            Ok(_) => {}
            Err(error) if running.image.sources.is_empty() => self.notices.complain(&error),
            Err(error) => {
                self.storage.platform().report(&error.to_string());
                // A source that cannot be read, or a fault in its label, has no line to show.
                if errors.is_empty() {
                    errors.push(Remark {
                        is_error: true,
                        cause: error.to_string(),
                        ..Remark::default()
                    });
                }
            }
        }
        self.playback.show_errors(errors);
        if reason == Reason::PowerCycle {
            self.games.power_cycle(&mut self.playback, &mut self.notices);
        }
    }

    fn shelve_and_play(&mut self, spec: CartridgeSpec) {
        self.shelf = self.shelf.clone().with_in_place(spec.clone());
        self.storage.opened_images().add(&spec.name);
        let options = self.settings().last_options(&spec);
        self.carry_out(Request::StartNow { spec: Arc::new(spec), options, discards: false });
    }

    pub(super) fn take_off_the_shelf(&mut self, name: &str) {
        let others = self.shelf.cartridges().iter().filter(|spec| spec.name != name);
        self.shelf =
            others.fold(Shelf::default(), |shelf, spec| shelf.with(CartridgeSpec::clone(spec)));
        self.storage.opened_images().remove(name);
        self.with_pages(PageStack::go_back);
    }

    fn rebuild(&mut self, spec: CartridgeSpec) {
        let words = if spec.image.sources.is_empty() { "Read again" } else { "Assembled again" };
        let spec = self.renew_on_the_shelf(spec);
        self.games.start_again(spec, &mut self.playback, &mut self.notices);
        self.notices.notify(words);
    }

    /// For a cartridge that has changed and kept its name.
    fn renew_on_the_shelf(&mut self, spec: CartridgeSpec) -> Arc<CartridgeSpec> {
        if self.shelf.find(&spec.name).is_ok() {
            self.shelf = self.shelf.clone().with_in_place(spec.clone());
        }
        self.display.forget_layers();
        Arc::new(spec)
    }

    /// Writes new words on some keys, and keeps them in the image's label file.
    pub(super) fn label_keys(&mut self, spec: &CartridgeSpec, labels: Vec<(Key, String)>) {
        let Some(label_file) = &spec.image.label_file else { return };
        // An image that has come without a folder is kept among the user's cartridges.
        let path = self.storage.cartridges().join(label_file);
        let mut spec = spec.clone();
        for cap in &mut spec.overlay.keys {
            if let Some((_, words)) = labels.iter().find(|(key, _)| *key == cap.key) {
                cap.label.clone_from(words);
            }
        }
        let spec = self.renew_on_the_shelf(spec);
        self.games.play_on_with(&spec, &mut self.playback, &mut self.notices);
        self.with_pages(PageStack::go_back_to_the_game);
        self.notices.notify(&format!("The labels go in {}", label_file.display()));

        let storage = self.storage.clone();
        let keys: Vec<(usize, String)> =
            labels.into_iter().map(|(key, words)| (key as usize, words)).collect();
        self.storage.keep(move || {
            let files = storage.files();
            let is_there = files.exists(&path);
            let lines =
                if is_there { files.read_lines(&path, images::LARGEST_LABEL)? } else { Vec::new() };
            files.write(&path, images::with_keys(&lines, &keys).as_bytes())
        });
    }
}
