//! The pictures in the manual and on the set-up screen.

use fathom_machine::Diagram;
use fathom_machine::sheet::{Area, Pane};

use super::chart::{self, Spread};
use super::moment::Action;
use super::symbols::SHOT;
use crate::compass::Direction::{self, East, North, South, West};
use crate::sea_duel::reach::Reach;
use crate::sea_duel::rules::{Axis, Battle, Both, Fleet, Pose, Segment, Vessel};

/// A corner of the sea that is twelve squares by seven.
const STRIP: Area = Area::new(0.5, 0.5, 12.0, 7.0);

pub(in crate::sea_duel) fn all() -> Vec<Diagram> {
    vec![
        Diagram::new(
            "A turn",
            "The sub fired at where the ship was. The ship moved first, and its depth charge hit.",
            STRIP,
            dodge,
        ),
        Diagram::new(
            "The weapons",
            "A depth charge falls on nine squares that touch the hull: over the side, or off an end.",
            STRIP,
            depth_charges,
        ),
        Diagram::new(
            "The weapons",
            "A torpedo runs until it meets the hull or the edge.",
            STRIP,
            torpedoes,
        ),
        Diagram::new(
            "The table",
            "In the 1st segment the sub can reach any dot, and so can fire on all the shaded water.",
            STRIP,
            reach,
        ),
    ]
}

/// Both weapons at once, on the whole sea.
pub(super) fn duel(pane: &mut Pane) {
    let orders = Both {
        ship: Segment { moves: [Some(East); 2], shots: [Some(North), None] },
        sub: Segment { moves: [Some(South); 2], shots: [Some(East), None] },
    };
    chart::sea(pane);
    fight(pane, fleet((8, 9), (3, 7)), orders);
}

fn dodge(pane: &mut Pane) {
    let orders = Both {
        ship: Segment { moves: [Some(North), Some(West)], shots: [Some(West), None] },
        sub: Segment::default(),
    };
    let start = fleet((9, 4), (5, 4));
    chart::water(pane, STRIP, None);
    fire(pane, Vessel::Sub, start.sub, East);
    fight(pane, start, orders);
}

fn depth_charges(pane: &mut Pane) {
    let fleet = fleet((5, 5), (11, 2));
    chart::water(pane, STRIP, None);
    fire(pane, Vessel::Ship, fleet.ship, North);
    fire(pane, Vessel::Ship, fleet.ship, East);
    chart::fleet(pane, fleet, None);
}

fn torpedoes(pane: &mut Pane) {
    let fleet = fleet((10, 5), (3, 5));
    let sub = Segment { moves: [None; 2], shots: [Some(East), None] };
    chart::water(pane, STRIP, None);
    fire(pane, Vessel::Sub, fleet.sub, North);
    fight(pane, fleet, Both { ship: Segment::default(), sub });
}

fn reach(pane: &mut Pane) {
    let fleet = fleet((10, 7), (4, 3));
    let reach = Reach::new(Vessel::Sub, fleet.sub, 0, None);
    chart::water(pane, STRIP, None);
    chart::danger(pane, &reach, STRIP);
    chart::places(pane, &reach);
    chart::fleet(pane, fleet, None);
}

fn fleet(ship: (i32, i32), sub: (i32, i32)) -> Fleet {
    let pose = |(x, y)| Pose::new(x, y, Axis::EastWest);
    Both { ship: pose(ship), sub: pose(sub) }
}

/// A shot that meets nothing, as far as the strip goes.
fn fire(pane: &mut Pane, vessel: Vessel, from: Pose, direction: Direction) {
    let mut spread = Spread::planned(vessel, from, direction);
    spread.squares.retain(|square| STRIP.contains(square.point()));
    spread.draw(pane, SHOT);
}

/// A battle of one segment.
fn fight(pane: &mut Pane, fleet: Fleet, segments: Both<Segment>) {
    let orders = Both::from_fn(|vessel| [segments[vessel], Segment::default()]);
    let battle = Battle { fleet, score: Both::default(), orders };
    chart::battle(pane, &Action::whole(&battle), None);
}
