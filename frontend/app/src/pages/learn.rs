//! A cartridge's lessons.

use std::collections::BTreeSet;
use std::sync::Arc;

use fathom_kit::palette::NOTE;
use fathom_kit::{Button, Face, column, text};
use fathom_machine::CartridgeSpec;
use fathom_machine::sheet::Area;
use fathom_tools::lesson::Lesson;

use super::{Content, Context, Kind, Page, Request, Response, parts};
use crate::jobs::Pending;
use crate::paint::Layer;
use crate::storage::Progress;

pub struct LearnPage {
    spec: Arc<CartridgeSpec>,
    titles: Vec<String>,
    passed: BTreeSet<usize>,
    reading: Pending<BTreeSet<usize>>,
    /// `None` until the user has moved it.
    focus: Option<Action>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// From 1.
    Lesson(usize),
    Back,
}

impl LearnPage {
    pub fn new(spec: Arc<CartridgeSpec>) -> Self {
        let titles =
            Lesson::all(&spec).unwrap_or_default().into_iter().map(|one| one.title).collect();
        Self { spec, titles, passed: BTreeSet::new(), reading: Pending::default(), focus: None }
    }

    fn first_not_passed(&self) -> Option<usize> {
        (1..=self.titles.len()).find(|number| !self.passed.contains(number))
    }
}

impl Page for LearnPage {
    const KIND: Kind = Kind::Learn;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let mut lines = Vec::new();
        for (number, title) in (1..).zip(&self.titles) {
            let (face, state) = match self.passed.contains(&number) {
                true => (Face::Plain, "Passed"),
                false if self.first_not_passed() == Some(number) => (Face::Main, "Next"),
                false => (Face::Plain, ""),
            };
            let button = Button::new(format!("{number}. {title}")).face(face).aside(state);
            lines.push(button.on_press(Action::Lesson(number)));
        }
        lines
            .push(text("Each is one position with one thing to do. Take them in any order.", NOTE));
        let body = parts::beside_cartridge(context, &self.spec, column(lines).gap(8.0));
        let title = format!("Learn {}", self.spec.title);
        parts::page(context, title, body, [parts::back_button(context, Action::Back)])
    }

    fn press(&mut self, action: Action, _: &Context) -> Response {
        match action {
            Action::Lesson(number) => Request::Lesson(Arc::clone(&self.spec), number).into(),
            Action::Back => Request::Back.into(),
        }
    }

    fn point_at(&mut self, action: Action) -> bool {
        self.focus = Some(action);
        false
    }

    fn focus(&self, _: &Context) -> Option<Action> {
        self.focus.or(self.first_not_passed().map(Action::Lesson))
    }

    fn draw_board(&self, _: usize, area: Area, layer: &mut Layer, _: &Context) {
        parts::draw_cover(layer, area, &self.spec);
    }

    /// The shelf tells of a file that cannot be read.
    fn refresh(&mut self, context: &Context) {
        let storage = context.storage.clone();
        let name = self.spec.name.clone();
        let read = move || Progress::read(&storage).unwrap_or_default().career(&name).lessons;
        self.reading = context.storage.jobs().ask(read);
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    fn poll(&mut self, _: &Context) -> Response {
        let Some(passed) = self.reading.take() else { return Response::Ignored };
        self.passed = passed;
        Response::Done
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }
}
