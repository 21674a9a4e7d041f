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

impl Command {
    pub fn from_input(input: &Input, board: Board) -> Option<Self> {
        match input {
            Input::Pen(Pen { stroke: Stroke::Down, pane, x, y }) if pane == CHART => {
                board.square(*x, *y).map(Self::Touch)
            }
            Input::Pen(Pen { stroke: Stroke::Down, pane, x, y }) if pane == Pen::LCD => {
                board.square((x + board.0 - 8) / 2, (15 - y + board.0 - 8) / 2).map(Self::Touch)
            }
            _ => KEYPAD.command(input),
        }
    }
}
