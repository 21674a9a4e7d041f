//! The pictures in Help, drawn with the marks of the chart.

use fathom_kit::palette::ink_on;
use fathom_machine::Diagram;
use fathom_machine::sheet::{Area, Pane};

use super::chart::marks::{self, CRAYONS, place};
use super::chart::{self, clues, frame};
use super::close_up;
use super::scene::Range;
use crate::compass::Heading;
use crate::sector::rules::chart::{FIRING_RANGE, WATER};
use crate::sector::rules::{Point, Reading};

const SAILING: Area = Area::new(35.0, 35.0, 20.0, 20.0);
const RANGING: Area = Area::new(28.0, 27.0, 18.0, 16.0);
const LEADING: Area = Area::new(33.0, 31.0, 18.0, 14.0);
const FIRING: Area = Area::new(39.0, 35.0, close_up::SIDE, close_up::SIDE);

pub fn all() -> Vec<Diagram> {
    let diagrams = [
        Diagram::new(
            "A turn",
            "A ship can sail to any of the dots. Its helm is set for the ring: NE at 6.",
            SAILING,
            sailing,
        ),
        Diagram::new(
            "Finding the sub",
            "Two ranges in one turn, before and after a move. The sub is where the lines meet.",
            RANGING,
            ranging,
        ),
        Diagram::new(
            "Finding the sub",
            "By your next turn the sub will be at the diamond, four points on. Sail for that.",
            LEADING,
            leading,
        ),
        Diagram::new(
            "Firing",
            "A shot reaches the dots: up to 2 points, along a line of the compass.",
            FIRING,
            firing,
        ),
    ];
    diagrams.map(Diagram::y_up).into()
}

fn ship(pane: &mut Pane, index: usize, at: Point, heading: Heading) {
    marks::ship(pane, place(at), CRAYONS[index], Some(heading));
    marks::number(pane, place(at), index, ink_on(CRAYONS[index]));
}

fn sailing(pane: &mut Pane) {
    let at = Point::new(45, 45);
    marks::sea(pane, SAILING);
    chart::reach(pane, at, 0);
    chart::helm_line(pane, at, at.towards(Heading::NE, 6), CRAYONS[0]);
    frame::crop(pane, SAILING);
    ship(pane, 0, at, Heading::NE);
}

fn ranging(pane: &mut Pane) {
    let sub = Point::new(36, 36);
    let start = Point::new(32, 30);
    let end = Point::new(32, 39);
    let ranges = [start, end].map(|from| {
        let reading = Reading { range: from.range_to(sub), can_fire: false };
        Range { ship: 1, from, reading, age: 0 }
    });
    marks::sea(pane, RANGING);
    for range in ranges {
        clues::range_line(pane, range);
    }
    marks::track(pane, [place(start), place(end)], marks::sailed(CRAYONS[1], true));
    frame::crop(pane, RANGING);
    let fits = |at: &Point| ranges.iter().all(|range| range.from.reading_of(*at) == range.reading);
    let meetings: Vec<Point> = end.ring(ranges[1].reading.range).filter(fits).collect();
    for &at in meetings.iter().filter(|at| at.is_in(&WATER)) {
        marks::possible_point(pane, place(at));
    }
    ship(pane, 1, end, Heading::E);
    for range in ranges {
        clues::range_slip(pane, range, &ranges, RANGING, &meetings);
    }
}

fn leading(pane: &mut Pane) {
    let at = Point::new(33, 42);
    marks::sea(pane, LEADING);
    clues::fix(pane, Point::new(38, 38), Heading::NE);
    frame::crop(pane, LEADING);
    ship(pane, 3, at, Heading::N);
}

fn firing(pane: &mut Pane) {
    let at = Point::new(38, 42);
    marks::sea(pane, FIRING);
    frame::crop(pane, FIRING);
    for way in Heading::ALL {
        close_up::line_of_fire(pane, at, way, way == Heading::NW);
        for point in at.path(way, FIRING_RANGE) {
            marks::possible_point(pane, place(point));
        }
    }
    ship(pane, 1, at, Heading::NE);
}
