//! The data built into Fathom: type, tunes, and each game's overlay, sprites, manual and demo.
//!
//! The LCD's type and the tunes are for any cartridge. The rest is hidden, and may change.

#[doc(hidden)]
pub mod captain_sonar;
pub mod lcd_font;
#[doc(hidden)]
pub mod microvision;
#[doc(hidden)]
pub mod sea_duel;
#[doc(hidden)]
pub mod sector;
#[doc(hidden)]
pub mod starfleet;
#[doc(hidden)]
pub mod trackangel;
pub mod tunes;

/// Inter Medium, cut down to Latin, Greek, Cyrillic and arrows. Its licence is `fonts/OFL.txt`.
#[doc(hidden)]
pub const TEXT_FONT: &[u8] = include_bytes!("../fonts/Inter-Medium.otf");
/// Inter Bold, cut down likewise.
#[doc(hidden)]
pub const BOLD_FONT: &[u8] = include_bytes!("../fonts/Inter-Bold.otf");

/// What the LCD shows after a resignation.
#[doc(hidden)]
pub const WHITE_FLAG: fathom_machine::Picture = fathom_machine::Picture::from_art(&[
    "................",
    "...#............",
    "...######.......",
    "...#....######..",
    "...#.........#..",
    "...#.........#..",
    "...#.........#..",
    "...######....#..",
    "...#....######..",
    "...#............",
    "...#............",
    "...#............",
    "...#............",
    "...#............",
    "..###...........",
]);
