//! A gamepad's buttons, and the command that each gives.

use std::fmt;

use super::Command;

/// A button of a gamepad, by its name on an Xbox controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum PadButton {
    A, B, X, Y, LB, RB, LT, RT, Select, Start, L3, R3, Up, Down, Left, Right,
}

impl PadButton {
    /// In the order of the web's standard layout. The cross comes last.
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::A, Self::B, Self::X, Self::Y, Self::LB, Self::RB, Self::LT, Self::RT,
        Self::Select, Self::Start, Self::L3, Self::R3, Self::Up, Self::Down, Self::Left, Self::Right,
    ];

    /// The way that it points, across and down, if it is one of the cross.
    pub fn direction(self) -> Option<(isize, isize)> {
        match self {
            Self::Up => Some((0, -1)),
            Self::Down => Some((0, 1)),
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            _ => None,
        }
    }
}

impl fmt::Display for PadButton {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Up => f.pad("↑"),
            Self::Down => f.pad("↓"),
            Self::Left => f.pad("←"),
            Self::Right => f.pad("→"),
            other => fmt::Debug::fmt(other, f),
        }
    }
}

/// The command of each button but the cross. No two buttons have the same, so none is ever lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadBindings([Command; 12]);

impl Default for PadBindings {
    fn default() -> Self {
        Self(Self::COMMANDS)
    }
}

impl PadBindings {
    /// In the order of the buttons that usually give them.
    pub const COMMANDS: [Command; 12] = [
        Command::Press,
        Command::GoBack,
        Command::Shift,
        Command::Act,
        Command::NextView,
        Command::Ring,
        Command::Rewind,
        Command::Fast,
        Command::Hint,
        Command::Menu,
        Command::Table,
        Command::Help,
    ];

    pub fn command(self, button: PadButton) -> Option<Command> {
        self.0.get(button as usize).copied()
    }

    pub fn button(self, command: Command) -> Option<PadButton> {
        let bound = command.as_bound();
        self.0.iter().position(|&own| own == bound).map(|place| PadButton::ALL[place])
    }

    /// Whatever had the button gets the old one in exchange. The cross cannot be bound.
    pub fn bind(&mut self, command: Command, button: PadButton) {
        if let Some(old) = self.button(command).filter(|_| button.direction().is_none()) {
            self.0.swap(old as usize, button as usize);
        }
    }
}
