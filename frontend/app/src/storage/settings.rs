//! The user's settings.

use std::collections::BTreeMap;

use fathom_machine::{CartridgeSpec, Options};

use super::short_name;
use crate::keyboard::{Control, PadBindings, PcKey};

/// The option by which cartridges pace what they play out.
const SPEED: &str = "speed";

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// In percent.
    pub volume: u8,
    pub scale: f32,
    pub lcd_fade: bool,
    /// One of [`Settings::SPEEDS`].
    pub battle_speed: &'static str,
    pub reduced_flashing: bool,
    pub dark_theme: bool,
    /// In linked games.
    pub name: String,
    /// The keys that differ from the usual ones.
    pub keys: Vec<(Control, PcKey)>,
    pub gamepad: PadBindings,
    /// Each game's last options as names and values, by its short name.
    pub games: BTreeMap<String, Vec<(String, String)>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 100,
            scale: 1.0,
            lcd_fade: true,
            battle_speed: "normal",
            reduced_flashing: false,
            dark_theme: false,
            name: String::new(),
            keys: Vec::new(),
            gamepad: PadBindings::default(),
            games: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const SPEEDS: [&str; 3] = ["slow", "normal", "fast"];

    /// A cartridge's defaults at the chosen speed, if it has a speed.
    pub fn options(&self, spec: &CartridgeSpec) -> Options {
        let mut options = spec.window_options();
        options.set(SPEED, self.battle_speed).ok();
        options
    }

    /// The same with what was last chosen for it.
    pub fn last_options(&self, spec: &CartridgeSpec) -> Options {
        let mut options = self.options(spec);
        // Emptying a seat may have to wait until a later one has been filled.
        for _ in 0..2 {
            for (name, value) in self.games.get(&short_name(&spec.name)).into_iter().flatten() {
                options.set(name, value).ok();
            }
        }
        options
    }

    /// Notes the options that a game was started with. Its speed becomes every game's.
    pub fn remember(&mut self, spec: &CartridgeSpec, options: &Options) {
        let speed = Self::SPEEDS.into_iter().find(|&speed| speed == options.get(SPEED));
        self.battle_speed = speed.unwrap_or(self.battle_speed);
        let usual = self.options(spec).assignments();
        let changed = options.assignments().into_iter().filter(|text| !usual.contains(text));
        let pairs = changed.filter_map(|text| {
            text.split_once('=').map(|(name, value)| (name.into(), value.into()))
        });
        self.games.insert(short_name(&spec.name), pairs.collect());
        self.games.retain(|_, options| !options.is_empty());
    }
}
