//! The sea on the chart table, in the LCD's own squares.

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Point, TextStyle};

use super::draft::Draft;
use super::table::Moment;
use crate::compass::{Direction, Square};
use crate::ink;
use crate::sea_duel::rules::{Axis, Both, Fleet, Incident, Order, Pose, Shot, Vessel};

const SQUARE: f32 = 30.0;
pub(super) const COLOUR: Both<Colour> = Both { ship: ink::BLUE, sub: ink::GREEN };

/// Open water, darker where the ship's centre can go.
pub(super) fn sea() -> Pane {
    let mut pane = Pane::scaled("sea", (8.0 + SQUARE / 2.0, 42.0 + SQUARE / 2.0), (SQUARE, SQUARE));
    let waters = |vessel: Vessel| {
        let (low, high) = vessel.waters();
        Area::between(Square::new(low, low).point(), Square::new(high, high).point()).grown(0.5)
    };
    pane.rectangle(waters(Vessel::Sub).grown(1.0), 8.0, Paint::fill(ink::RULE.alpha(140)));
    pane.rectangle(waters(Vessel::Sub), 0.0, Paint::fill(ink::WATER));
    pane.rectangle(waters(Vessel::Ship), 0.0, Paint::fill(ink::DEEP_WATER));
    pane.grid(waters(Vessel::Sub), 1.0, ink::GRID);
    pane
}

/// The turn as planned so far, with where the enemy could be and buttons to move and fire by.
pub(super) fn orders(pane: &mut Pane, moment: &Moment, draft: &Draft) {
    let vessel = draft.vessel;
    let enemy = draft.vessel.enemy();
    let now = moment.fleet();
    let moves = 2 * (draft.program.segment as i32 + 1);
    let reach = draft.enemy_fuel.map_or(moves, |fuel| moves.min(fuel.into()));
    let (low, high) = enemy.waters();
    for square in (low..=high).flat_map(|y| (low..=high).map(move |x| Square::new(x, y))) {
        if square.steps_to(now[enemy].centre) <= reach {
            pane.circle(square.point(), 3.0, Paint::fill(COLOUR[enemy].alpha(130)));
        }
    }
    for incident in &moment.incidents {
        if let Some(planned) = incident.shot {
            let strength = if incident.segment == draft.program.segment { 255 } else { 110 };
            // The ship will hardly stay put, so a planned torpedo is drawn right through it.
            let out_of_the_way = Pose::new(-9, -9, Axis::EastWest);
            let squares =
                vessel.shot_squares(incident.fleet[vessel], planned.direction, out_of_the_way);
            shot(pane, planned, incident.fleet[vessel], &squares, strength);
        }
    }
    wakes(pane, moment);
    fleet(pane, now);
    let fits = |order| draft.program.with(order).is_ok_and(|p| p.segment == draft.program.segment);
    for direction in Direction::ALL {
        if fits(Order::Move(direction)) {
            move_button(pane, vessel, now[vessel], direction);
        }
        if fits(Order::Fire(direction)) {
            fire_button(pane, vessel, now[vessel], direction);
        }
    }
}

/// An arrowhead just clear of the hull, unless the edge is in the way.
fn move_button(pane: &mut Pane, vessel: Vessel, from: Pose, direction: Direction) {
    let ahead = vessel.moved(from, direction).centre;
    if ahead == from.centre {
        return;
    }
    let is_on_hull = vessel == Vessel::Ship && from.hull().contains(&ahead);
    let at = ahead.towards(direction, is_on_hull.into()).point();
    let (dx, dy) = direction.offset();
    let turn = |(x, y): Point| {
        (at.0 + x * dx as f32 - y * dy as f32, at.1 + x * dy as f32 + y * dx as f32)
    };
    let arrowhead = [(-0.3, -0.16), (-0.14, 0.0), (-0.3, 0.16)].map(turn);
    pane.line(arrowhead, Paint::stroke(COLOUR[vessel], 2.2));
    let name = Order::Move(direction).to_string();
    pane.button(name, Area::around(at, 1.0, 1.0), format!("Move {direction}"));
}

