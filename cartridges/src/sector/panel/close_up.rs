//! The water round a ship that has a shot, enlarged, since on the chart its own marker hides it.

use fathom_machine::sheet::{Area, Paint, Pane};

use super::chart::{CRAYONS, SUB};
use super::table::Scene;
use super::{Plotting, Readout};
use crate::compass::Heading;
use crate::ink;
use crate::sector::rules::Point;
use crate::sector::rules::chart::{FIRING_RANGE, WATER};

/// Begins the name of each way's button.
pub const AIM: &str = "aim-";
const SCALE: f32 = 26.0;

/// In the corner of the chart that is furthest from the ship, unless a crayon is in hand.
pub fn pane(scene: &Scene) -> Option<Pane> {
    let turn = scene.view.board.turn;
    let from = scene.view.board.ship().at;
    let reading = turn.reading.filter(|reading| reading.can_fire && turn.may_fire)?;
    scene
        .sight
        .seat_to_act()
        .filter(|_| scene.view.sub.is_none() && scene.centre.crayon_box.tool.is_none())?;
    let middle = (if from.e < 50 { 428.0 } else { 120.0 }, if from.n < 50 { 142.0 } else { 432.0 });
    let mut pane = Pane::scaled("close-up", middle, (SCALE, -SCALE));
    let place = |at: Point| ((at.e - from.e) as f32, (at.n - from.n) as f32);
    ink::card(&mut pane, Area::new(-3.0, -3.0, 6.0, 6.7), true);
    pane.text((0.0, 3.1), format!("Close-up: range {reading}"), ink::BODY.bold().centred());
    pane.grid(Area::around((0.0, 0.0), 4.0, 4.0), 1.0, ink::GRID);

    let is_aimed = |way| matches!(scene.centre.readout, Readout::Aiming { aim, .. } if aim == way);
    for way in Heading::ALL {
        let tip = place(from.towards(way, FIRING_RANGE));
        let colour = if is_aimed(way) { ink::RED } else { ink::GREY.alpha(130) };
        let head = ink::turned(&[(0.62, 0.0), (0.26, 0.2), (0.26, -0.2)], tip, way, 1.0, -1.0);
        pane.line([(0.0, 0.0), tip], Paint::stroke(colour, if is_aimed(way) { 3.0 } else { 1.2 }));
        pane.polygon(head, Paint::fill(colour));
        let hover =
            if is_aimed(way) { "Fire, at the depth showing".into() } else { format!("Aim {way}") };
        let area = Area::around((0.9 * tip.0, 0.9 * tip.1), 1.8, 1.8);
        pane.button(format!("{AIM}{}", way.letters().to_lowercase()), area, hover);
    }
    let places: Vec<Point> = match scene.centre.plotting() {
        Plotting::Deduced => scene.plot.points().collect(),
        Plotting::Ranges => last_range_line(scene, from),
        Plotting::Hand => Vec::new(),
    };
    pane.circle((0.0, 0.0), 11.0, Paint::fill(ink::CARD));
    for at in places.into_iter().filter(|&at| from.range_to(at) <= FIRING_RANGE) {
        pane.circle(place(at), if at == from { 11.0 } else { 5.5 }, Paint::fill(SUB));
    }
    ink::tag(&mut pane, (0.0, 0.0), &(turn.ship + 1).to_string(), CRAYONS[turn.ship]);
    Some(pane)
}

/// The points that would give the reading just taken.
fn last_range_line(scene: &Scene, from: Point) -> Vec<Point> {
    let reading = scene.view.board.turn.reading;
    let ring = reading.into_iter().flat_map(|reading| from.ring(reading.range));
    ring.filter(|&at| at.is_in(&WATER) && Some(from.reading_of(at)) == reading).collect()
}
