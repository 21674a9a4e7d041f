//! A line of text being typed.

use fathom_machine::sheet::{Area, Paint, TextStyle};

use super::Gesture;
use super::art::{CARD, MUTED_INK, RULE};
use crate::keyboard::{Code, PcKey};
use crate::look::theme;
use crate::paint::{Layer, text};

pub(super) fn edit(line: &mut String, gesture: Gesture, longest: usize) {
    match gesture {
        Gesture::Typed(character)
            if line.chars().count() < longest && !(line.is_empty() && character == ' ') =>
        {
            line.push(character);
        }
        Gesture::Key { key: PcKey::Named(Code::Backspace), .. } => drop(line.pop()),
        Gesture::Key { key: PcKey::Named(Code::Delete), .. } => line.clear(),
        _ => {}
    }
}

/// Whether a key would be typed, and so is no command.
pub(super) fn takes(key: PcKey) -> bool {
    matches!(key, PcKey::Symbol(_) | PcKey::Named(Code::Backspace | Code::Delete))
}

/// `example` stands in an empty line.
pub(super) fn draw(layer: &mut Layer, area: Area, line: &str, example: &str, is_in_hand: bool) {
    layer.fill(area, 9.0, CARD);
    layer.rectangle(
        area,
        9.0,
        if is_in_hand { Paint::stroke(theme::AMBER, 3.0) } else { Paint::stroke(RULE, 1.0) },
    );
    let (at, style) = (
        (area.x + 14.0, area.centre().1),
        text::fitted(line, TextStyle::new(18.0, theme::INK), area.width - 32.0),
    );
    if line.is_empty() {
        layer.text((at.0 + 4.0, at.1), example, style.coloured(MUTED_INK.alpha(150)));
    }
    layer.text(at, line, style);
    if is_in_hand {
        layer.fill(
            Area::around((at.0 + text::width(line, style) + 1.0, at.1), 2.0, 22.0),
            0.0,
            theme::INK,
        );
    }
}
