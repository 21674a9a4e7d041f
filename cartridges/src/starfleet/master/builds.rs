//! What to build, and where to explore. The constants were chosen by trials against level 10.

use fathom_machine::Dice;

use super::world::{homes_seen, rivals_of};
use crate::starfleet::rules::{Action, Class, Empire, HOMES_APART, MOST_OF_A_CLASS, Space, View};

/// An unexplored space is worth 1 in the middle of the map, and this much less at its edge.
const EDGE_DISCOUNT: f32 = 0.2;
/// From this turn, it is worth so much more if an unknown home could be there.
const HUNT_FROM: u32 = 6;
const WORTH_OF_THE_HUNT: f32 = 0.7;
/// A scout that would find less than this is left free to fight.
const WORTH_EXPLORING: f32 = 2.2;
/// Moves that differ by less than this may be taken in either order.
const WHIM: f32 = 0.2;
/// The room for cargoes that a newly explored space has on average.
const ROOM_IN_A_SPACE: f32 = 0.28;
/// The share of that which is built for before more scouts are.
const SHARE_BUILT_FIRST: f32 = 0.3;
const SPARE_CARGOES: f32 = 0.9;
/// It wants a scout for every so many unexplored spaces, up to a limit.
const SPACES_FOR_A_SCOUT: usize = 20;
const MOST_EXPLORERS: usize = 4;
/// From these turns it builds warships, and spends its small change on scouts.
const WARSHIPS_FROM: u32 = 3;
const SMALL_CHANGE_FROM: u32 = 7;
const WARSHIPS: [Class; 4] =
    [Class::Cruiser, Class::Battlecruiser, Class::Destroyer, Class::Battleship];

/// The orders that do not depend on what a rival does in this turn.
pub fn settled_orders(view: &View, side: usize, empire: &Empire, dice: &mut Dice) -> Vec<Action> {
    let mut orders = exploring(view, empire, dice);
    let mut explored = empire.explored;
    for order in &orders {
        if let Action::Move { to, .. } = order {
            explored.extend(to.diamond());
        }
    }
    orders.extend(builds(view, side, empire, explored.count()));
    orders
}

/// Each scout goes where it sees most, unless that is too little.
fn exploring(view: &View, empire: &Empire, dice: &mut Dice) -> Vec<Action> {
    let homes = homes_seen(empire, view);
    let is_a_rivals_home = |at: Space| homes.iter().any(|home| home.1 == at);
    let is_hunting = homes.len() < rivals_of(view).len() && view.turn >= HUNT_FROM;
    let worth_of = |space: Space| {
        let off_centre = (2 * space.x() - 15).abs().max((2 * space.y() - 15).abs()) as f32 / 15.0;
        let may_be_a_home =
            is_hunting && space.range_to(empire.home) >= HOMES_APART && off_centre < 1.0;
        1.0 - EDGE_DISCOUNT * off_centre + if may_be_a_home { WORTH_OF_THE_HUNT } else { 0.0 }
    };
    let mut explored = empire.explored;
    let mut orders = Vec::new();
    for scout in empire.ships.iter().filter(|ship| ship.class == Class::Scout && ship.can_move) {
        let mut best = (WORTH_EXPLORING, None);
        for to in empire.explored.iter().filter(|&to| !is_a_rivals_home(to)) {
            let found: f32 = to.diamond().filter(|&space| !explored.has(space)).map(worth_of).sum();
            if found > 0.0 {
                let worth = found + WHIM * dice.fraction();
                if worth > best.0 {
                    best = (worth, Some(to));
                }
            }
        }
        let Some(to) = best.1.filter(|&to| to != scout.at) else { break };
        explored.extend(to.diamond());
        orders.push(Action::Move { class: Class::Scout, from: scout.at, to });
    }
    orders
}

/// `explored` is how many spaces will be, once this turn's scouts have moved.
fn builds(view: &View, side: usize, empire: &Empire, explored: usize) -> Vec<Action> {
    let open =
        empire.sightings.iter().filter(|seen| seen.planet.owner.is_none_or(|owner| owner == side));
    let room: f32 = open.map(|seen| f32::from(seen.planet.maximum - seen.planet.income)).sum();
    let coming = ROOM_IN_A_SPACE * (explored - empire.explored.count()) as f32;
    let is_the_last_turn = view.turn >= view.limit;
    let cargoes = |share: f32| {
        if is_the_last_turn { 0 } else { (room + share * coming + SPARE_CARGOES) as usize }
    };
    let scouts = (Space::all().count() - explored).div_ceil(SPACES_FOR_A_SCOUT).min(MOST_EXPLORERS);

    // Each wish is for so many of a class in all, and the first is met first.
    let mut wishes = vec![
        (Class::Scout, scouts.min(1)),
        (Class::Cargo, cargoes(SHARE_BUILT_FIRST)),
        (Class::Scout, scouts),
        (Class::Cargo, cargoes(1.0)),
    ];
    if view.turn >= WARSHIPS_FROM {
        wishes.extend(WARSHIPS.map(|class| (class, MOST_OF_A_CLASS)));
    }
    if view.turn >= SMALL_CHANGE_FROM {
        wishes.push((Class::Scout, MOST_OF_A_CLASS));
    }
    let mut after = empire.clone();
    let mut builds = Vec::new();
    for (class, wanted) in wishes {
        while after.count(class) < wanted && after.obey(Action::Build(class), view.costs).is_ok() {
            builds.push(Action::Build(class));
        }
    }
    builds
}
