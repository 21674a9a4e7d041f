//! The sea and its battles, in the LCD's own squares.

use fathom_kit::palette::{DEEP_WATER, GRID, HEADING, RULE, WATER};
use fathom_kit::table::label;
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Point};

use super::moment::Action;
use super::symbols::{COLOUR, DANGER, DANGER_EDGE, FAINT, OLD_SHOT, SHOT, Spot};
use crate::compass::{Direction, Square};
use crate::sea_duel::reach::{Reach, covered};
use crate::sea_duel::rules::{Fleet, Incident, Pose, Shot, Vessel};

/// The sea and its rim, on which shots can fall.
pub(super) const EXTENT: Area = Area::new(-0.5, -0.5, 16.0, 16.0);
/// How many squares a burst reaches as a shot lands, later in its battle, and after that.
const FRESH_BURST: f32 = 1.3;
const OLD_BURST: f32 = 0.7;
const TRACE_BURST: f32 = 0.36;

/// A shot as the squares that it covers.
#[derive(PartialEq)]
pub(super) struct Spread {
    by: Vessel,
    direction: Direction,
    pub squares: Vec<Square>,
}

impl Spread {
    fn new(shot: Shot, fleet: Fleet) -> Self {
        Self { by: shot.by, direction: shot.direction, squares: shot.squares(fleet) }
    }

    /// One that is only planned. The ship will hardly stay put, so a torpedo runs right through it.
    pub fn planned(by: Vessel, from: Pose, direction: Direction) -> Self {
        Self { by, direction, squares: covered(by, from, direction) }
    }

    pub fn area(&self) -> Option<Area> {
        Some(block(*self.squares.first()?, *self.squares.last()?))
    }

    /// A depth charge square by square, or a torpedo's run.
    pub fn draw(&self, pane: &mut Pane, colour: Colour) {
        if self.by == Vessel::Ship {
            for square in &self.squares {
                Spot::at(pane, square.point()).charge(colour);
            }
        } else if let Some(last) = self.squares.last() {
            Spot::at(pane, last.point()).torpedo(self.direction, self.squares.len() as f32, colour);
        }
    }
}

/// Open water, darker where the ship's centre can go.
pub(super) fn sea(pane: &mut Pane) {
    let waters = |vessel: Vessel| {
        let (low, high) = vessel.waters();
        block(Square::new(low, low), Square::new(high, high))
    };
    pane.rectangle(EXTENT, 8.0, Paint::fill(RULE.alpha(140)));
    water(pane, waters(Vessel::Sub), Some(waters(Vessel::Ship)));
}

/// A piece of the sea, and the part of it that is the ship's.
pub(super) fn water(pane: &mut Pane, area: Area, ships_part: Option<Area>) {
    pane.rectangle(area, 0.0, Paint::fill(WATER));
    if let Some(part) = ships_part {
        pane.rectangle(part, 0.0, Paint::fill(DEEP_WATER));
    }
    pane.grid(area, 1.0, GRID);
}

/// The squares from one to another, both included.
pub(super) fn block(first: Square, last: Square) -> Area {
    Area::between(first.point(), last.point()).grown(0.5)
}

/// Shades and outlines the part of some water that the enemy can fire on.
pub(super) fn danger(pane: &mut Pane, reach: &Reach, water: Area) {
    let (low, high) = Vessel::Sub.waters();
    let is_shaded = |square: Square| {
        square.is_within(low, high) && water.contains(square.point()) && reach.can_fire_on(square)
    };
    for line in low..=high {
        let row: Vec<Square> = (low..=high).map(|x| Square::new(x, line)).collect();
        for run in runs(&row, is_shaded) {
            for colour in DANGER {
                pane.rectangle(run, 0.0, Paint::fill(colour));
            }
        }
    }
    for line in low..=high {
        for side in Direction::ALL {
            let is_level = matches!(side, Direction::North | Direction::South);
            let at =
                |along| if is_level { Square::new(along, line) } else { Square::new(line, along) };
            let squares: Vec<Square> = (low..=high).map(at).collect();
            let is_edge = |square: Square| is_shaded(square) && !is_shaded(square.towards(side, 1));
            for run in runs(&squares, is_edge) {
                pane.line(side_of(run, side), DANGER_EDGE);
            }
        }
    }
}

/// The unbroken stretches of a line of squares that pass a test.
fn runs(line: &[Square], passes: impl Fn(Square) -> bool) -> Vec<Area> {
    let stretches = line.split(|&square| !passes(square));
    stretches.filter_map(|run| Some(block(*run.first()?, *run.last()?))).collect()
}

