//! The starmap on the table, in spaces.

use fathom_machine::sheet::{Area, Paint, Pane, Ruler, TextStyle};

use super::art::{self, FOG, LIGHTS, SPACE, STARLIGHT};
use super::draft::Draft;
use crate::dots::column_letter;
use crate::starfleet::rules::{Action, Class, Empire, Galaxy, Planet, Ship, Space, Spaces};
use crate::{crayon_box, ink};

const CELL: f32 = 26.0;
const WHOLE: Area = Area::new(-0.5, -0.5, 16.0, 16.0);

fn blank(explored: Option<Spaces>) -> Pane {
    let mut pane =
        Pane::scaled(crayon_box::CHART, (22.0 + CELL / 2.0, 18.0 + CELL / 2.0), (CELL, CELL));
    pane.writable = Some(WHOLE);
    pane.ruler = Some(Ruler::new("{square}", (0, 0)));
    pane.rectangle(WHOLE, 0.0, Paint::fill(SPACE));
    let fog: Vec<Space> =
        Space::all().filter(|&at| explored.is_some_and(|explored| !explored.has(at))).collect();
    for run in fog.chunk_by(|a, b| (a.x() + 1, a.y()) == (b.x(), b.y())) {
        pane.rectangle(
            Area::between(run[0].point(), run[run.len() - 1].point()).grown(0.5),
            0.0,
            Paint::fill(FOG),
        );
    }
    pane.grid(WHOLE, 1.0, STARLIGHT.alpha(22));
    let label = TextStyle::new(10.0, ink::GREY).centred();
    for along in 0..16 {
        pane.text((along as f32, -0.85), column_letter(along), label);
        pane.text((-0.92, along as f32), (along + 1).to_string(), label);
    }
    pane
}

fn describe(planet: Planet) -> String {
    let whose = planet.owner.map_or("Unowned".into(), |side| {
        format!("Player {}'s{}", side + 1, if planet.is_home { " home" } else { "" })
    });
    format!("{}: {whose}, income {} of {}", planet.at, planet.income, planet.maximum)
}

/// What one player knows, with the orders so far if they are being given.
pub fn known(empire: &Empire, side: usize, turn: u32, draft: Option<&Draft>) -> Pane {
    let mut pane = blank(Some(empire.explored));
    let scouts = empire.ships.iter().filter(|ship| ship.class == Class::Scout && !ship.can_move);
    let mut coming = Spaces::default();
    coming
        .extend(scouts.flat_map(|scout| scout.at.diamond()).filter(|&at| !empire.explored.has(at)));
    coming.iter().for_each(|at| {
        pane.rectangle(
            Area::around(at.point(), 1.0, 1.0),
            0.0,
            Paint::fill(LIGHTS[side].alpha(60)),
        );
    });
    for order in draft.iter().flat_map(|draft| &draft.orders) {
        if let Action::Move { from, to, .. } = order {
            pane.line([from.point(), to.point()], Paint::stroke(LIGHTS[side].alpha(90), 1.2));
        }
    }
    if let Some(draft) = draft {
        let mut origins = Spaces::default();
        origins.extend(draft.going().iter().map(|ship| ship.at));
        origins.iter().for_each(|at| {
            pane.rectangle(Area::around(at.point(), 1.2, 1.2), 6.0, Paint::stroke(ink::AMBER, 2.5));
        });
    }
    for seen in &empire.sightings {
        art::planet(&mut pane, seen.planet.at.point(), seen.planet, Some(side));
    }
    fleets(&mut pane, &empire.ships, side, |at| empire.planet_at(at).is_some());
    let mut occupied = Spaces::default();
    occupied.extend(empire.ships.iter().map(|ship| ship.at));
    occupied.extend(empire.sightings.iter().map(|seen| seen.planet.at));
    for at in occupied.iter() {
        let seen = empire.planet_at(at).map(|seen| match turn - 1 - seen.turn {
            0 => describe(seen.planet),
            _ => format!("{}, as of turn {}", describe(seen.planet), seen.turn + 1),
        });
        let count =
            |class| empire.ships.iter().filter(|ship| (ship.class, ship.at) == (class, at)).count();
        let ships: Vec<String> = Class::ALL
            .into_iter()
            .filter(|&class| count(class) > 0)
            .map(|class| super::prompt::ships(class, count(class)))
            .collect();
        let words: Vec<String> =
            seen.into_iter().chain((!ships.is_empty()).then(|| ships.join(", "))).collect();
        pane.hover(Area::around(at.point(), 1.0, 1.0), words.join(". Ships: "));
    }
    if let Some(draft) = draft.filter(|draft| draft.is_pointing) {
        pane.rectangle(
            Area::around(draft.cursor.point(), 1.0, 1.0),
            2.0,
            Paint::stroke(STARLIGHT, 2.0),
        );
    }
    pane
}

