//! The data built into Fathom: type, tunes, and each game's overlay, sprites, manual and demo.

pub mod captain_sonar;
pub mod lcd_font;
pub mod microvision;
pub mod sea_duel;
pub mod sector;
pub mod starfleet;
pub mod trackangel;
pub mod tunes;

/// Inter Medium, cut down to Latin, Greek, Cyrillic and arrows. Its licence is `fonts/OFL.txt`.
pub const TEXT_FONT: &[u8] = include_bytes!("../fonts/Inter-Medium.otf");
/// Inter Bold, cut down likewise.
pub const BOLD_FONT: &[u8] = include_bytes!("../fonts/Inter-Bold.otf");
