//! The chart table: a cartridge's sheet, and the prompt below it.

use fathom_machine::sheet::{Area, Mark, Pane, Point, TextStyle};
use fathom_machine::{Colour, Sheet};

use super::theme;
use crate::paint::Layer;

const TABLE: Area = Area::new(364.0, 12.0, 718.0, 640.0);
pub(crate) const SHEET: Area = Area::new(378.0, 22.0, Sheet::WIDTH, Sheet::HEIGHT);
const PROMPT: Area = Area::new(378.0, 592.0, Sheet::WIDTH, 48.0);
/// A sheet may come over a link, so none can ask for boundless work.
const MOST_GRID_LINES: usize = 1000;
const LONGEST_TEXT: usize = 1000;
const LARGEST_TYPE: f32 = 240.0;

pub(super) fn sheet(layer: &mut Layer, sheet: &Sheet) {
    layer.fill(TABLE, 14.0, theme::PAPER);
    for pane in &sheet.panes {
        for mark in &pane.marks {
            draw(layer, pane, mark);
        }
    }
}

pub(super) fn prompt(layer: &mut Layer, words: &str, colour: Colour) {
    layer.fill(PROMPT, 9.0, colour);
    let style = TextStyle::new(14.5, theme::WHITE).wrapped(PROMPT.width - 32.0);
    layer.text_block(
        (PROMPT.x + 16.0, PROMPT.centre().1),
        &words[..words.floor_char_boundary(LONGEST_TEXT)],
        style,
    );
}

/// Where a point of a pane is in the window.
fn place(pane: &Pane, point: Point) -> Point {
    let (x, y) = pane.to_sheet(point);
    (SHEET.x + x, SHEET.y + y)
}

pub(crate) fn place_area(pane: &Pane, area: Area) -> Area {
    Area::between(place(pane, (area.x, area.y)), place(pane, (area.right(), area.bottom())))
}

fn draw(layer: &mut Layer, pane: &Pane, mark: &Mark) {
    let place_all =
        |points: &[Point]| points.iter().map(|&point| place(pane, point)).collect::<Vec<_>>();
    match mark {
        Mark::Grid { area, step, colour } => grid(
            layer,
            place_area(pane, *area),
            (step * pane.scale.0.abs(), step * pane.scale.1.abs()),
            *colour,
        ),
        Mark::Line { points, paint } => layer.line(&place_all(points), *paint),
        Mark::Polygon { points, paint } => layer.polygon(&place_all(points), *paint),
        Mark::Rectangle { area, radius, paint } => {
            layer.rectangle(place_area(pane, *area), *radius, *paint);
        }
        Mark::Circle { centre, radius, paint } => {
            layer.circle(place(pane, *centre), *radius, *paint);
        }
        Mark::Sprite { at, picture, pixel, colour } => {
            let (left, top) = place(pane, *at);
            for (x, y) in picture.dark_pixels() {
                layer.fill(
                    Area::new(left + x as f32 * pixel, top + y as f32 * pixel, *pixel, *pixel),
                    0.0,
                    *colour,
                );
            }
        }
        Mark::Text { at, text, style } => {
            let (mut style, end) = (*style, text.floor_char_boundary(LONGEST_TEXT));
            style.size = style.size.min(LARGEST_TYPE);
            layer.text(place(pane, *at), &text[..end], style);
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
