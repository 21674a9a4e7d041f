//! The cartridges that are known to exist, by the CRC-32 of their ROMs. The facts are from MAME's
//! software list, which is CC0.

use fathom_machine::Key;

use super::Image;
use super::board::key_bit;

#[derive(Clone, Copy)]
pub struct Known {
    pub title: &'static str,
    pub kilohertz: u32,
    pub table: u8,
    pub has_paddle: bool,
    /// The keys that the cartridge covers, as [`key_bit`]s.
    pub covered: u16,
}

const CARTRIDGES: [(u32, &str, u32, u8, bool, u16); 18] = [
    (0xb1632712, "Alien Raiders", 500, 1, true, 0xaaa),
    (0x40e3327a, "Baseball", 500, 0, true, 0xaaa),
    (0xfd18ea6d, "Block Buster", 500, 0, true, 0xbab),
    (0x460ac30e, "Bowling", 500, 1, false, 0x7a7),
    (0x6a4cf60b, "Connect Four", 500, 1, true, 0xaaa),
    (0xbdd8660b, "Connect Four", 3000, 0, true, 0xaaa),
    (0xd8ba1377, "Cosmic Hunter", 500, 1, false, 0x505),
    (0xd5dc1f7d, "Mindbuster", 550, 0, false, 0x000),
    (0xc7768d04, "Star Trek: Phaser Strike", 550, 0, false, 0x515),
    (0x906544ea, "Pinball", 550, 0, true, 0xbab),
    (0x77a8f71b, "Sea Duel", 350, 1, false, 0x000),
    (0x796660e3, "Super Blockbuster", 500, 1, true, 0xbfb),
    (0x4500c1d9, "Vegas Slots", 500, 1, false, 0x555),
    (0x475a093d, "MicroBird", 3000, 0, false, 0x000),
    (0xf08ebfe3, "Tetris", 500, 1, false, 0x000),
    (0x1170e3e7, "Tetris", 3000, 0, false, 0x000),
    (0xbadbd0f8, "Bomber", 500, 0, false, 0x000),
    (0xd520ff6e, "Space Invaders", 500, 0, false, 0x000),
];

pub fn place(image: &Image) -> Option<usize> {
    let checksum = image.checksum();
    CARTRIDGES.iter().position(|known| known.0 == checksum)
}

pub fn find(image: &Image) -> Option<Known> {
    let (_, title, kilohertz, table, has_paddle, covered) = CARTRIDGES[place(image)?];
    Some(Known { title, kilohertz, table, has_paddle, covered })
}

/// What is printed on a key, counted from 0 in reading order. `None` if it is covered.
pub fn words_on(image: &Image, key: usize) -> Option<String> {
    if key == Key::K11 as usize && image.rom() == fathom_roms::microvision::SEA_WALL {
        return Some("SERVE".into());
    }
    let is_open = find(image).is_none_or(|known| known.covered & key_bit(key) == 0);
    is_open.then(|| (key + 1).to_string())
}
