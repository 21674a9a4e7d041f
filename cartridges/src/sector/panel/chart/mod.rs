//! The chart, in its own coordinates: east across, north up.

pub mod clues;
pub mod frame;
pub mod marks;

use fathom_kit::palette::{GREY, NOTE, ORANGE, ink_on};
use fathom_kit::table::Board;
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Ruler, Stylus};

use super::helm::{MOST_MISS, Run};
use super::lesson::Lesson;
use super::scene::Scene;
use super::{BLAST_TICKS, Readout, prompt, regions};
use crate::compass::Heading;
use crate::crayon_box;
use crate::sector::rules::chart::{FIRING_RANGE, TOP_SPEED};
use crate::sector::rules::{Event, PORTS, Point, Shot};
use marks::{CRAYONS, place};

/// Room for the northings and the eastings, in points.
const MARGIN: (f32, f32) = (26.0, 14.0);
/// Room for a ship on the edge, as a share of the frame.
const BORDER: f32 = 0.04;
/// A burst reaches this many points of the paper, or of the chart if that is further.
const BURST_RADIUS: f32 = 24.0;
const BURST_RANGE: f32 = 1.5;
/// How far the ring of a blast spreads, in points.
const BLAST_RADIUS: f32 = 60.0;

pub fn board<'a>(scene: &'a Scene) -> Board<'a> {
    let frame = frame::of(scene);
    let extent = frame.grown(BORDER * frame.width);
    let mut board = Board::new(crayon_box::CHART, extent, move |pane| draw(pane, scene, frame));
    board.is_y_up = true;
    board.margin = MARGIN;
    // The game itself asks for a second tap: the first only sets the helm.
    let usual = Stylus::Taps;
    board.stylus = if scene.has_crayon() { scene.centre.crayon_box.stylus(usual) } else { usual };
    board.focus = Some(frame::nearest(frame, place(scene.position(scene.view.board.turn.ship))));
    board
}

/// It reads off a point, and its range from the ship whose turn it is.
pub fn ruler(scene: &Scene) -> Ruler {
    let ship = scene.view.board.turn.ship;
    let from = scene.position(ship);
    Ruler::new(format!("{{y}}N {{x}}E is {{range}} from ship {}.", ship + 1), (from.e, from.n))
}

fn draw(pane: &mut Pane, scene: &Scene, frame: Area) {
    pane.writable = (scene.has_crayon() || scene.is_at_the_helm()).then(|| frame.grown(0.5));
    pane.ruler = Some(ruler(scene));

    plotted(pane, scene, frame);
    if scene.is_at_the_helm() {
        helm(pane, scene);
    }
    frame::crop(pane, frame);
    ships(pane, scene, frame);
    if scene.is_at_the_helm() {
        let runs = [Some(Run::as_set(&scene.view.board)), prompt::pointed_run(scene)];
        for run in runs.into_iter().flatten().filter(|run| run.struck.is_some()) {
            marks::danger(pane, frame::nearest(frame, place(run.to)));
        }
    }
    axes(pane, frame);
    clues::range_slips(pane, scene, frame);
}

/// All that lies under the ships. It may reach beyond the frame.
fn plotted(pane: &mut Pane, scene: &Scene, frame: Area) {
    marks::sea(pane, frame);
    for (port, colour) in PORTS.into_iter().zip(CRAYONS) {
        marks::port(pane, place(port), colour);
    }
    clues::range_lines(pane, scene);
    tracks(pane, scene);
    scene.centre.crayon_box.crayons.draw(pane);
    if scene.is_deduced() {
        clues::deductions(pane, &scene.plot);
    }
    blasts(pane, scene);
    if let Some(sub) = scene.view.sub {
        pane.line(scene.view.wake.iter().copied().map(place).collect::<Vec<_>>(), marks::WAKE);
        marks::submarine(pane, place(sub.at), sub.course);
    } else if let (Readout::Finder(sub), false) = (scene.centre.readout, scene.is_past) {
        marks::submarine(pane, place(sub.at), sub.course);
    }
}

fn axes(pane: &mut Pane, frame: Area) {
    let border = BORDER * frame.width;
    let left = frame.x - border + marks::units(pane, 1.0);
    let top = frame.bottom() + border + marks::units(pane, MARGIN.1 / 2.0 - 1.0);
    for n in marks::fifths(frame.y, frame.bottom()) {
        marks::write(pane, (left, n), &format!("{n}N"), NOTE.right());
    }
    for e in marks::fifths(frame.x, frame.right()) {
        let words = format!("{e}E");
        let area = marks::area_of(pane, (e, top), &words, NOTE.centred());
        let has_room = marks::is_clear(pane, area.grown(marks::units(pane, 4.0)));
        if has_room && area.right() <= frame.right() + border {
            marks::write(pane, (e, top), &words, NOTE.centred());
        }
    }
}

/// The last round is drawn more strongly than the rest.
fn tracks(pane: &mut Pane, scene: &Scene) {
    let manned = scene.view.board.ships.iter().filter(|ship| ship.is_manned).count();
    for (age, turn) in scene.turns().into_iter().rev().enumerate() {
        let is_recent = age <= if scene.is_past { 0 } else { manned };
        for event in turn {
            match *event {
                Event::Sailed { ship, from, to, .. } if from != to => {
                    let paint = marks::sailed(CRAYONS[ship], is_recent);
                    marks::track(pane, [place(from), place(to)], paint);
                }
                Event::Knocked { ship, from, to } => {
                    let paint = marks::knocked(CRAYONS[ship], is_recent);
                    marks::track(pane, [place(from), place(to)], paint);
                }
                Event::Fired { ship, from, aim, .. } => {
                    let ends = [place(from), place(from.towards(aim, FIRING_RANGE))];
                    let colour = CRAYONS[ship].alpha(if is_recent { 255 } else { 70 });
                    marks::shot(pane, ends, aim, colour);
                }
                _ => {}
            }
        }
    }
}