fn side_of(area: Area, side: Direction) -> [Point; 2] {
    let Area { x, y, .. } = area;
    match side {
        Direction::North => [(x, y), (area.right(), y)],
        Direction::East => [(area.right(), y), (area.right(), area.bottom())],
        Direction::South => [(x, area.bottom()), (area.right(), area.bottom())],
        Direction::West => [(x, y), (x, area.bottom())],
    }
}

/// Dots the squares that the enemy can reach.
pub(super) fn places(pane: &mut Pane, reach: &Reach) {
    for square in reach.places() {
        Spot::at(pane, square.point()).dot(reach.vessel);
    }
}

/// A battle as far as it has got. One vessel may have been sunk in it.
pub(super) fn battle(pane: &mut Pane, action: &Action, sunk: Option<Vessel>) {
    wakes(pane, action, 200);
    let current = action.current();
    let earlier = &action.incidents[..action.incidents.len() - usize::from(current.is_some())];
    for spread in distinct_shots(earlier) {
        spread.draw(pane, SHOT.alpha(if current.is_some() { FAINT / 2 } else { FAINT }));
    }
    if let Some((incident, fired)) = current.and_then(|incident| Some((incident, incident.shot?))) {
        let mut spread = Spread::new(fired, incident.fleet);
        spread.squares.truncate(action.flight.unwrap_or(usize::MAX));
        spread.draw(pane, SHOT);
    }
    hits(pane, earlier, OLD_BURST);
    fleet(pane, action.fleet(), sunk);
    if let Some(square) = current.filter(|_| action.flight.is_none()).and_then(impact) {
        Spot::at(pane, square.point()).burst(FRESH_BURST);
        label(pane, square.point(), "HIT", HEADING.centred(), FRESH_BURST);
    }
}

/// What is left of the last battle while the next is planned.
pub(super) fn traces(pane: &mut Pane, action: &Action) {
    wakes(pane, action, FAINT);
    for spread in distinct_shots(&action.incidents) {
        match spread.area().filter(|_| spread.by == Vessel::Ship) {
            Some(area) => Spot::at(pane, (0.0, 0.0)).old_charge(area),
            None => spread.draw(pane, OLD_SHOT),
        }
    }
    hits(pane, &action.incidents, TRACE_BURST);
}

pub(super) fn wakes(pane: &mut Pane, action: &Action, opacity: u8) {
    for vessel in Vessel::BOTH {
        let later = action.incidents.iter().map(|incident| incident.fleet);
        let fleets = [action.battle.fleet].into_iter().chain(later);
        let mut track: Vec<Point> = fleets.map(|fleet| fleet[vessel].centre.point()).collect();
        track.dedup();
        if track.len() > 1 {
            Spot::at(pane, (0.0, 0.0)).wake(&track, COLOUR[vessel].alpha(opacity));
        }
    }
}

pub(super) fn fleet(pane: &mut Pane, fleet: Fleet, sunk: Option<Vessel>) {
    let hull = fleet.ship.hull();
    for vessel in Vessel::BOTH {
        let Pose { centre, axis } = fleet[vessel];
        let is_sunk = sunk == Some(vessel);
        let mut spot = Spot::at(pane, centre.point());
        spot.vessel(vessel, axis, if is_sunk { 150 } else { u8::MAX });
        if is_sunk {
            spot.ripples();
        }
        let state = match vessel {
            _ if is_sunk => ", sunk",
            Vessel::Sub if hull.contains(&centre) => ", under the ship. It cannot be hit there",
            _ => "",
        };
        let area = match vessel {
            Vessel::Ship => block(hull[0], hull[2]),
            Vessel::Sub => block(centre, centre),
        };
        pane.hover(area, format!("The {vessel}{state}."));
    }
}

/// A shot that was fired twice from one place comes once, so that it is drawn no darker.
fn distinct_shots(incidents: &[Incident]) -> Vec<Spread> {
    let mut spreads = Vec::new();
    for incident in incidents {
        let Some(fired) = incident.shot else { continue };
        let spread = Spread::new(fired, incident.fleet);
        if !spreads.contains(&spread) {
            spreads.push(spread);
        }
    }
    spreads
}

fn hits(pane: &mut Pane, incidents: &[Incident], reach: f32) {
    for square in incidents.iter().filter_map(impact) {
        Spot::at(pane, square.point()).burst(reach);
    }
}

/// Where a shot struck, if it did.
fn impact(incident: &Incident) -> Option<Square> {
    let fired = incident.shot.filter(|fired| fired.hit)?;
    match fired.by {
        Vessel::Ship => Some(incident.fleet.sub.centre),
        Vessel::Sub => fired.squares(incident.fleet).pop(),
    }
}
