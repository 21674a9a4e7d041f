//! How a button looks.

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane};

use crate::palette::{AMBER, CARD, GREY, INK, RULE, ink_on};

const RADIUS: f32 = 8.0;

/// How a button looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Any button.
    Plain,
    /// The one that moves things on.
    Main,
    /// The choice that is in force, in a dark colour.
    Chosen(Colour),
    /// One that cannot be pressed now.
    Disabled,
}

impl Face {
    /// Draws it without its label.
    pub fn draw(self, pane: &mut Pane, area: Area) {
        match self {
            Self::Plain => pane.rectangle(area, RADIUS, Paint::fill(CARD)),
            Self::Main => pane.rectangle(area, RADIUS, Paint::fill(AMBER)),
            Self::Chosen(colour) => pane.rectangle(area, RADIUS, Paint::fill(colour)),
            Self::Disabled => {}
        }
        if matches!(self, Self::Plain | Self::Disabled) {
            pane.rectangle(area, RADIUS, Paint::stroke(RULE, 1.0));
        }
    }

    /// The colour of its label.
    pub fn ink(self) -> Colour {
        match self {
            Self::Plain | Self::Main => INK,
            Self::Chosen(colour) => ink_on(colour),
            Self::Disabled => GREY,
        }
    }
}
