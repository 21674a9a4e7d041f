//! A board: the part of a table that is drawn in the game's own units.

use fathom_machine::sheet::{Area, Pane, Paper, Point, Stylus, TextStyle, Window};

use crate::palette::SMALLEST_TYPE;
use crate::text;

/// A chart that is made as large as its place allows, and then zoomed.
pub struct Board<'a> {
    /// The name of its pane, by which the stylus knows it.
    pub name: &'static str,
    /// All that it shows, in its own units.
    pub extent: Area,
    /// Whether those units count upwards.
    pub is_y_up: bool,
    /// Clear space at the left and at the top, in points, for labels along those edges.
    pub margin: Point,
    /// What a tap or a drag does.
    pub stylus: Stylus,
    /// Where the action is, in its units. A board that is zoomed keeps that in view.
    pub focus: Option<Point>,
    draw: Box<dyn FnOnce(&mut Pane) + 'a>,
}

impl<'a> Board<'a> {
    /// `draw` is given the pane once that has its scale, which is in points to the unit. It adds
    /// marks and regions, and sets the pane's `writable` and `ruler` if it wants strokes.
    pub fn new(name: &'static str, extent: Area, draw: impl FnOnce(&mut Pane) + 'a) -> Self {
        Self {
            name,
            extent,
            is_y_up: false,
            margin: (0.0, 0.0),
            stylus: Stylus::Previews,
            focus: None,
            draw: Box::new(draw),
        }
    }

    /// Draws it in a window of the paper.
    pub(super) fn into_pane(self, window: Area, paper: &Paper) -> Pane {
        let (left, top) = self.margin;
        let fit = ((window.width - left) / self.extent.width)
            .min((window.height - top) / self.extent.height);
        let most = Paper::SIDES[1] / self.extent.width.max(self.extent.height);
        let zoom = if paper.is_classic { 1.0 } else { paper.zoom };
        let scale = (fit * zoom).min(most).max(0.1);
        let content = Area::around(
            window.centre(),
            left + self.extent.width * scale,
            top + self.extent.height * scale,
        );
        let chart =
            Area::between((content.x + left, content.y + top), (content.right(), content.bottom()));

        let mut pane = fitted_pane(self.name, self.extent, self.is_y_up, chart);
        (self.draw)(&mut pane);
        let mut seen_through = Window::new(window, content);
        seen_through.stylus = Some(self.stylus);
        seen_through.focus = self.focus.map(|focus| pane.to_sheet(focus));
        pane.window = Some(seen_through);
        pane
    }
}

/// A pane whose extent is as large as it fits in an area of the sheet, and centred there.
pub fn fitted_pane(name: &str, extent: Area, is_y_up: bool, area: Area) -> Pane {
    let scale = (area.width / extent.width).min(area.height / extent.height);
    let down = if is_y_up { -scale } else { scale };
    let origin =
        (area.centre().0 - extent.centre().0 * scale, area.centre().1 - extent.centre().1 * down);
    Pane::scaled(name, origin, (scale, down))
}

/// Writes words on a board if they fit in so many of its units across, at no less than 12 points.
/// Otherwise they are left out until the board is zoomed. Returns whether they were written.
pub fn label(pane: &mut Pane, at: Point, words: &str, mut style: TextStyle, room: f32) -> bool {
    let room = room * pane.scale.0.abs();
    style = text::fitted(words, style, room);
    style.size = style.size.max(SMALLEST_TYPE);
    let fits = text::width(words, style) <= room + 0.5;
    if fits {
        pane.text(at, words, style);
    }
    fits
}
