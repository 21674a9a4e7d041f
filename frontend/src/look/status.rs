//! The line at the foot of the window that names its keys.

use fathom_machine::sheet::{Area, TextStyle};

use super::theme;
use crate::keyboard::Command;
use crate::paint::{Layer, text};

pub(crate) const MIDDLE: f32 = 671.0;
const KEY: TextStyle = TextStyle::new(12.0, theme::SILVER).bold();
const WORD: TextStyle = TextStyle::new(12.0, theme::PEWTER);
/// Kept free on the right for the signs of recording and muting.
const RESERVED: f32 = 120.0;

/// The commands that are `shown` and fit the frame, with their words and places.
pub(crate) fn layout(
    frame: Area,
    shown: impl Fn(Command) -> bool,
) -> Vec<(Command, [&'static str; 2], Area)> {
    let mut x = 26.0;
    let place = |(command, key, word)| {
        let area = Area::new(
            x,
            MIDDLE - 12.0,
            text::width(key, KEY) + 5.0 + text::width(word, WORD),
            24.0,
        );
        x = area.right() + 18.0;
        (command, [key, word], area)
    };
    let commands = Command::ALL.into_iter().filter(|&(command, ..)| shown(command));
    commands.map(place).take_while(|(.., area)| area.right() < frame.right() - RESERVED).collect()
}

pub(crate) fn hints(layer: &mut Layer, frame: Area, shown: impl Fn(Command) -> bool) {
    for (_, [key, word], area) in layout(frame, shown) {
        layer.text((area.x, MIDDLE), key, KEY);
        layer.text((area.right(), MIDDLE), word, WORD.right());
    }
}
