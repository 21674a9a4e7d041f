//! Every colour and style of type that pages, tables and the handheld share.

#![expect(missing_docs, reason = "the plain colours are named for what they are")]

use fathom_machine::Colour;
use fathom_machine::sheet::TextStyle;

/// The room behind the handheld and the table.
pub const BACKDROP: Colour = Colour::hex(0x141a22);
pub const SHADOW: Colour = Colour::hex(0x000000);
pub const WHITE: Colour = Colour::hex(0xffffff);
/// The plastic of the handheld and the cartridges.
pub const CASE: Colour = Colour::hex(0x3b4451);
/// The hollows in that plastic.
pub const RECESS: Colour = Colour::hex(0x12161c);
/// Lettering on the case and the backdrop.
pub const SILVER: Colour = Colour::hex(0xc3cad4);
/// The same for words that matter less.
pub const PEWTER: Colour = Colour::hex(0x8791a0);
/// Lettering on a cartridge or the backdrop. It is the colour of paper, in either theme.
pub const CREAM: Colour = Colour::hex(0xefe8d7);
pub const WOOD: Colour = Colour::hex(0x765837);

pub const PAPER: Colour = Colour::hex(0xefe8d6);
/// Something that lies on the paper, such as a button.
pub const CARD: Colour = Colour::hex(0xfaf6ea);
/// Lines and outlines on the paper.
pub const RULE: Colour = Colour::hex(0xd3cab2);
pub const INK: Colour = Colour::hex(0x1c2430);
/// Ink for words that matter less.
pub const GREY: Colour = Colour::hex(0x626b75);

pub const WATER: Colour = Colour::hex(0xd9e9ea);
pub const DEEP_WATER: Colour = Colour::hex(0xc3dadd);
/// The lines of a chart.
pub const GRID: Colour = Colour::hex(0xb4ced2);
pub const BLUE: Colour = Colour::hex(0x24589e);
pub const RED: Colour = Colour::hex(0xc43d2b);
pub const GREEN: Colour = Colour::hex(0x22774c);
pub const PURPLE: Colour = Colour::hex(0x7a3fa8);
pub const ORANGE: Colour = Colour::hex(0xb85c00);
pub const TEAL: Colour = Colour::hex(0x14707a);
pub const LAND: Colour = Colour::hex(0x86a95c);
pub const SAND: Colour = Colour::hex(0xd9c68a);
/// Whatever moves things on.
pub const AMBER: Colour = Colour::hex(0xeac35f);

/// No text that people must read is smaller than this, in points.
pub const SMALLEST_TYPE: f32 = 12.0;
pub const TITLE: TextStyle = TextStyle::new(21.0, INK).bold();
pub const HEADING: TextStyle = TextStyle::new(14.0, INK).bold();
pub const BODY: TextStyle = TextStyle::new(13.0, INK);
pub const NOTE: TextStyle = TextStyle::new(SMALLEST_TYPE, GREY);

/// What each colour of the paper becomes in the dark theme. Light and dark change places, so `INK`
/// on `AMBER` and `CARD` on `BLUE` can be read in both. Any other colour stays as it is.
const IN_THE_DARK: [(Colour, u32); 17] = [
    (PAPER, 0x222a35),
    (CARD, 0x161c25),
    (RULE, 0x465162),
    (INK, 0xe9e6dc),
    (GREY, 0xa3acb8),
    (WATER, 0x1b3442),
    (DEEP_WATER, 0x142834),
    (GRID, 0x34556a),
    (BLUE, 0x7db2f5),
    (RED, 0xff8672),
    (GREEN, 0x6fcf9a),
    (PURPLE, 0xc79bee),
    (ORANGE, 0xf5a95a),
    (TEAL, 0x62ccd6),
    (LAND, 0x55743a),
    (SAND, 0x6e6340),
    (AMBER, 0x80620f),
];

/// A colour as the dark theme has it.
pub fn darkened(colour: Colour) -> Colour {
    let found = IN_THE_DARK.iter().find(|(light, _)| light.rgb == colour.rgb);
    found.map_or(colour, |&(_, dark)| Colour::hex(dark).alpha(colour.alpha))
}

/// Lettering that can be read on a strong colour, in either theme.
pub fn ink_on(ground: Colour) -> Colour {
    if darkened(ground) == ground { WHITE } else { CARD }
}