/// The hits, near misses and collisions of this turn and the last. The newest spreads a ring.
fn blasts(pane: &mut Pane, scene: &Scene) {
    let turns = scene.turns();
    let shown = if scene.is_past || scene.view.sub.is_some() { 1 } else { 2 };
    let mut newest = None;
    for event in turns[turns.len().saturating_sub(shown)..].iter().copied().flatten() {
        let at = match *event {
            Event::Fired { from, aim, shot: Shot::Off(_), .. } => {
                newest = Some(place(from.towards(aim, FIRING_RANGE)));
                marks::splash(pane, place(from.towards(aim, FIRING_RANGE)));
                continue;
            }
            Event::Fired { from, shot: Shot::Sub, .. } => scene.view.sub.map_or(from, |sub| sub.at),
            Event::Fired { from, .. } => from,
            Event::Sailed { to, struck: Some(_), .. } => to,
            _ => continue,
        };
        newest = Some(place(at));
        marks::burst(pane, place(at), BURST_RADIUS.max(BURST_RANGE * pane.scale.0));
    }
    let paper = scene.paper();
    let is_moving = !paper.is_steady && !paper.is_classic && !scene.is_past;
    if let Some(at) = newest.filter(|_| is_moving && scene.centre.blast_ticks > 0) {
        let left = scene.centre.blast_ticks as f32 / BLAST_TICKS as f32;
        let radius = BURST_RADIUS + (BLAST_RADIUS - BURST_RADIUS) * (1.0 - left);
        pane.circle(at, radius, Paint::stroke(ORANGE.alpha((255.0 * left) as u8), 4.0));
    }
}

/// The points in reach, the run that the helm is set for, and the one that is pointed at.
fn helm(pane: &mut Pane, scene: &Scene) {
    let board = &scene.view.board;
    let from = board.ship().at;
    let colour = CRAYONS[board.turn.ship];
    let as_set = Run::as_set(board);
    if let Some((heading, speed)) = scene.centre.lesson.as_ref().and_then(Lesson::run) {
        marks::lesson_spot(pane, place(from.towards(heading, speed)));
    }
    if !scene.has_crayon() {
        reach(pane, from, board.turn.ship);
        if !scene.centre.has_steered {
            guard(pane, scene, as_set);
        }
    }
    if let Some(run) = prompt::pointed_run(scene).filter(|&run| run != as_set) {
        helm_line(pane, from, run.to, colour.alpha(120));
    }
    helm_line(pane, from, as_set.to, colour);
}

pub fn reach(pane: &mut Pane, from: Point, ship: usize) {
    for at in Heading::ALL.into_iter().flat_map(|heading| from.path(heading, TOP_SPEED)) {
        marks::reach(pane, place(at), CRAYONS[ship]);
    }
}

pub fn helm_line(pane: &mut Pane, from: Point, to: Point, colour: Colour) {
    pane.line([place(from), place(to)], Paint::stroke(colour, 2.0));
    marks::helm(pane, place(to), colour);
}

/// Covers the points where one stroke would sail at once, since the helm is still set for them
/// from the last turn. A first tap there then only previews, like any other.
fn guard(pane: &mut Pane, scene: &Scene, as_set: Run) {
    let board = &scene.view.board;
    let end = board.ship().at.towards(as_set.heading, as_set.speed);
    for n in end.n - MOST_MISS..=end.n + MOST_MISS {
        for e in end.e - MOST_MISS..=end.e + MOST_MISS {
            let at = Point::new(n, e);
            if Run::nearest(board, at) == Some(as_set) {
                pane.control(regions::STEER, Area::around(place(at), 1.0, 1.0), as_set.words(), "");
            }
        }
    }
}

/// The ship whose turn it is lies on top. One that is out of the frame is drawn at its edge.
pub fn ships(pane: &mut Pane, scene: &Scene, frame: Area) {
    let board = &scene.view.board;
    let order = [1, 2, 3, 4].map(|later| (board.turn.ship + later) % 4);
    let mut numbers: Vec<((f32, f32), usize, Colour)> = Vec::new();
    for index in order {
        let ship = board.ships[index];
        let at = scene.position(index);
        let centre = frame::nearest(frame, place(at));
        let colour = if ship.is_manned { CRAYONS[index] } else { GREY };
        let is_in_view = frame::holds(frame, place(at));
        if !is_in_view && (!ship.is_manned || scene.shows_close_up()) {
            continue;
        }
        if index == board.turn.ship {
            marks::halo(pane, centre);
        }
        if is_in_view {
            let heading = (ship.is_manned && at == ship.at).then_some(ship.heading);
            marks::ship(pane, centre, colour, heading);
        } else {
            marks::distant_ship(pane, centre, colour);
        }
        let hidden = Area::around(centre, 0.0, 0.0).grown(marks::units(pane, marks::SHIP_RADIUS));
        numbers.retain(|&(other, ..)| !hidden.contains(other));
        numbers.push((centre, index, if is_in_view { ink_on(colour) } else { colour }));
    }
    for (centre, index, colour) in numbers.into_iter().rev() {
        marks::number(pane, centre, index, colour);
    }
}
