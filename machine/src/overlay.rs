//! The printed overlay that a cartridge lays over the handheld.

use crate::{Colour, Key, UnknownName};

/// What is printed on and around the controls.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overlay {
    /// The colour of the card.
    pub colour: Colour,
    /// The keys in use. The others are blank.
    pub keys: Vec<KeyCap>,
    /// Whether the left and right arrows turn the knob, and so does a drag on the LCD in place of the stylus.
    pub uses_knob: bool,
    /// Words round the LCD, placed in pixels.
    pub lcd_legends: Vec<Legend>,
    /// Words above and below the LED digits, placed in digits.
    pub led_legends: Vec<Legend>,
}

/// The face of one key.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyCap {
    /// Where it is.
    pub key: Key,
    /// Its name in tapes, in capitals.
    pub name: String,
    /// What is printed on it.
    pub label: String,
    /// What it does, in a few words.
    pub help: String,
    /// Its colour.
    pub tint: Tint,
    /// PC keys that suit its meaning, besides the one that matches its place.
    pub natural: Vec<NaturalKey>,
    /// What it does that cannot be undone. A PC key is easy to press by mistake, so the window
    /// then shows this and asks first.
    pub warning: Option<String>,
}

/// The colours that keys come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tint {
    /// Ordinary keys.
    Ivory,
    /// Keys that move the game on.
    Amber,
    /// Weapons.
    Red,
    /// Sensors.
    Green,
    /// Keys that are seldom needed.
    Grey,
}

/// The PC keys that an overlay may claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "named as on the keyboard")]
#[rustfmt::skip]
pub enum NaturalKey {
    Up, Down, Left, Right, ShiftUp, ShiftDown, ShiftLeft, ShiftRight, Enter, Space, Tab, Delete,
    /// A capital letter. Those of the keypad and of the window keep their own meanings.
    Letter(char),
}

/// A word printed beside a display.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Legend {
    /// The word.
    pub text: String,
    /// The side of the display.
    pub edge: Edge,
    /// The pixel or digit it is centred on; 4.5 is between the fifth and the sixth.
    pub at: f32,
}

/// A side of a display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "self-evident")]
pub enum Edge {
    Top,
    Bottom,
    Left,
}

impl Overlay {
    /// A card of this colour with nothing printed on it.
    pub fn new(colour: Colour) -> Self {
        Self {
            colour,
            keys: Vec::new(),
            uses_knob: false,
            lcd_legends: Vec::new(),
            led_legends: Vec::new(),
        }
    }

    /// Adds a key.
    pub fn key(mut self, cap: KeyCap) -> Self {
        self.keys.push(cap);
        self
    }

    /// Adds a word beside the LCD.
    pub fn lcd_legend(mut self, edge: Edge, at: f32, text: &str) -> Self {
        self.lcd_legends.push(Legend { text: text.into(), edge, at });
        self
    }

    /// Adds a word above or below the LED digits.
    pub fn led_legend(mut self, edge: Edge, at: f32, text: &str) -> Self {
        self.led_legends.push(Legend { text: text.into(), edge, at });
        self
    }

    /// The face of a key, if it has one.
    pub fn cap(&self, key: Key) -> Option<&KeyCap> {
        self.keys.iter().find(|cap| cap.key == key)
    }

    /// A key's printed name, or else its place.
    pub fn name_of(&self, key: Key) -> String {
        self.cap(key).map_or_else(|| key.to_string(), |cap| cap.name.clone())
    }

    /// The key with this printed name or place, in any letter case.
    pub fn find(&self, name: &str) -> Result<Key, UnknownName> {
        if let Some(cap) = self.keys.iter().find(|cap| cap.name.eq_ignore_ascii_case(name)) {
            return Ok(cap.key);
        }
        let printed = self.keys.iter().map(|cap| (cap.name.clone(), cap.key));
        UnknownName::look_up("key", name, printed.chain(Key::ALL.map(|key| (key.to_string(), key))))
    }
}

impl KeyCap {
    /// An ivory key.
    pub fn new(key: Key, name: &str, label: &str, help: &str) -> Self {
        let name = name.into();
        let label = label.into();
        let help = help.into();
        Self { key, name, label, help, tint: Tint::Ivory, natural: Vec::new(), warning: None }
    }

    /// Sets the colour.
    pub fn tint(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    /// Sets the warning.
    pub fn warning(self, words: &str) -> Self {
        Self { warning: Some(words.into()), ..self }
    }

    /// Adds a PC key.
    pub fn natural(mut self, key: NaturalKey) -> Self {
        self.natural.push(key);
        self
    }
}
