//! Directions and squares, with y growing southwards as on the LCD.

use std::fmt;

use fathom_machine::Lamps;
use fathom_machine::sheet::Point;
use serde::Serialize;

/// One of the four points of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Direction {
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

/// A place on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Square {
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
