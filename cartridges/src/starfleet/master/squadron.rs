//! Ships that are together, counted by class.

use std::ops::{Add, Sub};

use crate::starfleet::rules::{Class, Costs};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squadron {
    /// Cargoes come first.
    counts: [u8; 6],
    pub strength: u16,
}

impl Squadron {
    pub fn of(class: Class, count: u8, costs: Costs) -> Self {
        let mut counts = [0; 6];
        counts[class as usize - 1] = count;
        Self { counts, strength: u16::from(count) * costs.of(class) as u16 }
    }

    pub fn count(self, class: Class) -> u8 {
        self.counts[class as usize - 1]
    }

    pub fn includes(self, other: Self) -> bool {
        self.counts.iter().zip(other.counts).all(|(&own, other)| own >= other)
    }

    /// Whether its best ship can take a planet from its owner.
    pub fn can_capture(self, income: u8) -> bool {
        self.counts.iter().skip(income.into()).any(|&count| count > 0)
    }

    /// What is left of it after a battle in which its side fell short by so much strength.
    pub fn after_defeat(mut self, mut shortfall: u16, costs: Costs) -> Self {
        if shortfall >= self.strength {
            return Self::default();
        }
        for class in Class::ALL.into_iter().rev() {
            let cost = costs.of(class) as u16;
            let count = &mut self.counts[class as usize - 1];
            while *count > 0 && cost <= shortfall {
                *count -= 1;
                shortfall -= cost;
                self.strength -= cost;
            }
        }
        self
    }

    /// A part of it that is at least so strong, with little to spare. Large ships go first.
    pub fn detachment(self, strength: u16, costs: Costs) -> Self {
        let mut kept_back = self.strength.saturating_sub(strength);
        let mut detachment = self;
        // Cruisers are the cheapest ships that can take any planet, so they are kept back first.
        for class in [
            Class::Cargo,
            Class::Cruiser,
            Class::Destroyer,
            Class::Battlecruiser,
            Class::Battleship,
            Class::Scout,
        ] {
            let count = (kept_back / costs.of(class) as u16).min(self.count(class).into());
            let kept = Self::of(class, count as u8, costs);
            detachment = detachment - kept;
            kept_back -= kept.strength;
        }
        detachment
    }
}

impl Add for Squadron {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let counts = std::array::from_fn(|class| self.counts[class] + other.counts[class]);
        Self { counts, strength: self.strength + other.strength }
    }
}

/// The first must include the second.
impl Sub for Squadron {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let counts = std::array::from_fn(|class| self.counts[class] - other.counts[class]);
        Self { counts, strength: self.strength - other.strength }
    }
}
