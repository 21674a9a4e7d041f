//! The two vessels: how they move and what their weapons reach.

use std::fmt;
use std::ops::{Index, IndexMut};

use fathom_machine::Seat;
use serde::Serialize;

use crate::compass::{Direction, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Vessel {
    Ship,
    Sub,
}

/// One value for each vessel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Both<T> {
    pub ship: T,
    pub sub: T,
}

/// Which way the ship's hull lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Axis {
    #[serde(rename = "ew")]
    EastWest,
    #[serde(rename = "ns")]
    NorthSouth,
}

/// Where a vessel is. The sub fills one square, so its axis never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Pose {
    #[serde(flatten)]
    pub centre: Square,
    pub axis: Axis,
}

pub(crate) type Fleet = Both<Pose>;

impl Vessel {
    pub const BOTH: [Self; 2] = [Self::Ship, Self::Sub];

    pub fn of(seat: Seat) -> Self {
        if seat.0 == 0 { Self::Ship } else { Self::Sub }
    }

    pub fn seat(self) -> Seat {
        Seat(self as usize)
    }

    pub fn enemy(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Ship", "Sub"][self as usize]
    }

    /// The least and greatest coordinate of its centre.
    pub fn waters(self) -> (i32, i32) {
        [(3, 12), (1, 14)][self as usize]
    }

    /// A move into the edge goes nowhere, but still turns the ship.
    pub fn moved(self, from: Pose, direction: Direction) -> Pose {
        let (low, high) = self.waters();
        let ahead = from.centre.towards(direction, 1);
        Pose {
            centre: if ahead.is_within(low, high) { ahead } else { from.centre },
            axis: if self == Self::Ship { Axis::along(direction) } else { from.axis },
        }
    }

    /// Whether a shot from one pose hits the enemy at another.
    pub fn hits(self, from: Pose, direction: Direction, enemy: Pose) -> bool {
        match self {
            Self::Ship => from.depth_charge(direction).range_to(enemy.centre) <= 1,
            Self::Sub => enemy.hull().into_iter().any(|part| {
                let distance = from.centre.steps_to(part);
                distance > 0 && from.centre.towards(direction, distance) == part
            }),
        }
    }

    /// The squares that a shot covers: a depth charge's block, or a torpedo's run in order.
    pub fn shot_squares(self, from: Pose, direction: Direction, enemy: Pose) -> Vec<Square> {
        let mut squares: Vec<Square> = match self {
            Self::Ship => {
                let Square { x, y } = from.depth_charge(direction);
                (0..9).map(|index| Square::new(x - 1 + index % 3, y - 1 + index / 3)).collect()
            }
            Self::Sub => (1..16).map(|run| from.centre.towards(direction, run)).collect(),
        };
        squares.retain(|square| square.is_within(0, 15));
        if self == Self::Sub
            && let Some(impact) = squares.iter().position(|square| enemy.hull().contains(square))
        {
            squares.truncate(impact + 1);
        }
        squares
    }
}

impl Pose {
    pub const fn new(x: i32, y: i32, axis: Axis) -> Self {
        Self { centre: Square::new(x, y), axis }
    }

    /// The three squares of a ship in this pose.
    pub fn hull(self) -> [Square; 3] {
        let along = if self.axis == Axis::EastWest { Direction::East } else { Direction::South };
        [-1, 0, 1].map(|distance| self.centre.towards(along, distance))
    }

    /// The middle of the block that a ship in this pose fires. The block touches the hull.
    pub fn depth_charge(self, direction: Direction) -> Square {
        let over_bow_or_stern = Axis::along(direction) == self.axis;
        self.centre.towards(direction, if over_bow_or_stern { 3 } else { 2 })
    }
}

impl Axis {
    fn along(direction: Direction) -> Self {
        match direction {
            Direction::East | Direction::West => Self::EastWest,
            Direction::North | Direction::South => Self::NorthSouth,
        }
    }
}

impl<T> Both<T> {
    pub fn from_fn(mut value: impl FnMut(Vessel) -> T) -> Self {
        Self { ship: value(Vessel::Ship), sub: value(Vessel::Sub) }
    }
}

impl<T> Index<Vessel> for Both<T> {
    type Output = T;

    fn index(&self, vessel: Vessel) -> &T {
        match vessel {
            Vessel::Ship => &self.ship,
            Vessel::Sub => &self.sub,
        }
    }
}

impl<T> IndexMut<Vessel> for Both<T> {
    fn index_mut(&mut self, vessel: Vessel) -> &mut T {
        match vessel {
            Vessel::Ship => &mut self.ship,
            Vessel::Sub => &mut self.sub,
        }
    }
}

impl fmt::Display for Vessel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["ship", "sub"][*self as usize])
    }
}
