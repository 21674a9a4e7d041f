//! A pane's marks as figures to paint.

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Mark, Pane, Point};

use crate::paint::Layer;

/// A sheet may come over a link, so none can ask for boundless work.
const MOST_GRID_LINES: usize = 1000;
pub(super) const LONGEST_TEXT: usize = 1000;
const LARGEST_TYPE: f32 = 240.0;

/// Draws a pane's marks, in the points of its sheet.
pub fn draw_pane(layer: &mut Layer, pane: &Pane) {
    for mark in &pane.marks {
        draw(layer, pane, mark);
    }
}

fn draw(layer: &mut Layer, pane: &Pane, mark: &Mark) {
    let place = |point: Point| pane.to_sheet(point);
    let place_all = |points: &[Point]| points.iter().copied().map(place).collect::<Vec<_>>();
    let place_area = |area: Area| pane.area_on_sheet(area);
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
