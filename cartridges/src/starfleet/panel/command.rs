//! What the keys, the stylus and the sheet's buttons mean.

use fathom_machine::{Input, Key, Pen, Stroke};

use super::draft::Scope;
use crate::compass::Direction::{self, East, North, South, West};
use crate::crayon_box::CHART;
use crate::keypad::Keypad;
use crate::starfleet::rules::{Action, Class, Space};

pub const JOIN: &str = "join";
pub const STAY: &str = "stay";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Cursor(Direction),
    Send,
    Next,
    Stack,
    Yard,
    Back,
    Planet,
    Home,
    Go,
    Touch(Space),
    Build(Class),
    Pick(usize),
    Scope(Scope),
    /// Takes up the ships in a space, or their next class if they are in hand.
    Select(Space),
    /// Sends the ships that a selection has put down to the space that it selected.
    Join,
    /// Puts the cursor on a space, as a finger's first tap does.
    Aim(Space),
    /// Leaves the ships in hand where they are for this turn.
    Stay,
    /// Takes back GO.
    Recall,
}

const KEYPAD: Keypad<Command> = Keypad(&[
    (Command::Yard, "yard"),
    (Command::Cursor(North), "up"),
    (Command::Next, "next"),
    (Command::Cursor(West), "left"),
    (Command::Send, "send"),
    (Command::Cursor(East), "right"),
    (Command::Stack, "stack"),
    (Command::Cursor(South), "down"),
    (Command::Go, "go"),
    (Command::Planet, "planet"),
    (Command::Home, "home"),
    (Command::Back, "back"),
]);

impl Command {
    pub fn from_input(input: &Input) -> Option<Self> {
        match input {
            Input::Pen(Pen { stroke: Stroke::Down, pane, x, y })
                if pane == CHART || pane == Pen::LCD =>
            {
                Space::new(*x, *y).map(Self::Touch)
            }
            Input::Click(name) => match (name.split_once('-'), name.parse()) {
                (_, Ok(Action::Build(class))) => Some(Self::Build(class)),
                (_, Ok(Action::Recall)) => Some(Self::Recall),
                (None, _) if name == JOIN => Some(Self::Join),
                (None, _) if name == STAY => Some(Self::Stay),
                (Some(("select", space)), _) => Space::named(space).map(Self::Select),
                (Some(("aim", space)), _) => Space::named(space).map(Self::Aim),
                (Some(("pick", index)), _) => index.parse().ok().map(Self::Pick),
                (Some(("scope", name)), _) => Scope::ALL
                    .into_iter()
                    .find(|scope| scope.1 == name)
                    .map(|scope| Self::Scope(scope.0)),
                _ => KEYPAD.command(input),
            },
            _ => KEYPAD.command(input),
        }
    }

    pub fn key(self) -> Option<Key> {
        KEYPAD.key(self)
    }
}
