//! The marks of the chart. Each is the same size in points on the chart, in the legend and in Help.

use fathom_kit::palette::{self, AMBER, BLUE, CARD, GREEN, GREY, GRID, INK, PURPLE, RED};
use fathom_kit::{table, text};
use fathom_machine::Colour;
use fathom_machine::sheet::{Align, Area, Mark, Paint, Pane, Point, TextStyle};

use crate::compass::Heading;
use crate::ink;
use crate::sector::rules::{self, chart::WATER};

/// The rulebook's crayon for each ship.
pub const CRAYONS: [Colour; 4] = [RED, GREEN, BLUE, INK];
pub const LIMIT_LINE: Paint = Paint::dashed(RED.alpha(190), 1.5);
pub const COURSE_AHEAD: Paint = Paint::dashed(PURPLE.alpha(170), 1.5);
pub const WAKE: Paint = Paint::stroke(PURPLE.alpha(150), 3.0);
pub const SHIP_RADIUS: f32 = 8.0;
const BOW: [Point; 3] = [(14.5, 0.0), (4.4, 6.7), (4.4, -6.7)];
const ARROW_HEAD: [Point; 3] = [(3.0, 0.0), (-6.0, 4.5), (-6.0, -4.5)];
/// The opacity and the width of a range line, by how often the sub has moved since.
const RANGE_INKS: [(u8, f32); 5] = [(240, 3.5), (130, 2.5), (95, 2.5), (75, 2.5), (60, 2.5)];
pub const OLDEST_RANGE: usize = RANGE_INKS.len() - 1;

/// East is across and north is up.
pub fn place(at: rules::Point) -> Point {
    at.on_the_chart()
}

/// So many points, in the units of a pane.
pub fn units(pane: &Pane, points: f32) -> f32 {
    points / pane.scale.0
}

/// A shape that is given in points, along and across a heading.
fn turned(pane: &Pane, shape: &[Point], at: Point, heading: Heading) -> Vec<Point> {
    ink::turned(shape, at, heading, units(pane, 1.0), pane.scale.1.signum())
}

/// The paper, the water and the grid of a part of the chart, whose edges are whole points.
pub fn sea(pane: &mut Pane, frame: Area) {
    let corner = |value: i32| (value as f32, value as f32);
    let water = Area::between(corner(*WATER.start()), corner(*WATER.end()));
    pane.rectangle(frame, 0.0, Paint::fill(CARD));
    pane.rectangle(water, 0.0, Paint::fill(palette::WATER.alpha(170)));
    pane.grid(frame, 1.0, GRID.alpha(130));
    let heavy = Paint::stroke(GREY.alpha(70), 1.0);
    for e in fifths(frame.x, frame.right()) {
        pane.line([(e, frame.y), (e, frame.bottom())], heavy);
    }
    for n in fifths(frame.y, frame.bottom()) {
        pane.line([(frame.x, n), (frame.right(), n)], heavy);
    }
    let low = water.x;
    let high = water.right();
    pane.line([(low, low), (low, high), (high, high), (high, low), (low, low)], LIMIT_LINE);
}

/// The multiples of five between two values.
pub fn fifths(from: f32, to: f32) -> impl Iterator<Item = f32> {
    (from.ceil() as i32..=to.floor() as i32)
        .filter(|value| value % 5 == 0)
        .map(|value| value as f32)
}

pub fn ship(pane: &mut Pane, at: Point, colour: Colour, heading: Option<Heading>) {
    pane.circle(at, SHIP_RADIUS + 1.0, Paint::fill(CARD));
    if let Some(heading) = heading {
        pane.polygon(turned(pane, &BOW, at, heading), Paint::fill(colour));
    }
    pane.circle(at, SHIP_RADIUS, Paint::fill(colour));
}

/// A ship beyond the edge of what is shown.
pub fn distant_ship(pane: &mut Pane, at: Point, colour: Colour) {
    pane.circle(at, SHIP_RADIUS, Paint::fill(CARD));
    pane.circle(at, SHIP_RADIUS, Paint::dashed(colour, 1.5));
}

pub fn number(pane: &mut Pane, at: Point, ship: usize, colour: Colour) {
    write(pane, at, &(ship + 1).to_string(), TextStyle::new(12.0, colour).bold().centred());
}

pub fn halo(pane: &mut Pane, at: Point) {
    pane.circle(at, SHIP_RADIUS + 4.0, Paint::fill(AMBER.alpha(200)));
}

/// Where the lesson wants the ship to sail.
pub fn lesson_spot(pane: &mut Pane, at: Point) {
    pane.circle(at, 10.0, Paint::fill(AMBER));
    pane.circle(at, 10.0, Paint::stroke(palette::ORANGE, 1.5));
}

pub fn port(pane: &mut Pane, at: Point, colour: Colour) {
    let square = [(3.5, 3.5), (3.5, -3.5), (-3.5, -3.5), (-3.5, 3.5)];
    pane.polygon(turned(pane, &square, at, Heading::N), Paint::fill(colour));
}

