//! One rival in one imagined galaxy: its ships, and what comes of a meeting with ours.
//!
//! Every value here is ours, so the rival wants it low.

use super::squadron::Squadron;
use super::standing::Prices;
use crate::duel::search::score_of;
use crate::starfleet::rules::{Action, Class, Costs, Empire, Planet, Space};

/// The share by which a rival's strength may differ from what is imagined.
pub const DOUBT: f32 = 0.15;
/// Room for a cargo is worth this share of the income that it would bring.
const WORTH_OF_ROOM: f32 = 0.18;
/// A rival's scout is taken to be exploring if it would see so many new spaces.
const LEAST_NEW_SPACES: usize = 3;

/// The ships that one side has to place.
#[derive(Clone)]
pub struct Fleet {
    /// For each planet, the ships that are bound there already.
    pub bound: Vec<Squadron>,
    /// For each planet, whether this side has explored it.
    pub reaches: Vec<bool>,
    pub free: Squadron,
    /// What defends its home whatever else it does.
    pub walls: u16,
    /// The sides whose homes it knows.
    pub targets: Vec<usize>,
}

/// Where one side's ships go.
#[derive(Clone, PartialEq)]
pub struct Deployment {
    pub planets: Vec<Squadron>,
    pub homes: Homes,
}

/// The part of a deployment that can end the game.
#[derive(Clone, Copy, PartialEq)]
pub struct Homes {
    pub defence: u16,
    pub strike: Squadron,
    /// The side that the strike is at.
    pub target: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Us,
    Rival,
    Nobody,
    /// Another rival, on whose own front this planet is counted.
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stake {
    pub owner: Owner,
    pub income: u8,
    pub room: u8,
}

/// What is the same on every front.
#[derive(Clone, Copy)]
pub struct Terms {
    pub costs: Costs,
    pub prices: Prices,
    pub rivals: f32,
}

pub struct Front {
    pub rival: usize,
    /// What to add to the lead of the [`Prices`] for this front.
    pub lead: f32,
    pub stakes: Vec<Stake>,
    pub fleet: Fleet,
    /// What it is expected to do, unless it knows better.
    pub expected: Deployment,
}

impl Stake {
    pub fn of(planet: &Planet, [side, rival]: [usize; 2]) -> Self {
        let owner = match planet.owner {
            None => Owner::Nobody,
            Some(owner) if owner == side => Owner::Us,
            Some(owner) if owner == rival => Owner::Rival,
            Some(_) => Owner::Other,
        };
        Self { owner, income: planet.income, room: planet.maximum - planet.income }
    }
}

impl Fleet {
    /// The fleet of an empire that has built, and has given orders to the ships that are not `free`.
    /// `homes` is each other side's.
    pub fn new(
        empire: &Empire,
        is_free: impl Fn(usize) -> bool,
        planets: &[Space],
        homes: &[(usize, Space)],
        costs: Costs,
    ) -> Self {
        let mut fleet = Self {
            bound: vec![Squadron::default(); planets.len()],
            reaches: planets.iter().map(|&at| empire.explored.has(at)).collect(),
            free: Squadron::default(),
            walls: costs.home_defence() as u16,
            targets: homes
                .iter()
                .filter(|home| empire.explored.has(home.1))
                .map(|home| home.0)
                .collect(),
        };
        for (place, ship) in empire.ships.iter().enumerate() {
            let alone = Squadron::of(ship.class, 1, costs);
            if is_free(place) {
                fleet.free = fleet.free + alone;
            } else if ship.at == empire.home {
                fleet.walls += alone.strength;
            } else if let Some(planet) = planets.iter().position(|&at| at == ship.at) {
                fleet.bound[planet] = fleet.bound[planet] + alone;
            }
        }
        fleet
    }

