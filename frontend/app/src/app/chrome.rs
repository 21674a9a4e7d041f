//! What is laid over the scene, and left out of screenshots and GIFs.

use fathom_kit::{palette, text};
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Point, TextStyle};

use crate::look::status;
use crate::notices::Notice;
use crate::paint::Layer;

const RECORDING_RED: Colour = Colour::hex(0xff6a50);
const POINT_RADIUS: f32 = 17.0;
const OFFER_WIDTH: f32 = 96.0;
/// Kept free for signs, to the right of the offer.
const SIGNS_WIDTH: f32 = 184.0;
/// On each side of the names of the others in a linked game.
const COMPANY_MARGIN: f32 = 18.0;
const LEAST_COMPANY_WIDTH: f32 = 100.0;
/// How far a label stays from the edges of the frame, and its words from its own edges.
const LABEL_MARGIN: f32 = 8.0;
const LABEL_PADDING: Point = (12.0, 4.0);
/// About the width of a sidebar, so that a tip about one does not hide the chart.
const TIP_WIDTH: f32 = 230.0;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Chrome {
    pub frame: Area,
    /// Where the signs go on a screen that has a bar, and so no status line.
    pub spare_of_bar: Option<Area>,
    pub notice: Option<Notice>,
    /// Where the user's crew has pointed.
    pub point: Option<Point>,
    /// The control that a gamepad's ring is on.
    pub ring: Option<Area>,
    /// The seconds of GIF so far.
    pub recording: Option<u64>,
    /// Words for the states that the app is in.
    pub signs: Vec<&'static str>,
    /// Who else is in a linked game.
    pub company: String,
    /// Where the status line's last hint ends. The company stands between that and the offer.
    pub end_of_hints: f32,
    /// Why the game is standing still.
    pub banner: Option<String>,
    /// The label of the button at [`offer_area`].
    pub offer: Option<String>,
    /// What a click would press.
    pub target: Option<Area>,
    /// Words about the thing under the pointer, and where that is.
    pub tip: Option<(String, Area)>,
}

/// The button on the status line that offers a review.
pub(super) fn offer_area(frame: Area) -> Area {
    let line = status::line(frame);
    Area { x: line.right() - SIGNS_WIDTH - OFFER_WIDTH, width: OFFER_WIDTH, ..line }
}

impl Chrome {
    pub fn draw(&self, layer: &mut Layer) {
        if let Some(target) = self.target {
            layer.fill(target, 8.0, palette::PEWTER.alpha(46));
        }
        if let Some(ring) = self.ring.map(|area| area.grown(2.0)) {
            layer.rectangle(ring, 10.0, Paint::stroke(palette::WHITE, 6.0));
            layer.rectangle(ring, 10.0, Paint::stroke(palette::BLUE, 3.0));
        }
        if let Some(at) = self.point {
            layer.circle(at, POINT_RADIUS, Paint::stroke(palette::INK, 7.0));
            layer.circle(at, POINT_RADIUS, Paint::stroke(palette::AMBER, 4.0));
        }
        if let Some((words, about)) = &self.tip {
            let style = TextStyle::new(13.0, palette::PAPER).wrapped(TIP_WIDTH);
            self.label(layer, words, (about.centre().0, about.y - 5.0), palette::INK, style);
        }
        if let Some(words) = &self.banner {
            // Over the title, so that the LCD can be studied a frame at a time.
            let area = Area::around((fathom_kit::screen::HANDHELD.0 / 2.0, 38.0), 300.0, 44.0);
            let style = TextStyle::new(13.0, palette::INK);
            layer.fill(area, 12.0, palette::AMBER);
            layer.text_block(
                area.centre(),
                words,
                style.bold().centred().wrapped(area.width - 12.0),
            );
        }
        let offer = offer_area(self.frame);
        let right = offer.x - COMPANY_MARGIN;
        let room = right - self.end_of_hints - COMPANY_MARGIN;
        if self.spare_of_bar.is_none() && room >= LEAST_COMPANY_WIDTH {
            let style = text::fitted(&self.company, status::WORD, room);
            layer.text((right, offer.centre().1), &self.company, style.right());
        }
        if let Some(words) = &self.offer {
            layer.fill(offer, 8.0, palette::AMBER);
            let style = status::KEY.coloured(palette::INK).centred();
            layer.text(offer.centre(), words, text::fitted(words, style, offer.width - 8.0));
        }
        self.draw_signs(layer);
        if let Some(notice) = &self.notice {
            self.draw_notice(layer, notice);
        }
    }

    fn draw_signs(&self, layer: &mut Layer) {
        let mut signs = Vec::new();
        if let Some(seconds) = self.recording {
            signs.push((format!("● {}:{:02}", seconds / 60, seconds % 60), RECORDING_RED));
        }
        signs.extend(self.signs.iter().map(|&sign| (sign.into(), palette::AMBER)));
        if let Some(spare) = self.spare_of_bar {
            // They stand one above another, and any that do not fit are left out.
            let leading = status::KEY.size * text::LEADING;
            signs.truncate((spare.height / leading) as usize);
            let mut y = spare.centre().1 - leading * (signs.len() as f32 - 1.0) / 2.0;
            for (words, colour) in signs {
                layer.text((spare.centre().0, y), &words, status::KEY.coloured(colour).centred());
                y += leading;
            }
            return;
        }
        let line = status::line(self.frame);
        let mut x = line.right();
        for (words, colour) in signs {
            let style = status::KEY.coloured(colour).right();
            layer.text((x, line.centre().1), &words, style);
            x -= text::width(&words, style) + 12.0;
        }
    }

    /// It lies over the right of the status line, or just above if that has an offer. With a
    /// bar it is at the top, where it hides no control.
    fn draw_notice(&self, layer: &mut Layer, notice: &Notice) {
        let (fill, ink) = if notice.is_trouble {
            (palette::RED, palette::WHITE)
        } else {
            (palette::AMBER, palette::INK)
        };
        let line = status::line(self.frame);
        let bottom = match (self.spare_of_bar, &self.offer) {
            (Some(_), _) => self.frame.y,
            (None, Some(_)) => line.y - 3.0,
            (None, None) => line.bottom(),
        };
        let room = self.frame.width - 2.0 * (LABEL_MARGIN + LABEL_PADDING.0);
        let style = if notice.is_loud { palette::TITLE } else { palette::BODY };
        let style = style.coloured(ink).wrapped(room);
        self.label(layer, &notice.words, (self.frame.right(), bottom), fill, style);
    }

    /// A rounded label that stands on `foot`, moved inwards if it would leave the frame.
    fn label(&self, layer: &mut Layer, words: &str, foot: Point, fill: Colour, style: TextStyle) {
        let lines = text::lines(words, style);
        let widest = lines.iter().map(|line| text::width(line, style)).fold(0.0, f32::max);
        let width = widest + 2.0 * LABEL_PADDING.0;
        let height = lines.len() as f32 * style.size * text::LEADING + 2.0 * LABEL_PADDING.1;
        let left = (foot.0 - width / 2.0).min(self.frame.right() - LABEL_MARGIN - width);
        let area = Area::new(left.max(LABEL_MARGIN), (foot.1 - height).max(2.0), width, height);
        layer.fill(area, 8.0, fill);
        layer.text_block(area.centre(), words, style.centred());
    }
}
