//! The water round a ship that has a shot, enlarged, with the eight ways and the three depths.

use fathom_kit::Face;
use fathom_kit::palette::{BODY, CARD, GREY, HEADING, INK, NOTE, ORANGE, PURPLE, ink_on};
use fathom_kit::table::{self, Board, Preview};
use fathom_machine::Viewer;
use fathom_machine::sheet::{Area, Paint, Pane, Stylus};

use super::chart::marks::{self, place};
use super::chart::{self, clues, frame};
use super::scene::Scene;
use super::{Plotting, Readout, prompt, regions};
use crate::compass::Heading;
use crate::crayon_box;
use crate::sector::rules::Point;
use crate::sector::rules::chart::{DEPTHS, FIRING_RANGE, WATER};

/// The side of the square that is shown, in points of the chart.
pub const SIDE: f32 = 6.0;
/// The strip under it, which holds the depths.
const STRIP: f32 = 1.4;
/// The height of a depth's button and the gap round it, in points.
const DEPTH_HEIGHT: f32 = 50.0;
const GAP: f32 = 5.0;
/// How far out the letters of each way stand, and the radius of their disc, in points of the chart.
const LETTERS_RANGE: f32 = 2.58;
const LETTERS_RADIUS: f32 = 0.38;

pub fn board<'a>(scene: &'a Scene) -> Board<'a> {
    let from = scene.view.board.ship().at;
    let frame = Area::around(place(from), SIDE, SIDE);
    let extent = Area { y: frame.y - STRIP, height: SIDE + STRIP, ..frame };
    let mut board = Board::new(crayon_box::CHART, extent, move |pane| draw(pane, scene, frame));
    board.is_y_up = true;
    board.stylus = Stylus::Taps;
    board.focus = Some(place(from));
    board
}

fn draw(pane: &mut Pane, scene: &Scene, frame: Area) {
    let from = scene.view.board.ship().at;
    marks::sea(pane, frame);
    clues::range_lines(pane, scene);
    scene.centre.crayon_box.crayons.draw(pane);
    frame::crop(pane, frame);
    let pointed = pointed_way(scene);
    for way in Heading::ALL {
        line_of_fire(pane, from, way, [aim(scene), pointed].contains(&Some(way)));
        let area = Area::around(place(from.towards(way, FIRING_RANGE)), 2.0, 2.0);
        pane.control(regions::with_heading(regions::WAY, way), area, format!("Aim {way}"), "");
    }
    // A point under a ship shows as a ring round it.
    for at in candidates(scene).unwrap_or_default() {
        if scene.view.board.ships.iter().any(|ship| ship.at == at) {
            pane.circle(place(at), marks::SHIP_RADIUS + 8.0, Paint::fill(PURPLE));
        }
        marks::possible_point(pane, place(at));
    }
    if let Readout::Finder(sub) = scene.centre.readout
        && from.range_to(sub.at) <= FIRING_RANGE
    {
        marks::submarine(pane, place(sub.at), sub.course);
    }
    chart::ships(pane, scene, frame.grown(-0.5));
    depths(pane, scene, frame);
}

/// A line of fire, with its point of the compass on a disc at its end.
pub fn line_of_fire(pane: &mut Pane, from: Point, way: Heading, is_aimed: bool) {
    let (x, y) = place(from);
    let (east, north) = place(Point::new(0, 0).towards(way, 1));
    let end = (x + east * LETTERS_RANGE, y + north * LETTERS_RANGE);
    let (line, ground, ink) = if is_aimed {
        (Paint::stroke(ORANGE, 6.0), ORANGE, ink_on(ORANGE))
    } else {
        (Paint::stroke(GREY.alpha(150), 1.2), CARD, INK)
    };
    let radius = (LETTERS_RADIUS * pane.scale.0).min(22.0);
    pane.line([(x, y), end], line);
    pane.circle(end, radius, Paint::fill(ground));
    pane.circle(end, radius, Paint::stroke(line.colour, 1.2));
    table::label(pane, end, way.letters(), BODY.bold().coloured(ink).centred(), 1.0);
}

