//! The run that a heading and a speed give, and the one that a tap on the chart asks for.

use crate::compass::Heading;
use crate::sector::rules::chart::{CHART, TOP_SPEED};
use crate::sector::rules::{Board, Point};

/// A tap counts for a point in reach that is no further off than this, north and east.
pub const MOST_MISS: i32 = 2;

/// A move of the ship whose turn it is.
#[derive(Clone, Copy, PartialEq)]
pub struct Run {
    pub heading: Heading,
    pub speed: i32,
    /// Where it would end, or the point of impact.
    pub to: Point,
    /// The ship that is in the way.
    pub struck: Option<usize>,
}

impl Run {
    pub fn new(board: &Board, heading: Heading, speed: i32) -> Self {
        let mut run = Self { heading, speed, to: board.ship().at, struck: None };
        for at in board.ship().at.path(heading, speed) {
            run.to = at;
            run.struck = board.ship_at(at, board.turn.ship);
            if run.struck.is_some() {
                break;
            }
        }
        run
    }

    /// The one that the helm is set for.
    pub fn as_set(board: &Board) -> Self {
        Self::new(board, board.ship().heading, board.ship().speed)
    }

    /// The one that is aimed nearest to a point, unless none comes close.
    pub fn nearest(board: &Board, target: Point) -> Option<Self> {
        let ship = board.ship();
        let runs = Heading::ALL
            .into_iter()
            .flat_map(|heading| (1..=TOP_SPEED).map(move |speed| (heading, speed)));
        let miss = |&(heading, speed): &(Heading, i32)| {
            let end = ship.at.towards(heading, speed);
            (end.n - target.n).pow(2) + (end.e - target.e).pow(2)
        };
        let nearest = [(ship.heading, 0)].into_iter().chain(runs).min_by_key(miss);
        let (heading, speed) = nearest.filter(|run| miss(run) <= 2 * MOST_MISS.pow(2))?;
        Some(Self::new(board, heading, speed))
    }

    /// Why it would hurt its ship, if it would.
    pub fn warning(self) -> Option<String> {
        let Self { heading, speed, .. } = self;
        match self.struck {
            Some(other) => Some(format!(
                "{heading} at {speed} rams ship {}. You would be thrown off course, with no shot.",
                other + 1
            )),
            None if speed > 0 && !self.to.is_in(&CHART) => {
                Some(format!("{heading} at {speed} ends off the chart, at {}.", self.to))
            }
            None => None,
        }
    }

    /// Such as "NE at 9 goes to 44N 34E".
    pub fn words(self) -> String {
        match self.speed {
            0 => format!("Speed 0 stays at {}", self.to),
            speed => format!("{} at {speed} goes to {}", self.heading, self.to),
        }
    }
}
