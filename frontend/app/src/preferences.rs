//! The settings in force, and the keys and the look that follow from them.

use fathom_machine::{CartridgeSpec, Options};
use fathom_tools::Error;

use crate::keyboard::{Block, Command, Keyboard, QWERTY};
use crate::look::Appearance;
use crate::storage::{Settings, Storage};

pub struct Preferences {
    storage: Storage,
    settings: Settings,
    /// The keys in the places of the handheld's, on the keyboard that is in use.
    block: Block,
    appearance: Appearance,
    /// Muting is not stored.
    pub is_muted: bool,
}

impl Preferences {
    pub fn new(storage: Storage, settings: Settings, is_muted: bool) -> Self {
        let appearance = appearance(&storage, &settings, QWERTY);
        Self { storage, settings, block: QWERTY, appearance, is_muted }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn appearance(&self) -> &Appearance {
        &self.appearance
    }

    pub fn keyboard(&self) -> &Keyboard {
        &self.appearance.keyboard
    }

    /// The name of a command's key.
    pub fn key_name(&self, command: Command) -> String {
        self.keyboard().name_of(command)
    }

    /// Returns whether that is a change.
    pub fn use_the_pad(&mut self, is_in_use: bool) -> bool {
        let pad = is_in_use.then_some(self.settings.gamepad);
        std::mem::replace(&mut self.appearance.keyboard.pad, pad) != pad
    }

    fn follow_settings(&mut self) {
        let has_a_pad = self.keyboard().pad.is_some();
        self.appearance = appearance(&self.storage, &self.settings, self.block);
        self.use_the_pad(has_a_pad);
    }

    pub fn set_block(&mut self, block: Block) {
        self.block = block;
        self.follow_settings();
    }

    /// Edits the settings, and stores what has changed.
    pub fn change(&mut self, edit: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        edit(&mut self.settings);
        if old == self.settings {
            return;
        }
        self.follow_settings();
        let file = self.storage.settings();
        let new = self.settings.clone();
        self.storage.keep(move || {
            let changed = file.change(&old, &new);
            changed.map_err(|error| Error::failed(format!("the settings are not saved: {error}")))
        });
    }

    /// Notes the options that a game is started with, for its next set-up page.
    pub fn remember(&mut self, spec: &CartridgeSpec, options: &Options) {
        self.change(|settings| settings.remember(spec, options));
    }
}

fn appearance(storage: &Storage, settings: &Settings, block: Block) -> Appearance {
    Appearance {
        keyboard: Keyboard::new(block, storage.platform().reserved_keys(), &settings.keys),
        is_steady: settings.reduced_flashing,
        is_dark: settings.dark_theme,
    }
}
