//! Things that tables and pages often hold, made of the plainer elements.

use fathom_machine::Colour;
use fathom_machine::sheet::Paint;

use crate::element::{Element, board, row, space, text};
use crate::palette::{HEADING, NOTE, WHITE};

const BOX_SIZE: f32 = 14.0;

/// A line of news or an instruction, on a dark colour.
pub fn banner<Action>(words: impl Into<String>, colour: Colour) -> Element<Action> {
    row([text(words, HEADING.coloured(WHITE))]).padding(14.0, 10.0).filled(colour, 9.0)
}

/// A row of boxes, of which the first few are filled.
pub fn gauge<Action>(filled: usize, boxes: usize, colour: Colour) -> Element<Action> {
    let one_box = |place| {
        let paint = if place < filled { Paint::fill(colour) } else { Paint::stroke(colour, 1.5) };
        space().width(BOX_SIZE).height(BOX_SIZE).painted(paint, 3.0)
    };
    row((0..boxes).map(one_box)).wrapping().gap(3.0)
}

/// What marks mean. Each entry is the number of a small board to draw the mark in, and its words.
pub fn legend<'a, Action>(entries: impl IntoIterator<Item = (usize, &'a str)>) -> Element<Action> {
    let entry = |(number, words)| {
        let mark = board(number).width(BOX_SIZE).height(BOX_SIZE);
        row([mark, text(words, NOTE)]).aligned().gap(5.0).padding(4.0, 0.0)
    };
    row(entries.into_iter().map(entry)).wrapping().gap(4.0)
}
