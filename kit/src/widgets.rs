//! Things that tables and pages often hold, made of the plainer elements.

use fathom_machine::Colour;
use fathom_machine::sheet::{Paint, Pane, Paper, Point};

use crate::element::{Element, drawing, row, space, text};
use crate::palette::{AMBER, BODY, CARD, HEADING, NOTE, ink_on};

const BOX_SIZE: f32 = 14.0;
const MARK_SIZE: f32 = 24.0;

/// A line of news or an instruction, on a dark colour.
pub fn banner<Action>(words: impl Into<String>, colour: Colour) -> Element<Action> {
    row([text(words, HEADING.coloured(ink_on(colour)))]).padding(14.0, 10.0).filled(colour, 9.0)
}

/// A row of boxes, of which the first few are filled.
pub fn gauge<Action>(filled: usize, boxes: usize, colour: Colour) -> Element<Action> {
    let one_box = |place| {
        let paint = if place < filled { Paint::fill(colour) } else { Paint::stroke(colour, 1.5) };
        space().width(BOX_SIZE).height(BOX_SIZE).painted(paint, 3.0)
    };
    row((0..boxes).map(one_box)).wrapping().gap(3.0)
}

/// One line of a legend. `draw` is given a pane in points, and the middle of a square of 24.
pub fn key_to<Action>(
    words: impl Into<String>,
    draw: impl FnOnce(&mut Pane, Point) + 'static,
) -> Element<Action> {
    let mark = drawing(move |pane, area| draw(pane, area.centre()));
    row([mark.width(MARK_SIZE).height(MARK_SIZE), text(words, BODY)]).aligned().gap(6.0)
}

/// What the marks on a board mean, from lines made by [`key_to`].
pub fn legend<Action>(lines: impl IntoIterator<Item = Element<Action>>) -> Element<Action> {
    row(lines.into_iter().map(|line| line.padding(4.0, 0.0))).wrapping().gap(2.0)
}

/// A row of a log, in plain words. Choosing it sets [`Paper::turn`], so that the board shows it.
pub fn log_row(
    paper: &Paper,
    turn: usize,
    number: impl Into<String>,
    words: impl Into<String>,
) -> Element<String> {
    let number = number.into();
    let label = format!("Show turn {number}");
    let ground = if paper.turn == Some(turn) { AMBER } else { CARD };
    row([text(number, NOTE.right()).width(24.0), text(words, BODY).grow()])
        .aligned()
        .gap(8.0)
        .padding(5.0, 3.0)
        .min_height(26.0)
        .filled(ground, 6.0)
        .control(format!("view-turn-{turn}"), label)
}
