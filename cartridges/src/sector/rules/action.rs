//! The keys as actions, and what comes of them.

use std::fmt;
use std::str::FromStr;

use fathom_machine::Refusal;
use serde::Serialize;

use super::{Point, Reading, Sub};
use crate::compass::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Slower,
    Faster,
    Move,
    Range,
    Fire {
        aim: Heading,
        depth: u8,
    },
    Next,
    /// A new chase from where the ships are.
    Chase,
    /// A new chase from port.
    Port,
    Evasive,
    Finder,
}

const NAMES: [(Action, &str); 11] = [
    (Action::Left, "left"),
    (Action::Right, "right"),
    (Action::Slower, "slower"),
    (Action::Faster, "faster"),
    (Action::Move, "move"),
    (Action::Range, "range"),
    (Action::Next, "next"),
    (Action::Chase, "chase"),
    (Action::Port, "port"),
    (Action::Evasive, "evasive"),
    (Action::Finder, "finder"),
];

impl Action {
    /// Whether it only sets the helm.
    pub fn is_steering(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Slower | Self::Faster)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let shots = Heading::ALL
            .into_iter()
            .flat_map(|aim| (1..=3).map(move |depth| Self::Fire { aim, depth }));
        NAMES.into_iter().map(|(action, _)| action).chain(shots)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fire { aim, depth } => write!(f, "fire-{}-{depth}", aim.letters().to_lowercase()),
            _ => f.write_str(
                NAMES.iter().find(|(action, _)| action == self).map_or("", |named| named.1),
            ),
        }
    }
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::all().find(|action| action.to_string().eq_ignore_ascii_case(text)).ok_or(Refusal::new(
            "An action is left, right, slower, faster, move, range, next, chase, port, or a shot such as fire-nw-2.",
        ))
    }
}

/// What a shot did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shot {
    Sub,
    /// Right in direction, and this far out in depth.
    Off(u8),
    Sos,
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sub => f.write_str("SUB"),
            Self::Off(by) => write!(f, "OFF{by}"),
            Self::Sos => f.write_str("SOS"),
        }
    }
}

/// Ships are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case", tag = "event")]
pub enum Event {
    /// A chase begins.
    Chase,
    /// The sub has moved one point.
    SubMoved,
    Turn {
        ship: usize,
    },
    Steered,
    Ranged {
        ship: usize,
        from: Point,
        reading: Reading,
    },
    /// `to` is the point of impact if it `struck` another ship.
    Sailed {
        ship: usize,
        from: Point,
        to: Point,
        struck: Option<usize>,
    },
    /// Only the firer knows the depth.
    Fired {
        ship: usize,
        from: Point,
        aim: Heading,
        depth: Option<u8>,
        shot: Shot,
    },
    Knocked {
        ship: usize,
        from: Point,
        to: Point,
    },
    Evasive,
    /// Only whoever pressed SUB FINDER sees the sub.
    Found {
        ship: usize,
        sub: Option<Sub>,
    },
}
