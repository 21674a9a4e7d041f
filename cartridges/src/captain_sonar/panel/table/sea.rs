//! The printed map, before anything is drawn on it.

use fathom_kit::palette::{DEEP_WATER, GREY, LAND, NOTE, SAND, WATER};
use fathom_kit::table::label;
use fathom_machine::sheet::{Area, Paint, Pane, Point, TextStyle};

use crate::captain_sonar::rules::Map;
use crate::dots::column_letter;

/// Clear space for the letters and numbers along the map's edges, in points.
pub const MARGIN: Point = (19.0, 16.0);

pub fn extent(map: &Map) -> Area {
    Area::new(-0.5, -0.5, map.width as f32, map.height as f32)
}

/// The water, the sectors and the islands.
pub fn draw(pane: &mut Pane, map: &Map, numbers_sectors: bool) {
    let cell = pane.scale.0;
    pane.rectangle(extent(map), 0.0, Paint::fill(WATER));
    for number in (1..=map.sectors()).filter(|_| numbers_sectors) {
        let (x, y) = map.sector(number).iter().next().unwrap_or_default().point();
        let style = TextStyle::new((2.6 * cell).min(160.0), DEEP_WATER).bold().centred();
        label(pane, (x + 2.0, y + 2.0), &number.to_string(), style, 5.0);
    }
    pane.grid(extent(map), 5.0, GREY.alpha(130));
    for dot in map.water.iter() {
        pane.circle(dot.point(), (0.05 * cell).clamp(1.3, 3.0), Paint::fill(GREY.alpha(170)));
    }
    let islands = map.islands();
    for (width, colour) in [(0.86, SAND), (0.58, LAND)] {
        for dot in islands.iter() {
            pane.circle(dot.point(), width * cell / 2.0, Paint::fill(colour));
            for next in islands.iter().filter(|&next| next > dot && next.steps_to(dot) == 1) {
                pane.line([dot.point(), next.point()], Paint::stroke(colour, 0.8 * width * cell));
            }
        }
    }
}

/// The columns' letters and the rows' numbers, in the [`MARGIN`].
pub fn edges(pane: &mut Pane, map: &Map) {
    let cell = pane.scale.0;
    for x in 0..map.width {
        let at = (x as f32, -0.5 - MARGIN.1 / 2.0 / cell);
        label(pane, at, &column_letter(x).to_string(), NOTE.centred(), 1.0);
    }
    for y in (0..map.height).filter(|_| cell >= NOTE.size) {
        let at = (-0.5 - MARGIN.0 / 2.0 / cell, y as f32);
        label(pane, at, &(y + 1).to_string(), NOTE.centred(), MARGIN.0 / cell);
    }
}
