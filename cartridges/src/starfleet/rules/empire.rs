//! One player's ships, money and knowledge, and the orders that change them.

use std::fmt;
use std::str::FromStr;

use fathom_machine::Refusal;
use serde::Serialize;

use super::{Planet, Space, Spaces};

pub const MOST_OF_A_CLASS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Cargo = 1,
    Scout,
    Destroyer,
    Cruiser,
    Battlecruiser,
    Battleship,
}

impl Class {
    pub const ALL: [Self; 6] = [
        Self::Cargo,
        Self::Scout,
        Self::Destroyer,
        Self::Cruiser,
        Self::Battlecruiser,
        Self::Battleship,
    ];

    pub fn name(self) -> &'static str {
        ["cargo", "scout", "destroyer", "cruiser", "battlecruiser", "battleship"][self as usize - 1]
    }

    /// Whether it can take a planet from its owner.
    pub fn can_capture(self, income: u8) -> bool {
        self as u8 > income
    }

    /// The weakest class that can.
    pub fn least_to_capture(income: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|class| class.can_capture(income))
    }
}

/// The two readings of the rulebook's prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Costs {
    Doubling,
    Linear,
}

impl Costs {
    /// A ship's price, which is also its strength.
    pub fn of(self, class: Class) -> u32 {
        match self {
            Self::Doubling => 1 << (class as u32 - 1),
            Self::Linear => 2 * class as u32,
        }
    }

    pub fn total(self, classes: impl IntoIterator<Item = Class>) -> u32 {
        classes.into_iter().map(|class| self.of(class)).sum()
    }

    pub fn home_defence(self) -> u32 {
        self.of(Class::Battleship)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ship {
    pub class: Class,
    pub at: Space,
    /// False once it has moved, and in the turn that it is built.
    pub can_move: bool,
}

/// A planet as it last looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Sighting {
    #[serde(flatten)]
    pub planet: Planet,
    /// The turn at whose end it was seen.
    pub turn: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Empire {
    pub home: Space,
    pub credits: u32,
    pub ships: Vec<Ship>,
    pub explored: Spaces,
    pub sightings: Vec<Sighting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Build(Class),
    Move {
        class: Class,
        from: Space,
        to: Space,
    },
    Ok,
    /// Takes back `Ok` and the turn's orders, while others are still giving theirs.
    Recall,
}

impl Empire {
    pub fn count(&self, class: Class) -> usize {
        self.ships.iter().filter(|ship| ship.class == class).count()
    }

    pub fn planet_at(&self, at: Space) -> Option<&Sighting> {
        self.sightings.iter().find(|seen| seen.planet.at == at)
    }

    pub fn income(&self, side: usize) -> u32 {
        self.sightings
            .iter()
            .filter(|seen| seen.planet.owner == Some(side))
            .map(|seen| u32::from(seen.planet.income))
            .sum()
    }

    /// Nobody else can see an order until the turn is resolved, so it takes effect at once.
    pub fn obey(&mut self, action: Action, costs: Costs) -> Result<(), Refusal> {
        match action {
            Action::Build(class) if self.count(class) == MOST_OF_A_CLASS => {
                return Err(Refusal::new("Six of a class is the most."));
            }
            Action::Build(class) => {
                self.credits = self
                    .credits
                    .checked_sub(costs.of(class))
                    .ok_or(Refusal::new("There are not enough credits."))?;
                self.ships.push(Ship { class, at: self.home, can_move: false });
            }
            Action::Move { to, .. } if !self.explored.has(to) => {
                return Err(Refusal::new("Ships go only to explored space."));
            }
            Action::Move { from, to, .. } if from == to => {
                return Err(Refusal::new("It is there already."));
            }
            Action::Move { class, from, to } => {
                let ship = self
                    .ships
                    .iter_mut()
                    .find(|ship| **ship == Ship { class, at: from, can_move: true });
                *ship.ok_or(Refusal::new("No such ship is there with a move left."))? =
                    Ship { class, at: to, can_move: false };
            }
            Action::Ok => {}
            Action::Recall => return Err(Refusal::new("The turn has not been ended.")),
        }
        Ok(())
    }

    /// The orders that have made this empire from what it was as the turn began. A ship keeps its
    /// place in the list all turn, and new ones come last.
    pub fn orders_since(&self, start: &Self) -> Vec<Action> {
        let order = |(place, ship): (usize, &Ship)| match start.ships.get(place) {
            None => Some(Action::Build(ship.class)),
            Some(before) if before.at == ship.at => None,
            Some(before) => Some(Action::Move { class: ship.class, from: before.at, to: ship.at }),
        };
        self.ships.iter().enumerate().filter_map(order).collect()
    }

    /// Each class and space that has a ship with a move left.
    pub fn squadrons(&self) -> Vec<(Class, Space)> {
        let mut squadrons: Vec<_> = self
            .ships
            .iter()
            .filter(|ship| ship.can_move)
            .map(|ship| (ship.class, ship.at))
            .collect();
        squadrons.sort_unstable();
        squadrons.dedup();
        squadrons
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Build(class) => write!(f, "build-{}", class.name()),
            Self::Move { class, from, to } => {
                f.write_str(&format!("{}-{from}-{to}", class.name()).to_lowercase())
            }
            Self::Ok => f.write_str("ok"),
            Self::Recall => f.write_str("recall"),
        }
    }
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let class = |name: &str| Class::ALL.into_iter().find(|class| class.name() == name);
        let moved = |name, from, to| {
            Some(Self::Move {
                class: class(name)?,
                from: Space::named(from)?,
                to: Space::named(to)?,
            })
        };
        let action = match text.to_lowercase().split('-').collect::<Vec<_>>()[..] {
            ["ok"] => Some(Self::Ok),
            ["recall"] => Some(Self::Recall),
            ["build", name] => class(name).map(Self::Build),
            [name, from, to] => moved(name, from, to),
            _ => None,
        };
        action.ok_or(Refusal::new("Orders look like build-scout, scout-c5-d7 or ok."))
    }
}
