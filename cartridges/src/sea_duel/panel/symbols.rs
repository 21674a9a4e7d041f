//! The marks on the chart. The legend and the manual draw the same ones at other sizes.

use fathom_kit::palette::{AMBER, BLUE, CARD, GREEN, GREY, ORANGE, RED, WATER};
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Point};

use crate::compass::Direction;
use crate::sea_duel::rules::{Axis, Both, Vessel};

pub(super) const COLOUR: Both<Colour> = Both { ship: BLUE, sub: GREEN };
pub const SIDE_COLOURS: [Colour; 2] = [COLOUR.ship, COLOUR.sub];
pub(super) const SHOT: Colour = ORANGE;
/// Laid over the water that the enemy can fire on. Red alone would turn the water grey.
pub(super) const DANGER: [Colour; 2] = [CARD.alpha(95), RED.alpha(32)];
/// Around that water.
pub(super) const DANGER_EDGE: Paint = Paint::stroke(RED.alpha(190), 1.5);
/// The shots of the last battle, while the next is planned.
pub(super) const OLD_SHOT: Colour = GREY.alpha(140);
/// The opacity of what is past, or is only being thought of.
pub(super) const FAINT: u8 = 110;

/// A place on a pane. Its shapes are measured in squares of the sea, from its middle.
pub(super) struct Spot<'a> {
    pane: &'a mut Pane,
    middle: Point,
    /// The side of a square, in the pane's units.
    square: f32,
}

impl<'a> Spot<'a> {
    /// On a pane whose units are squares.
    pub fn at(pane: &'a mut Pane, middle: Point) -> Self {
        Self::sized(pane, middle, 1.0)
    }

    pub fn sized(pane: &'a mut Pane, middle: Point, square: f32) -> Self {
        Self { pane, middle, square }
    }

    pub fn vessel(&mut self, vessel: Vessel, axis: Axis, opacity: u8) {
        match vessel {
            Vessel::Ship => self.ship(axis, opacity),
            Vessel::Sub => self.sub(opacity),
        }
    }

    /// A place that a vessel can reach.
    pub fn dot(&mut self, vessel: Vessel) {
        self.circle((0.0, 0.0), 0.12, Paint::fill(COLOUR[vessel].alpha(190)));
    }

    /// The arrowhead that moves a vessel.
    pub fn arrowhead(&mut self, vessel: Vessel, direction: Direction) {
        let (dx, dy) = direction.offset();
        let turn = |(x, y): Point| (x * dx as f32 - y * dy as f32, x * dy as f32 + y * dx as f32);
        self.circle((0.0, 0.0), 0.36, Paint::fill(CARD.alpha(220)));
        self.polygon([(-0.14, -0.22), (0.24, 0.0), (-0.14, 0.22)].map(turn), COLOUR[vessel]);
    }

    /// The sight that fires.
    pub fn sight(&mut self) {
        let paint = Paint::stroke(SHOT, self.points(0.06).max(1.3));
        self.circle((0.0, 0.0), 0.36, Paint::fill(CARD.alpha(220)));
        self.circle((0.0, 0.0), 0.22, paint);
        for (dx, dy) in Direction::ALL.map(Direction::offset) {
            self.line([0.12, 0.36].map(|out| (out * dx as f32, out * dy as f32)), paint);
        }
    }

    /// One of the nine squares of a depth charge.
    pub fn charge(&mut self, colour: Colour) {
        let area = self.area(Area::around((0.0, 0.0), 0.84, 0.84));
        let radius = self.points(0.14);
        self.pane.rectangle(area, radius, Paint::fill(AMBER.alpha(colour.alpha / 4 * 3)));
        self.pane.rectangle(area, radius, Paint::stroke(colour, self.points(0.05).max(1.0)));
    }

    /// The outline of an old depth charge, in an area of squares.
    pub fn old_charge(&mut self, area: Area) {
        let area = self.area(area.grown(-0.08));
        self.pane.rectangle(area, self.points(0.2), Paint::dashed(OLD_SHOT, 1.5));
    }

    /// A torpedo at the end of a run of so many squares.
    pub fn torpedo(&mut self, direction: Direction, run: f32, colour: Colour) {
        let (dx, dy) = direction.offset();
        let turn = |(x, y): Point| (x * dx as f32 - y * dy as f32, x * dy as f32 + y * dx as f32);
        let paint = Paint::dashed(colour, self.points(0.1).max(2.0));
        self.line([(-run, 0.0), (-0.2, 0.0)].map(turn), paint);
        self.polygon([(-0.2, -0.22), (0.32, 0.0), (-0.2, 0.22)].map(turn), colour);
    }

