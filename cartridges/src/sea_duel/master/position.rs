//! The game between battles, and how it is described to the network. Values are the ship's.

use super::approach::{approach, moves_to_a_corner};
use crate::compass::Square;
use crate::duel::search::{self, Inputs};
use crate::sea_duel::log_book::LogBook;
use crate::sea_duel::rules::{Axis, Both, Fleet, HITS_TO_WIN, Terms, Vessel, View};

pub const WIDTH: usize = 64;
pub type Network = search::Network<WIDTH>;

/// The inputs of a [`Placing`] come first, and those of a [`Tally`] begin here.
const TALLY_INPUTS: usize = 310;
pub const INPUTS: usize = 400;

/// This stands for endless fuel or ammo.
pub const ENDLESS: u8 = 40;
const SUPPLY_SCALE: [f32; 10] = [0.0, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 18.0, 30.0];
/// More battles than the last of these are all alike.
const BATTLES_SCALE: [f32; 5] = [1.0, 2.0, 3.0, 6.0, 12.0];
/// A result counts for this much less for each battle that it is put off, so a winner gets on with it.
const PATIENCE: f32 = 0.99;

#[derive(Clone, Copy, PartialEq)]
pub struct Position {
    pub placing: Placing,
    pub tally: Tally,
}

/// What the moves of a battle change.
#[derive(Clone, Copy, PartialEq)]
pub struct Placing {
    pub fleet: Fleet,
    pub fuel: Both<u8>,
}

/// What the shots of a battle change.
#[derive(Clone, Copy, PartialEq)]
pub struct Tally {
    pub terms: Terms,
    pub score: Both<u8>,
    pub ammo: Both<u8>,
    pub battles_left: u32,
}

impl Position {
    /// The enemy is credited with all the fuel that it was not seen to burn.
    pub fn known_from(view: &View, log: &LogBook) -> Self {
        let supplies = Both::from_fn(|vessel| match view.programs[vessel] {
            Some(program) => program.supplies,
            None => log.supplies_seen(view.terms, vessel),
        });
        let fuel = Both::from_fn(|vessel| supplies[vessel].map_or(ENDLESS, |left| left.fuel));
        let ammo = Both::from_fn(|vessel| supplies[vessel].map_or(ENDLESS, |left| left.ammo));
        let battles_left = view.terms.limit.saturating_sub(view.battles);
        Self {
            placing: Placing { fleet: view.fleet, fuel },
            tally: Tally { terms: view.terms, score: view.score, ammo, battles_left },
        }
    }

    /// A vessel's expected score, with no search.
    pub fn value(&self, network: &Network, vessel: Vessel) -> f32 {
        let sum = network.sum(&self.placing.inputs()) + network.sum(&self.tally.inputs());
        score_of(vessel, self.tally.result().unwrap_or_else(|| put_off(network.value(&sum))))
    }
}

/// A vessel's share of a result, given the ship's.
pub fn score_of(vessel: Vessel, ships: f32) -> f32 {
    if vessel == Vessel::Ship { ships } else { 1.0 - ships }
}

/// What a value is worth when it is one battle away.
pub fn put_off(value: f32) -> f32 {
    0.5 + PATIENCE * (value - 0.5)
}

/// What is left of a supply when some has been used.
pub fn left_of(supply: u8, used: u8) -> u8 {
    if supply == ENDLESS { ENDLESS } else { supply.saturating_sub(used) }
}

