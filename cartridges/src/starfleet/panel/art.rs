//! The colours of space, and the pieces that stand in one space of the starmap.
//!
//! Space is dark in either theme, so what lies on it has colours of its own. A piece is measured
//! in spaces, and keeps to its own part of one:
//!
//! ```text
//! ┌────────┐  ┌────────┐  ┌────────────────┐
//! │ planet │  │  ship  │  │ planet  income │
//! │ income │  │  count │  │ ship    count  │
//! └────────┘  └────────┘  └────────────────┘
//! ```

use fathom_kit::palette;
use fathom_kit::table::label;
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Point, TextStyle};
use fathom_roms::starfleet::HULLS;

use crate::starfleet::rules::{Class, Planet};

/// The game's own colour on the table.
pub const NAVY: Colour = Colour::hex(0x27305c);
pub const SPACE: Colour = Colour::hex(0x0d1528);
pub const FOG: Colour = Colour::hex(0x394152);
pub const STARLIGHT: Colour = Colour::hex(0xf2f4fa);
pub const GOLD: Colour = Colour::hex(0xffd25e);
pub const CRAYON: Colour = Colour::hex(0xff9fd0);
pub const WON: Colour = Colour::hex(0x4fe0c0);
pub const DANGER: Colour = Colour::hex(0xff5340);
/// Each side's colour against space.
pub const LIGHTS: [Colour; 4] =
    [Colour::hex(0x6db4ff), Colour::hex(0xff7d68), Colour::hex(0x6fdc96), Colour::hex(0xd99bff)];
/// Each side's colour on the paper.
pub const INKS: [Colour; 4] = [palette::BLUE, palette::RED, palette::GREEN, palette::PURPLE];
pub const COLOUR_NAMES: [&str; 4] = ["blue", "red", "green", "purple"];
const UNOWNED: Colour = Colour::hex(0xb5b1a4);
const NO_INCOME: Colour = Colour::hex(0x67708a);

/// A space that is narrower than this many points has no room for a figure.
const LEAST_FOR_FIGURES: f32 = 21.0;

/// One side's ships in a space.
#[derive(Clone, Copy)]
pub struct Stack {
    /// The class that stands for them all.
    pub flagship: Class,
    pub count: usize,
    pub colour: Colour,
}

/// Heading right, `size` units from its middle to the nose of the largest class. A negative size
/// heads left.
pub fn ship(pane: &mut Pane, (x, y): Point, class: Class, size: f32, colour: Colour) {
    let side = HULLS[class as usize - 1];
    let unit = size / 10.0;
    let place = |&(along, across): &(i8, i8), up: f32| {
        (x + f32::from(along) * unit, y + up * f32::from(across) * unit)
    };
    let outline = side
        .iter()
        .map(|point| place(point, 1.0))
        .chain(side.iter().rev().map(|point| place(point, -1.0)));
    pane.polygon(outline.collect::<Vec<_>>(), Paint::fill(colour));
}

/// A planet's disc, `radius` units to its edge or to the ring of a home.
pub fn globe(pane: &mut Pane, at: Point, radius: f32, colour: Colour, is_home: bool) {
    let points = radius * pane.scale.0;
    if is_home {
        let width = (0.14 * points).max(1.2);
        pane.circle(at, points - width / 2.0, Paint::stroke(STARLIGHT, width));
    }
    pane.circle(at, if is_home { 0.72 * points } else { points }, Paint::fill(colour));
}

/// Draws all that is in a space whose middle is at a point, and which is `size` units across.
pub struct Pieces<'a> {
    pub pane: &'a mut Pane,
    pub at: Point,
    pub size: f32,
}

