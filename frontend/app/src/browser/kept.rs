//! The settings that a phone's browser keeps for it, since its app has nowhere to store them.

use serde::{Deserialize, Serialize};

use crate::link::plain_name;
use crate::storage::Settings;

/// Those settings. Any that a page leaves out is as usual.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Kept {
    name: String,
    volume: u8,
    lcd_fade: bool,
    reduced_flashing: bool,
    dark_theme: bool,
}

impl Default for Kept {
    fn default() -> Self {
        Self::of(&Settings::default())
    }
}

impl Kept {
    pub(super) fn of(settings: &Settings) -> Self {
        let Settings { volume, lcd_fade, reduced_flashing, dark_theme, .. } = *settings;
        Self { name: settings.name.clone(), volume, lcd_fade, reduced_flashing, dark_theme }
    }

    /// The usual settings with these in place.
    pub fn settings(&self) -> Settings {
        let Self { volume, lcd_fade, reduced_flashing, dark_theme, .. } = *self;
        Settings {
            name: plain_name(&self.name),
            volume: volume.min(100),
            lcd_fade,
            reduced_flashing,
            dark_theme,
            ..Settings::default()
        }
    }
}
