//! Panes, and the regions on them that answer the pointer.

use super::{Mark, Paint, TextStyle};
use crate::{Colour, Picture};

/// Across, then down.
pub type Point = (f32, f32);

/// A rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[expect(missing_docs, reason = "self-evident")]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    /// From its first corner and its size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// From its centre and its size.
    pub fn around((x, y): Point, width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    /// From any two opposite corners.
    pub fn between(a: Point, b: Point) -> Self {
        Self::new(a.0.min(b.0), a.1.min(b.1), (a.0 - b.0).abs(), (a.1 - b.1).abs())
    }

    /// The middle.
    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// The greatest x.
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    /// The greatest y.
    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Larger by `margin` on every side, or smaller if that is negative.
    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    /// The same size elsewhere.
    pub fn shifted(self, dx: f32, dy: f32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Whether a point is inside.
    pub fn contains(self, (x, y): Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }
}

/// A part of a pane that takes clicks, explains itself under the pointer, or both.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Region {
    /// The name sent as [`Input::Click`](crate::Input::Click), if it takes clicks.
    pub name: Option<String>,
    /// Where it is.
    pub area: Area,
    /// Text shown under the pointer, unless it is empty.
    pub hover: String,
    /// What it does, in a few words for people, unless that is not known.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
}

/// The part of the paper through which a pane is seen. Its holder pans or scrolls it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Window {
    /// Where it is on the sheet.
    pub area: Area,
    /// All that the pane draws, on the sheet, before any panning.
    pub content: Area,
    /// How the pane takes the stylus, if it is a board. Only a board zooms.
    pub stylus: Option<Stylus>,
    /// Where the action is on the sheet, before any panning.
    pub focus: Option<Point>,
}

impl Window {
    /// A window that scrolls over its content.
    pub fn new(area: Area, content: Area) -> Self {
        Self { area, content, stylus: None, focus: None }
    }
}

/// What a tap or a drag on a board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stylus {
    /// A finger's first tap only selects, and its second is sent. A drag pans.
    Previews,
    /// Every tap is sent, since the game itself asks for a second. A drag pans.
    Taps,
    /// Every stroke is sent, as it is made.
    Draws,
}

/// Words that follow the pointer over the writable part of a pane.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Ruler {
    /// `{x}` and `{y}` stand for the nearest whole units, `{square}` for them as A1 counts 0 and 0,
    /// and `{range}` for the king's moves to there.
    pub words: String,
    /// Where the range is counted from.
    pub from: (i32, i32),
}

impl Ruler {
    /// A ruler whose range is counted from a place.
    pub fn new(words: impl Into<String>, from: (i32, i32)) -> Self {
        Self { words: words.into(), from }
    }

    /// The words at one place.
    pub fn read(&self, x: i32, y: i32) -> String {
        let range = x.abs_diff(self.from.0).max(y.abs_diff(self.from.1));
        let placed = self.words.replace("{x}", &x.to_string()).replace("{y}", &y.to_string());
        let square =
            format!("{}{}", char::from(b'A' + x.rem_euclid(26) as u8), y.saturating_add(1));
        placed.replace("{range}", &range.to_string()).replace("{square}", &square)
    }
}

/// A drawing with its own units.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Pane {
    /// Its name in [`Pen`](crate::Pen) input.
    pub name: String,
    /// Where its (0, 0) is on the sheet.
    pub origin: Point,
    /// Points per unit on each axis. A negative scale counts leftwards or upwards.
    pub scale: Point,
    /// The part of it that takes the stylus, which is reported at the nearest whole unit.
    pub writable: Option<Area>,
    /// What the pointer reads there.
    pub ruler: Option<Ruler>,
    /// From the bottom up.
    pub marks: Vec<Mark>,
    /// Where they overlap, the later one wins.
    pub regions: Vec<Region>,
    /// What it is seen through, unless all of it is always in view.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<Window>,
}

impl Pane {
    /// A pane whose units are points.
    pub fn new(name: &str, origin: Point) -> Self {
        Self::scaled(name, origin, (1.0, 1.0))
    }

    /// A pane with units of its own.
    pub fn scaled(name: &str, origin: Point, scale: Point) -> Self {
        let marks = Vec::new();
        let regions = Vec::new();
        Self {
            name: name.into(),
            origin,
            scale,
            writable: None,
            ruler: None,
            marks,
            regions,
            window: None,
        }
    }

    /// Where a point of the pane is on the sheet.
    pub fn to_sheet(&self, (x, y): Point) -> Point {
        (self.origin.0 + x * self.scale.0, self.origin.1 + y * self.scale.1)
    }

    /// Where an area of the pane is on the sheet.
    pub fn area_on_sheet(&self, area: Area) -> Area {
        Area::between(self.to_sheet((area.x, area.y)), self.to_sheet((area.right(), area.bottom())))
    }

    /// Where a point of the sheet is on the pane.
    pub fn to_pane(&self, (x, y): Point) -> Point {
        ((x - self.origin.0) / self.scale.0, (y - self.origin.1) / self.scale.1)
    }

    /// Draws a [`Mark::Grid`].
    pub fn grid(&mut self, area: Area, step: f32, colour: Colour) {
        self.marks.push(Mark::Grid { area, step, colour });
    }

    /// Draws a [`Mark::Line`].
    pub fn line(&mut self, points: impl Into<Vec<Point>>, paint: Paint) {
        self.marks.push(Mark::Line { points: points.into(), paint });
    }

    /// Draws a [`Mark::Polygon`].
    pub fn polygon(&mut self, points: impl Into<Vec<Point>>, paint: Paint) {
        self.marks.push(Mark::Polygon { points: points.into(), paint });
    }

    /// Draws a [`Mark::Rectangle`].
    pub fn rectangle(&mut self, area: Area, radius: f32, paint: Paint) {
        self.marks.push(Mark::Rectangle { area, radius, paint });
    }

    /// Draws a [`Mark::Circle`].
    pub fn circle(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.marks.push(Mark::Circle { centre, radius, paint });
    }

    /// Draws a [`Mark::Sprite`].
    pub fn sprite(&mut self, at: Point, picture: Picture, pixel: f32, colour: Colour) {
        self.marks.push(Mark::Sprite { at, picture, pixel, colour });
    }

    /// Draws a [`Mark::Text`].
    pub fn text(&mut self, at: Point, text: impl Into<String>, style: TextStyle) {
        self.marks.push(Mark::Text { at, text: text.into(), style });
    }

    /// Makes an area take clicks. Names are in lower case, as tapes read them.
    pub fn button(&mut self, name: impl Into<String>, area: Area, hover: impl Into<String>) {
        self.regions.push(Region {
            name: Some(name.into()),
            area,
            hover: hover.into(),
            label: String::new(),
        });
    }

    /// A [`button`](Self::button) with a label for people.
    pub fn control(
        &mut self,
        name: impl Into<String>,
        area: Area,
        label: impl Into<String>,
        hover: impl Into<String>,
    ) {
        self.regions.push(Region {
            name: Some(name.into()),
            area,
            hover: hover.into(),
            label: label.into(),
        });
    }

    /// Explains an area when the pointer is on it.
    pub fn hover(&mut self, area: Area, hover: impl Into<String>) {
        self.regions.push(Region { name: None, area, hover: hover.into(), label: String::new() });
    }
}
