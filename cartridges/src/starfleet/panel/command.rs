//! What the keys, the stylus and the sheet's buttons mean.

use fathom_machine::{Input, Key, Pen, Stroke};

use super::draft::Scope;
use crate::compass::Direction::{self, East, North, South, West};
use crate::crayon_box::CHART;
use crate::keypad::Keypad;
use crate::starfleet::rules::{Action, Class, Space};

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
