//! What is plotted of the sub: range lines, and the points and courses that fit them.

use fathom_machine::sheet::{Area, Pane};

use super::frame;
use super::marks::{self, CRAYONS, place};
use crate::compass::Heading;
use crate::sector::panel::Plotting;
use crate::sector::panel::scene::{Range, Scene};
use crate::sector::plot::Plot;
use crate::sector::rules::Point;
use crate::sector::rules::chart::{FIRING_RANGE, OPEN_WATER, WATER};

/// With more points than this, their courses would be a smudge.
const MOST_WITH_COURSES: usize = 60;
/// Words that are this many points from a line are out of its way.
const ENOUGH_CLEARANCE: i32 = 8;
/// The sub moves once for each ship.
const MOVES_A_ROUND: i32 = 4;

/// The ranges that are drawn, the newest first.
fn drawn_ranges(scene: &Scene) -> Vec<Range> {
    let oldest = match scene.centre.plotting() {
        Plotting::Hand => return Vec::new(),
        _ if scene.view.board.sunk_by.is_some() && !scene.is_past => return Vec::new(),
        _ if scene.view.sub.is_some() => 0,
        Plotting::Ranges => marks::OLDEST_RANGE,
        Plotting::Deduced => 1,
    };
    scene.ranges().take_while(|range| range.age <= oldest).collect()
}

pub fn range_lines(pane: &mut Pane, scene: &Scene) {
    for range in drawn_ranges(scene).into_iter().rev() {
        range_line(pane, range);
    }
}

pub fn range_line(pane: &mut Pane, Range { ship, from, reading, age }: Range) {
    let paint = marks::range_line(CRAYONS[ship], age);
    pane.range_square((from.e, from.n), reading.range, &WATER, paint);
}

/// Names each ship's newest line, where that hides no ship and no other words.
pub fn range_slips(pane: &mut Pane, scene: &Scene, frame: Area) {
    let mut is_named = [false; 4];
    let mut keep_clear: Vec<Point> = (0..4).map(|ship| scene.position(ship)).collect();
    keep_clear.extend(scene.view.sub.map(|sub| sub.at));
    if scene.is_deduced() && scene.plot.points().nth(MOST_WITH_COURSES).is_none() {
        keep_clear.extend(scene.plot.points());
    }
    let ranges = drawn_ranges(scene);
    for &range in &ranges {
        if !std::mem::replace(&mut is_named[range.ship], true) {
            range_slip(pane, range, &ranges, frame, &keep_clear);
        }
    }
}

/// The sub is likeliest where lines cross, so the words go as far from the `others` as they can.
pub fn range_slip(
    pane: &mut Pane,
    range: Range,
    others: &[Range],
    frame: Area,
    keep_clear: &[Point],
) {
    let Range { ship, from, reading, age } = range;
    let words = match age {
        0 => format!("range {}", reading.range),
        1 => "1 move old".into(),
        _ => format!("{age} moves old"),
    };
    let style = marks::slip_style(CRAYONS[ship]);
    let is_free = |at: &Point| {
        let area = marks::area_of(pane, place(*at), &words, style).grown(marks::units(pane, 3.0));
        let near = area.grown(marks::units(pane, marks::SHIP_RADIUS));
        frame::holds(frame, (area.x, area.y))
            && frame::holds(frame, (area.right(), area.bottom()))
            && marks::is_clear(pane, area)
            && !keep_clear.iter().any(|&other| near.contains(place(other)))
    };
    let mut places: Vec<Point> = from.ring(reading.range).filter(|at| at.is_in(&WATER)).collect();
    let clearance = |at: Point| {
        let others = others.iter().filter(|other| (other.from, other.age) != (from, age));
        let gaps = others.map(|other| (other.from.range_to(at) - other.reading.range).abs());
        gaps.map(|gap| gap.min(ENOUGH_CLEARANCE)).sum::<i32>()
    };
    places.sort_by_key(|&at| -clearance(at));
    if let Some(at) = places.into_iter().find(is_free).filter(|_| reading.range > FIRING_RANGE) {
        marks::slip(pane, place(at), &words, CRAYONS[ship]);
    }
}

pub fn deductions(pane: &mut Pane, plot: &Plot) {
    let points: Vec<Point> = plot.points().collect();
    if points.len() > MOST_WITH_COURSES {
        for row in points.chunk_by(|a, b| a.towards(Heading::E, 1) == *b) {
            let (west, n) = place(row[0]);
            let (east, _) = place(row[row.len() - 1]);
            marks::possible_water(pane, (west - 0.5, n - 0.5), (east + 0.5, n + 0.5));
        }
        return;
    }
    let fixes: Vec<_> = plot.fixes().collect();
    if let [(at, course)] = fixes[..] {
        return fix(pane, at, course);
    }
    let length = pane.scale.0 * if points.len() == 1 { 1.3 } else { 0.55 };
    for &(at, course) in &fixes {
        // All eight courses say nothing.
        if fixes.iter().filter(|other| other.0 == at).count() < Heading::ALL.len() {
            marks::possible_course(pane, place(at), course, length);
        }
    }
    for at in points {
        marks::possible_point(pane, place(at));
    }
}

/// A sub whose place and course are known, with its way to the limit line.
pub fn fix(pane: &mut Pane, at: Point, course: Heading) {
    let clear = (0..=*WATER.end())
        .take_while(|&step| at.towards(course, step).is_in(&OPEN_WATER))
        .count() as i32;
    pane.line([place(at), place(at.towards(course, clear))], marks::COURSE_AHEAD);
    if clear >= MOVES_A_ROUND {
        marks::next_round(pane, place(at.towards(course, MOVES_A_ROUND)));
    }
    marks::submarine(pane, place(at), course);
}