    /// With every free ship at home.
    pub fn at_home(&self) -> Deployment {
        let homes = Homes {
            defence: self.walls + self.free.strength,
            strike: Squadron::default(),
            target: 0,
        };
        Deployment { planets: self.bound.clone(), homes }
    }
}

/// Whether an order sends a scout to explore.
pub fn explores(order: Action, empire: &Empire) -> bool {
    let Action::Move { class: Class::Scout, to, .. } = order else { return false };
    to.diamond().filter(|&space| !empire.explored.has(space)).count() >= LEAST_NEW_SPACES
}

impl Terms {
    /// What a meeting at a planet adds to our lead.
    pub fn clash(&self, stake: Stake, ours: Squadron, theirs: Squadron) -> f32 {
        let ours_left =
            ours.after_defeat(theirs.strength.saturating_sub(ours.strength), self.costs);
        let theirs_left =
            theirs.after_defeat(ours.strength.saturating_sub(theirs.strength), self.costs);
        let takes = |victor: Squadron, loser: Squadron| {
            victor.strength > loser.strength
                && (stake.owner == Owner::Nobody || victor.can_capture(stake.income))
        };
        let owner = match stake.owner {
            Owner::Other => Owner::Other,
            _ if takes(ours, theirs) => Owner::Us,
            _ if takes(theirs, ours) => Owner::Rival,
            owner => owner,
        };
        let landed = match owner {
            Owner::Us => ours_left.count(Class::Cargo).min(stake.room),
            Owner::Rival => theirs_left.count(Class::Cargo).min(stake.room),
            _ => 0,
        };
        // A loss to one of several rivals is all ours, but a rival's loss is shared with the others.
        let side = |owner| match owner {
            Owner::Us => 1.0,
            Owner::Rival => -1.0 / self.rivals,
            _ => 0.0,
        };
        // Our own colonies are on every front, so each counts its share of them.
        let share_of_landing = if stake.owner == Owner::Rival { 1.0 } else { 1.0 / self.rivals };
        let landing = self.prices.income - self.prices.credit * self.costs.of(Class::Cargo) as f32;
        let sunk = f32::from(theirs.strength - theirs_left.strength) / self.rivals
            - f32::from(ours.strength - ours_left.strength);
        let holding = f32::from(stake.income) + WORTH_OF_ROOM * f32::from(stake.room);
        self.prices.income * holding * (side(owner) - side(stake.owner))
            + landing * f32::from(landed) * side(owner) * share_of_landing
            + self.prices.credit * sunk
    }

    /// What the cargoes on a front would add to our lead if no warship moved. The network has
    /// counted that in the lead already.
    pub fn peaceful_gain(&self, front: &Front, ours: &Fleet) -> f32 {
        let mut cargoes = ours.free.count(Class::Cargo);
        let mut gain = 0.0;
        for (planet, &stake) in front.stakes.iter().enumerate() {
            let theirs = front.fleet.bound[planet];
            let is_open = matches!(stake.owner, Owner::Us | Owner::Nobody) && theirs.strength == 0;
            let landing = if is_open { cargoes.min(stake.room) } else { 0 };
            cargoes -= landing;
            gain += self.clash(
                stake,
                ours.bound[planet] + Squadron::of(Class::Cargo, landing, self.costs),
                theirs,
            );
        }
        self.rivals * gain
    }

    /// Our expected score on a front, given what the planets and our type add to our lead.
    pub fn score(&self, front: &Front, ours: &Homes, theirs: &Homes, more_lead: f32) -> f32 {
        let strike = if ours.target == front.rival { ours.strike } else { Squadron::default() };
        let lost = |strike: Squadron, defence: u16| {
            f32::from(
                strike.strength
                    - strike
                        .after_defeat(defence.saturating_sub(strike.strength), self.costs)
                        .strength,
            )
        };
        let sunk = lost(theirs.strike, ours.defence) / self.rivals - lost(strike, theirs.defence);
        let duel = score_of(self.prices.lead + front.lead + more_lead + self.prices.credit * sunk);
        let [we_win, we_fall, both] = if self.rivals < 2.0 {
            [1.0, 0.0, 0.5]
        } else {
            // The fronts are averaged, but a fall on one is a loss on them all, and a conquest
            // brings planets that help on the others.
            let fall = duel * (1.0 - self.rivals);
            [duel + (1.0 - duel) * self.rivals / 2.0, fall, fall]
        };
        let conquest = self.chance_of_a_fall(strike, theirs.defence);
        let fall = self.chance_of_a_fall(theirs.strike, ours.defence);
        conquest * (fall * both + (1.0 - fall) * we_win)
            + (1.0 - conquest) * (fall * we_fall + (1.0 - fall) * duel)
    }

    /// An imagined fleet stands for all those of about its size, so a near thing may go either way.
    fn chance_of_a_fall(&self, strike: Squadron, defence: u16) -> f32 {
        if u32::from(strike.strength) <= self.costs.home_defence() {
            return 0.0;
        }
        let margin = f32::from(strike.strength) - f32::from(defence) - 0.5;
        (0.5 + margin / (2.0 * DOUBT * f32::from(defence))).clamp(0.0, 1.0)
    }
}
