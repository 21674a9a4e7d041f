//! What the keys and the sheet's buttons mean.

use fathom_machine::{Input, Key};

use crate::compass::Direction::{East, North, South, West};
use crate::sea_duel::rules::Order;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Command {
    Order(Order),
    Game,
    Skill,
    Clear,
    /// Takes back one order. Only the sheet has it.
    Undo,
    /// Skips a battle. Unlike GO, it is never taken for an order if it comes late.
    Skip,
    /// A style of play picked on the sheet.
    Style(usize),
    /// A skill level picked on the sheet.
    Supplies(u8),
}

/// In the overlay's reading order.
const KEYPAD: [Command; 12] = [
    Command::Order(Order::Move(North)),
    Command::Order(Order::Move(East)),
    Command::Game,
    Command::Order(Order::Move(West)),
    Command::Order(Order::Move(South)),
    Command::Order(Order::Go),
    Command::Order(Order::Fire(North)),
    Command::Order(Order::Fire(East)),
    Command::Skill,
    Command::Order(Order::Fire(West)),
    Command::Order(Order::Fire(South)),
    Command::Clear,
];

pub(super) const GO: Key = Key::K6;
pub(super) const STYLE_BUTTONS: [&str; 3] = ["play-ship", "two-people", "play-sub"];

impl Command {
    pub fn from_input(input: &Input) -> Option<Self> {
        match input {
            Input::Press(key) => KEYPAD.get(*key as usize).copied(),
            Input::Click(name) => Self::from_region(name),
            _ => None,
        }
    }

    pub fn from_region(name: &str) -> Option<Self> {
        match name {
            "clear" => Some(Self::Clear),
            "undo" => Some(Self::Undo),
            "skip" => Some(Self::Skip),
            "skill-12" => Some(Self::Supplies(12)),
            "skill-18" => Some(Self::Supplies(18)),
            name => match STYLE_BUTTONS.iter().position(|&button| button == name) {
                Some(style) => Some(Self::Style(style)),
                None => name.parse().ok().map(Self::Order),
            },
        }
    }

    pub fn order(self) -> Option<Order> {
        if let Self::Order(order) = self { Some(order) } else { None }
    }
}