impl Pieces<'_> {
    /// Planets that are not the viewer's bear their owner's number.
    pub fn draw(mut self, planet: Option<Planet>, stacks: &[Stack], viewer: Option<usize>) {
        match planet {
            Some(planet) if stacks.is_empty() => {
                self.planet(planet, (0.0, -0.12), if planet.is_home { 0.37 } else { 0.3 }, viewer);
                self.income(planet, Area::around((0.0, 0.36), 0.78, 0.16));
            }
            Some(planet) => {
                self.planet(planet, (-0.22, -0.22), 0.24, viewer);
                self.income(planet, Area::around((0.26, -0.22), 0.42, 0.28));
            }
            None => {}
        }
        match (stacks, planet) {
            ([stack @ Stack { count: 1, .. }], None) => self.ship(stack, (0.0, 0.0), 0.44),
            ([stack @ Stack { count: 1, .. }], Some(_)) => self.ship(stack, (0.0, 0.26), 0.32),
            ([stack], None) => {
                self.ship(stack, (0.0, -0.2), 0.38);
                self.count(stack, (0.0, 0.28), 0.9);
            }
            ([stack], Some(_)) => {
                self.ship(stack, (-0.2, 0.26), 0.27);
                self.count(stack, (0.29, 0.26), 0.42);
            }
            _ => self.rival_stacks(stacks, if planet.is_some() { 0.26 } else { 0.0 }),
        }
    }

    fn place(&self, (x, y): Point) -> Point {
        (self.at.0 + x * self.size, self.at.1 + y * self.size)
    }

    fn points_across(&self) -> f32 {
        self.size * self.pane.scale.0
    }

    fn planet(&mut self, planet: Planet, at: Point, radius: f32, viewer: Option<usize>) {
        let at = self.place(at);
        let points = radius * self.points_across();
        let Some(owner) = planet.owner else {
            self.pane.circle(at, points, Paint::fill(UNOWNED.alpha(70)));
            self.pane.circle(at, points - 0.6, Paint::stroke(UNOWNED, 1.2));
            return;
        };
        globe(self.pane, at, radius * self.size, LIGHTS[owner], planet.is_home);
        if Some(owner) != viewer && !self.figure(at, owner + 1, SPACE, 1.2 * radius, 0.3 / radius) {
            self.pane.circle(at, 0.3 * points, Paint::fill(SPACE));
        }
    }

    /// A bar for each point of its maximum, lit for each point of its income.
    fn income(&mut self, planet: Planet, room: Area) {
        let pitch = room.width / 3.0;
        let first = room.centre().0 - pitch * (f32::from(planet.maximum) - 1.0) / 2.0;
        for bar in 0..planet.maximum {
            let at = self.place((first + pitch * f32::from(bar), room.centre().1));
            let area = Area::around(at, 0.72 * pitch * self.size, room.height * self.size);
            let colour = if bar < planet.income { GOLD } else { NO_INCOME };
            self.pane.rectangle(area, 0.5, Paint::fill(colour));
        }
    }

    fn ship(&mut self, stack: &Stack, at: Point, size: f32) {
        let at = self.place(at);
        ship(self.pane, at, stack.flagship, size * self.size, stack.colour);
    }

    /// A plus sign stands for a number that does not fit.
    fn count(&mut self, stack: &Stack, at: Point, room: f32) {
        const ARM: f32 = 0.13;
        let (x, y) = self.place(at);
        if !self.figure((x, y), stack.count, stack.colour, room, 1.0) {
            let arm = ARM * self.size;
            let paint = Paint::stroke(stack.colour, 1.3);
            self.pane.line([(x - arm, y), (x + arm, y)], paint);
            self.pane.line([(x, y - arm), (x, y + arm)], paint);
        }
    }

    fn rival_stacks(&mut self, stacks: &[Stack], y: f32) {
        let pitch = 0.96 / stacks.len() as f32;
        for (place, stack) in stacks.iter().enumerate() {
            self.ship(stack, (pitch * (place as f32 + 0.5) - 0.48, y), 0.48 * pitch);
        }
    }

    /// `crowding` is how many times the usual size of space it needs. Returns whether it fitted.
    fn figure(&mut self, at: Point, number: usize, ink: Colour, room: f32, crowding: f32) -> bool {
        let across = self.points_across() / crowding.max(1.0);
        let style =
            TextStyle::new((0.36 * across).max(palette::SMALLEST_TYPE), ink).bold().centred();
        across >= LEAST_FOR_FIGURES
            && label(self.pane, at, &number.to_string(), style, room * self.size + 0.02)
    }
}
