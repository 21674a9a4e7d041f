//! A question, with a button for each answer. Enter gives the first, and Esc none.

use fathom_machine::sheet::Area;

use super::art::{NOTE, PAPER, TITLE};
use super::buttons::{Button, Focus};
use super::{Context, Gesture, Page, Wish};
use crate::look::theme;
use crate::paint::{Layer, text};

pub(in crate::window) struct Question {
    title: String,
    words: String,
    answers: Vec<(&'static str, Option<Wish>)>,
    focus: Focus<usize>,
}

impl Question {
    pub fn new(title: &str, words: &str) -> Self {
        Self {
            title: title.into(),
            words: words.into(),
            answers: Vec::new(),
            focus: Focus::default(),
        }
    }

    pub fn answer(mut self, label: &'static str, wish: Wish) -> Self {
        self.answers.push((label, Some(wish)));
        self
    }

    fn buttons(&self) -> Vec<Button<usize>> {
        let middle = (self.answers.len() as f32 - 1.0) / 2.0;
        let place = |index: usize| {
            Area::around((PAPER.centre().0 + 216.0 * (index as f32 - middle), 404.0), 204.0, 46.0)
        };
        self.answers
            .iter()
            .enumerate()
            .map(|(index, answer)| Button::new(index, place(index), answer.0))
            .collect()
    }
}

impl Page for Question {
    fn handle(&mut self, gesture: Gesture, _: &Context) -> Option<Wish> {
        let index = self.focus.handle(gesture, &self.buttons())?;
        self.answers[index].1.take().or(Some(Wish::Back))
    }

    fn draw(&self, layer: &mut Layer, _: &Context) {
        let (x, y) = PAPER.centre();
        layer.fill(Area::around((x, y), 720.0, 260.0), 14.0, theme::PAPER);
        layer.text((x, y - 86.0), &self.title, text::fitted(&self.title, TITLE.centred(), 660.0));
        layer.text_block(
            (x, y - 16.0),
            &self.words,
            NOTE.coloured(theme::INK).centred().wrapped(640.0),
        );
        self.focus.draw(layer, &self.buttons());
    }

    fn is_question(&self) -> bool {
        true
    }
}
