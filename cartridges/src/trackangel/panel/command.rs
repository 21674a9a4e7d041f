//! What the keys and the sheet's buttons mean.

use fathom_machine::{Input, Key, Pen, Stroke};

use crate::crayon_box::CHART;
use crate::dots::Dot;
use crate::keypad::Keypad;
use crate::trackangel::rules::{Board, Step};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Tube(i32),
    Helm(Step),
    Ping,
    Back,
    Go,
    Arm,
    Shade,
    Clear,
    Touch(Dot),
    /// Loads whichever tube points best, so that the board can do the aiming.
    Fire,
    /// Arms the torpedo on the same square from its other side.
    OtherCourse,
    Skip,
}

pub const GO: Key = Key::K9;

const KEYPAD: Keypad<Command> = Keypad(&[
    (Command::Tube(1), "tube-1"),
    (Command::Tube(2), "tube-2"),
    (Command::Tube(3), "tube-3"),
    (Command::Helm(Step::Left), "left"),
    (Command::Helm(Step::Ahead), "ahead"),
    (Command::Helm(Step::Right), "right"),
    (Command::Ping, "ping"),
    (Command::Back, "back"),
    (Command::Go, "go"),
    (Command::Arm, "arm"),
    (Command::Shade, "shade"),
    (Command::Clear, "clear"),
]);

/// The table's buttons that have no key of their own.
const BUTTONS: [(Command, &str); 3] =
    [(Command::Fire, "fire"), (Command::OtherCourse, "other-course"), (Command::Skip, "skip")];

impl Command {
    /// What a region of the table means.
    pub fn named(region: &str) -> Option<Self> {
        KEYPAD.0.iter().chain(&BUTTONS).find(|named| named.1 == region).map(|named| named.0)
    }

    /// The name of its region. A touch has none.
    pub fn region(self) -> String {
        let named = KEYPAD.0.iter().chain(&BUTTONS).find(|named| named.0 == self);
        named.map_or("", |named| named.1).into()
    }

    pub fn from_input(input: &Input, board: Board) -> Option<Self> {
        match input {
            Input::Pen(Pen { stroke: Stroke::Down, pane, x, y }) if pane == CHART => {
                board.square(*x, *y).map(Self::Touch)
            }
            Input::Pen(Pen { stroke: Stroke::Down, pane, x, y }) if pane == Pen::LCD => {
                board.square((x + board.0 - 8) / 2, (15 - y + board.0 - 8) / 2).map(Self::Touch)
            }
            Input::Click(region) => Self::named(region),
            _ => KEYPAD.command(input),
        }
    }
}
