//! Each mark that the board can carry. The board, its legend and Help all draw them from here.

use fathom_kit::palette::{AMBER, BLUE, CARD, ORANGE, RED};
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Point};

use crate::compass::Heading;
use crate::ink;

/// South's and North's.
pub const COLOURS: [Colour; 2] = [BLUE, RED];

/// Half of a torpedo's outline, along and across it, in squares.
const TORPEDO_SIDE: [Point; 4] = [(0.32, 0.0), (0.22, 0.08), (-0.16, 0.08), (-0.3, 0.17)];
const ARROW: [Point; 4] = [(0.2, 0.0), (-0.12, 0.18), (-0.03, 0.0), (-0.12, -0.18)];

/// Where a mark goes, and the side of a square there, both in the pane's units.
#[derive(Clone, Copy)]
pub struct Spot {
    pub at: Point,
    pub size: f32,
}

impl Spot {
    pub fn area(self, share: f32) -> Area {
        Area::around(self.at, share * self.size, share * self.size)
    }

    /// Moved by shares of a square.
    pub fn shifted(self, (across, along): Point) -> Self {
        Self { at: (self.at.0 + across * self.size, self.at.1 + along * self.size), ..self }
    }

    pub fn scaled(self, share: f32) -> Self {
        Self { size: self.size * share, ..self }
    }

    fn points(self, pane: &Pane, share: f32) -> f32 {
        share * self.size * pane.scale.0
    }

    fn turned(self, pane: &Pane, shape: &[Point], heading: Heading) -> Vec<Point> {
        ink::turned(shape, self.at, heading, self.size, pane.scale.1.signum())
    }
}

pub fn boat(pane: &mut Pane, spot: Spot, heading: Heading, colour: Colour) {
    ink::submarine(pane, spot.at, heading, 0.33 * spot.size, colour);
}

/// The way that a boat has come, from a dot where it began.
pub fn wake(pane: &mut Pane, points: Vec<Point>, colour: Colour) {
    let Some(&start) = points.first() else { return };
    if points.iter().any(|&point| point != start) {
        pane.line(points, Paint::stroke(colour.alpha(110), 3.5));
        pane.circle(start, 4.0, Paint::fill(colour.alpha(170)));
    }
}

pub fn torpedo(pane: &mut Pane, spot: Spot, heading: Heading, colour: Colour) {
    let mirrored = TORPEDO_SIDE.into_iter().rev().map(|(along, across)| (along, -across));
    let outline: Vec<Point> = TORPEDO_SIDE.into_iter().chain(mirrored).collect();
    let body = spot.turned(pane, &outline, heading);
    pane.polygon(body.clone(), Paint::stroke(CARD, 2.5));
    pane.polygon(body, Paint::fill(colour));
}

/// The way that a torpedo has run.
pub fn path(pane: &mut Pane, points: Vec<Point>, colour: Colour) {
    if points.len() > 1 {
        pane.line(points, Paint::dashed(colour, 2.5));
    }
}

/// A line along which a torpedo looks.
pub fn lookout(pane: &mut Pane, from: Point, to: Point) {
    pane.line([from, to], Paint::stroke(ORANGE.alpha(150), 1.2));
}

/// A square on which a torpedo will hit.
pub fn danger(pane: &mut Pane, spot: Spot, colour: Colour) {
    ink::cross(pane, spot.at, 0.11 * spot.size, Paint::stroke(colour, 2.2));
}

/// The fill and the edge of the squares that a ping covers. An old one is fainter.
pub fn ping_paints(colour: Colour, is_old: bool) -> [Paint; 2] {
    if is_old {
        [Paint::fill(colour.alpha(16)), Paint::stroke(colour.alpha(110), 1.0)]
    } else {
        [Paint::fill(colour.alpha(48)), Paint::stroke(colour, 2.0)]
    }
}

/// The same for the squares that a torpedo with a fix strikes as it arms.
pub fn blast_paints(is_old: bool) -> [Paint; 2] {
    if is_old {
        [Paint::fill(AMBER.alpha(90)), Paint::stroke(ORANGE.alpha(130), 1.0)]
    } else {
        [Paint::fill(AMBER.alpha(170)), Paint::stroke(ORANGE, 2.0)]
    }
}

pub fn hit(pane: &mut Pane, spot: Spot) {
    ink::burst(pane, spot.at, 0.62 * spot.size, 255);
}

/// The moment of a hit: a larger burst, and shock waves that stand still.
pub fn explosion(pane: &mut Pane, spot: Spot) {
    for (share, alpha) in [(1.0, 200), (1.25, 110)] {
        pane.circle(spot.at, spot.points(pane, share), Paint::stroke(ORANGE.alpha(alpha), 3.0));
    }
    hit(pane, spot.scaled(1.5));
}

/// A square where the enemy can be. It is larger where that is likelier.
pub fn shading(pane: &mut Pane, spot: Spot, chance: f32, colour: Colour) {
    let share = (0.13 + 0.6 * chance.sqrt()).min(0.42);
    pane.circle(spot.at, spot.points(pane, share), Paint::fill(colour.alpha(52)));
}

/// A square that the boat can start on or sail to.
pub fn ring(pane: &mut Pane, spot: Spot, colour: Colour) {
    pane.circle(spot.at, spot.points(pane, 0.36), Paint::stroke(colour.alpha(190), 2.0));
}

/// A square that a torpedo can arm on: the four corners of a gunsight.
pub fn sight(pane: &mut Pane, spot: Spot, colour: Colour) {
    for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let corner = [(0.2 * x, 0.34 * y), (0.34 * x, 0.34 * y), (0.34 * x, 0.2 * y)];
        let corner = corner.map(|shift| spot.shifted(shift).at);
        pane.line(corner, Paint::stroke(colour.alpha(150), 1.5));
    }
}

/// A way that the boat can face at its start.
pub fn arrow(pane: &mut Pane, spot: Spot, heading: Heading, colour: Colour) {
    pane.polygon(spot.turned(pane, &ARROW, heading), Paint::fill(colour.alpha(170)));
}

/// A piece that is only being thought of, or is no longer there.
pub fn faint(colour: Colour) -> Colour {
    colour.alpha(115)
}
