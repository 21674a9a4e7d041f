//! What a person can do to a handset.

use crate::Key;

/// One input. A cartridge gets them all, in order, on the next tick.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Input {
    /// A key goes down.
    Press(Key),
    /// A key comes up.
    Release(Key),
    /// The knob turns to a position; higher is clockwise.
    Knob(u8),
    /// The stylus touches, moves or lifts.
    Pen(Pen),
    /// The stylus taps the region of the sheet with this name.
    Click(String),
}

/// The stylus on the LCD or on a pane of the sheet.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Pen {
    /// What the stylus does.
    pub stroke: Stroke,
    /// The pane's name, or [`Pen::LCD`].
    pub pane: String,
    /// Across, in the pane's own units.
    pub x: i32,
    /// Down or up, as the pane counts.
    pub y: i32,
}

impl Pen {
    /// The name of the LCD as a pane. Its units are pixels from the top left.
    pub const LCD: &str = "lcd";
    /// No coordinate lies further from zero than this.
    pub const REACH: i32 = 10_000;
}

/// The phases of a stylus stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    /// It touches.
    Down,
    /// It moves while touching.
    Move,
    /// It lifts.
    Up,
}
