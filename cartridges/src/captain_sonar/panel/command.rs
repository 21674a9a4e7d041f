//! What the keys and the sheet's buttons mean.

use fathom_machine::{Input, Key};

use crate::captain_sonar::rules::{Action, Symbol, System};
use crate::compass::Direction::{self, East, North, South, West};
use crate::keypad::Keypad;

/// Something that takes aiming or confirming.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Use(System),
    Detonate,
    Surface,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Steer(Direction),
    Choose(Order),
    Go,
    Back,
    Page,
    Cross(Symbol),
    /// Whether to shade what the enemy can know of us.
    ShowUs(bool),
}

const KEYPAD: Keypad<Command> = Keypad(&[
    (Command::Choose(Order::Use(System::Torpedo)), "torpedo"),
    (Command::Steer(North), "north"),
    (Command::Choose(Order::Use(System::Mine)), "mine"),
    (Command::Steer(West), "west"),
    (Command::Go, "go"),
    (Command::Steer(East), "east"),
    (Command::Choose(Order::Use(System::Sonar)), "sonar"),
    (Command::Steer(South), "south"),
    (Command::Choose(Order::Use(System::Drone)), "drone"),
    (Command::Choose(Order::Use(System::Silence)), "silence"),
    (Command::Page, "page"),
    (Command::Back, "back"),
    (Command::Choose(Order::Surface), "surface"),
    (Command::Choose(Order::Detonate), "detonate"),
]);

impl Command {
    pub fn from_input(input: &Input) -> Option<Self> {
        match input {
            Input::Click(name) => match (name.as_str(), name.parse()) {
                (_, Ok(Action::Cross(symbol))) => Some(Self::Cross(symbol)),
                ("show-us" | "show-enemy", _) => Some(Self::ShowUs(name == "show-us")),
                _ => KEYPAD.command(input),
            },
            _ => KEYPAD.command(input),
        }
    }

    pub fn key(self) -> Option<Key> {
        KEYPAD.key(self)
    }
}
