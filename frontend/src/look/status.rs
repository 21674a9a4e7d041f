//! The line at the foot of the window, which names its keys.

use fathom_machine::sheet::{Area, TextStyle};

use super::theme;
use crate::keyboard::Command::{
    self, Fast, Gif, Help, Menu, Mute, Pause, Quit, Redo, Rewind, Saves, Settings, Shelf, Table,
    TakeBack,
};
use crate::keyboard::Keyboard;
use crate::paint::{Layer, text};

pub(crate) const MIDDLE: f32 = 671.0;
pub(crate) const KEY: TextStyle = TextStyle::new(12.0, theme::SILVER).bold();
pub(crate) const WORD: TextStyle = TextStyle::new(12.0, theme::PEWTER);
/// Kept free on the right for the signs of recording and muting.
const RESERVED: f32 = 120.0;

/// The commands that are named during play. The menu has all the others.
pub(crate) fn in_play(takes_back: bool, can_redo: bool) -> &'static [Command] {
    match (takes_back, can_redo) {
        (true, true) => &[Help, Table, Menu, Shelf, Saves, Pause, TakeBack, Redo, Mute, Gif],
        (true, false) => &[Help, Table, Menu, Shelf, Saves, Pause, TakeBack, Fast, Mute, Gif],
        (false, true) => &[Help, Table, Menu, Shelf, Saves, Pause, Rewind, Redo, Mute, Gif],
        (false, false) => &[Help, Table, Menu, Shelf, Saves, Pause, Rewind, Fast, Mute, Gif],
    }
}

pub(crate) const LINKED: &[Command] = &[Help, Table, Menu, Shelf, Mute, Gif];
pub(crate) const ON_A_PAGE: &[Command] = &[Help, Settings, Mute, Quit];

/// The commands that fit the frame, with their places.
pub(crate) fn layout(
    frame: Area,
    keyboard: &Keyboard,
    commands: &[Command],
) -> Vec<(Command, Area)> {
    let mut x = 26.0;
    let place = |&command: &Command| {
        let width =
            text::width(&keyboard.name_of(command), KEY) + 5.0 + text::width(command.word(), WORD);
        let area = Area::new(x, MIDDLE - 12.0, width, 24.0);
        x = area.right() + 18.0;
        (command, area)
    };
    commands
        .iter()
        .map(place)
        .take_while(|(_, area)| area.right() < frame.right() - RESERVED)
        .collect()
}

pub(super) fn hints(layer: &mut Layer, frame: Area, keyboard: &Keyboard, commands: &[Command]) {
    for (command, area) in layout(frame, keyboard, commands) {
        layer.text((area.x, MIDDLE), &keyboard.name_of(command), KEY);
        layer.text((area.right(), MIDDLE), command.word(), WORD.right());
    }
}
