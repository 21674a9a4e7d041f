//! Surfacing in real time: tracing the four sections of the hull, on a grid of 8 by 8 cells.

use fathom_machine::sheet::{Area, Paint, Pane};
use fathom_machine::{Picture, Refusal};
use fathom_roms::captain_sonar::HULL;

use crate::captain_sonar::rules::Action;
use crate::compass::{Direction, Square};
use crate::ink;

pub const PANE: &str = "hull";
/// A quick stylus reports only every few cells.
const LONGEST_SKIP: usize = 3;

fn ways(section: usize) -> impl Iterator<Item = Direction> {
    HULL[section].band.chars().filter_map(|letter| {
        Direction::ALL.into_iter().find(|way| way.letter().starts_with(letter))
    })
}

fn band(section: usize) -> Vec<Square> {
    let (x, y) = HULL[section].start;
    let mut cells = vec![Square::new(x, y)];
    ways(section).for_each(|way| cells.push(cells[cells.len() - 1].towards(way, 1)));
    cells
}

pub fn next_way(section: usize, traced: usize) -> Option<Direction> {
    ways(section).nth(traced)
}

pub fn step(section: usize, traced: &mut usize, way: Direction) -> Result<Option<Action>, Refusal> {
    let reached = (next_way(section, *traced) == Some(way)).then_some(*traced + 1);
    advance(section, traced, reached)
}

/// Touching the band further ahead, or behind, does nothing.
pub fn touch(
    section: usize,
    traced: &mut usize,
    (x, y): (i32, i32),
) -> Result<Option<Action>, Refusal> {
    let place = band(section).into_iter().position(|cell| cell == Square::new(x, y));
    let reached = place.map(|place| {
        if (*traced..=*traced + LONGEST_SKIP).contains(&place) { place } else { *traced }
    });
    advance(section, traced, reached)
}

fn advance(
    section: usize,
    traced: &mut usize,
    reached: Option<usize>,
) -> Result<Option<Action>, Refusal> {
    let is_done = reached == Some(ways(section).count());
    *traced = reached.filter(|_| !is_done).unwrap_or(0);
    reached
        .map(|_| is_done.then_some(Action::Trace))
        .ok_or(Refusal::new("That left the band: start the section again."))
}

/// What is left to trace. Its first cell blinks.
pub fn picture(section: usize, traced: usize, is_blinked_off: bool) -> Picture {
    let mut picture = Picture::BLANK;
    for cell in band(section).into_iter().skip(traced + usize::from(is_blinked_off)) {
        picture.stamp(&Picture::from_art(&["##", "##"]), 2 * cell.x, 2 * cell.y);
    }
    picture
}

pub fn pane(section: usize, traced: usize) -> Pane {
    let mut pane = Pane::scaled(PANE, (51.0, 73.0), (50.0, 50.0));
    let area = Area::new(-0.5, -0.5, 8.0, 8.0);
    pane.writable = Some(area);
    pane.rectangle(area, 9.0, Paint::fill(ink::BLUE));
    let points: Vec<_> = band(section).into_iter().map(Square::point).collect();
    pane.line(points.clone(), Paint::stroke(ink::CARD, 44.0));
    pane.text(
        (-0.5, -0.9),
        format!("The {}: section {} of the hull's 4", HULL[section].name, section + 1),
        ink::HEADING,
    );
    pane.line(&points[traced.min(points.len() - 1)..], Paint::dashed(ink::GREY, 1.5));
    pane.circle(points[points.len() - 1], 17.0, Paint::fill(ink::CARD));
    pane.circle(points[points.len() - 1], 17.0, Paint::stroke(ink::RED, 2.5));
    pane.text(points[points.len() - 1], "END", ink::NOTE.coloured(ink::RED).bold().centred());
    pane.line(&points[..=traced.min(points.len() - 1)], Paint::stroke(ink::RED, 6.0));
    pane.circle(points[traced.min(points.len() - 1)], 9.0, Paint::fill(ink::RED));
    pane
}
