//! The handheld: its case, the cartridge's overlay, and the controls.

use fathom_machine::sheet::{Area, Paint, Point, TextStyle};
use fathom_machine::{CartridgeSpec, Colour, Edge, Key, KeyCap, Overlay, Tint};

use super::{HandheldPlace, lcd, led};
use crate::keyboard::Keyboard;
use crate::paint::Layer;
use fathom_kit::{palette, text};

const CASE: Area = Area::new(20.0, 12.0, 324.0, 640.0);
const OVERLAY: Area = Area::new(32.0, 24.0, 300.0, 562.0);
pub const PIXELS: Area = Area::new(78.0, 80.0, 208.0, 208.0);
pub const KNOB: Area = Area::new(157.0, 594.0, 50.0, 50.0);
/// The ring round a key that the game suggests. No key has this colour.
const LIT: Colour = Colour::hex(0x62f0ff);
/// How far a key sinks.
const TRAVEL: f32 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct KeyLook {
    pub is_down: bool,
    pub is_lit: bool,
}

pub fn key_area(key: Key) -> Area {
    match key {
        Key::P1 => Area::around((66.0, 611.0), 22.0, 22.0),
        Key::P2 => Area::around((118.0, 611.0), 22.0, 22.0),
        _ => {
            let column = (key as usize % 3) as f32;
            let row = (key as usize / 3) as f32;
            Area::new(44.0 + 94.0 * column, 399.0 + 45.0 * row, 88.0, 37.0)
        }
    }
}

/// All that never moves.
pub(super) fn body(layer: &mut Layer, spec: &CartridgeSpec, place: HandheldPlace) {
    if let Some(case) = place.case {
        layer.fill(case, 22.0, palette::CASE);
        layer.fill(case.grown(-5.0), 17.0, spec.overlay.colour);
    } else {
        layer.draw_through(place.keys, |layer| whole_case(layer, spec.overlay.colour));
    }
    layer.draw_through(place.displays, |layer| round_the_displays(layer, spec));
    layer.draw_through(place.keys, speaker_holes);
}

fn whole_case(layer: &mut Layer, overlay: Colour) {
    layer.haze(CASE.shifted(2.0, 4.0), 36.0, 4.0, palette::SHADOW.alpha(170));
    layer.fill(CASE, 36.0, Colour::hex(0x5b6676));
    layer.fill(
        Area { y: CASE.y + 1.5, height: CASE.height - 1.5, ..CASE },
        36.0,
        Colour::hex(0x2a313b),
    );
    layer.fill(CASE.grown(-2.0), 34.0, palette::CASE);
    layer.fill(OVERLAY.grown(1.5), 26.0, palette::RECESS);
    layer.fill(OVERLAY, 25.0, overlay);
}

fn round_the_displays(layer: &mut Layer, spec: &CartridgeSpec) {
    let title = spec.title.to_uppercase();
    let style = text::fitted(&title, TextStyle::new(16.0, palette::CREAM).bold().centred(), 230.0);
    let middle = CASE.centre().0;
    let half = text::width(&title, style) / 2.0 + 12.0;
    layer.text((middle, 42.0), &title, style);
    for (y, x) in [38.0, 42.0, 46.0].into_iter().flat_map(|y| [(y, 54.0), (y, middle + half)]) {
        layer.fill(
            Area::new(x, y - 0.5, (middle - half - 54.0).max(0.0), 1.0),
            0.0,
            palette::CREAM.alpha(70),
        );
    }
    bezel(layer, &spec.overlay);
    led::window(layer, &spec.overlay.led_legends);
}

fn speaker_holes(layer: &mut Layer) {
    for hole in 0..28 {
        let column = (hole % 7) as f32;
        let row = (hole / 7) as f32;
        layer.circle(
            (244.0 + 10.0 * column, 604.0 + 10.0 * row),
            2.4,
            Paint::fill(palette::RECESS),
        );
    }
}

fn bezel(layer: &mut Layer, overlay: &Overlay) {
    let bezel = Area::around(PIXELS.centre(), 276.0, 252.0);
    layer.fill(bezel.shifted(0.0, 1.0), 12.0, palette::WHITE.alpha(36));
    layer.fill(bezel, 12.0, palette::RECESS);
    lcd::glass(layer, PIXELS);
    for legend in &overlay.lcd_legends {
        let along = (legend.at + 0.5) * PIXELS.width / 16.0;
        let at = match legend.edge {
            Edge::Top => (PIXELS.x + along, PIXELS.y - 13.0),
            Edge::Bottom => (PIXELS.x + along, PIXELS.bottom() + 13.0),
            Edge::Left => (PIXELS.x - 19.0, PIXELS.y + along),
        };
        layer.text(at, &legend.text, TextStyle::new(10.0, palette::SILVER).bold().centred());
    }
}

