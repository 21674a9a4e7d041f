//! The inks and type that the games' sheets share, so that they look like one set.

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};

pub(crate) const BLACK: Colour = Colour::hex(0x1c2430);
pub(crate) const GREY: Colour = Colour::hex(0x626b75);
pub(crate) const RULE: Colour = Colour::hex(0xd3cab2);
pub(crate) const CARD: Colour = Colour::hex(0xfaf6ea);
pub(crate) const WATER: Colour = Colour::hex(0xd9e9ea);
pub(crate) const DEEP_WATER: Colour = Colour::hex(0xc3dadd);
pub(crate) const GRID: Colour = Colour::hex(0xb4ced2);
pub(crate) const BLUE: Colour = Colour::hex(0x24589e);
pub(crate) const RED: Colour = Colour::hex(0xc43d2b);
pub(crate) const GREEN: Colour = Colour::hex(0x22774c);
pub(crate) const AMBER: Colour = Colour::hex(0xeac35f);

pub(crate) const TITLE: TextStyle = TextStyle::new(21.0, BLACK).bold();
pub(crate) const HEADING: TextStyle = TextStyle::new(14.0, BLACK).bold();
pub(crate) const BODY: TextStyle = TextStyle::new(13.0, BLACK);
pub(crate) const NOTE: TextStyle = TextStyle::new(12.0, GREY);

/// A card, ringed if it is the chosen one.
pub(crate) fn card(pane: &mut Pane, area: Area, chosen: bool) {
    pane.rectangle(area, 9.0, Paint::fill(CARD));
    pane.rectangle(
        area,
        9.0,
        if chosen { Paint::stroke(BLUE, 2.5) } else { Paint::stroke(RULE, 1.0) },
    );
}

/// The amber button that moves a game on.
pub(crate) fn main_button(pane: &mut Pane, name: &str, area: Area, label: &str) {
    pane.rectangle(area, 9.0, Paint::fill(AMBER));
    pane.text(area.centre(), label, HEADING.centred());
    pane.button(name, area, "");
}
