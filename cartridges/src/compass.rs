//! Directions and squares, with y growing southwards as on the LCD.

use std::fmt;

use fathom_machine::Lamps;
use fathom_machine::sheet::Point;
use serde::Serialize;

/// One of the four points of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub fn letter(self) -> &'static str {
        ["n", "e", "s", "w"][self as usize]
    }

    pub fn arrow(self) -> &'static str {
        ["↑", "→", "↓", "←"][self as usize]
    }

    pub fn lamps(self) -> Lamps {
        Lamps::named(self.letter()).unwrap_or_default()
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["north", "east", "south", "west"][*self as usize])
    }
}

/// One of the eight points of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[rustfmt::skip]
pub enum Heading { N, NE, E, SE, S, SW, W, NW }

impl Heading {
    /// Clockwise.
    pub const ALL: [Self; 8] =
        [Self::N, Self::NE, Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW];

    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    /// By steps of 45 degrees; clockwise is positive.
    pub fn turned(self, steps: i32) -> Self {
        Self::ALL[(self as i32 + steps).rem_euclid(8) as usize]
    }

    /// The shortest turn to another heading, from -3 to 4.
    pub fn turn_to(self, other: Self) -> i32 {
        (other as i32 - self as i32 + 3).rem_euclid(8) - 3
    }

    pub fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    pub fn letters(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self as usize]
    }

    pub fn named(letters: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.letters().eq_ignore_ascii_case(letters))
    }

    pub fn lamps(self) -> Lamps {
        Lamps::named(self.letters()).unwrap_or_default()
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.letters())
    }
}

/// A place on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Square {
    pub x: i32,
    pub y: i32,
}

impl Square {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn towards(self, direction: Direction, distance: i32) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx * distance, self.y + dy * distance)
    }

    /// The distance in king's moves.
    pub fn range_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The distance in single steps along rows and columns.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// Whether both coordinates are in `low..=high`.
    pub fn is_within(self, low: i32, high: i32) -> bool {
        (low..=high).contains(&self.x) && (low..=high).contains(&self.y)
    }

    pub fn point(self) -> Point {
        (self.x as f32, self.y as f32)
    }
}
