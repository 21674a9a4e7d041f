//! The window's icon: a submarine on the LCD.

use fathom_machine::sheet::Area;
use fathom_machine::{Colour, Picture};

use super::lcd;
use crate::paint::{Layer, Painter, Scene};
use fathom_kit::palette;

const SUBMARINE: Picture = Picture::from_art(&[
    "................",
    "................",
    "................",
    "........##......",
    "........#.......",
    "......####......",
    "......####......",
    "..#.#########...",
    "..############..",
    "..####.#.#.###..",
    "..############..",
    "..#.#########...",
    "................",
    "................",
    "................",
    "................",
]);

/// A square of `0xAARRGGBB` pixels in reading order.
pub fn pixels(side: usize) -> Vec<u32> {
    let frame = Area::new(0.0, 0.0, 16.0, 16.0);
    let painted = |layer: Layer, backdrop| {
        let mut painter = Painter::new(side, side, backdrop);
        painter.paint(&Scene { frame, layers: vec![layer.into()] });
        painter.canvas().pixels.clone()
    };
    let mut picture = Layer::default();
    picture.fill(frame.grown(-1.0), 2.0, lcd::GLASS);
    for (x, y) in SUBMARINE.dark_pixels() {
        picture.fill(Area::new(x as f32, y as f32, 1.0, 1.0), 0.0, lcd::CRYSTAL);
    }
    // The painter has no transparency, so the outline is painted white on black to stand for it.
    let mut outline = Layer::default();
    outline.fill(frame, 3.0, palette::WHITE);
    let opacities = painted(outline, Colour::hex(0));
    painted(picture, palette::CASE)
        .iter()
        .zip(opacities)
        .map(|(colour, opacity)| opacity << 24 | colour)
        .collect()
}
