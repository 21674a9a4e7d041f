//! What is under the pointer: a key, a region of the table, or a place for the stylus.

use fathom_machine::sheet::{Area, Pane, Point, Region};
use fathom_machine::{Key, Pen, Sheet, Stroke};

use crate::look::{handheld, table};

pub fn key_at(at: Point) -> Option<Key> {
    Key::ALL.into_iter().find(|&key| handheld::key_area(key).grown(2.0).contains(at))
}

/// The topmost `wanted` region under the pointer, and its place in the window.
pub fn region_at(
    sheet: &Sheet,
    at: Point,
    wanted: impl Fn(&Region) -> bool,
) -> Option<(&Region, Area)> {
    let placed = sheet.panes.iter().flat_map(|pane| {
        pane.regions.iter().map(|region| (region, table::area_in_window(pane, region.area)))
    });
    placed.rev().find(|(region, area)| area.contains(at) && wanted(region))
}

/// What a pane's ruler reads under the pointer, and the place in the window that it reads.
pub fn reading_at(sheet: &Sheet, at: Point) -> Option<(String, Point)> {
    let placed = writable_pane_at(Some(sheet), at)?;
    let ruler = sheet.panes.iter().find(|pane| pane.name == placed.name)?.ruler.as_ref()?;
    let Pen { x, y, .. } = pen(Stroke::Move, &placed, at);
    Some((ruler.read(x, y), placed.to_sheet((x as f32, y as f32))))
}

/// The LCD or the pane under the pointer, without its marks, and with its origin in the window.
pub(super) fn writable_pane_at(sheet: Option<&Sheet>, at: Point) -> Option<Pane> {
    let pixels = handheld::PIXELS;
    let pitch = handheld::PIXELS.width / 16.0;
    let mut lcd =
        Pane::scaled(Pen::LCD, (pixels.x + pitch / 2.0, pixels.y + pitch / 2.0), (pitch, pitch));
    lcd.writable = Some(Area::new(-0.5, -0.5, 16.0, 16.0));
    let on_table = sheet.into_iter().flat_map(|sheet| sheet.panes.iter().rev()).map(|pane| {
        let mut placed = Pane::scaled(
            &pane.name,
            (table::SHEET.x + pane.origin.0, table::SHEET.y + pane.origin.1),
            pane.scale,
        );
        placed.writable = pane.writable;
        placed
    });
    on_table
        .chain([lcd])
        .find(|pane| pane.writable.is_some_and(|area| area.contains(pane.to_pane(at))))
}

/// The stylus at the nearest whole unit of the pane's writable part.
pub(super) fn pen(stroke: Stroke, pane: &Pane, at: Point) -> Pen {
    let (x, y) = pane.to_pane(at);
    let area = pane.writable.unwrap_or_default();
    let nearest =
        |value: f32, low: f32, high: f32| value.round().min(high.floor()).max(low.ceil()) as i32;
    Pen {
        stroke,
        pane: pane.name.clone(),
        x: nearest(x, area.x, area.right()),
        y: nearest(y, area.y, area.bottom()),
    }
}
