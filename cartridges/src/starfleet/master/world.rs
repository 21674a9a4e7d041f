//! Imagining a galaxy that fits all that one player has seen.
//!
//! Stars and homes are scattered over the unexplored spaces. The game is then played again from its
//! start, with each rival run by an ordinary admiral. After each turn the result is corrected by
//! what was really seen in it: planets, and ships in battle.

use std::sync::Arc;

use fathom_machine::Dice;

use super::advice;
use super::builds::settled_orders;
use super::habit::chance_of_ordinary_rivals;
use crate::starfleet::rules::{
    Action, Class, Costs, Empire, Force, Galaxy, HOME_INCOME, HOMES_APART, MOST_OF_A_CLASS, Planet,
    Report, Ship, Sighting, Space, View,
};

/// Of a long game, only so many turns at its start and at its end are played again.
const FIRST_TURNS: usize = 20;
const LAST_TURNS: usize = 8;
/// Before anything is explored, stars are expected as if so many had been seen in so many spaces.
const STARS_EXPECTED: (f32, f32) = (10.0, 90.0);

#[derive(Clone)]
pub struct World {
    pub galaxy: Galaxy,
    /// The turns that were played again, with every empire in them.
    pub reports: Vec<Arc<Report>>,
}

impl World {
    pub fn imagined(view: &View, reports: &[Arc<Report>], dice: &mut Dice) -> Option<Self> {
        let side = view.side?;
        let empire = view.empire.as_ref()?;
        let galaxy = Galaxy::new(star_system(view, side, empire, reports, dice));
        let mut world = Self { galaxy, reports: Vec::new() };
        let grows_as_we_do = dice.fraction() >= chance_of_ordinary_rivals(view, reports);
        for (index, report) in reports.iter().enumerate() {
            if index < FIRST_TURNS || index + LAST_TURNS >= reports.len() {
                world.play_again(view, index as u32 + 1, report, grows_as_we_do, dice);
            } else {
                world.correct_planets(view, index as u32 + 1, report);
            }
        }
        world.galaxy.empires[side] = Some(empire.clone());
        Some(world)
    }

    /// What a side of this world knows, on a turn of the game that `own` is a view of.
    pub fn view_of(&self, side: usize, own: &View, turn: u32) -> View {
        View {
            turn,
            side: Some(side),
            empire: self.galaxy.empires[side].clone(),
            last_turn: self.reports.last().cloned().unwrap_or_default(),
            galaxy: None,
            ..*own
        }
    }

    fn play_again(
        &mut self,
        view: &View,
        turn: u32,
        report: &Report,
        grows_as_we_do: bool,
        dice: &mut Dice,
    ) {
        let side = view.side.unwrap_or(0);
        for rival in rivals_of(view) {
            let orders = peaceful_orders(
                &self.view_of(rival, view, turn),
                &self.reports,
                grows_as_we_do,
                dice,
            );
            let Some(empire) = &mut self.galaxy.empires[rival] else { continue };
            for order in orders {
                empire.obey(order, view.costs).ok();
            }
            let our_home = view.empire.as_ref().map(|own| own.home);
            for ship in empire.ships.iter_mut().filter(|ship| Some(ship.at) == our_home) {
                ship.at = empire.home;
            }
        }
        self.galaxy.resolve(turn, view.costs);

        self.correct_planets(view, turn, report);
        for battle in &report.battles {
            for force in battle.forces.iter().filter(|force| force.side != side) {
                let planet = self.galaxy.planets.iter().find(|planet| Some(planet.at) == battle.at);
                let Some(empire) = &mut self.galaxy.empires[force.side] else { continue };
                correct_fleet(empire, force, view.costs);
                empire.explored.extend(battle.at);
                if let Some(&planet) = planet {
                    show(empire, planet, turn);
                }
            }
        }
        let empires = self.galaxy.empires.clone();
        self.reports.push(Arc::new(Report {
            empires,
            battles: report.battles.clone(),
            ..Report::default()
        }));
    }

    fn correct_planets(&mut self, view: &View, turn: u32, report: &Report) {
        let own = view.side.and_then(|side| report.empires[side].as_ref());
        for seen in own.iter().flat_map(|own| &own.sightings).filter(|seen| seen.turn == turn) {
            let owner = seen.planet.owner.filter(|&owner| view.is_in_the_game[owner]);
            let is_home = seen.planet.is_home && owner.is_some();
            self.correct_planet(Planet { owner, is_home, ..seen.planet }, turn);
        }
    }

    /// Its owners, old and new, are told, and this turn's income is put right.
    fn correct_planet(&mut self, truth: Planet, turn: u32) {
        let Some(planet) = self.galaxy.planets.iter_mut().find(|planet| planet.at == truth.at)
        else {
            return;
        };
        let imagined = std::mem::replace(planet, truth);
        if let Some(empire) = imagined.owner.and_then(|owner| self.galaxy.empires[owner].as_mut()) {
            empire.credits = empire.credits.saturating_sub(imagined.income.into());
            show(empire, truth, turn);
        }
        if let Some(empire) = truth.owner.and_then(|owner| self.galaxy.empires[owner].as_mut()) {
            empire.credits += u32::from(truth.income);
            show(empire, truth, turn);
        }
    }
}

/// The other sides that are still in the game.
pub fn rivals_of(view: &View) -> Vec<usize> {
    (0..4).filter(|&rival| Some(rival) != view.side && view.is_in_the_game[rival]).collect()
}

