//! The sea and its battles, in the LCD's own squares.

use fathom_kit::palette::{DEEP_WATER, GREY, GRID, HEADING, RULE, WATER};
use fathom_kit::table::label;
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Point};

use super::moment::Action;
use super::reach::Reach;
use super::symbols::{COLOUR, DANGER, FAINT, SHOT, Spot};
use crate::compass::{Direction, Square};
use crate::sea_duel::rules::{Fleet, Incident, Pose, Vessel};

/// The sea and its rim, on which shots can fall.
pub(super) const EXTENT: Area = Area::new(-0.5, -0.5, 16.0, 16.0);
/// How many squares a burst reaches as a shot lands, and afterwards.
const FRESH_BURST: f32 = 1.3;
const OLD_BURST: f32 = 0.66;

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

/// Shades the water that the enemy can fire on, a run of squares at a time.
pub(super) fn danger(pane: &mut Pane, reach: &Reach, water: Area) {
    let (low, high) = Vessel::Sub.waters();
    for y in low..=high {
        let row: Vec<Square> = (low..=high).map(|x| Square::new(x, y)).collect();
        let is_clear =
            |square: &Square| !reach.can_fire_on(*square) || !water.contains(square.point());
        for run in row.split(is_clear) {
            if let Some((first, last)) = run.first().zip(run.last()) {
                pane.rectangle(block(*first, *last), 0.0, Paint::fill(DANGER));
            }
        }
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
    shots(pane, earlier, SHOT.alpha(if current.is_some() { FAINT / 2 } else { FAINT }));
    if let Some((incident, fired)) = current.and_then(|incident| Some((incident, incident.shot?))) {
        let mut squares = fired.squares(incident.fleet);
        squares.truncate(action.flight.unwrap_or(usize::MAX));
        shot(pane, fired.by, incident.fleet[fired.by], fired.direction, &squares, SHOT);
    }
    hits(pane, earlier);
    fleet(pane, action.fleet(), sunk);
    if let Some(square) = current.filter(|_| action.flight.is_none()).and_then(impact) {
        Spot::at(pane, square.point()).burst(FRESH_BURST);
        label(pane, square.point(), "HIT", HEADING.centred(), FRESH_BURST);
    }
}

/// What is left of the last battle while the next is planned.
pub(super) fn traces(pane: &mut Pane, action: &Action) {
    wakes(pane, action, FAINT);
    shots(pane, &action.incidents, GREY.alpha(FAINT));
    hits(pane, &action.incidents);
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

/// A depth charge square by square, or a torpedo's run.
pub(super) fn shot(
    pane: &mut Pane,
    by: Vessel,
    from: Pose,
    direction: Direction,
    squares: &[Square],
    colour: Colour,
) {
    if by == Vessel::Ship {
        for square in squares {
            Spot::at(pane, square.point()).charge(colour);
        }
    } else if let Some(last) = squares.last() {
        let run = from.centre.steps_to(*last) as f32;
        Spot::at(pane, last.point()).torpedo(direction, run, colour);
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

/// A shot that is fired twice from one place is drawn once.
fn shots(pane: &mut Pane, incidents: &[Incident], colour: Colour) {
    let mut drawn = Vec::new();
    for incident in incidents {
        let Some(fired) = incident.shot else { continue };
        let squares = fired.squares(incident.fleet);
        if !drawn.contains(&squares) {
            shot(pane, fired.by, incident.fleet[fired.by], fired.direction, &squares, colour);
            drawn.push(squares);
        }
    }
}

fn hits(pane: &mut Pane, incidents: &[Incident]) {
    for square in incidents.iter().filter_map(impact) {
        Spot::at(pane, square.point()).burst(OLD_BURST);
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
