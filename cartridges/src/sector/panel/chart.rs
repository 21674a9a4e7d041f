//! The chart, in its own coordinates: east across, north up.

use fathom_machine::Colour;
use fathom_machine::sheet::{self, Area, Paint, Pane, Ruler, TextStyle};

use super::table::Scene;
use super::{Plotting, Readout};
use crate::compass::Heading;
use crate::sector::rules::chart::{CHART, FIRING_RANGE, OPEN_WATER, TOP_SPEED, WATER};
use crate::sector::rules::{Event, PORTS, Point, Shot};
use crate::{crayon_box, ink};

pub const CRAYONS: [Colour; 4] = [ink::RED, ink::GREEN, ink::BLUE, ink::BLACK];
pub const SUB: Colour = Colour::hex(0x7b3fa0);
const SCALE: f32 = 9.6;
const PAPER: Area = Area::new(25.0, 25.0, 50.0, 50.0);
/// With more points than this, their courses would be a smudge.
const MOST_WITH_COURSES: usize = 60;
const BOW: [sheet::Point; 3] = [(1.55, 0.0), (0.45, 0.68), (0.45, -0.68)];

fn place(at: Point) -> sheet::Point {
    (at.e as f32, at.n as f32)
}

pub fn pane(scene: &Scene) -> Pane {
    let mut pane = Pane::scaled(
        crayon_box::CHART,
        (34.0 - 25.0 * SCALE, 38.0 + 75.0 * SCALE),
        (SCALE, -SCALE),
    );
    let turn = scene.view.board.turn;
    let from = scene.position(scene.view.board.turn.ship);
    pane.writable = Some(PAPER.grown(0.5));
    pane.ruler = Some(Ruler::new(
        format!("{{y}}N {{x}}E, {{range}} from ship {}", turn.ship + 1),
        (from.e, from.n),
    ));
    paper(&mut pane);
    let plotting = if scene.view.sub.is_some() { Plotting::Hand } else { scene.centre.plotting() };
    if plotting >= Plotting::Ranges {
        range_lines(&mut pane, scene, if plotting == Plotting::Ranges { 4 } else { 1 });
    }
    tracks(&mut pane, scene);
    scene.centre.crayon_box.crayons.draw(&mut pane);
    if scene.is_ready() && !turn.has_moved && scene.view.sub.is_none() {
        helm(&mut pane, scene);
    }
    if plotting == Plotting::Deduced {
        deductions(&mut pane, scene);
    }
    if let Some(sub) = scene.view.sub {
        pane.line(
            scene.view.wake.iter().copied().map(place).collect::<Vec<_>>(),
            Paint::stroke(SUB.alpha(150), 3.0),
        );
        submarine(&mut pane, sub.at, sub.course);
    }
    (1..=4).for_each(|later| ship(&mut pane, scene, (turn.ship + later) % 4));
    match scene.centre.readout {
        Readout::Aiming { aim, .. } => arrow(&mut pane, from, aim, FIRING_RANGE, ink::RED),
        Readout::Finder(sub) => submarine(&mut pane, sub.at, sub.course),
        _ => {}
    }
    pane
}

fn paper(pane: &mut Pane) {
    pane.rectangle(PAPER, 0.0, Paint::fill(ink::CARD));
    pane.rectangle(PAPER.grown(-5.0), 0.0, Paint::fill(Colour::hex(0xe6f0ee)));
    pane.grid(PAPER, 1.0, ink::GRID.alpha(110));
    pane.grid(PAPER, 5.0, Colour::hex(0x93b3ba).alpha(190));
    pane.rectangle(PAPER.grown(-5.0), 0.0, Paint::dashed(ink::RED.alpha(190), 1.5));
    let style = TextStyle::new(10.5, ink::GREY);
    pane.text((50.0, 71.4), "LIMIT LINE", style.coloured(ink::RED).bold().centred());
    for at in CHART.step_by(5) {
        pane.text((24.0, at as f32), format!("{at}N"), style.right());
        pane.text((at as f32, 23.4), format!("{at}E"), style.centred());
    }
    for (port, colour) in PORTS.into_iter().zip(CRAYONS) {
        pane.circle(place(port), 3.0, Paint::fill(colour));
    }
}

/// Older lines are fainter, and go after `kept` moves of the sub.
fn range_lines(pane: &mut Pane, scene: &Scene, kept: usize) {
    let recent: Vec<_> = scene.ranges().take_while(|&(age, ..)| age <= kept).collect();
    for &(age, ship, from, range) in recent.iter().rev() {
        let (alpha, width) = [(235, 2.5), (130, 2.0), (85, 1.5), (60, 1.5), (45, 1.5)][age];
        pane.range_square(
            (from.e, from.n),
            range,
            &WATER,
            Paint::stroke(CRAYONS[ship].alpha(alpha), width),
        );
        // Each ship's number has its own place along the line, so that neighbours do not clash.
        let visible: Vec<Point> = from.ring(range).filter(|at| at.is_in(&WATER)).collect();
        if let Some(&at) = visible.get(visible.len() * (ship + 1) / 5).filter(|_| range > 2) {
            let colour = CRAYONS[ship];
            let moves = if age == 1 { "move" } else { "moves" };
            pane.circle(place(at), 6.0, Paint::fill(ink::CARD));
            pane.circle(place(at), 6.0, Paint::stroke(colour.alpha(alpha), 1.0));
            pane.text(
                place(at),
                (ship + 1).to_string(),
                TextStyle::new(10.0, colour).bold().centred(),
            );
            let when =
                if age == 0 { "this turn".into() } else { format!("{age} {moves} of the sub ago") };
            let words = format!("Ship {} heard the sub on this line {when}", ship + 1);
            pane.hover(Area::around(place(at), 1.2, 1.2), words);
        }
    }
}