/// The rivals' homes that an empire has seen, leaving out those that have fallen since.
pub fn homes_seen(empire: &Empire, view: &View) -> Vec<(usize, Space)> {
    let home_of = |rival: usize| {
        let mut planets = empire.sightings.iter().map(|seen| seen.planet);
        Some((rival, planets.find(|planet| planet.is_home && planet.owner == Some(rival))?.at))
    };
    rivals_of(view).into_iter().filter_map(home_of).collect()
}

/// What a rival's warships did to us is known, so only its other orders need be imagined.
fn peaceful_orders(
    view: &View,
    reports: &[Arc<Report>],
    grows_as_we_do: bool,
    dice: &mut Dice,
) -> Vec<Action> {
    let mut orders = advice(view, reports, dice);
    orders.retain(|order| !matches!(order, Action::Move { class, .. } if *class > Class::Scout));
    if grows_as_we_do && let Some((side, empire)) = view.side.zip(view.empire.as_ref()) {
        orders.retain(|order| matches!(order, Action::Move { class: Class::Cargo, .. }));
        orders.extend(settled_orders(view, side, empire, dice));
    }
    orders
}

fn show(empire: &mut Empire, planet: Planet, turn: u32) {
    empire.explored.extend([planet.at]);
    match empire.sightings.iter_mut().find(|seen| seen.planet.at == planet.at) {
        Some(seen) => *seen = Sighting { planet, turn },
        None => empire.sightings.push(Sighting { planet, turn }),
    }
}

/// Gives an empire the ships that it was seen with, in exchange for others, and sinks its losses.
fn correct_fleet(empire: &mut Empire, force: &Force, costs: Costs) {
    let shown = |class: Class| force.ships.iter().filter(|&&ship| ship == class).count();
    let mut debt = 0;
    for class in Class::ALL {
        while empire.count(class) < shown(class).min(MOST_OF_A_CLASS) {
            empire.ships.push(Ship { class, at: empire.home, can_move: true });
            debt += costs.of(class);
        }
    }
    for class in [Class::Battleship, Class::Battlecruiser, Class::Cruiser, Class::Destroyer] {
        while debt >= costs.of(class) && empire.count(class) > shown(class) {
            remove(empire, class);
            debt -= costs.of(class);
        }
    }
    for &class in &force.losses {
        remove(empire, class);
    }
}

fn remove(empire: &mut Empire, class: Class) {
    if let Some(place) = empire.ships.iter().position(|ship| ship.class == class) {
        empire.ships.remove(place);
    }
}

/// The planets as they were before the first turn.
fn star_system(
    view: &View,
    side: usize,
    empire: &Empire,
    reports: &[Arc<Report>],
    dice: &mut Dice,
) -> Vec<Planet> {
    let untouched = |seen: &Sighting| match seen.planet {
        planet
            if planet.is_home && planet.owner.is_some_and(|owner| view.is_in_the_game[owner]) =>
        {
            planet
        }
        planet => Planet { owner: None, income: 0, is_home: false, ..planet },
    };
    let mut planets: Vec<Planet> = empire.sightings.iter().map(untouched).collect();
    let density = (planets.len() as f32 + STARS_EXPECTED.0)
        / (empire.explored.count() as f32 + STARS_EXPECTED.1);
    let mut unexplored: Vec<Space> =
        Space::all().filter(|&space| !empire.explored.has(space)).collect();
    for rival in (0..4).filter(|&rival| view.is_in_the_game[rival]) {
        if planets.iter().any(|planet| planet.owner == Some(rival)) {
            continue;
        }
        let colonies = first_colonies_seen(side, rival, reports);
        let chances = unexplored.iter().map(|&space| chance_of_a_home(space, &planets, &colonies));
        if let Some(place) = dice.weighted(chances) {
            let at = unexplored.remove(place);
            planets.push(Planet {
                at,
                owner: Some(rival),
                income: HOME_INCOME,
                maximum: HOME_INCOME,
                is_home: true,
            });
        }
    }
    for at in unexplored {
        if dice.fraction() < density {
            planets.push(Planet {
                at,
                owner: None,
                income: 0,
                maximum: dice.between(1, 3) as u8,
                is_home: false,
            });
        }
    }
    planets
}

fn first_colonies_seen(side: usize, rival: usize, reports: &[Arc<Report>]) -> Vec<Space> {
    let colonies_in = |report: &Arc<Report>| {
        let planets =
            report.empires[side].iter().flat_map(|own| &own.sightings).map(|seen| seen.planet);
        planets
            .filter(|planet| planet.owner == Some(rival))
            .map(|planet| planet.at)
            .collect::<Vec<_>>()
    };
    reports
        .iter()
        .take(FIRST_TURNS)
        .map(colonies_in)
        .find(|colonies| !colonies.is_empty())
        .unwrap_or_default()
}

/// A home is off the edge and far from the others, and likely to be near its first colonies.
fn chance_of_a_home(space: Space, planets: &[Planet], colonies: &[Space]) -> f32 {
    /// Earlier guesses may have left no proper place, so any is better than none.
    const LEAST: f32 = 1e-9;
    let is_inside = [space.x(), space.y()].iter().all(|at| (1..15).contains(at));
    let is_apart =
        planets.iter().all(|planet| !planet.is_home || planet.at.range_to(space) >= HOMES_APART);
    if !is_inside || !is_apart {
        return LEAST;
    }
    let nearness = |colony: &Space| 10.0 / (10 + colony.range_to(space).pow(2)) as f32;
    colonies.iter().take(3).map(nearness).product()
}
