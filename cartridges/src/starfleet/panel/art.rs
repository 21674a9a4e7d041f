//! The ships' drawings and the players' colours.

use fathom_machine::Colour;
use fathom_machine::sheet::{Paint, Pane, Point, TextStyle};
use fathom_roms::starfleet::HULLS;

use crate::starfleet::rules::{Class, Planet};

pub const SPACE: Colour = Colour::hex(0x101a30);
pub const FOG: Colour = Colour::hex(0x3a4252);
pub const STARLIGHT: Colour = Colour::hex(0xf2f4fa);
/// Against space, and on paper.
pub const LIGHTS: [Colour; 4] =
    [Colour::hex(0x6db4ff), Colour::hex(0xff7d68), Colour::hex(0x6fdc96), Colour::hex(0xd99bff)];
pub const INKS: [Colour; 4] =
    [crate::ink::BLUE, crate::ink::RED, crate::ink::GREEN, Colour::hex(0x7b3fa0)];
const UNOWNED: Colour = Colour::hex(0xc9c4b4);

/// Heading right, `size` points from its middle to the nose of the largest class.
pub fn ship(pane: &mut Pane, (x, y): Point, class: Class, size: f32, paint: Paint) {
    let side = HULLS[class as usize - 1];
    let unit = size / 10.0 / pane.scale.0;
    let place = |&(along, across): &(i8, i8), up: f32| {
        (x + f32::from(along) * unit, y + up * f32::from(across) * unit)
    };
    let outline = side
        .iter()
        .map(|point| place(point, 1.0))
        .chain(side.iter().rev().map(|point| place(point, -1.0)));
    pane.polygon(outline.collect::<Vec<_>>(), paint);
}

/// With its income and maximum. A home has a ring, and a rival's planet that rival's number.
pub fn planet(pane: &mut Pane, (x, y): Point, planet: Planet, viewer: Option<usize>) {
    let colour = planet.owner.map_or(UNOWNED, |side| LIGHTS[side]);
    let unit = 1.0 / pane.scale.0;
    pane.circle((x, y), 10.0, Paint::fill(colour));
    if planet.is_home {
        pane.circle((x, y), 12.5, Paint::stroke(colour, 1.8));
    }
    pane.text(
        (x, y),
        format!("{}/{}", planet.income, planet.maximum),
        TextStyle::new(9.5, SPACE).bold().centred(),
    );
    if let Some(owner) = planet.owner.filter(|&owner| Some(owner) != viewer) {
        badge(pane, (x - 9.0 * unit, y - 9.5 * unit), owner);
    }
}

/// A player's number, for those who cannot go by colour.
pub fn badge(pane: &mut Pane, at: Point, side: usize) {
    pane.circle(at, 4.8, Paint::fill(SPACE));
    pane.text(at, (side + 1).to_string(), TextStyle::new(8.5, LIGHTS[side]).bold().centred());
}
