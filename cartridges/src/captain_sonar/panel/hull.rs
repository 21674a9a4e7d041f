//! Surfacing in real time: tracing the four sections of the hull, on a grid of 8 by 8 cells.

use fathom_machine::{Picture, Refusal};
use fathom_roms::captain_sonar::HULL;

use crate::captain_sonar::rules::Action;
use crate::compass::{Direction, Square};

pub const PANE: &str = "hull";
/// A quick stylus reports only every few cells.
pub const LONGEST_SKIP: usize = 3;

fn ways(section: usize) -> impl Iterator<Item = Direction> {
    HULL[section].band.chars().filter_map(|letter| {
        Direction::ALL.into_iter().find(|way| way.letter().starts_with(letter))
    })
}

pub fn band(section: usize) -> Vec<Square> {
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
