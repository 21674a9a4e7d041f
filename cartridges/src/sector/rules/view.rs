//! What a commander knows, and so what is allowed.

use fathom_machine::Refusal;
use serde::Serialize;

use super::chart::TOP_SPEED;
use super::{Action, Event, Point, Reading, Sub};
use crate::compass::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ship {
    pub at: Point,
    pub heading: Heading,
    pub speed: i32,
    /// One without a commander stays in port.
    pub is_manned: bool,
    pub score: u32,
}

impl Ship {
    /// The ship once the keys among some actions have set its helm.
    pub fn steered(mut self, actions: &[Action]) -> Self {
        for action in actions {
            match action {
                Action::Left => self.heading = self.heading.turned(-1),
                Action::Right => self.heading = self.heading.turned(1),
                Action::Slower => self.speed -= 1,
                Action::Faster => self.speed += 1,
                _ => {}
            }
        }
        self
    }

    /// Where its helm would take it, if nothing were in the way.
    pub fn destination(self) -> Point {
        self.at.path(self.heading, self.speed).last().unwrap_or(self.at)
    }

    /// The keys that set a heading and a speed.
    pub fn helm_to(self, heading: Heading, speed: i32) -> impl Iterator<Item = Action> {
        let keys = |change: i32, down, up| {
            std::iter::repeat_n(if change < 0 { down } else { up }, change.unsigned_abs() as usize)
        };
        keys(self.heading.turn_to(heading), Action::Left, Action::Right).chain(keys(
            speed - self.speed,
            Action::Slower,
            Action::Faster,
        ))
    }
}

/// The turn in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Turn {
    pub ship: usize,
    /// From 1 in each chase.
    pub number: u32,
    pub has_moved: bool,
    /// False after a shot or a collision.
    pub may_fire: bool,
    /// The range from where the ship is now, once it has been taken.
    pub reading: Option<Reading>,
}

/// All that lies in the open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent switches")]
pub struct Board {
    pub ships: [Ship; 4],
    pub turn: Turn,
    /// From 1.
    pub chase: u32,
    pub sunk_by: Option<usize>,
    pub is_evasive: bool,
    /// Whether SUB FINDER has been used in this chase.
    pub is_assisted: bool,
    pub is_lesson: bool,
    pub on_points: bool,
    pub target: u32,
    pub limit: u32,
}

#[derive(Serialize)]
pub struct View {
    #[serde(flatten)]
    pub board: Board,
    /// This chase so far, without the steering.
    pub log: Vec<Event>,
    /// For the referee, and for all once the chase has ended.
    pub sub: Option<Sub>,
    /// Where the sub has been, on the same terms.
    pub wake: Vec<Point>,
}

impl Board {
    pub fn ship(&self) -> Ship {
        self.ships[self.turn.ship]
    }

    pub fn next_ship(&self) -> usize {
        let mut later = (1..=4).map(|step| (self.turn.ship + step) % 4);
        later.find(|&ship| self.ships[ship].is_manned).unwrap_or(0)
    }

    /// The ship, other than `own`, that lies on a point.
    pub fn ship_at(&self, at: Point, own: usize) -> Option<usize> {
        (0..4).find(|&ship| ship != own && self.ships[ship].at == at)
    }

    pub fn winner(&self) -> Option<usize> {
        self.ships.iter().position(|ship| ship.score >= self.target)
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some() || self.turn.number > self.limit
    }

    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        use Action::{
            Chase, Evasive, Faster, Finder, Fire, Left, Move, Next, Port, Range, Right, Slower,
        };
        let turn = self.turn;
        let is_sunk = self.sunk_by.is_some();
        Err(Refusal::new(match action {
            Evasive if self.is_evasive => "The sub is evasive already.",
            Evasive => return Ok(()),
            Chase | Port if is_sunk => return Ok(()),
            Chase | Port => "This chase is still on.",
            _ if is_sunk => "The sub is sunk.",
            Left | Right | Slower | Faster | Move if turn.has_moved => "The ship has had its move.",
            Slower if self.ship().speed == 0 => "The ship is at a stop.",
            Faster if self.ship().speed == TOP_SPEED => "9 is full speed.",
            Range if turn.reading.is_some() => "The range has been taken from here.",
            Fire { .. } if !turn.may_fire => "No more shots this turn.",
            Next if !turn.has_moved => "A ship must move first, even at speed 0.",
            Left | Right | Slower | Faster | Move | Range | Fire { .. } | Next | Finder => {
                return Ok(());
            }
        }))
    }
}
