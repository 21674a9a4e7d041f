//! The primitives that a sheet is drawn with.

use super::{Area, Point};
use crate::{Colour, Picture};

/// One thing drawn on a pane.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Mark {
    /// Hairlines across an area, `step` units apart both ways.
    Grid { area: Area, step: f32, colour: Colour },
    /// An open line through points.
    Line { points: Vec<Point>, paint: Paint },
    /// A closed shape.
    Polygon { points: Vec<Point>, paint: Paint },
    /// A rectangle with rounded corners.
    Rectangle { area: Area, radius: f32, paint: Paint },
    /// A circle.
    Circle { centre: Point, radius: f32, paint: Paint },
    /// A picture's dark pixels, each `pixel` points wide, from its top left corner.
    Sprite { at: Point, picture: Picture, pixel: f32, colour: Colour },
    /// Text, with the middle of its first line level with `at`.
    Text { at: Point, text: String, style: TextStyle },
}

/// How a shape is inked.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Paint {
    /// The ink.
    pub colour: Colour,
    /// The width of the outline; 0 fills the shape.
    pub width: f32,
    /// Whether the outline is dashed.
    pub dashed: bool,
}

impl Paint {
    /// Solid.
    pub const fn fill(colour: Colour) -> Self {
        Self::stroke(colour, 0.0)
    }

    /// An outline.
    pub const fn stroke(colour: Colour, width: f32) -> Self {
        Self { colour, width, dashed: false }
    }

    /// A dashed outline.
    pub const fn dashed(colour: Colour, width: f32) -> Self {
        Self { colour, width, dashed: true }
    }
}

/// Which part of a line of text is at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "self-evident")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How text is set.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct TextStyle {
    /// The size of the type, in points to the em.
    pub size: f32,
    /// The ink.
    pub colour: Colour,
    /// Whether it is bold.
    pub bold: bool,
    /// How it lines up.
    pub align: Align,
    /// The width in points at which it breaks into lines.
    pub wrap: Option<f32>,
}

impl TextStyle {
    /// One plain line, aligned left.
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, bold: false, align: Align::Left, wrap: None }
    }

    /// In bold.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// Centred.
    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    /// Aligned right.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// Broken into lines no wider than `width`.
    pub const fn wrapped(self, width: f32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// In another ink.
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}
