//! The drawing that the games' sheets share, so that they look like one set.

use fathom_kit::palette::{CARD, ink_on};
use fathom_machine::sheet::{Paint, Pane, Point, TextStyle};
use fathom_machine::{Colour, Player};

use crate::compass::Heading;

/// A shape given along and across a heading, turned to it and placed on a pane whose y is `down`.
pub(crate) fn turned(
    shape: &[Point],
    (x, y): Point,
    heading: Heading,
    size: f32,
    down: f32,
) -> Vec<Point> {
    let (dx, dy) = heading.offset();
    let unit = if heading.is_diagonal() { size * std::f32::consts::FRAC_1_SQRT_2 } else { size };
    let dx = dx as f32 * unit;
    let dy = dy as f32 * unit * down;
    shape
        .iter()
        .map(|&(along, across)| (x + along * dx - across * dy, y + along * dy + across * dx))
        .collect()
}

/// An X that reaches `size` units each way.
pub(crate) fn cross(pane: &mut Pane, (x, y): Point, size: f32, paint: Paint) {
    pane.line([(x - size, y - size), (x + size, y + size)], paint);
    pane.line([(x - size, y + size), (x + size, y - size)], paint);
}

/// A submarine from above, `size` units from its tower to most of the way to its bow.
pub(crate) fn submarine(pane: &mut Pane, at: Point, heading: Heading, size: f32, colour: Colour) {
    let side = [(1.3, 0.0), (1.15, 0.27), (0.8, 0.42), (-0.5, 0.42), (-1.0, 0.12), (-1.3, 0.45)];
    let hull: Vec<Point> = side
        .into_iter()
        .chain(side.into_iter().rev().map(|(along, across)| (along, -across)))
        .collect();
    let down = pane.scale.1.signum();
    pane.polygon(turned(&hull, at, heading, size, down), Paint::stroke(CARD, 2.5));
    pane.polygon(turned(&hull, at, heading, size, down), Paint::fill(colour));
    pane.line(
        turned(&[(0.0, 0.0), (0.35, 0.0)], at, heading, size, down),
        Paint::stroke(CARD, 0.26 * size * pane.scale.0),
    );
}

/// A letter or number on a disc, so that nobody has to go by colour.
pub(crate) fn tag(pane: &mut Pane, at: Point, text: &str, colour: Colour) {
    pane.circle(at, 8.5, Paint::fill(colour));
    pane.text(at, text, TextStyle::new(12.0, ink_on(colour)).bold().centred());
}

/// An explosion that reaches `size` units from its centre.
pub(crate) fn burst(pane: &mut Pane, at: Point, size: f32, alpha: u8) {
    let star = Heading::ALL
        .into_iter()
        .flat_map(|way| turned(&[(1.0, 0.0), (0.43, 0.17)], at, way, size, 1.0));
    pane.polygon(star.collect::<Vec<_>>(), Paint::fill(Colour::hex(0xf29d1f).alpha(alpha)));
}

/// What the prompt says while a shared handset is being passed on.
pub(crate) fn hand_over_prompt(to: &str, key: &str) -> String {
    format!("Hand the machine to {to}, who presses {key} when nobody else is looking.")
}

/// For a secret start that is picked with a cursor. Computers do not take advantage.
pub(crate) fn cursor_caution(rival: Player) -> &'static str {
    if rival == Player::Human { " Your rival knows where the cursor begins." } else { "" }
}
