//! Rows of the app's own buttons during play: the bar of a screen that may have no keyboard, and
//! the strip of signals to a crew.

use fathom_kit::screen::Screen;
use fathom_kit::{Button, Element, Layout, board, column, row};
use fathom_machine::CrewCall;
use fathom_machine::sheet::Area;

use super::marks::draw_pane;
use crate::keyboard::Command;
use crate::paint::{Layer, Transform};

const PADDING: f32 = 4.0;
const MOST_CALLS: usize = 6;

/// Buttons in place.
pub struct Bar<Action = Command> {
    area: Area,
    layout: Layout<Action>,
}

/// A button of the strip.
#[derive(Clone, Copy, PartialEq)]
pub enum StripButton {
    /// One of the cartridge's calls.
    Call(usize),
    /// The next tap on the board is shown to the crew.
    Point,
}

impl Bar {
    /// `None` if the screen has a line that names the keys instead. `extra` is the room in a linked
    /// game, or the hint in one that has them.
    pub fn on(screen: &Screen, extra: Option<Command>) -> Option<Self> {
        let other_side = if screen.shows_table { "Handheld" } else { "Table" };
        let mut parts = vec![
            Button::new("Menu").on_press(Command::Menu),
            Button::new("Help").on_press(Command::Help),
        ];
        parts.extend(extra.map(|command| {
            Button::new(if command == Command::Room { "Room" } else { "Hint" }).on_press(command)
        }));
        parts.push(board(0).grow());
        parts.push(Button::new(other_side).on_press(Command::Table).min_width(92.0));
        Some(Self::lay_out(parts, screen.bar?, PADDING))
    }

    /// The part of the frame that the buttons leave free.
    pub fn spare(&self) -> Area {
        self.layout.board(0).unwrap_or_default().shifted(self.area.x, self.area.y)
    }
}

impl Bar<StripButton> {
    pub fn strip(area: Area, calls: &[CrewCall], is_pointing: bool) -> Self {
        let button = |button: Button, action, label: String| {
            button
                .small()
                .on_press(action)
                .control(action, label)
                .min_width(44.0)
                .min_height(44.0)
                .stretch()
        };
        let mut parts = Vec::new();
        for (index, call) in calls.iter().take(MOST_CALLS).enumerate() {
            let label = format!("Signal: {}", call.words);
            parts.push(button(
                Button::new(&call.label).detail("say"),
                StripButton::Call(index),
                label,
            ));
        }
        let point = Button::new("Point").chosen(is_pointing);
        parts.push(button(point, StripButton::Point, "Signal: point at the board".into()));
        Self::lay_out(parts, area, PADDING / 2.0)
    }
}

impl<Action: Copy> Bar<Action> {
    fn lay_out(parts: Vec<Element<Action>>, area: Area, across: f32) -> Self {
        let line = if area.width > area.height {
            row(parts).padding(PADDING, across)
        } else {
            column(parts).padding(across, PADDING)
        };
        Self { area, layout: line.gap(PADDING).lay_out(area.width, area.height) }
    }

    /// Each button's action, label and place in the frame.
    pub fn buttons(&self) -> impl Iterator<Item = (Action, &str, Area)> {
        let controls = self.layout.controls.iter();
        controls
            .map(|one| (one.action, one.label.as_str(), one.area.shifted(self.area.x, self.area.y)))
    }

    /// It lies on the backdrop, so it is dark in either theme.
    pub fn draw(&self, layer: &mut Layer) {
        let transform = Transform { shift: (self.area.x, self.area.y), ..Transform::NONE };
        layer.draw_through(transform, |layer| draw_pane(layer, &self.layout.pane));
        layer.darken_if(true);
    }
}
