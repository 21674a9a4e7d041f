//! The line at the foot of the window, which names its keys.

use fathom_machine::sheet::{Area, TextStyle};

use crate::keyboard::Command::{
    self, Fast, Gif, GoBack, Help, Hint, Menu, Mute, Pause, Press, Quit, Redo, Rewind, Ring, Saves,
    Settings, Shelf, Table, TakeBack,
};
use crate::keyboard::Keyboard;
use crate::paint::Layer;
use fathom_kit::{palette, text};

/// What the line takes from the foot of a frame.
pub const HEIGHT: f32 = 36.0;
const MARGIN: f32 = 24.0;
const LINE_HEIGHT: f32 = 26.0;
const BETWEEN_HINTS: f32 = 18.0;
pub const KEY: TextStyle = TextStyle::new(12.0, palette::SILVER).bold();
pub const WORD: TextStyle = TextStyle::new(12.0, palette::PEWTER);
/// Kept free on the right for the signs of recording and muting.
pub const RESERVED: f32 = 96.0;

/// Where the line's words go.
pub fn line(frame: Area) -> Area {
    let middle = (frame.centre().0, frame.bottom() - HEIGHT / 2.0 + 1.0);
    Area::around(middle, frame.width - 2.0 * MARGIN, LINE_HEIGHT)
}

/// The commands that are named during play. The menu has all the others.
pub fn in_play(takes_back: bool, can_redo: bool) -> &'static [Command] {
    match (takes_back, can_redo) {
        (true, true) => &[Help, Hint, Table, Menu, Shelf, Saves, Pause, TakeBack, Redo, Mute, Gif],
        (true, false) => &[Help, Hint, Table, Menu, Shelf, Saves, Pause, TakeBack, Fast, Mute, Gif],
        (false, true) => &[Help, Table, Menu, Shelf, Saves, Pause, Rewind, Redo, Mute, Gif],
        (false, false) => &[Help, Table, Menu, Shelf, Saves, Pause, Rewind, Fast, Mute, Gif],
    }
}

pub const LINKED: &[Command] = &[Help, Table, Menu, Command::Room, Pause, Mute, Gif];
pub const ON_A_PAGE: &[Command] = &[Help, Settings, Mute, Quit];
pub const ON_A_PAGE_WITH_A_PAD: &[Command] = &[Press, GoBack, Menu, Help];
pub const WITH_THE_RING: &[Command] = &[Press, GoBack, Menu];

/// The commands that are named during play with a gamepad.
pub fn with_a_pad(is_linked: bool, takes_back: bool) -> &'static [Command] {
    match (is_linked, takes_back) {
        (true, _) => &[Menu, Ring, Help, Table],
        (false, true) => &[Menu, Ring, Help, Hint, Table, TakeBack, Fast],
        (false, false) => &[Menu, Ring, Help, Table, Rewind, Fast],
    }
}

/// The commands that fit the frame, with their places.
pub fn layout(frame: Area, keyboard: &Keyboard, commands: &[Command]) -> Vec<(Command, Area)> {
    let line = line(frame);
    let mut x = line.x;
    let place = |&command: &Command| {
        let width =
            text::width(&keyboard.name_of(command), KEY) + 5.0 + text::width(command.word(), WORD);
        let area = Area { x, width, ..line };
        x = area.right() + BETWEEN_HINTS;
        (command, area)
    };
    commands
        .iter()
        .map(place)
        .take_while(|(_, area)| area.right() < line.right() - RESERVED)
        .collect()
}

pub(super) fn hints(layer: &mut Layer, frame: Area, keyboard: &Keyboard, commands: &[Command]) {
    for (command, area) in layout(frame, keyboard, commands) {
        layer.text((area.x, area.centre().1), &keyboard.name_of(command), KEY);
        layer.text((area.right(), area.centre().1), command.word(), WORD.right());
    }
}
