//! The colours of the room, the case and the paper.

use fathom_machine::Colour;

pub(crate) const BACKDROP: Colour = Colour::hex(0x141a22);
pub(crate) const SHADOW: Colour = Colour::hex(0x000000);
pub(crate) const WHITE: Colour = Colour::hex(0xffffff);
pub(crate) const CASE: Colour = Colour::hex(0x3b4451);
pub(crate) const RECESS: Colour = Colour::hex(0x12161c);
pub(crate) const PAPER: Colour = Colour::hex(0xefe8d6);
pub(crate) const INK: Colour = Colour::hex(0x1c2430);
/// Lettering on the case and the backdrop.
pub(crate) const SILVER: Colour = Colour::hex(0xc3cad4);
pub(crate) const PEWTER: Colour = Colour::hex(0x8791a0);
pub(crate) const AMBER: Colour = Colour::hex(0xeac35f);
pub(crate) const RED: Colour = Colour::hex(0xcf432e);