impl Placing {
    pub fn inputs(&self) -> Inputs {
        let (ship, sub) = self.turned_to_standard();
        let along = sub.x - ship.x;
        let across = sub.y - ship.y;
        let mut inputs = Inputs::starting_at(0);
        inputs.one_of(10 * along.min(9) + across.min(9), 100);
        inputs.one_of(along, 12);
        inputs.one_of(across, 12);
        for coordinate in [ship.x, ship.y] {
            inputs.one_of(coordinate - Vessel::Ship.waters().0, 10);
        }
        for coordinate in [sub.x, sub.y] {
            inputs.one_of(coordinate - Vessel::Sub.waters().0, 14);
        }
        let to_corner = moves_to_a_corner(sub);
        let spare = |vessel, moves: u8| i32::from(self.fuel[vessel]) - i32::from(moves);
        inputs.one_of(to_corner, 13);
        inputs.one_of(spare(Vessel::Sub, to_corner) + 3, 9);
        for hunter in Vessel::BOTH {
            let approach = approach(hunter, self.fleet);
            let preys_fuel = f32::from(self.fuel[hunter.enemy()]);
            for moves in [approach.to_any_shot, approach.to_a_safe_shot] {
                let spare = spare(hunter, moves);
                inputs.one_of(moves, 8);
                inputs.one_of(spare + 2, 7);
                // This is how well the hunter could keep up once it has arrived.
                let upper_hand = (spare + 1).max(0) as f32;
                inputs.on_scale(
                    upper_hand / (upper_hand + preys_fuel).max(1.0),
                    &[0.0, 0.25, 0.5, 0.75, 1.0],
                );
            }
        }
        for vessel in Vessel::BOTH {
            inputs.on_scale(self.fuel[vessel].into(), &SUPPLY_SCALE);
            inputs.amount(f32::from(self.fuel[vessel].min(20)) / 10.0);
        }
        let advantage = f32::from(self.fuel.ship) - f32::from(self.fuel.sub);
        inputs.on_scale(advantage, &[-12.0, -6.0, -3.0, -1.0, 0.0, 1.0, 3.0, 6.0, 12.0]);
        inputs.ending_before(TALLY_INPUTS)
    }

    /// The two centres, with the sea turned and mirrored until the ship lies east and west, and the
    /// sub is neither west nor north of it. The rules cannot tell the difference.
    fn turned_to_standard(&self) -> (Square, Square) {
        let mut squares = [self.fleet.ship.centre, self.fleet.sub.centre];
        if self.fleet.ship.axis == Axis::NorthSouth {
            squares = squares.map(|square| Square::new(square.y, square.x));
        }
        let [ship, sub] = squares;
        let mirrors = |ship: i32, sub: i32| sub < ship || (sub == ship && sub < 8);
        if mirrors(ship.x, sub.x) {
            squares = squares.map(|square| Square::new(15 - square.x, square.y));
        }
        if mirrors(ship.y, sub.y) {
            squares = squares.map(|square| Square::new(square.x, 15 - square.y));
        }
        squares.into()
    }
}

impl Tally {
    /// The tally after a battle with so many shots and hits.
    pub fn after(&self, shots: Both<u8>, hits: Both<u8>) -> Self {
        Self {
            terms: self.terms,
            score: Both::from_fn(|vessel| self.score[vessel] + hits[vessel]),
            ammo: Both::from_fn(|vessel| left_of(self.ammo[vessel], shots[vessel])),
            battles_left: self.battles_left.saturating_sub(1),
        }
    }

    /// The ship's score, if the game is over.
    pub fn result(&self) -> Option<f32> {
        let has_ammo = |vessel| self.ammo[vessel] > 0 && self.ammo[vessel] != ENDLESS;
        let is_armed = Vessel::BOTH.into_iter().any(has_ammo);
        let ending = self.terms.ending(self.score, is_armed, self.battles_left == 0)?;
        Some(ending.winner.map_or(0.5, |winner| score_of(winner, 1.0)))
    }

    pub fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::starting_at(TALLY_INPUTS);
        let endless = self.terms.unlimited.map_or(0, |vessel| 1 + vessel as u8);
        inputs.one_of(3 * u8::from(self.terms.on_points) + endless, 6);
        let lead = i32::from(self.score.ship) - i32::from(self.score.sub);
        inputs.one_of(if self.terms.on_points { 5 + lead.clamp(-4, 4) } else { 0 }, 10);
        for vessel in Vessel::BOTH {
            let needed = i32::from(HITS_TO_WIN) - i32::from(self.score[vessel]);
            let ammo = i32::from(self.ammo[vessel]);
            let behind = i32::from(self.score[vessel.enemy()]) - i32::from(self.score[vessel]);
            inputs.one_of(self.score[vessel], 6);
            inputs.amount(f32::from(self.score[vessel]) / 3.0);
            inputs.on_scale(self.ammo[vessel].into(), &SUPPLY_SCALE);
            inputs.on_scale((ammo - needed) as f32, &[-1.0, 0.0, 1.0, 2.0, 4.0, 8.0, 14.0]);
            inputs.one_of(if self.terms.on_points { 2 + (ammo - behind).max(-1) } else { 0 }, 6);
        }
        inputs.on_scale(self.battles_left as f32, &BATTLES_SCALE);
        inputs.ending_before(INPUTS)
    }
}
