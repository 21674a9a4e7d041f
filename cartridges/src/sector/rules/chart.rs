//! The chart, and how ships and the sub move on it.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::compass::Heading;

pub const CHART: RangeInclusive<i32> = 25..=75;
/// The limit line and all inside it.
pub const WATER: RangeInclusive<i32> = 30..=70;
/// A sub starts off the line, or it could run along it.
pub const OPEN_WATER: RangeInclusive<i32> = 31..=69;
/// What two digits can show.
const OCEAN: RangeInclusive<i32> = 0..=99;
pub const TOP_SPEED: i32 = 9;
pub const FIRING_RANGE: i32 = 2;
pub const DEPTHS: [u8; 3] = [1, 2, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Point {
    pub n: i32,
    pub e: i32,
}

impl Point {
    pub const fn new(n: i32, e: i32) -> Self {
        Self { n, e }
    }

    pub fn towards(self, heading: Heading, distance: i32) -> Self {
        let (east, south) = heading.offset();
        Self::new(self.n - south * distance, self.e + east * distance)
    }

    /// Where it is on the chart's pane.
    pub fn on_the_chart(self) -> (f32, f32) {
        (self.e as f32, self.n as f32)
    }

    pub fn ring(self, range: i32) -> impl Iterator<Item = Self> {
        let sides =
            move |along: i32| [(along, range), (along, -range), (range, along), (-range, along)];
        (-range..=range).flat_map(sides).map(move |(n, e)| Self::new(self.n + n, self.e + e))
    }

    pub fn range_to(self, other: Self) -> i32 {
        (self.n - other.n).abs().max((self.e - other.e).abs())
    }

    pub fn is_in(self, bounds: &RangeInclusive<i32>) -> bool {
        bounds.contains(&self.n) && bounds.contains(&self.e)
    }

    /// The heading that leads straight to another point, if one does.
    pub fn bearing_of(self, other: Self) -> Option<Heading> {
        Heading::ALL
            .into_iter()
            .find(|&heading| self.towards(heading, self.range_to(other)) == other)
    }

    /// The points that a run passes, up to the edge of the ocean.
    pub fn path(self, heading: Heading, speed: i32) -> impl Iterator<Item = Self> {
        (1..=speed).map(move |step| self.towards(heading, step)).take_while(|at| at.is_in(&OCEAN))
    }

    pub fn reading_of(self, sub: Self) -> Reading {
        let north = (self.n - sub.n).abs();
        let east = (self.e - sub.e).abs();
        let range = north.max(east);
        Reading {
            range,
            can_fire: range <= FIRING_RANGE && (north == east || north.min(east) == 0),
        }
    }

    /// The points that a shot covers.
    pub fn line_of_fire(self, aim: Heading) -> impl Iterator<Item = Self> {
        (0..=FIRING_RANGE).map(move |distance| self.towards(aim, distance))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}N {}E", self.n, self.e)
    }
}

/// What RANGE shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Reading {
    pub range: i32,
    pub can_fire: bool,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.can_fire { "F" } else { "" }, self.range)
    }
}

/// The courses that a sub may take next: its own, or on the limit line any that leaves the line.
pub fn next_courses(at: Point, course: Heading) -> impl Iterator<Item = Heading> {
    let inward = |value: i32| i32::from(value == *WATER.start()) - i32::from(value == *WATER.end());
    let north = inward(at.n);
    let east = inward(at.e);
    Heading::ALL.into_iter().filter(move |&heading| {
        let step = Point::new(0, 0).towards(heading, 1);
        if (north, east) == (0, 0) {
            heading == course
        } else {
            (north == 0 || step.n == north) && (east == 0 || step.e == east)
        }
    })
}
