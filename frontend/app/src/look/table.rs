//! The chart table: a cartridge's sheet, and the prompt below it.

use fathom_machine::sheet::{Area, Mark, Pane, Point, TextStyle};
use fathom_machine::{Colour, Sheet};

use crate::paint::Layer;
use fathom_kit::palette;

const TABLE: Area = Area::new(364.0, 12.0, 718.0, 640.0);
pub const SHEET: Area = Area::new(378.0, 22.0, Sheet::WIDTH, Sheet::HEIGHT);
/// The sheet with a margin round it.
pub const PAPER: Area =
    Area::new(SHEET.x - 10.0, SHEET.y - 10.0, SHEET.width + 20.0, SHEET.height + 20.0);
const PROMPT: Area = Area::new(378.0, 592.0, Sheet::WIDTH, 48.0);
/// A sheet may come over a link, so none can ask for boundless work.
const MOST_GRID_LINES: usize = 1000;
const LONGEST_TEXT: usize = 1000;
const LARGEST_TYPE: f32 = 240.0;

pub(super) fn sheet(layer: &mut Layer, sheet: &Sheet) {
    layer.fill(TABLE, 14.0, palette::PAPER);
    marks(layer, sheet);
}

/// Draws what is on a sheet, at [`SHEET`].
pub fn marks(layer: &mut Layer, sheet: &Sheet) {
    for pane in &sheet.panes {
        draw_pane(layer, pane, (SHEET.x, SHEET.y));
    }
}

pub(super) fn prompt(layer: &mut Layer, words: &str, colour: Colour) {
    layer.fill(PROMPT, 9.0, colour);
    let style = TextStyle::new(14.5, palette::WHITE).wrapped(PROMPT.width - 32.0);
    layer.text_block(
        (PROMPT.x + 16.0, PROMPT.centre().1),
        &words[..words.floor_char_boundary(LONGEST_TEXT)],
        style,
    );
}

/// Where an area of one of the sheet's panes is in the window.
pub fn area_in_window(pane: &Pane, area: Area) -> Area {
    area_on_sheet(pane, area).shifted(SHEET.x, SHEET.y)
}

fn area_on_sheet(pane: &Pane, area: Area) -> Area {
    Area::between(pane.to_sheet((area.x, area.y)), pane.to_sheet((area.right(), area.bottom())))
}

/// Draws a pane's marks, for a sheet whose top left corner is at `corner`.
pub fn draw_pane(layer: &mut Layer, pane: &Pane, corner: Point) {
    for mark in &pane.marks {
        draw(layer, pane, corner, mark);
    }
}

fn draw(layer: &mut Layer, pane: &Pane, corner: Point, mark: &Mark) {
    let place = |point: Point| {
        let (x, y) = pane.to_sheet(point);
        (corner.0 + x, corner.1 + y)
    };
    let place_all = |points: &[Point]| points.iter().copied().map(place).collect::<Vec<_>>();
    let place_area = |area: Area| area_on_sheet(pane, area).shifted(corner.0, corner.1);
    match mark {
        Mark::Grid { area, step, colour } => grid(
            layer,
            place_area(*area),
            (step * pane.scale.0.abs(), step * pane.scale.1.abs()),
            *colour,
        ),
        Mark::Line { points, paint } => layer.line(&place_all(points), *paint),
        Mark::Polygon { points, paint } => layer.polygon(&place_all(points), *paint),
        Mark::Rectangle { area, radius, paint } => {
            layer.rectangle(place_area(*area), *radius, *paint);
        }
        Mark::Circle { centre, radius, paint } => {
            layer.circle(place(*centre), *radius, *paint);
        }
        Mark::Sprite { at, picture, pixel, colour } => {
            let (left, top) = place(*at);
            for (x, y) in picture.dark_pixels() {
                layer.fill(
                    Area::new(left + x as f32 * pixel, top + y as f32 * pixel, *pixel, *pixel),
                    0.0,
                    *colour,
                );
            }
        }
        Mark::Text { at, text, style } => {
            let mut style = *style;
            let end = text.floor_char_boundary(LONGEST_TEXT);
            style.size = style.size.min(LARGEST_TYPE);
            layer.text(place(*at), &text[..end], style);
        }
        _ => {}
    }
}

fn grid(layer: &mut Layer, area: Area, (across, down): Point, colour: Colour) {
    let lines = |step: f32, span: f32| {
        (0..MOST_GRID_LINES)
            .map(move |index| index as f32 * step)
            .take_while(move |at| *at < span + 0.1)
    };
    for x in lines(across, area.width) {
        layer.fill(Area::new(area.x + x - 0.5, area.y, 1.0, area.height), 0.0, colour);
    }
    for y in lines(down, area.height) {
        layer.fill(Area::new(area.x, area.y + y - 0.5, area.width, 1.0), 0.0, colour);
    }
}
