//! The part of the chart that is shown. It closes in as the chase does.
//!
//! It goes only by what is drawn for the holder anyway, so it does no plotting for them.

use fathom_machine::Seat;
use fathom_machine::sheet::{Area, Mark, Pane, Point as Place};

use super::marks::place;
use crate::sector::panel::Readout;
use crate::sector::panel::scene::Scene;
use crate::sector::rules::chart::{CHART, FIRING_RANGE, TOP_SPEED, WATER};
use crate::sector::rules::{Event, Point, Shot};

const LEAST_SIDE: i32 = 12;
/// The water round the sub is rounded out to this, so that the frame seldom moves.
const STEP: i32 = 5;
/// A frame that would be wider than this is the whole chart.
const MOST_SIDE: i32 = 44;

pub fn whole() -> Area {
    let corner = |value: i32| place(Point::new(value, value));
    Area::between(corner(*CHART.start()), corner(*CHART.end()))
}

/// A square that holds the water where the sub is, and all that the holder's ship can reach.
pub fn of(scene: &Scene) -> Area {
    let paper = scene.paper();
    let has_crayon = scene.has_crayon();
    // Another ship's turn could move the chart under a crayon. On the classic paper, which has no
    // Follow button, a crayon is also the way to see it all.
    if !paper.follows || (has_crayon && (paper.is_classic || !scene.is_own_turn())) {
        return whole();
    }
    let mut points = Vec::new();
    for at in round_the_sub(scene) {
        let down = |value: i32| (value - 1).div_euclid(STEP) * STEP;
        let up = |value: i32| (value + STEP).div_euclid(STEP) * STEP;
        points.extend([Point::new(down(at.n), down(at.e)), Point::new(up(at.n), up(at.e))]);
    }
    match ship_to_sail(scene) {
        Some(ship) => points.extend(corners(scene.position(ship), TOP_SPEED + 1)),
        None => points.extend(corners(scene.position(scene.view.board.turn.ship), 1)),
    }
    // An onlooker has no ship to stay with, and a crayon may need any ship as a centre.
    if scene.sight.seats().count() == 0 || has_crayon {
        let manned = (0..4).filter(|&ship| scene.view.board.ships[ship].is_manned);
        points.extend(manned.flat_map(|ship| corners(scene.position(ship), 1)));
    }
    if scene.is_past {
        let turn = scene.turns().last().copied().unwrap_or_default();
        points.extend(turn.iter().filter_map(|event| match *event {
            Event::Sailed { from, .. } | Event::Knocked { from, .. } => Some(from),
            _ => None,
        }));
    }

    let span = |part: fn(&Point) -> i32| {
        let values = || points.iter().map(|at| part(at).clamp(*CHART.start(), *CHART.end()));
        (values().min().unwrap_or_default(), values().max().unwrap_or_default())
    };
    let across = span(|at| at.e);
    let up = span(|at| at.n);
    let side = (across.1 - across.0).max(up.1 - up.0).max(LEAST_SIDE);
    if side > MOST_SIDE {
        return whole();
    }
    let start = |(low, high): (i32, i32)| {
        ((low + high - side).div_euclid(2)).clamp(*CHART.start(), CHART.end() - side) as f32
    };
    Area::new(start(across), start(up), side as f32, side as f32)
}

/// The ship that is played here next. The frame stays on it while the others take their turns.
fn ship_to_sail(scene: &Scene) -> Option<usize> {
    let mut in_turn = (0..4).map(|later| (scene.view.board.turn.ship + later) % 4);
    let ship = in_turn.find(|&ship| scene.sight.seats().contains(Seat(ship)));
    ship.filter(|_| scene.view.sub.is_none() && !scene.is_past)
}

fn corners(at: Point, radius: i32) -> [Point; 2] {
    [-radius, radius].map(|by| Point::new(at.n + by, at.e + by))
}

/// Points whose bounds hold the sub: those that are plotted, or else the closest single clue.
fn round_the_sub(scene: &Scene) -> Vec<Point> {
    if let Some(sub) = scene.view.sub {
        return vec![sub.at];
    } else if let Readout::Finder(sub) = scene.centre.readout {
        return vec![sub.at];
    } else if scene.is_deduced() {
        return scene.plot.points().collect();
    }
    let mut closest = (Point::new(50, 50), CHART.end() - CHART.start());
    for event in scene.seen() {
        let clue = match *event {
            Event::SubMoved => {
                closest.1 += 1;
                continue;
            }
            Event::Ranged { from, reading, .. } => (from, reading.range),
            Event::Fired { from, shot: Shot::Off(_), .. } => (from, FIRING_RANGE),
            _ => continue,
        };
        if clue.1 <= closest.1 {
            closest = clue;
        }
    }
    let in_water = |value: i32| value.clamp(*WATER.start(), *WATER.end());
    corners(closest.0, closest.1).map(|at| Point::new(in_water(at.n), in_water(at.e))).into()
}

/// Whether a place is in a frame or on its edge.
pub fn holds(frame: Area, at: Place) -> bool {
    frame.grown(0.01).contains(at)
}

/// The nearest place in a frame.
pub fn nearest(frame: Area, (x, y): Place) -> Place {
    (x.clamp(frame.x, frame.right()), y.clamp(frame.y, frame.bottom()))
}

/// Cuts all that is on a pane down to a frame. Small shapes are kept or dropped whole.
pub fn crop(pane: &mut Pane, frame: Area) {
    for mark in std::mem::take(&mut pane.marks) {
        match mark {
            Mark::Line { ref points, paint } if !points.iter().all(|&at| holds(frame, at)) => {
                for ends in points.windows(2).filter_map(|ends| cut(ends[0], ends[1], frame)) {
                    pane.line(ends, paint);
                }
            }
            Mark::Rectangle { area, radius, paint } => {
                let corner = nearest(frame, (area.x, area.y));
                let part = Area::between(corner, nearest(frame, (area.right(), area.bottom())));
                if part.width > 0.0 && part.height > 0.0 {
                    pane.rectangle(part, radius, paint);
                }
            }
            Mark::Circle { centre, .. } if !holds(frame, centre) => {}
            Mark::Polygon { ref points, .. } if !points.iter().any(|&at| holds(frame, at)) => {}
            mark => pane.marks.push(mark),
        }
    }
}

/// The part of a straight line that is in a frame.
fn cut(from: Place, to: Place, frame: Area) -> Option<[Place; 2]> {
    let mut enters = 0.0_f32;
    let mut leaves = 1.0_f32;
    let axes = [(from.0, to.0, frame.x..=frame.right()), (from.1, to.1, frame.y..=frame.bottom())];
    for (start, end, bounds) in axes {
        let length = end - start;
        if length.abs() > f32::EPSILON {
            let [one, other] = [bounds.start(), bounds.end()].map(|edge| (edge - start) / length);
            enters = enters.max(one.min(other));
            leaves = leaves.min(one.max(other));
        } else if !bounds.contains(&start) {
            return None;
        }
    }
    let along = |share: f32| (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1));
    (enters < leaves).then(|| [along(enters), along(leaves)])
}
