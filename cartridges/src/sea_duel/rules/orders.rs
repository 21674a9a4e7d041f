//! Programming a turn: two segments, each of up to two moves and then up to two shots.

use std::fmt;
use std::str::FromStr;

use fathom_machine::{Refusal, UnknownName};
use serde::Serialize;

use crate::compass::Direction;

/// One key of a turn. Its text is the key's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Move(Direction),
    Fire(Direction),
    /// Ends a segment.
    Go,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Segment {
    pub moves: [Option<Direction>; 2],
    pub shots: [Option<Direction>; 2],
}

pub(crate) type Orders = [Segment; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Supplies {
    pub fuel: u8,
    pub ammo: u8,
}

/// A turn being programmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Program {
    pub orders: Orders,
    /// The segment being filled, or 2 once the turn is complete.
    pub segment: usize,
    /// What will be left after these orders; `None` if supplies are endless.
    pub supplies: Option<Supplies>,
}

impl Program {
    pub fn new(supplies: Option<Supplies>) -> Self {
        Self { orders: Orders::default(), segment: 0, supplies }
    }

    /// The program that some keys make, whatever the supplies.
    pub fn of(keys: &[Order]) -> Option<Self> {
        keys.iter().copied().try_fold(Self::new(None), Self::with).ok()
    }

    pub fn is_complete(&self) -> bool {
        self.segment == 2
    }

    pub fn can_afford(&self, order: Order) -> bool {
        self.supplies.is_none_or(|supplies| match order {
            Order::Move(_) => supplies.fuel > 0,
            Order::Fire(_) => supplies.ammo > 0,
            Order::Go => true,
        })
    }

    /// The program with one more order. One that no longer fits the first segment opens the second.
    pub fn with(mut self, order: Order) -> Result<Self, Refusal> {
        let (direction, is_move) = match order {
            _ if self.is_complete() => return Err(Refusal::new("The turn is complete.")),
            Order::Go => return Ok(Self { segment: self.segment + 1, ..self }),
            Order::Move(direction) => (direction, true),
            Order::Fire(direction) => (direction, false),
        };
        if !self.can_afford(order) {
            return Err(Refusal::new(if is_move { "No fuel left." } else { "No ammo left." }));
        }
        let fits = (self.segment..2).find(|&index| self.orders[index].has_room_for(order));
        self.segment = fits.ok_or(Refusal::new(match (is_move, self.orders[1].shots[0]) {
            (true, Some(_)) => "Moves come before shots.",
            (true, None) => "That is both moves of the 2nd segment.",
            (false, _) => "That is both shots of the 2nd segment.",
        }))?;
        let segment = &mut self.orders[self.segment];
        let slots = if is_move { &mut segment.moves } else { &mut segment.shots };
        slots[usize::from(slots[0].is_some())] = Some(direction);
        if let Some(supplies) = &mut self.supplies {
            *(if is_move { &mut supplies.fuel } else { &mut supplies.ammo }) -= 1;
        }
        Ok(self)
    }

    /// The orders that it would take next.
    pub fn next_orders(&self) -> Vec<Order> {
        Order::all().filter(|&order| self.with(order).is_ok()).collect()
    }
}

impl Segment {
    pub fn has_room_for(self, order: Order) -> bool {
        match order {
            Order::Move(_) => self.moves[1].is_none() && self.shots[0].is_none(),
            Order::Fire(_) => self.shots[1].is_none(),
            Order::Go => true,
        }
    }

    /// The keys that program it, GO included.
    pub fn keys(self) -> impl Iterator<Item = Order> {
        let moves = self.moves.into_iter().flatten().map(Order::Move);
        moves.chain(self.shots.into_iter().flatten().map(Order::Fire)).chain([Order::Go])
    }
}

impl Order {
    pub fn all() -> impl Iterator<Item = Self> {
        let [moves, shots] = [Self::Move, Self::Fire].map(|order| Direction::ALL.map(order));
        moves.into_iter().chain(shots).chain([Self::Go])
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(direction) => write!(f, "move-{}", direction.letter()),
            Self::Fire(direction) => write!(f, "fire-{}", direction.letter()),
            Self::Go => f.write_str("go"),
        }
    }
}

impl FromStr for Order {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        UnknownName::look_up("action", text, Self::all().map(|order| (order.to_string(), order)))
            .map_err(|unknown| Refusal::new(unknown.to_string()))
    }
}
