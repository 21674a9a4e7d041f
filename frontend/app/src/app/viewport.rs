//! The room that a shell has for the app, and how a scene's frame lies in it.

use fathom_kit::screen;
use fathom_machine::sheet::{Area, Point};

use crate::look;

/// The part of a screen that shows the app.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In points.
    pub width: f32,
    /// In points.
    pub height: f32,
    /// How sharp the screen is. Screenshots are as sharp.
    pub pixels_to_the_point: f32,
    /// Whether it is used with a finger. One as small as a phone's is taken to be.
    pub is_touch: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(look::WIDE.width, look::WIDE.height)
    }
}

impl Viewport {
    /// With one pixel to the point.
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, pixels_to_the_point: 1.0, is_touch: false }
    }

    /// The frame that everything is laid out for.
    pub(super) fn frame(self) -> Area {
        screen::frame_for((self.width, self.height))
    }

    /// How many of the viewport's points one of a frame's takes.
    pub(super) fn zoom(self, frame: Area) -> f32 {
        (self.width.max(1.0) / frame.width).min(self.height.max(1.0) / frame.height)
    }

    /// Where a point of the viewport is in a frame.
    pub(super) fn locate(self, frame: Area, (x, y): Point) -> Point {
        let zoom = self.zoom(frame);
        let (middle_x, middle_y) = frame.centre();
        (middle_x + (x - self.width / 2.0) / zoom, middle_y + (y - self.height / 2.0) / zoom)
    }

    /// Where an area of a frame is in the viewport.
    pub(super) fn place(self, frame: Area, area: Area) -> Area {
        let zoom = self.zoom(frame);
        let (middle_x, middle_y) = frame.centre();
        let x = self.width / 2.0 + (area.x - middle_x) * zoom;
        let y = self.height / 2.0 + (area.y - middle_y) * zoom;
        Area::new(x, y, area.width * zoom, area.height * zoom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_is_located_through_the_letterbox() {
        let frame = Area::new(0.0, 0.0, 200.0, 100.0);
        let corners = [(300.0, 0.0), (700.0, 200.0)];
        let located = corners.map(|at| Viewport::new(1000.0, 200.0).locate(frame, at));
        assert_eq!(located, [(0.0, 0.0), (200.0, 100.0)]);
    }
}
