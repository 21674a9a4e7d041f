//! All that the holder of one handset can see and hear.

use std::sync::Arc;

use crate::{Key, Lcd, LedPanel, Picture, Sheet, Sound};

/// One handset at one moment. It holds no secret of any other, and can be shown without a machine.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outputs {
    /// The LCD without its fade.
    pub picture: Picture,
    /// How dark each pixel looks, in reading order; 255 is fully dark.
    pub darkness: [u8; 256],
    /// The digits and lamps.
    pub led: LedPanel,
    /// What sounded during the last tick.
    pub sound: Sound,
    /// Whether that is one of the cartridge's [tunes for a hit](crate::CartridgeSpec::hit_tunes).
    pub is_hit: bool,
    /// The keys that are held or still springing back.
    pub keys_down: Vec<Key>,
    /// The knob's position.
    pub knob: u8,
    /// What lies on the chart table.
    pub sheet: Arc<Sheet>,
    /// Whether the cartridge is waiting for the holder.
    pub is_ready: bool,
    /// Whether there is a match with a result.
    pub is_over: bool,
}

impl Outputs {
    /// A silent handset that nobody is touching.
    pub fn still(picture: Picture, led: LedPanel, sheet: Sheet) -> Self {
        Self {
            picture,
            darkness: Lcd::darkness_of(picture),
            led,
            sound: Sound::Silence,
            is_hit: false,
            keys_down: Vec::new(),
            knob: 128,
            sheet: Arc::new(sheet),
            is_ready: false,
            is_over: false,
        }
    }
}

/// A handset that is switched off.
impl Default for Outputs {
    fn default() -> Self {
        Self::still(Picture::BLANK, LedPanel::default(), Sheet::default())
    }
}