fn depths(pane: &mut Pane, scene: &Scene, frame: Area) {
    let gap = marks::units(pane, GAP);
    let height = marks::units(pane, DEPTH_HEIGHT).min(STRIP - gap);
    let width = (SIDE - 2.0 * gap) / 3.0;
    let is_aimed = aim(scene).is_some() || is_overhead(scene);
    for (column, depth) in DEPTHS.into_iter().enumerate() {
        let x = frame.x + column as f32 * (width + gap);
        let area = Area::new(x, frame.y - gap - height, width, height);
        let face = match depth_showing(scene) {
            _ if !is_aimed => Face::Disabled,
            Some(showing) if showing == depth => Face::Main,
            _ => Face::Plain,
        };
        face.draw(pane, area);
        let label = format!("Depth {depth}");
        let detail = match (is_aimed, is_ruled_out(scene, depth)) {
            (_, true) => "ruled out",
            (true, false) => "fire",
            (false, false) => "aim first",
        };
        let (x, y) = area.centre();
        let apart = marks::units(pane, 8.0);
        table::label(pane, (x, y + apart), &label, HEADING.coloured(face.ink()).centred(), width);
        table::label(pane, (x, y - apart), detail, NOTE.coloured(face.ink()).centred(), width);
        if is_aimed {
            pane.control(format!("{}{depth}", regions::FIRE), area, label, "");
        } else {
            pane.hover(area, "Choose a way first, to aim.");
        }
    }
}

fn aim(scene: &Scene) -> Option<Heading> {
    let Readout::Aiming { aim, .. } = scene.centre.readout else { return None };
    Some(aim)
}

fn pointed_way(scene: &Scene) -> Option<Heading> {
    regions::heading_in(scene.paper().pointed_region()?, regions::WAY)
}

fn is_overhead(scene: &Scene) -> bool {
    scene.view.board.turn.reading.is_some_and(|reading| reading.range == 0)
}

/// The depth that FIRE would take. Rivals at the table are not shown it, and it does not cycle on
/// a paper that must not flash.
fn depth_showing(scene: &Scene) -> Option<u8> {
    let Readout::Aiming { depth, .. } = scene.centre.readout else { return None };
    let is_watched = scene.sight.is_shared() && scene.centre.lesson.is_none();
    let would_flash = scene.paper().is_steady && scene.sight.options().is("depth", "timed");
    (!is_watched && !would_flash).then_some(depth)
}

/// Whether the shots so far, as the holder knows them, show that the sub is at another depth.
fn is_ruled_out(scene: &Scene, depth: u8) -> bool {
    let viewer = scene.sight.sole_seat().map_or(Viewer::Public, Viewer::Seat);
    let plot = scene.sight.tracker(viewer).filter(|_| scene.centre.plotting() != Plotting::Hand);
    plot.is_some_and(|plot| !plot.depths[usize::from(depth) - 1])
}

/// The points in reach of a shot where the chart says that the sub may be, if it says.
fn candidates(scene: &Scene) -> Option<Vec<Point>> {
    let from = scene.view.board.ship().at;
    let points: Vec<Point> = match (scene.centre.plotting(), scene.view.board.turn.reading) {
        (Plotting::Deduced, _) => scene.plot.points().collect(),
        (_, Some(reading)) if !reading.can_fire => Vec::new(),
        (Plotting::Ranges, Some(reading)) => {
            let fits = |at: &Point| {
                let mut this_turn = scene.ranges().take_while(|range| range.age == 0);
                at.is_in(&WATER)
                    && this_turn.all(|range| range.from.reading_of(*at) == range.reading)
            };
            from.ring(reading.range).filter(fits).collect()
        }
        _ => return None,
    };
    Some(points.into_iter().filter(|&at| from.range_to(at) <= FIRING_RANGE).collect())
}

/// Whether the chart shows that a shot one way cannot hit.
pub fn would_miss(scene: &Scene, way: Heading) -> bool {
    let from = scene.view.board.ship().at;
    candidates(scene).is_some_and(|points| from.line_of_fire(way).all(|at| !points.contains(&at)))
}

/// What the shot in hand would do. It is shown unasked only if it would surely miss.
pub fn preview(scene: &Scene) -> Option<Preview> {
    let region = scene.paper().pointed_region();
    let depth = region.and_then(regions::depth_in);
    let way = pointed_way(scene).or(aim(scene)).or(depth.map(|_| Heading::N))?;
    let would_miss = would_miss(scene, way);
    let is_about_the_shot = depth.is_some() || pointed_way(scene).is_some();
    if would_miss && (is_about_the_shot || (region.is_none() && scene.centre.lesson.is_none())) {
        let words = prompt::sure_miss(scene, way).instruction;
        return Some(Preview::warning(words));
    }
    match depth {
        Some(depth) if is_ruled_out(scene, depth) => {
            Some(Preview::warning(format!("Earlier shots show that it is not at depth {depth}.")))
        }
        Some(depth) => Some(Preview::of(format!("Fire {way} at depth {depth}."))),
        None => is_about_the_shot.then(|| Preview::of(format!("Aim {way}, then choose a depth."))),
    }
}
