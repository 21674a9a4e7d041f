//! A turn on the chart while it is written: its orders so far, the next one, and where to tap.

use fathom_machine::sheet::Pane;

use super::chart::{self, Spread};
use super::draft::Draft;
use super::moment::Action;

use super::symbols::{COLOUR, FAINT, SHOT, Spot};
use crate::compass::{Direction, Square};
use crate::sea_duel::rules::{Battle, Order, Pose, Vessel};

/// How far from the sub its sights stand, which is just beyond its arrowheads.
const TORPEDO_SIGHT: i32 = 2;

/// Draws over the sea. `pointed` is an order that is being thought of.
pub(super) fn draw(pane: &mut Pane, draft: &Draft, last: Option<&Action>, pointed: Option<Order>) {
    let vessel = draft.vessel;
    let fleet = draft.fleet();
    let from = fleet[vessel];
    let reach = draft.enemy_reach();
    chart::danger(pane, &reach, chart::EXTENT);
    if let Some(last) = last {
        chart::traces(pane, last);
    }
    orders(pane, &draft.rehearsal(), Some(draft.program.segment));
    let pointed = pointed.filter(|&order| draft.why_not(order).is_none());
    if let Some(Order::Fire(direction)) = pointed {
        Spread::planned(vessel, from, direction).draw(pane, SHOT);
    }
    chart::places(pane, &reach);

    // The moves come last, so that their regions lie over the shots'. No mark hides a vessel.
    let open: Vec<Order> = Order::all().filter(|&order| draft.why_not(order).is_none()).collect();
    for &order in open.iter().rev() {
        target(pane, vessel, from, order);
    }
    chart::fleet(pane, fleet, None);
    if let Some(Order::Move(direction)) = pointed {
        let to = vessel.moved(from, direction);
        let track = [from.centre.point(), to.centre.point()];
        Spot::at(pane, (0.0, 0.0)).wake(&track, COLOUR[vessel]);
        Spot::at(pane, to.centre.point()).vessel(vessel, to.axis, 170);
    }
}

/// The wake and the shots of a rehearsal. Those of a segment that has been closed are faint.
pub(super) fn orders(pane: &mut Pane, rehearsal: &Battle, open: Option<usize>) {
    let action = Action::whole(rehearsal);
    for incident in &action.incidents {
        let Some(shot) = incident.shot else { continue };
        let is_closed = open.is_some_and(|open| incident.segment < open);
        let colour = if is_closed { SHOT.alpha(FAINT) } else { SHOT };
        Spread::planned(shot.by, incident.fleet[shot.by], shot.direction).draw(pane, colour);
    }
    chart::wakes(pane, &action, u8::MAX);
}

/// The regions that tapes may click in a draft, whether or not the table shows them.
pub(super) fn regions(draft: &Draft) -> Vec<String> {
    let fitting = Order::all().filter(|&order| draft.fits(order));
    fitting.map(|order| order.to_string()).chain(["clear".into()]).collect()
}

/// The mark that gives an order, and its region. A shot's region is all that it covers.
fn target(pane: &mut Pane, vessel: Vessel, from: Pose, order: Order) {
    match order {
        Order::Move(direction) => {
            let Some(square) = arrowhead_square(vessel, from, direction) else { return };
            Spot::at(pane, square.point()).arrowhead(vessel, direction);
            pane.control(order.to_string(), chart::block(square, square), label(order), "");
        }
        Order::Fire(direction) => {
            let sight = match vessel {
                Vessel::Ship => from.depth_charge(direction),
                Vessel::Sub => from.centre.towards(direction, TORPEDO_SIGHT),
            };
            let spread = Spread::planned(vessel, from, direction);
            let Some(area) = spread.area() else { return };
            // At the edge of the sea a torpedo's run is one square.
            let sight = if spread.squares.contains(&sight) { sight.point() } else { area.centre() };
            Spot::at(pane, sight).sight();
            pane.control(order.to_string(), area, label(order), "");
        }
        Order::Go => {}
    }
}

/// Just clear of the hull. `None` if the edge is in the way.
fn arrowhead_square(vessel: Vessel, from: Pose, direction: Direction) -> Option<Square> {
    let ahead = vessel.moved(from, direction).centre;
    let is_on_hull = vessel == Vessel::Ship && from.hull().contains(&ahead);
    (ahead != from.centre).then(|| ahead.towards(direction, is_on_hull.into()))
}

/// What an order is called, for people.
pub(super) fn label(order: Order) -> String {
    match order {
        Order::Move(direction) => format!("Move {direction}"),
        Order::Fire(direction) => format!("Fire {direction}"),
        Order::Go => "GO".into(),
    }
}