pub(super) fn controls(
    layer: &mut Layer,
    overlay: &Overlay,
    keyboard: &Keyboard,
    looks: &[KeyLook; 14],
    knob_position: u8,
) {
    for (key, &look) in Key::ALL.into_iter().zip(looks) {
        let draw = if matches!(key, Key::P1 | Key::P2) { pen_button } else { keypad_key };
        let pc_keys =
            overlay.cap(key).map(|cap| keyboard.all_for(cap, overlay)).unwrap_or_default();
        draw(layer, key_area(key), overlay.cap(key), &pc_keys, look);
    }
    knob(layer, knob_position);
}

/// The face and the lettering of a key.
pub fn key_colours(tint: Tint) -> (Colour, Colour) {
    match tint {
        Tint::Amber => (palette::AMBER, palette::INK),
        Tint::Red => (palette::RED, palette::WHITE),
        Tint::Green => (Colour::hex(0x8fd3a2), palette::INK),
        Tint::Grey => (Colour::hex(0xb4bfcc), palette::INK),
        _ => (palette::CREAM, palette::INK),
    }
}

fn keypad_key(
    layer: &mut Layer,
    area: Area,
    cap: Option<&KeyCap>,
    pc_keys: &[String],
    look: KeyLook,
) {
    let well = Area { height: area.height + TRAVEL, ..area };
    let Some(cap) = cap else { return layer.fill(well, 8.0, palette::SHADOW.alpha(50)) };
    if look.is_lit {
        layer.haze(well.grown(3.0), 11.0, 2.0, LIT.alpha(190));
        layer.fill(well.grown(3.0), 11.0, LIT);
        layer.fill(well.grown(0.5), 8.5, palette::RECESS);
    }
    let (colour, ink) = key_colours(cap.tint);
    let face = area.shifted(0.0, if look.is_down { TRAVEL } else { 0.0 });
    layer.fill(well, 8.0, palette::RECESS);
    layer.fill(
        Area::between((face.x, face.y), (well.right(), well.bottom())),
        8.0,
        colour.alpha(120),
    );
    layer.fill(face, 8.0, colour.alpha(if look.is_down { 150 } else { 255 }));
    let x = face.centre().0;
    let label =
        text::fitted(&cap.label, TextStyle::new(13.0, ink).bold().centred(), face.width - 10.0);
    layer.text((x, face.y + 13.0), &cap.label, label);
    let pc_keys = pc_keys[..pc_keys.len().min(2)].join(" or ");
    layer.text(
        (x, face.y + 28.0),
        &pc_keys,
        text::fitted(&pc_keys, TextStyle::new(10.0, ink.alpha(200)).centred(), 82.0),
    );
}

fn pen_button(
    layer: &mut Layer,
    area: Area,
    cap: Option<&KeyCap>,
    pc_keys: &[String],
    look: KeyLook,
) {
    let (x, y) = area.centre();
    layer.circle(
        (x, y),
        9.5,
        Paint::fill(if look.is_lit { palette::WHITE } else { Colour::hex(0x566170) }),
    );
    layer.circle(
        (x, y),
        8.0,
        Paint::fill(if look.is_down { palette::AMBER } else { palette::RECESS }),
    );
    if let Some(cap) = cap {
        let pc_key = pc_keys.first().map_or("", String::as_str);
        let style = TextStyle::new(9.0, palette::SILVER).bold().centred();
        layer.text((x, y), pc_key, text::fitted(pc_key, style.coloured(palette::PEWTER), 15.0));
        layer.text((x, y + 19.0), &cap.label, text::fitted(&cap.label, style, 48.0));
    }
}

fn knob(layer: &mut Layer, position: u8) {
    let (x, y) = KNOB.centre();
    let angle = (f32::from(position) - 128.0) / 128.0 * 135_f32.to_radians();
    let at =
        |angle: f32, radius: f32| -> Point { (x + radius * angle.sin(), y - radius * angle.cos()) };
    layer.circle((x, y), 26.0, Paint::fill(palette::RECESS));
    layer.circle((x, y), 23.5, Paint::fill(Colour::hex(0x2d3540)));
    for ridge in (0..24_u8).map(|ridge| angle + (15.0 * f32::from(ridge)).to_radians()) {
        layer.line(&[at(ridge, 20.0), at(ridge, 22.5)], Paint::stroke(Colour::hex(0x566170), 1.5));
    }
    layer.circle((x, y), 18.0, Paint::fill(Colour::hex(0x4d5867)));
    layer.line(&[at(angle, 6.0), at(angle, 15.0)], Paint::stroke(palette::AMBER, 3.0));
}
