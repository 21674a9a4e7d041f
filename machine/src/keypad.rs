//! The keypad: twelve keys and two recessed pen buttons.
//!
//! ```text
//!   K1   K2   K3
//!   K4   K5   K6
//!   K7   K8   K9
//!   K10  K11  K12      P1  P2
//! ```

use std::fmt;

/// A key or pen button, by its place. What it means is printed on the [`Overlay`](crate::Overlay).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[expect(missing_docs, reason = "the diagram above says it all")]
#[rustfmt::skip]
pub enum Key { K1, K2, K3, K4, K5, K6, K7, K8, K9, K10, K11, K12, P1, P2 }

impl Key {
    /// The keys in reading order, then the pen buttons.
    #[rustfmt::skip]
    pub const ALL: [Self; 14] = [
        Self::K1, Self::K2, Self::K3, Self::K4, Self::K5, Self::K6, Self::K7,
        Self::K8, Self::K9, Self::K10, Self::K11, Self::K12, Self::P1, Self::P2,
    ];
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The state of the keys of one handset.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keypad {
    held: [bool; 14],
    /// Ticks until a key has sprung back, so that the shortest tap can be seen.
    travel: [u8; 14],
}

impl Keypad {
    const TRAVEL_TICKS: u8 = 8;

    /// Whether a finger is on the key.
    pub fn is_held(&self, key: Key) -> bool {
        self.held[key as usize]
    }

    /// Whether the key is held or still springing back.
    pub fn looks_down(&self, key: Key) -> bool {
        self.is_held(key) || self.travel[key as usize] > 0
    }

    /// Returns false if the key was that way already.
    pub(crate) fn set(&mut self, key: Key, held: bool) -> bool {
        let changed = std::mem::replace(&mut self.held[key as usize], held) != held;
        if changed && held {
            self.travel[key as usize] = Self::TRAVEL_TICKS;
        }
        changed
    }

    pub(crate) fn tick(&mut self) {
        self.travel = self.travel.map(|ticks| ticks.saturating_sub(1));
    }
}
