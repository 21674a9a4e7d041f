//! What the window lays over the scene, and leaves out of screenshots and GIFs.

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Point, TextStyle};

use crate::look::{handheld, status, theme};
use crate::paint::{Layer, text};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Chrome {
    pub frame: Area,
    pub notice: Option<Notice>,
    /// The seconds of GIF so far.
    pub recording: Option<u64>,
    pub is_muted: bool,
    pub is_paused: bool,
    pub is_tape: bool,
    /// What a click would press.
    pub target: Option<Area>,
    /// Words about the thing under the pointer, and where that is.
    pub tip: Option<(String, Area)>,
    /// Where the stylus would touch.
    pub spot: Option<Point>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Notice {
    pub words: String,
    pub is_trouble: bool,
}

impl Chrome {
    pub fn draw(&self, layer: &mut Layer) {
        if let Some(target) = self.target {
            layer.fill(target, 8.0, theme::WHITE.alpha(46));
        }
        if let Some(spot) = self.spot {
            layer.circle(spot, 4.0, Paint::stroke(theme::INK, 1.5));
        }
        if let Some((words, about)) = &self.tip {
            self.label(layer, words, (about.centre().0, about.y - 5.0), theme::INK, theme::PAPER);
        }
        if self.is_paused {
            let (x, y) = handheld::PIXELS.centre();
            layer.fill(handheld::PIXELS.grown(4.0), 0.0, theme::RECESS.alpha(200));
            layer.text(
                (x, y - 12.0),
                "PAUSED",
                TextStyle::new(22.0, theme::PAPER).bold().centred(),
            );
            layer.text(
                (x, y + 18.0),
                "Press P to go on",
                TextStyle::new(13.0, theme::PAPER).centred(),
            );
        }
        self.signs(layer);
        if let Some(notice) = &self.notice {
            let (fill, ink) = if notice.is_trouble {
                (theme::RED, theme::WHITE)
            } else {
                (theme::AMBER, theme::INK)
            };
            // Clear of the hints if the window is wide, and above them if it is not.
            let foot = if self.frame.width > 500.0 {
                (self.frame.right(), 684.0)
            } else {
                (self.frame.centre().0, 650.0)
            };
            self.label(layer, &notice.words, foot, fill, ink);
        }
    }

    fn signs(&self, layer: &mut Layer) {
        let signs = [
            self.recording.map(|seconds| {
                (format!("● {}:{:02}", seconds / 60, seconds % 60), Colour::hex(0xff6a50))
            }),
            self.is_muted.then(|| ("muted".to_owned(), theme::AMBER)),
            self.is_tape.then(|| ("▶ tape".to_owned(), theme::AMBER)),
        ];
        let mut x = self.frame.right() - 22.0;
        for (words, colour) in signs.into_iter().flatten() {
            let style = TextStyle::new(12.0, colour).bold().right();
            layer.text((x, status::MIDDLE), &words, style);
            x -= text::width(&words, style) + 12.0;
        }
    }

    /// A rounded label that stands on `foot`, moved inwards if it would leave the frame.
    fn label(&self, layer: &mut Layer, words: &str, foot: Point, fill: Colour, ink: Colour) {
        let style = TextStyle::new(13.0, ink).centred().wrapped(self.frame.width - 64.0);
        let lines = text::lines(words, style);
        let width = lines.iter().map(|line| text::width(line, style)).fold(0.0, f32::max) + 24.0;
        let height = lines.len() as f32 * style.size * text::LEADING + 8.0;
        let left = (foot.0 - width / 2.0).min(self.frame.right() - 18.0 - width).max(18.0);
        let area = Area::new(left, (foot.1 - height).max(2.0), width, height);
        layer.rectangle(area, 8.0, Paint::fill(fill));
        layer.text_block(area.centre(), words, style);
    }
}
