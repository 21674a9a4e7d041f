//! Our own Microvision programs, each beside its source, and what goes with any image.

use fathom_machine::Picture;

/// A test card for the TMS1100.
pub const TEST_CARD_TMS1100: &[u8] = include_bytes!("test-card-tms1100.bin");
/// A test card for the Intel 8021.
pub const TEST_CARD_8021: &[u8] = include_bytes!("test-card-8021.bin");
/// A paddle game for the Intel 8021.
pub const SEA_WALL: &[u8] = include_bytes!("sea-wall.bin");
/// How to play it.
pub const SEA_WALL_MANUAL: &str = include_str!("sea-wall.txt");
/// A tape that shows it.
pub const SEA_WALL_DEMO: &str = include_str!("sea-wall.tape");
/// How to run any image.
pub const MANUAL: &str = include_str!("manual.txt");

/// Sea Wall's picture on the shelf.
pub const SEA_WALL_COVER: Picture = Picture::from_art(&[
    "#.#.#...........",
    "................",
    "................",
    "################",
    "######..########",
    "####......##..##",
    "................",
    "................",
    "................",
    "................",
    "........#.......",
    "................",
    "................",
    "................",
    "................",
    ".........####...",
]);

/// Any other image's picture on the shelf.
pub const COVER: Picture = Picture::from_art(&[
    "................",
    "................",
    "................",
    "..#.#.#.#.#.#...",
    ".#############..",
    ".#...........#..",
    ".##..........#..",
    ".###.........#..",
    ".##..........#..",
    ".#...........#..",
    ".#############..",
    "..#.#.#.#.#.#...",
]);
