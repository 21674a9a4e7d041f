//! A question, with a button for each answer. Enter gives the first, and Esc none.

use fathom_kit::palette::{INK, TITLE};
use fathom_kit::{Button, column, row, text};
use fathom_machine::sheet::TextStyle;

use super::placement::Ground;
use super::{Content, Context, Kind, Page, Request, Response};

pub struct Question {
    title: String,
    words: String,
    /// A request is `None` once it has been made.
    answers: Vec<(&'static str, Option<Request>)>,
}

impl Question {
    pub fn new(title: &str, words: &str) -> Self {
        Self { title: title.into(), words: words.into(), answers: Vec::new() }
    }

    pub fn answer(mut self, label: &'static str, request: Request) -> Self {
        self.answers.push((label, Some(request)));
        self
    }
}

impl Page for Question {
    const KIND: Kind = Kind::Question;
    /// An answer's place among them.
    type Action = usize;

    fn content(&self, _: &Context) -> Content<usize> {
        let button = |(index, (label, _)): (usize, &(&str, _))| {
            let button = if index == 0 { Button::main(*label) } else { Button::new(*label) };
            button.on_press(index).min_width(180.0).stretch()
        };
        let words = text(&self.words, TextStyle::new(14.0, INK).centred());
        let body = column([text(&self.title, TITLE.centred()), words]).gap(12.0).padding(4.0, 14.0);
        let foot = row(self.answers.iter().enumerate().map(button)).wrapping().gap(10.0);
        Content::headless(Ground::Card, body, foot)
    }

    fn press(&mut self, index: usize, _: &Context) -> Response {
        self.answers[index].1.take().unwrap_or(Request::Back).into()
    }
}