/// Everything, once the game is over.
pub fn revealed(galaxy: &Galaxy) -> Pane {
    let mut pane = blank(None);
    for &planet in &galaxy.planets {
        art::planet(&mut pane, planet.at.point(), planet, None);
        pane.hover(Area::around(planet.at.point(), 1.0, 1.0), describe(planet));
    }
    for (side, empire) in galaxy.empires.iter().enumerate() {
        let ships = empire.iter().flat_map(|empire| &empire.ships);
        let ships: Vec<Ship> = ships.map(|&ship| Ship { can_move: false, ..ship }).collect();
        fleets(&mut pane, &ships, side, |at| galaxy.planets.iter().any(|planet| planet.at == at));
        // A planet already bears its owner's number.
        let is_marked =
            |at| galaxy.planets.iter().any(|planet| (planet.at, planet.owner) == (at, Some(side)));
        ships.iter().filter(|ship| !is_marked(ship.at)).for_each(|ship| {
            let (x, y) = ship.at.point();
            art::badge(&mut pane, (x - 0.35, y - 0.36), side);
        });
    }
    pane
}

/// The strongest ship in each space, white while any there can move, with their number.
fn fleets(pane: &mut Pane, ships: &[Ship], side: usize, has_planet: impl Fn(Space) -> bool) {
    let mut ships = ships.to_vec();
    ships.sort_by_key(|ship| (ship.at, ship.class));
    for stack in ships.chunk_by(|a, b| a.at == b.at) {
        let flagship = stack[stack.len() - 1];
        let colour = if stack.iter().any(|ship| ship.can_move) { STARLIGHT } else { LIGHTS[side] };
        let (x, y) = flagship.at.point();
        let (at, size) =
            if has_planet(flagship.at) { ((x, y + 0.44), 9.0) } else { ((x, y), 12.0) };
        art::ship(pane, at, flagship.class, size, Paint::stroke(SPACE, 4.0));
        art::ship(pane, at, flagship.class, size, Paint::fill(colour));
        if stack.len() > 1 {
            // Dark on light and square, where an owner's number is light on dark and round.
            let count = stack.len().to_string();
            let at = (x + 0.3, y - 0.43);
            let tag = Area::around(at, 0.12 + 0.22 * count.len() as f32, 0.4);
            pane.rectangle(tag.grown(0.04), 3.0, Paint::fill(SPACE));
            pane.rectangle(tag, 2.0, Paint::fill(STARLIGHT));
            pane.text(at, count, TextStyle::new(9.0, SPACE).bold().centred());
        }
    }
}

pub fn key(page: &mut Pane, side: usize) {
    page.rectangle(Area::new(22.0, 438.0, 416.0, 32.0), 0.0, Paint::fill(SPACE));
    let sample =
        Planet { at: Space::default(), owner: Some(side), income: 1, maximum: 3, is_home: false };
    let label = TextStyle::new(10.5, STARLIGHT);
    let samples = [
        (40.0, "Yours", sample),
        (105.0, "Free", Planet { owner: None, income: 0, ..sample }),
        (164.0, "Rival", Planet { owner: Some(usize::from(side == 0)), ..sample }),
        (228.0, "Home", Planet { is_home: true, income: 3, ..sample }),
    ];
    for (x, words, planet) in samples {
        art::planet(page, (x, 454.0), planet, Some(side));
        page.text((x + 16.0, 454.0), words, label);
    }
    page.hover(
        Area::new(22.0, 438.0, 260.0, 32.0),
        "A planet shows its income and its maximum, as you last saw them",
    );
    art::ship(page, (296.0, 454.0), Class::Cruiser, 10.0, Paint::fill(STARLIGHT));
    page.text((308.0, 454.0), "Ships", label);
    page.rectangle(Area::around((354.0, 454.0), 16.0, 16.0), 0.0, Paint::fill(FOG));
    page.text((367.0, 454.0), "Unexplored", label);
}