/// A sight in the middle of the depth charge's block, or on the torpedo's run.
fn fire_button(pane: &mut Pane, vessel: Vessel, from: Pose, direction: Direction) {
    let (square, words) = match vessel {
        Vessel::Ship => {
            (from.depth_charge(direction), "Drop a depth charge on these nine squares".into())
        }
        Vessel::Sub => (from.centre.towards(direction, 2), format!("Fire a torpedo {direction}")),
    };
    if square.is_within(0, 15) {
        gun_sight(pane, square.point(), 1.0);
        pane.button(
            Order::Fire(direction).to_string(),
            Area::around(square.point(), 1.0, 1.0),
            words,
        );
    }
}

fn gun_sight(pane: &mut Pane, (x, y): Point, square: f32) {
    let paint = Paint::stroke(ink::RED.alpha(190), 1.4);
    pane.circle((x, y), 0.22 * square * pane.scale.0, paint);
    for (dx, dy) in Direction::ALL.map(Direction::offset) {
        let out = |reach: f32| (x + reach * square * dx as f32, y + reach * square * dy as f32);
        pane.line([out(0.15), out(0.33)], paint);
    }
}

/// What the marks of [`orders`] mean, on the page below the chart.
pub(super) fn key(page: &mut Pane, draft: &Draft) {
    let enemy = draft.vessel.enemy();
    page.circle((16.0, 543.0), 3.0, Paint::fill(COLOUR[enemy].alpha(130)));
    page.text((26.0, 543.0), format!("Where the {enemy} can be when these shots land"), ink::NOTE);
    gun_sight(page, (322.0, 543.0), 22.0);
    page.text((334.0, 543.0), "Fire", ink::NOTE);
    page.rectangle(Area::around((394.0, 543.0), 12.0, 12.0), 2.0, Paint::fill(ink::DEEP_WATER));
    page.text((406.0, 543.0), "Ship's waters", ink::NOTE);
}

pub(super) fn battle(pane: &mut Pane, moment: &Moment) {
    wakes(pane, moment);
    let Some(&Incident { fleet: now, shot: Some(fired), .. }) = moment.incidents.last() else {
        return fleet(pane, moment.fleet());
    };
    let mut squares = fired.squares(now);
    squares.truncate(moment.flight.unwrap_or(usize::MAX));
    shot(pane, fired, now[fired.by], &squares, if moment.flight.is_some() { 255 } else { 110 });
    fleet(pane, now);
    if fired.hit && moment.flight.is_none() {
        let impact = if fired.by == Vessel::Ship { Some(&now.sub.centre) } else { squares.last() };
        if let Some(square) = impact {
            burst(pane, square.point());
        }
    }
}

pub(super) fn shot(pane: &mut Pane, shot: Shot, from: Pose, squares: &[Square], strength: u8) {
    let (Some(first), Some(last)) = (squares.first(), squares.last()) else { return };
    if shot.by == Vessel::Ship {
        let block = Area::between(first.point(), last.point()).grown(0.44);
        pane.rectangle(block, 6.0, Paint::fill(ink::RED.alpha(strength / 5)));
        pane.rectangle(block, 6.0, Paint::stroke(ink::RED.alpha(strength), 1.5));
    } else {
        pane.line(
            [from.centre.point(), last.point()],
            Paint::dashed(ink::RED.alpha(strength), 2.5),
        );
        pane.circle(last.point(), 4.5, Paint::fill(ink::RED.alpha(strength)));
    }
}

fn wakes(pane: &mut Pane, moment: &Moment) {
    for vessel in Vessel::BOTH {
        let fleets = [moment.start].into_iter().chain(moment.incidents.iter().map(|i| i.fleet));
        let mut track: Vec<Point> = fleets.map(|fleet| fleet[vessel].centre.point()).collect();
        track.dedup();
        if track.len() > 1 {
            pane.circle(track[0], 5.0, Paint::stroke(COLOUR[vessel].alpha(170), 2.0));
            pane.line(track, Paint::stroke(COLOUR[vessel].alpha(170), 2.5));
        }
    }
}

