//! The board, and what moves and scans on it. A dot's y is its rank less one, so north is up it.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::compass::Heading;
use crate::dots::{Dot, Dots};

const HOME_RANKS: i32 = 3;
const COUNTERS: usize = 3;

/// Squares along each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Board(pub i32);

/// A square and a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pose {
    pub at: Dot,
    pub heading: Heading,
}

/// One counter of a boat or a torpedo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Ahead,
    Left,
    Right,
}

use Step::{Ahead, Left, Right};

/// The ways to spend a boat's two counters. The first four leave one for a ping or a shot.
pub const MANOEUVRES: [&[Step]; 11] = [
    &[],
    &[Ahead],
    &[Left],
    &[Right],
    &[Ahead, Ahead],
    &[Ahead, Left],
    &[Ahead, Right],
    &[Left, Ahead],
    &[Right, Ahead],
    &[Left, Left],
    &[Right, Right],
];
pub const LEADS: usize = 4;

/// An armed torpedo's second round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Run {
    /// Where it began, and then where it was after each counter.
    pub track: Vec<Pose>,
    pub hit: bool,
}

impl Pose {
    /// One more than the highest [`index`](Self::index).
    pub const COUNT: usize = 8 * (8 * 16 + 9);

    pub fn index(self) -> usize {
        8 * self.at.index() + self.heading as usize
    }

    pub fn turned(self, steps: i32) -> Self {
        Self { heading: self.heading.turned(steps), ..self }
    }

    /// How far a square lies ahead and to the right, in proportion.
    fn bearing(self, dot: Dot) -> (i32, i32) {
        let (east, south) = self.heading.offset();
        let dx = dot.x() - self.at.x();
        let dy = dot.y() - self.at.y();
        (dx * east - dy * south, -dx * south - dy * east)
    }

    /// Whether a boat's scan covers a square: all within 45 degrees of the bow, and its own.
    pub fn scans(self, dot: Dot) -> bool {
        let (ahead, aside) = self.bearing(dot);
        ahead >= aside.abs()
    }

    /// Which of a torpedo's three lines a square is on, as the turn towards it.
    pub fn line_to(self, dot: Dot) -> Option<i32> {
        let (ahead, aside) = self.bearing(dot);
        (ahead > 0 && (aside == 0 || aside.abs() == ahead)).then_some(aside.signum())
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.at, self.heading)
    }
}

impl Serialize for Pose {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Board {
    pub fn square(self, x: i32, y: i32) -> Option<Dot> {
        Dot::new(x, y).filter(|_| x < self.0 && y < self.0)
    }

    pub fn squares(self) -> Dots {
        (0..self.0).flat_map(|y| (0..self.0).filter_map(move |x| Dot::new(x, y))).collect()
    }

    pub fn home(self, side: usize) -> Dots {
        self.squares().filtered(|dot| {
            if side == 0 { dot.y() < HOME_RANKS } else { dot.y() >= self.0 - HOME_RANKS }
        })
    }

    pub fn step(self, pose: Pose, step: Step) -> Option<Pose> {
        let (east, south) = pose.heading.offset();
        match step {
            Ahead => {
                Some(Pose { at: self.square(pose.at.x() + east, pose.at.y() - south)?, ..pose })
            }
            Left => Some(pose.turned(-1)),
            Right => Some(pose.turned(1)),
        }
    }

    /// `None` if it leaves the board.
    pub fn after(self, pose: Pose, steps: &[Step]) -> Option<Pose> {
        steps.iter().try_fold(pose, |pose, &step| self.step(pose, step))
    }

    /// Where a boat can end a round.
    pub fn ends(self, from: Pose) -> impl Iterator<Item = Pose> {
        MANOEUVRES.into_iter().filter_map(move |steps| self.after(from, steps))
    }

    /// Where a boat can ping or fire from.
    pub fn leads(self, from: Pose) -> impl Iterator<Item = Pose> {
        MANOEUVRES.into_iter().take(LEADS).filter_map(move |steps| self.after(from, steps))
    }

    /// Each counter turns it towards an enemy on a side line, and otherwise takes it ahead.
    pub fn run(self, torpedo: Pose, enemy: Dot) -> Run {
        let mut track = vec![torpedo];
        let mut pose = torpedo;
        while track.len() <= COUNTERS && pose.at != enemy {
            let next = pose
                .line_to(enemy)
                .filter(|&turn| turn != 0)
                .map(|turn| pose.turned(turn))
                .or_else(|| self.step(pose, Ahead));
            let Some(next) = next else { break };
            pose = *track.push_mut(next);
        }
        Run { track, hit: pose.at == enemy }
    }

    /// Where an armed torpedo would hit a boat.
    pub fn deadly(self, torpedo: Pose) -> Dots {
        self.squares().filtered(|dot| {
            dot.range_to(torpedo.at) <= COUNTERS as i32 && self.run(torpedo, dot).hit
        })
    }
}

pub fn poses(squares: Dots) -> impl Iterator<Item = Pose> {
    squares.iter().flat_map(|at| Heading::ALL.map(|heading| Pose { at, heading }))
}

/// Whether a torpedo that arms on a square hits a boat there and then.
pub fn arms_on(at: Dot, boat: Dot, has_fix: bool) -> bool {
    at.steps_to(boat) <= i32::from(has_fix)
}
