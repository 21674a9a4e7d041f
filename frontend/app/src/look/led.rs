//! The LED panel: slanted red digits behind dark glass, and the compass lamps.

use fathom_machine::sheet::{Area, Paint, Point, TextStyle};
use fathom_machine::{Colour, Digit, Edge, LedPanel, Legend};

use crate::paint::Layer;
use fathom_kit::palette;

const PANEL: Area = Area::new(44.0, 320.0, 276.0, 70.0);
const GLASS: Colour = Colour::hex(0x170909);
const UNLIT: Colour = Colour::hex(0x2c100d);
const LIT: Colour = Colour::hex(0xff7152);
const GLOW: Colour = Colour::hex(0xff2a10);
const DIGIT_CENTRES: [f32; 6] = [68.0, 104.0, 144.0, 168.0, 198.0, 222.0];
const LAMPS: [(char, Point); 4] =
    [('N', (0.0, -19.0)), ('S', (0.0, 19.0)), ('E', (19.0, 0.0)), ('W', (-19.0, 0.0))];

/// The panel with nothing lit.
pub(super) fn window(layer: &mut Layer, legends: &[Legend]) {
    layer.fill(PANEL.shifted(0.0, 1.0), 9.0, palette::WHITE.alpha(36));
    layer.fill(PANEL, 9.0, GLASS);
    for place in 0..6 {
        for index in 0..7 {
            layer.line(&segment(place, index), Paint::stroke(UNLIT, 3.0));
        }
        layer.circle(point(place), 1.7, Paint::fill(UNLIT));
    }
    for (letter, offset) in LAMPS {
        lamp(layer, letter, offset, UNLIT, Colour::hex(0x8f6a62));
    }
    for legend in legends {
        let at = legend.at.clamp(0.0, 5.0);
        let x =
            f32::midpoint(DIGIT_CENTRES[at.floor() as usize], DIGIT_CENTRES[at.ceil() as usize]);
        let y = if legend.edge == Edge::Top { PANEL.y + 10.0 } else { PANEL.bottom() - 10.0 };
        layer.text(
            (x, y),
            &legend.text,
            TextStyle::new(9.0, Colour::hex(0xd5c3b0)).bold().centred(),
        );
    }
}

pub(super) fn lights(layer: &mut Layer, panel: &LedPanel) {
    let lit = |(place, digit): (usize, Digit)| {
        let is_lit = move |index: &usize| Digit::segments(digit.character) & (1 << index) != 0;
        (0..7).filter(is_lit).map(move |index| segment(place, index))
    };
    let segments: Vec<_> = panel.digits.into_iter().enumerate().flat_map(lit).collect();
    for segment in &segments {
        layer.glow(segment, Paint::stroke(GLOW.alpha(150), 4.0), 3.0);
    }
    for segment in &segments {
        layer.line(segment, Paint::stroke(LIT, 3.0));
    }
    for place in (0..6).filter(|&place| panel.digits[place].point) {
        layer.haze(Area::around(point(place), 6.0, 6.0), 3.0, 3.0, GLOW);
        layer.circle(point(place), 2.0, Paint::fill(LIT));
    }
    for (letter, offset) in LAMPS.into_iter().filter(|&(letter, _)| panel.lamps.has(letter)) {
        layer.haze(Area::around(lamp_centre(offset), 18.0, 18.0), 9.0, 3.0, GLOW.alpha(200));
        lamp(layer, letter, offset, LIT, GLASS);
    }
}

/// A bar under each digit, and a ring round each lamp, that would blink.
pub(super) fn blink_marks(layer: &mut Layer, panel: &LedPanel) {
    for (digit, x) in panel.digits.into_iter().zip(DIGIT_CENTRES) {
        if digit.blink {
            layer.fill(
                Area::around((x - 2.0, PANEL.centre().1 + 18.5), 18.0, 2.0),
                0.0,
                palette::AMBER,
            );
        }
    }
    for (_, offset) in LAMPS.into_iter().filter(|&(letter, _)| panel.blinking_lamps.has(letter)) {
        layer.circle(lamp_centre(offset), 11.0, Paint::stroke(palette::AMBER, 2.0));
    }
}

/// The ends of segment a to g.
fn segment(place: usize, index: usize) -> [Point; 2] {
    let across = |y| [(-3.7, y), (3.7, y)];
    let down = |x, sign: f32| [(x, 2.9 * sign), (x, 11.1 * sign)];
    let ends = [
        across(-14.0),
        down(6.7, -1.0),
        down(6.7, 1.0),
        across(14.0),
        down(-6.7, 1.0),
        down(-6.7, -1.0),
        across(0.0),
    ];
    ends[index].map(|(x, y)| (DIGIT_CENTRES[place] + x - 0.11 * y, PANEL.centre().1 + y))
}

fn point(place: usize) -> Point {
    (DIGIT_CENTRES[place] + 10.0, PANEL.centre().1 + 14.5)
}

fn lamp_centre((dx, dy): Point) -> Point {
    (279.0 + dx, PANEL.centre().1 + dy)
}

fn lamp(layer: &mut Layer, letter: char, offset: Point, glass: Colour, ink: Colour) {
    layer.circle(lamp_centre(offset), 8.5, Paint::fill(glass));
    layer.text(
        lamp_centre(offset),
        &letter.to_string(),
        TextStyle::new(10.0, ink).bold().centred(),
    );
}