fn tracks(pane: &mut Pane, scene: &Scene) {
    let seen = scene.unseen_knock().map_or(scene.view.log.len(), |(index, _)| index);
    for event in &scene.view.log[..seen] {
        match *event {
            Event::Sailed { ship, from, to, .. } => {
                run(pane, from, to, Paint::stroke(CRAYONS[ship].alpha(170), 1.5));
            }
            Event::Knocked { ship, from, to } => {
                run(pane, from, to, Paint::dashed(CRAYONS[ship].alpha(170), 1.5));
            }
            Event::Fired { ship, from, aim, shot, .. }
                if shot != Shot::Sub && from.is_in(&WATER) =>
            {
                arrow(pane, from, aim, FIRING_RANGE, CRAYONS[ship].alpha(110));
            }
            _ => {}
        }
    }
}

/// As much of a run as is on the chart.
fn run(pane: &mut Pane, from: Point, to: Point, paint: Paint) {
    let heading = from.bearing_of(to).unwrap_or(Heading::N);
    let points = (0..=from.range_to(to)).map(|step| from.towards(heading, step));
    if let [first, .., last] = points.filter(|at| at.is_in(&CHART)).collect::<Vec<_>>()[..] {
        pane.line([place(first), place(last)], paint);
        pane.circle(place(first), 2.2, Paint::fill(paint.colour));
    }
}

fn arrow(pane: &mut Pane, from: Point, heading: Heading, length: i32, colour: Colour) {
    let tip = from.towards(heading, length);
    if tip.is_in(&CHART) {
        run(pane, from.towards(heading, 1), tip, Paint::stroke(colour, 2.0));
        pane.polygon(
            ink::turned(&[(0.4, 0.0), (-0.6, 0.5), (-0.6, -0.5)], place(tip), heading, 1.0, -1.0),
            Paint::fill(colour),
        );
    }
}

/// The points in reach, and the run that the helm is set for.
fn helm(pane: &mut Pane, scene: &Scene) {
    let ship = scene.view.board.ship();
    let colour = CRAYONS[scene.view.board.turn.ship];
    let reach = Heading::ALL.into_iter().flat_map(|heading| ship.at.path(heading, TOP_SPEED));
    for at in reach.filter(|at| at.is_in(&CHART) && scene.centre.crayon_box.tool.is_none()) {
        pane.circle(place(at), 1.9, Paint::fill(colour.alpha(140)));
    }
    let end = ship.at.towards(ship.heading, ship.speed);
    run(pane, ship.at, end, Paint::dashed(colour, 2.0));
    if end.is_in(&CHART) {
        pane.circle(place(end), 5.0, Paint::stroke(colour, 2.0));
    }
}

fn deductions(pane: &mut Pane, scene: &Scene) {
    let points: Vec<Point> = scene.plot.points().collect();
    if points.len() > MOST_WITH_COURSES {
        for row in points.chunk_by(|a, b| a.towards(Heading::E, 1) == *b) {
            pane.rectangle(
                Area::between(place(row[0]), place(row[row.len() - 1])).grown(0.5),
                0.0,
                Paint::fill(SUB.alpha(60)),
            );
        }
        return;
    }
    let fixes: Vec<_> = scene.plot.fixes().collect();
    if let [(at, course)] = fixes[..] {
        let clear =
            (0..=40).take_while(|&step| at.towards(course, step).is_in(&OPEN_WATER)).count() as i32;
        run(pane, at, at.towards(course, clear), Paint::dashed(SUB.alpha(170), 1.5));
        if clear >= 4 {
            pane.circle(place(at.towards(course, 4)), 5.0, Paint::stroke(SUB, 2.0));
            pane.hover(
                Area::around(place(at.towards(course, 4)), 1.0, 1.0),
                "Where the sub will be on this ship's next turn",
            );
        }
        return submarine(pane, at, course);
    }
    // All eight courses say nothing.
    for &(at, course) in
        fixes.iter().filter(|fix| fixes.iter().filter(|other| other.0 == fix.0).count() < 8)
    {
        let length = if points.len() == 1 { 1.3 } else { 0.55 };
        pane.line(
            ink::turned(&[(0.0, 0.0), (length, 0.0)], place(at), course, 1.0, -1.0),
            Paint::stroke(SUB, 1.2),
        );
    }
    for at in points {
        pane.circle(place(at), 2.6, Paint::fill(SUB));
    }
}

fn submarine(pane: &mut Pane, at: Point, course: Heading) {
    ink::submarine(pane, place(at), course, 1.1, SUB);
}

/// One that is off the chart is drawn hollow at its edge.
fn ship(pane: &mut Pane, scene: &Scene, index: usize) {
    let at = scene.position(index);
    let ship = scene.view.board.ships[index];
    let within = |value: i32| value.clamp(*CHART.start(), *CHART.end());
    let centre = place(Point::new(within(at.n), within(at.e)));
    let colour = CRAYONS[index].alpha(if ship.is_manned { 255 } else { 110 });
    if index == scene.view.board.turn.ship {
        pane.circle(centre, 11.0, Paint::fill(ink::AMBER.alpha(150)));
    }
    if ship.is_manned && at == ship.at {
        pane.polygon(ink::turned(&BOW, centre, ship.heading, 0.92, -1.0), Paint::fill(colour));
    }
    pane.circle(centre, 7.5, Paint::fill(colour));
    let mut style = TextStyle::new(10.5, ink::CARD).bold().centred();
    if !at.is_in(&CHART) {
        pane.circle(centre, 6.0, Paint::fill(ink::CARD));
        pane.hover(Area::around(centre, 1.6, 1.6), format!("Off the chart, at {at}"));
        style.colour = colour;
    }
    pane.text(centre, (index + 1).to_string(), style);
}
