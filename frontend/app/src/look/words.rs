//! The news and the prompt, for a screen that shows the handheld without its table.

use fathom_kit::palette::{self, BODY, SMALLEST_TYPE};
use fathom_kit::{Element, Layout, column, row, text};
use fathom_machine::sheet::{Area, TextStyle};
use fathom_machine::{Colour, Sheet};

use super::marks::{LONGEST_TEXT, draw_pane};
use crate::paint::{Layer, Transform};

const MOST_NEWS: usize = 3;

/// Older news gives way until the rest fits. The latest piece is always shown.
pub(super) fn draw(layer: &mut Layer, sheet: &Sheet, area: Area, colour: Colour) {
    let mut news = &sheet.news[sheet.news.len().saturating_sub(MOST_NEWS)..];
    let mut layout = lay_out(news, &sheet.prompt, area, colour);
    while layout.area.height > area.height && news.len() > 1 {
        news = &news[1..];
        layout = lay_out(news, &sheet.prompt, area, colour);
    }
    let transform = Transform { shift: (area.x, area.y), ..Transform::NONE };
    layer.draw_through(transform, |layer| draw_pane(layer, &layout.pane));
}

fn lay_out(news: &[String], prompt: &str, area: Area, colour: Colour) -> Layout<()> {
    let line = |words: &str, style| text(&words[..words.floor_char_boundary(LONGEST_TEXT)], style);
    let mut parts: Vec<Element<()>> = Vec::new();
    if !news.is_empty() {
        let pieces =
            news.iter().map(|words| line(words, TextStyle::new(SMALLEST_TYPE, palette::INK)));
        parts
            .push(column(pieces).padding(8.0, 2.0).centred().filled(palette::PAPER, 8.0).stretch());
    }
    let prompt = line(prompt, BODY.coloured(palette::WHITE)).grow();
    parts.push(row([prompt]).aligned().padding(8.0, 2.0).filled(colour, 8.0).stretch());
    column(parts).filled(palette::RECESS, 8.0).gap(2.0).lay_out(area.width, area.height)
}
