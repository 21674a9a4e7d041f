//! The LCD: grey-green glass, a gap between pixels, and their shadows on the reflector behind.

use fathom_machine::Colour;
use fathom_machine::sheet::Area;

use crate::paint::{Layer, LcdPixels, Transform};

pub(super) const GLASS: Colour = Colour::hex(0xa9b491);
pub(super) const CRYSTAL: Colour = Colour::hex(0x1d241f);
const GAP: f32 = 1.0;
/// A shadow lies this share of the LCD's width from its pixel.
const DEPTH: f32 = 1.0 / 104.0;

/// The glass, with the faint squares of its idle pixels.
pub fn glass(layer: &mut Layer, pixels: Area) {
    layer.fill(pixels.grown(4.0), 0.0, GLASS);
    for index in 0..256 {
        layer.fill(cell(pixels, index), 0.0, CRYSTAL.alpha(12));
    }
    let lip = pixels.grown(4.0);
    layer.fill(Area { height: 2.0, ..lip }, 0.0, CRYSTAL.alpha(60));
    layer.fill(
        Area { y: lip.y + 2.0, width: 2.0, height: lip.height - 2.0, ..lip },
        0.0,
        CRYSTAL.alpha(36),
    );
}

pub fn pixels(layer: &mut Layer, pixels: Area, darkness: &[u8; 256]) {
    let lit = || darkness.iter().enumerate().filter(|&(_, &darkness)| darkness > 0);
    let depth = pixels.width * DEPTH;
    for (index, &darkness) in lit() {
        layer.fill(cell(pixels, index).shifted(depth, depth), 0.0, CRYSTAL.alpha(darkness / 5));
    }
    for (index, &darkness) in lit() {
        layer.fill(cell(pixels, index), 0.0, CRYSTAL.alpha(darkness));
    }
}

/// A layer with nothing but the pixels.
pub(super) fn layer(area: Area, darkness: &[u8; 256], transform: Transform) -> Layer {
    let mut layer = Layer::default();
    layer.draw_through(transform, |layer| pixels(layer, area, darkness));
    let area = transform.area(area);
    layer.lcd = Some(Box::new(LcdPixels {
        area,
        gap: GAP * transform.scale,
        depth: area.width * DEPTH,
        colour: CRYSTAL.rgb,
        darkness: darkness.into(),
    }));
    layer
}

fn cell(pixels: Area, index: usize) -> Area {
    let pitch = pixels.width / 16.0;
    let column = (index % 16) as f32;
    let row = (index / 16) as f32;
    Area::new(pixels.x + column * pitch, pixels.y + row * pitch, pitch - GAP, pitch - GAP)
}