pub(super) fn fleet(pane: &mut Pane, fleet: Fleet) {
    ship(pane, fleet.ship);
    sub(pane, fleet.sub.centre.point());
    let ends = fleet.ship.hull().map(Square::point);
    pane.hover(Area::between(ends[0], ends[2]).grown(0.5), "The ship");
    let is_under = fleet.ship.hull().contains(&fleet.sub.centre);
    let words = if is_under { "The sub, safe under the ship" } else { "The sub" };
    pane.hover(Area::around(fleet.sub.centre.point(), 1.0, 1.0), words);
}

/// One vessel on a pane of its own, at `square` points to the square.
pub(super) fn portrait(vessel: Vessel, centre: Point, square: f32) -> Pane {
    let square = if vessel == Vessel::Sub { 2.0 * square } else { square };
    let mut pane = Pane::scaled("portrait", centre, (square, square));
    match vessel {
        Vessel::Ship => ship(&mut pane, Pose::new(0, 0, Axis::EastWest)),
        Vessel::Sub => sub(&mut pane, (0.0, 0.0)),
    }
    pane
}

/// From above.
fn ship(pane: &mut Pane, pose: Pose) {
    let (x, y) = pose.centre.point();
    let lies_east = pose.axis == Axis::EastWest;
    let place = |(along, across): Point| {
        if lies_east { (x + along, y + across) } else { (x + across, y - along) }
    };
    // It has no bow, since it goes either way along its length.
    let side = [(-1.46, 0.0), (-0.95, 0.24), (-0.4, 0.34), (0.4, 0.34), (0.95, 0.24), (1.46, 0.0)];
    let outline =
        side.into_iter().chain(side.into_iter().rev().map(|(along, across)| (along, -across)));
    pane.polygon(outline.map(place).collect::<Vec<_>>(), Paint::fill(COLOUR.ship));
    let unit = pane.scale.0;
    pane.rectangle(
        Area::between(place((-0.36, -0.14)), place((0.36, 0.14))),
        0.1 * unit,
        Paint::fill(ink::CARD),
    );
    pane.circle(place((0.0, 0.0)), 0.075 * unit, Paint::fill(COLOUR.ship));
    for (turret, muzzle) in [(0.7, 1.04), (-0.7, -1.04)] {
        pane.line(
            [place((turret, 0.0)), place((muzzle, 0.0))],
            Paint::stroke(ink::CARD, 0.055 * unit),
        );
        pane.circle(place((turret, 0.0)), 0.12 * unit, Paint::fill(ink::CARD));
    }
}

/// From the side, on a pale halo so that it shows against the hull.
fn sub(pane: &mut Pane, (x, y): Point) {
    let unit = pane.scale.0;
    let paint = Paint::fill(COLOUR.sub);
    let body = Area::new(x - 0.38, y - 0.1, 0.86, 0.34);
    let tower = Area::new(x - 0.04, y - 0.28, 0.24, 0.26);
    for part in [body, tower] {
        pane.rectangle(part.grown(0.05), 0.22 * unit, Paint::fill(ink::WATER));
    }
    pane.rectangle(body, 0.17 * unit, paint);
    pane.rectangle(tower, 0.05 * unit, paint);
    pane.polygon([(x - 0.49, y - 0.12), (x - 0.26, y + 0.07), (x - 0.49, y + 0.26)], paint);
    pane.line(
        [(x + 0.08, y - 0.26), (x + 0.08, y - 0.42), (x + 0.2, y - 0.42)],
        Paint::stroke(COLOUR.sub, 0.05 * unit),
    );
}

fn burst(pane: &mut Pane, (x, y): Point) {
    const QUARTER: [Point; 4] = [(1.0, 0.0), (0.5, 0.21), (0.68, 0.68), (0.21, 0.5)];
    let turns: [fn(Point) -> Point; 4] =
        [|p| p, |(a, b)| (-b, a), |(a, b)| (-a, -b), |(a, b)| (b, -a)];
    for (size, colour) in [(1.05, ink::RED), (0.82, ink::AMBER)] {
        let star = turns.iter().flat_map(|turn| QUARTER.map(turn));
        pane.polygon(
            star.map(|(a, b)| (x + a * size, y + b * size)).collect::<Vec<_>>(),
            Paint::fill(colour),
        );
    }
    pane.text((x, y), "HIT", TextStyle::new(11.0, ink::BLACK).bold().centred());
}