pub fn reach(pane: &mut Pane, at: Point, colour: Colour) {
    let radius = if pane.scale.0 > 12.0 { 2.8 } else { 2.0 };
    pane.circle(at, radius, Paint::fill(colour.alpha(170)));
}

pub fn helm(pane: &mut Pane, at: Point, colour: Colour) {
    pane.circle(at, 7.0, Paint::stroke(colour, 2.5));
}

pub fn danger(pane: &mut Pane, at: Point) {
    let size = units(pane, 9.0);
    ink::cross(pane, at, size, Paint::stroke(CARD, 6.0));
    ink::cross(pane, at, size, Paint::stroke(RED, 3.0));
}

pub fn sailed(colour: Colour, is_recent: bool) -> Paint {
    Paint::stroke(colour.alpha(if is_recent { 200 } else { 70 }), 1.3)
}

pub fn knocked(colour: Colour, is_recent: bool) -> Paint {
    Paint::dashed(sailed(colour, is_recent).colour, 1.3)
}

pub fn track(pane: &mut Pane, [from, to]: [Point; 2], paint: Paint) {
    pane.line([from, to], paint);
    pane.circle(from, 2.4, Paint::stroke(paint.colour, 1.2));
}

pub fn range_line(colour: Colour, age: usize) -> Paint {
    let (alpha, width) = RANGE_INKS[age.min(OLDEST_RANGE)];
    Paint::stroke(colour.alpha(alpha), width)
}

pub fn shot(pane: &mut Pane, [from, to]: [Point; 2], aim: Heading, colour: Colour) {
    pane.line([from, to], Paint::stroke(colour, 2.0));
    pane.polygon(turned(pane, &ARROW_HEAD, to, aim), Paint::fill(colour));
}

pub fn splash(pane: &mut Pane, at: Point) {
    for radius in [5.0, 10.0] {
        pane.circle(at, radius, Paint::stroke(palette::TEAL, 1.5));
    }
}

/// An explosion that reaches so many points.
pub fn burst(pane: &mut Pane, at: Point, radius: f32) {
    ink::burst(pane, at, units(pane, radius), 230);
}

pub fn submarine(pane: &mut Pane, at: Point, course: Heading) {
    let size = (0.8 * pane.scale.0).clamp(9.0, 20.0);
    ink::submarine(pane, at, course, units(pane, size), PURPLE);
}

pub fn possible_point(pane: &mut Pane, at: Point) {
    pane.circle(at, (0.2 * pane.scale.0).clamp(2.6, 7.0), Paint::fill(PURPLE));
}

/// A tick so many points long.
pub fn possible_course(pane: &mut Pane, at: Point, course: Heading, length: f32) {
    pane.line(turned(pane, &[(0.0, 0.0), (length, 0.0)], at, course), Paint::stroke(PURPLE, 1.2));
}

pub fn possible_water(pane: &mut Pane, corner: Point, opposite: Point) {
    pane.rectangle(Area::between(corner, opposite), 0.0, Paint::fill(PURPLE.alpha(60)));
}

pub fn next_round(pane: &mut Pane, at: Point) {
    let diamond = [(8.0, 0.0), (0.0, 8.0), (-8.0, 0.0), (0.0, -8.0)];
    pane.polygon(turned(pane, &diamond, at, Heading::N), Paint::stroke(PURPLE, 2.0));
}

/// Where words would be, in the units of a pane.
pub fn area_of(pane: &Pane, (x, y): Point, words: &str, style: TextStyle) -> Area {
    let width = units(pane, text::width(words, style));
    let middle = match style.align {
        Align::Left => x + width / 2.0,
        Align::Centre => x,
        Align::Right => x - width / 2.0,
    };
    Area::around((middle, y), width, units(pane, style.size))
}

pub fn overlap(one: Area, other: Area) -> bool {
    one.x < other.right()
        && other.x < one.right()
        && one.y < other.bottom()
        && other.y < one.bottom()
}

/// Whether an area is clear of all the words on a pane.
pub fn is_clear(pane: &Pane, area: Area) -> bool {
    pane.marks.iter().all(|mark| match mark {
        Mark::Text { at, text, style } => !overlap(area_of(pane, *at, text, *style), area),
        _ => true,
    })
}

/// Writes words, unless they would run into others.
pub fn write(pane: &mut Pane, at: Point, words: &str, style: TextStyle) {
    let area = area_of(pane, at, words, style);
    if is_clear(pane, area) {
        table::label(pane, at, words, style, area.width + 1.0);
    }
}

/// The words on a range line. They are on a square slip, so that they do not look like a ship.
pub fn slip(pane: &mut Pane, at: Point, words: &str, colour: Colour) {
    let style = slip_style(colour);
    let area = area_of(pane, at, words, style).grown(units(pane, 2.0));
    pane.rectangle(area, 0.0, Paint::fill(CARD.alpha(235)));
    write(pane, at, words, style);
}

pub fn slip_style(colour: Colour) -> TextStyle {
    TextStyle::new(12.0, colour).centred()
}
