//! What the keys and the sheet's buttons mean.

use fathom_machine::{Input, Key};

use crate::captain_sonar::rules::{Action, Station, Symbol, System};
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
    /// Turns to a station's screen.
    Visit(Station),
    /// A heading, whatever the arrow keys would do just now.
    Head(Direction),
    /// Slides the enemy's track, and reports where it then ends.
    Nudge(Direction),
    /// Reports where the enemy's track ends.
    Report,
    /// The First Mate takes up the drone or sonar, and a computer Captain waits for the outcome.
    Operate(System),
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
                (_, Ok(Action::Head(way))) => Some(Self::Head(way)),
                ("report", _) => Some(Self::Report),
                ("show-us" | "show-enemy", _) => Some(Self::ShowUs(name == "show-us")),
                _ => Self::from_prefixed(name).or_else(|| KEYPAD.command(input)),
            },
            _ => KEYPAD.command(input),
        }
    }

    fn from_prefixed(name: &str) -> Option<Self> {
        match name.split_once('-')? {
            ("station", name) => {
                Station::ALL.into_iter().find(|station| station.name() == name).map(Self::Visit)
            }
            ("nudge", letter) => {
                Direction::ALL.into_iter().find(|way| way.letter() == letter).map(Self::Nudge)
            }
            ("use", name) => System::named(name).map(Self::Operate),
            _ => None,
        }
    }

    pub fn key(self) -> Option<Key> {
        KEYPAD.key(self)
    }
}
