//! A round's orders, in the rulebook's notation.

use std::fmt;
use std::str::FromStr;

use fathom_machine::Refusal;
use serde::{Serialize, Serializer};

use super::board::Step::{self, Ahead, Left, Right};
use super::{Board, Pose};
use crate::compass::Heading;
use crate::dots::Dot;

/// How a torpedo can spend its first three counters, by arming distance and then from left to right.
const COURSES: [&[Step]; 11] = [
    &[Left, Left, Ahead],
    &[Left, Ahead],
    &[Ahead],
    &[Right, Ahead],
    &[Right, Right, Ahead],
    &[Left, Ahead, Ahead],
    &[Ahead, Left, Ahead],
    &[Ahead, Ahead],
    &[Ahead, Right, Ahead],
    &[Right, Ahead, Ahead],
    &[Ahead, Ahead, Ahead],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// 1 is left of the bow, 2 on it and 3 right of it.
    pub tube: i32,
    pub course: &'static [Step],
}

impl Shot {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=3).flat_map(|tube| COURSES.map(|course| Self { tube, course }))
    }

    pub fn distance(self) -> usize {
        self.course.iter().filter(|&&step| step == Ahead).count()
    }

    /// Where it leaves the boat.
    pub fn launch(self, boat: Pose) -> Pose {
        boat.turned(self.tube - 2)
    }

    pub fn arms(self, board: Board, boat: Pose) -> Option<Pose> {
        board.after(self.launch(boat), self.course)
    }
}

impl fmt::Display for Shot {
    /// A steered course follows as its counters: F for forward, L and R.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "T{}A{}", self.tube, self.distance())?;
        if self.course.len() > self.distance() {
            write!(
                f,
                "-{}",
                self.course.iter().map(|&step| ['F', 'L', 'R'][step as usize]).collect::<String>()
            )?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Ping,
    Fire(Shot),
}

/// The counter before a ping or a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Stay,
    Move(Dot),
    Turn(Heading),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Where the boat starts, or ends the round: `C3,E`.
    Sail(Pose),
    /// `C3,Ping`, `NW,T3A1`, `Ping`.
    Act(Lead, Deed),
}

impl Order {
    /// The order that takes a boat from one pose to another, and then does a deed.
    pub fn new(from: Pose, to: Pose, deed: Option<Deed>) -> Self {
        let lead = match (from.at == to.at, from.heading == to.heading) {
            (true, true) => Lead::Stay,
            (true, false) => Lead::Turn(to.heading),
            (false, _) => Lead::Move(to.at),
        };
        deed.map_or(Self::Sail(to), |deed| Self::Act(lead, deed))
    }

    pub fn end(self, from: Pose) -> Pose {
        match self {
            Self::Sail(pose) => pose,
            Self::Act(Lead::Stay, _) => from,
            Self::Act(Lead::Move(at), _) => Pose { at, ..from },
            Self::Act(Lead::Turn(heading), _) => Pose { heading, ..from },
        }
    }

    pub fn deed(self) -> Option<Deed> {
        match self {
            Self::Sail(_) => None,
            Self::Act(_, deed) => Some(deed),
        }
    }

    fn named(text: &str) -> Option<Self> {
        let (first, last) =
            text.split_once(',').map_or((None, text), |(first, last)| (Some(first), last));
        if let Some(heading) = Heading::named(last) {
            return Some(Self::Sail(Pose { at: Dot::named(first?)?, heading }));
        }
        let lead = first.map_or(Some(Lead::Stay), |first| {
            Heading::named(first).map(Lead::Turn).or(Dot::named(first).map(Lead::Move))
        })?;
        let shot =
            || Shot::all().find(|shot| shot.to_string().eq_ignore_ascii_case(last)).map(Deed::Fire);
        Some(Self::Act(
            lead,
            last.eq_ignore_ascii_case("ping").then_some(Deed::Ping).or_else(shot)?,
        ))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sail(pose) => return pose.fmt(f),
            Self::Act(Lead::Stay, _) => {}
            Self::Act(Lead::Move(at), _) => write!(f, "{at},")?,
            Self::Act(Lead::Turn(heading), _) => write!(f, "{heading},")?,
        }
        match self.deed() {
            Some(Deed::Fire(shot)) => shot.fmt(f),
            _ => f.write_str("Ping"),
        }
    }
}

impl FromStr for Order {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::named(text).ok_or(Refusal::new("Orders look like C3,E or C3,Ping or NW,T3A1."))
    }
}

impl Serialize for Order {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
