//! Guessing at a rival from our own sightings and from the battles that everyone watches.

use std::sync::Arc;

use crate::starfleet::rules::{Class, Costs, Empire, HOME_INCOME, Report, Sighting, Space, View};

/// The income that an unexplored space yields on average, once it is colonised.
const YIELD: f32 = 0.15;

pub struct Rival {
    pub home: Option<Space>,
    /// The strength that it can move this turn.
    pub fleet: f32,
    /// What it can build at home this turn.
    pub purse: f32,
}

/// The chance that a planet is by now some rival's, and its income if so.
pub fn guess(seen: &Sighting, me: usize, turn: u32) -> (f32, f32) {
    let planet = seen.planet;
    let age = (turn - 1).saturating_sub(seen.turn) as f32;
    let income = (f32::from(planet.income) + 0.55 * age).min(planet.maximum.into());
    match planet.owner {
        Some(owner) => (if owner == me { 0.0 } else { 1.0 }, income),
        None => ((0.14 * age).min(0.75), income),
    }
}

fn income(empire: &Empire, me: usize, rival: usize, rivals: f32, turn: u32) -> f32 {
    let share = |seen: &Sighting| {
        let (chance, income) = guess(seen, me, turn);
        chance
            * income
            * seen
                .planet
                .owner
                .map_or(1.0 / rivals, |owner| f32::from(owner == rival && !seen.planet.is_home))
    };
    let settled = ((turn as f32 - 2.5) / 16.0).clamp(0.0, 1.0);
    let unseen = (256 - empire.explored.count()) as f32 * YIELD * settled * settled / rivals;
    f32::from(HOME_INCOME) + empire.sightings.iter().map(share).sum::<f32>() + unseen
}

/// Adds up what a rival has earned, less its colonies and losses, and corrects that by what it shows.
pub fn rivals(view: &View, me: usize, empire: &Empire, reports: &[Arc<Report>]) -> Vec<Rival> {
    let sides: Vec<usize> =
        (0..4).filter(|&side| side != me && view.is_in_the_game[side]).collect();
    let full_fleet = 6.0 * view.costs.total(Class::ALL) as f32;
    let assess = |&side: &usize| {
        let mut fleet = 0.0;
        let mut purse = f32::from(HOME_INCOME);
        let mut peak = f32::from(HOME_INCOME);
        for (turn, report) in (2..).zip(reports) {
            let (shown, lost, struck) = showing(report, side, view.costs);
            if struck > 0.41 * fleet && struck > view.costs.home_defence() as f32 {
                // A rival that dares to strike at a home has usually held more back.
                fleet += 0.68 * (2.4 * struck - fleet);
            }
            let earned = report.empires[me]
                .as_ref()
                .map_or(purse, |own| income(own, me, side, sides.len() as f32, turn));
            let colonies = view.costs.of(Class::Cargo) as f32 * (earned - peak).max(0.0);
            fleet = ((fleet + purse - colonies).max(shown) - lost).clamp(0.0, full_fleet);
            purse = earned;
            peak = peak.max(earned);
        }
        let home = empire
            .sightings
            .iter()
            .map(|seen| seen.planet)
            .find(|planet| planet.is_home && planet.owner == Some(side));
        Rival { home: home.map(|planet| planet.at), fleet, purse: purse.min(full_fleet - fleet) }
    };
    sides.iter().map(assess).collect()
}

/// The strength that a side brought to one turn's battles, lost in them, and brought against a home.
fn showing(report: &Report, side: usize, costs: Costs) -> (f32, f32, f32) {
    let mut shown = 0;
    let mut lost = 0;
    let mut struck = 0;
    for battle in &report.battles {
        for force in battle.forces.iter().filter(|force| force.side == side) {
            shown += costs.total(force.ships.iter().copied());
            lost += costs.total(force.losses.iter().copied());
            if battle.forces.iter().any(|other| other.is_at_home && other.side != side) {
                struck += force.strength;
            }
        }
    }
    (shown as f32, lost as f32, struck as f32)
}
