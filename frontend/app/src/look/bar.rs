//! The app's own buttons during play, on a screen that may have no keyboard.

use fathom_kit::screen::Screen;
use fathom_kit::{Button, Layout, board, column, row};
use fathom_machine::sheet::Area;

use super::marks::draw_pane;
use crate::keyboard::Command;
use crate::paint::{Layer, Transform};

const PADDING: f32 = 4.0;

/// The bar in place.
pub struct Bar {
    area: Area,
    layout: Layout<Command>,
}

impl Bar {
    /// `None` if the screen has a line that names the keys instead.
    pub fn on(screen: &Screen) -> Option<Self> {
        let area = screen.bar?;
        let other_side = if screen.shows_table { "Handheld" } else { "Table" };
        let parts = [
            Button::new("Menu").on_press(Command::Menu),
            Button::new("Help").on_press(Command::Help),
            board(0).grow(),
            Button::new(other_side).on_press(Command::Table).min_width(92.0),
        ];
        let line = if area.width > area.height { row(parts) } else { column(parts) };
        Some(Self {
            area,
            layout: line.gap(PADDING).padding(PADDING, PADDING).lay_out(area.width, area.height),
        })
    }

    /// Each button's command, label and place in the frame.
    pub fn buttons(&self) -> impl Iterator<Item = (Command, &str, Area)> {
        let controls = self.layout.controls.iter();
        controls
            .map(|one| (one.action, one.label.as_str(), one.area.shifted(self.area.x, self.area.y)))
    }

    /// The part of the frame that the buttons leave free.
    pub fn spare(&self) -> Area {
        self.layout.board(0).unwrap_or_default().shifted(self.area.x, self.area.y)
    }

    /// It lies on the backdrop, so it is dark in either theme.
    pub(super) fn draw(&self, layer: &mut Layer) {
        let transform = Transform { shift: (self.area.x, self.area.y), ..Transform::NONE };
        layer.draw_through(transform, |layer| draw_pane(layer, &self.layout.pane));
        layer.darken_if(true);
    }
}