    /// A vessel's track, from a ring where it began.
    pub fn wake(&mut self, track: &[Point], colour: Colour) {
        let Some(&start) = track.first() else { return };
        let paint = Paint::stroke(colour, self.points(0.08).max(1.5));
        self.circle(start, 0.17, paint);
        self.line(track.iter().copied(), paint);
    }

    /// An explosion that reaches so many squares.
    pub fn burst(&mut self, reach: f32) {
        const QUARTER: [Point; 4] = [(1.0, 0.0), (0.5, 0.21), (0.68, 0.68), (0.21, 0.5)];
        let turns: [fn(Point) -> Point; 4] =
            [|point| point, |(x, y)| (-y, x), |(x, y)| (-x, -y), |(x, y)| (y, -x)];
        for (size, colour) in [(reach, RED), (0.72 * reach, AMBER)] {
            let star = turns.iter().flat_map(|turn| QUARTER.map(turn));
            self.polygon(star.map(|(x, y)| (x * size, y * size)), colour);
        }
    }

    /// The ripples over a vessel that has gone down.
    pub fn ripples(&mut self) {
        for (radius, opacity) in [(1.0, 220), (1.45, 140), (1.9, 70)] {
            let paint = Paint::stroke(RED.alpha(opacity), self.points(0.07).max(1.2));
            self.circle((0.0, 0.0), radius, paint);
        }
    }

    /// From above. It has no bow, since it goes either way along its length.
    fn ship(&mut self, axis: Axis, opacity: u8) {
        const SIDE: [Point; 6] =
            [(-1.46, 0.0), (-0.95, 0.24), (-0.4, 0.34), (0.4, 0.34), (0.95, 0.24), (1.46, 0.0)];
        let turn = |(along, across): Point| match axis {
            Axis::EastWest => (along, across),
            Axis::NorthSouth => (across, -along),
        };
        let hull = COLOUR.ship.alpha(opacity);
        let deck = CARD.alpha(opacity);
        let other_side = SIDE.into_iter().rev().map(|(along, across)| (along, -across));
        self.polygon(SIDE.into_iter().chain(other_side).map(turn), hull);
        self.rectangle(Area::between(turn((-0.36, -0.14)), turn((0.36, 0.14))), 0.1, deck);
        self.circle((0.0, 0.0), 0.075, Paint::fill(hull));
        for (turret, muzzle) in [(0.7, 1.04), (-0.7, -1.04)] {
            let barrel = Paint::stroke(deck, self.points(0.055));
            self.line([(turret, 0.0), (muzzle, 0.0)].map(turn), barrel);
            self.circle(turn((turret, 0.0)), 0.12, Paint::fill(deck));
        }
    }

    /// From the side, on a halo so that it shows against the hull.
    fn sub(&mut self, opacity: u8) {
        const BODY: Area = Area::new(-0.38, -0.1, 0.86, 0.34);
        const TOWER: Area = Area::new(-0.04, -0.28, 0.24, 0.26);
        let colour = COLOUR.sub.alpha(opacity);
        for part in [BODY, TOWER] {
            self.rectangle(part.grown(0.05), 0.22, WATER.alpha(opacity));
        }
        self.rectangle(BODY, 0.17, colour);
        self.rectangle(TOWER, 0.05, colour);
        self.polygon([(-0.49, -0.12), (-0.26, 0.07), (-0.49, 0.26)], colour);
        let periscope = Paint::stroke(colour, self.points(0.05));
        self.line([(0.08, -0.26), (0.08, -0.42), (0.2, -0.42)], periscope);
    }

    fn points(&self, squares: f32) -> f32 {
        squares * self.square * self.pane.scale.0
    }

    fn place(&self, (x, y): Point) -> Point {
        (self.middle.0 + x * self.square, self.middle.1 + y * self.square)
    }

    fn area(&self, area: Area) -> Area {
        Area::between(self.place((area.x, area.y)), self.place((area.right(), area.bottom())))
    }

    fn circle(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.pane.circle(self.place(centre), self.points(radius), paint);
    }

    fn rectangle(&mut self, area: Area, radius: f32, colour: Colour) {
        self.pane.rectangle(self.area(area), self.points(radius), Paint::fill(colour));
    }

    fn line(&mut self, points: impl IntoIterator<Item = Point>, paint: Paint) {
        let points: Vec<Point> = points.into_iter().map(|point| self.place(point)).collect();
        self.pane.line(points, paint);
    }

    fn polygon(&mut self, points: impl IntoIterator<Item = Point>, colour: Colour) {
        let points: Vec<Point> = points.into_iter().map(|point| self.place(point)).collect();
        self.pane.polygon(points, Paint::fill(colour));
    }
}
