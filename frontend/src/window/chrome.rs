//! What the window lays over the scene, and leaves out of screenshots and GIFs.

use fathom_machine::sheet::{Area, Paint, Point, TextStyle};
use fathom_machine::{Colour, Sheet};

use super::hands;
use crate::look::{handheld, status, theme};
use crate::paint::{Layer, text};

pub(super) const OFFER: Area = Area::new(796.0, status::MIDDLE - 12.0, 96.0, 24.0);
const COMPANY: Area = Area { x: 470.0, width: 316.0, ..OFFER };
/// About the width of a sidebar, so that a tip about one does not hide the chart.
const TIP_WIDTH: f32 = 230.0;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Chrome {
    pub frame: Area,
    pub notice: Option<Notice>,
    /// The seconds of GIF so far.
    pub recording: Option<u64>,
    /// Words for the states that the window is in.
    pub signs: Vec<&'static str>,
    /// Who else is in a linked game.
    pub company: String,
    /// Why the game is standing still.
    pub banner: Option<String>,
    /// The label of the button at [`OFFER`].
    pub offer: Option<String>,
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
    /// Marks and explains whatever the pointer is on.
    pub fn point_at(&mut self, sheet: &Sheet, pointer: Point) {
        if let Some((region, area)) = hands::region_at(sheet, pointer, |_| true) {
            self.target = region.name.as_ref().map(|_| area);
            self.tip = (!region.hover.is_empty()).then(|| (region.hover.clone(), area));
        } else if let Some((words, spot)) = hands::reading_at(sheet, pointer) {
            (self.tip, self.spot) = (Some((words, Area::around(spot, 44.0, 44.0))), Some(spot));
        }
    }

    pub fn draw(&self, layer: &mut Layer) {
        if let Some(target) = self.target {
            layer.fill(target, 8.0, theme::WHITE.alpha(46));
        }
        if let Some(spot) = self.spot {
            layer.circle(spot, 4.0, Paint::stroke(theme::INK, 1.5));
        }
        if let Some((words, about)) = &self.tip {
            let style = TextStyle::new(13.0, theme::PAPER).wrapped(TIP_WIDTH);
            self.label(layer, words, (about.centre().0, about.y - 5.0), theme::INK, style);
        }
        if let Some(words) = &self.banner {
            // Over the title, so that the LCD can be studied a frame at a time.
            let (area, style) = (
                Area::around((handheld::PIXELS.centre().0, 38.0), 300.0, 44.0),
                TextStyle::new(13.0, theme::INK),
            );
            layer.fill(area, 12.0, theme::AMBER);
            layer.text_block(
                area.centre(),
                words,
                style.bold().centred().wrapped(area.width - 12.0),
            );
        }
        if self.frame.contains(COMPANY.centre()) {
            let style = text::fitted(&self.company, status::WORD, COMPANY.width);
            layer.text((COMPANY.x, status::MIDDLE), &self.company, style);
        }
        if let Some(words) = &self.offer {
            layer.fill(OFFER, 8.0, theme::AMBER);
            layer.text(
                OFFER.centre(),
                words,
                text::fitted(words, status::KEY.coloured(theme::INK).centred(), 88.0),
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
                (self.frame.right(), if self.offer.is_some() { OFFER.y - 3.0 } else { 684.0 })
            } else {
                (self.frame.centre().0, 650.0)
            };
            self.label(
                layer,
                &notice.words,
                foot,
                fill,
                TextStyle::new(13.0, ink).wrapped(self.frame.width - 64.0),
            );
        }
    }

    fn signs(&self, layer: &mut Layer) {
        let recording = self.recording.map(|seconds| {
            (format!("● {}:{:02}", seconds / 60, seconds % 60), Colour::hex(0xff6a50))
        });
        let mut x = self.frame.right() - 22.0;
        for (words, colour) in
            recording.into_iter().chain(self.signs.iter().map(|&sign| (sign.into(), theme::AMBER)))
        {
            let style = TextStyle::new(12.0, colour).bold().right();
            layer.text((x, status::MIDDLE), &words, style);
            x -= text::width(&words, style) + 12.0;
        }
    }

    /// A rounded label that stands on `foot`, moved inwards if it would leave the frame.
    fn label(&self, layer: &mut Layer, words: &str, foot: Point, fill: Colour, style: TextStyle) {
        let lines = text::lines(words, style);
        let width = lines.iter().map(|line| text::width(line, style)).fold(0.0, f32::max) + 24.0;
        let height = lines.len() as f32 * style.size * text::LEADING + 8.0;
        let left = (foot.0 - width / 2.0).min(self.frame.right() - 18.0 - width).max(18.0);
        let area = Area::new(left, (foot.1 - height).max(2.0), width, height);
        layer.rectangle(area, 8.0, Paint::fill(fill));
        layer.text_block(area.centre(), words, style.centred());
    }
}
