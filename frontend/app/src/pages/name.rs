//! The page on which a player of a linked game gives a name.

use fathom_kit::{Button, column, grid};

use super::typing::{self, Edit};
use super::{Content, Context, Gesture, Kind, LinkRequest, Page, Request, Response, parts};
use crate::keyboard::PcKey;
use crate::link::LONGEST_NAME;

const COLUMN_WIDTH: f32 = 340.0;

pub struct NamePage {
    old: String,
    new: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Edit(Edit),
    Done,
    Back,
}

impl NamePage {
    pub fn new(old: String) -> Self {
        Self { old, new: String::new() }
    }
}

impl Page for NamePage {
    const KIND: Kind = Kind::Name;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let field = column([typing::field(&self.new, &self.old, true)]);
        let halves = [field, typing::keys(" ", Action::Edit)];
        let body = grid(context.columns(COLUMN_WIDTH).min(2), 14.0, halves);
        let done = parts::keyed(context, Button::main("Done"), "Enter").on_press(Action::Done);
        parts::page(context, "Your name", body, [parts::back_button(context, Action::Back), done])
    }

    fn press(&mut self, action: Action, _: &Context) -> Response {
        let is_within_a_word = self.new.ends_with(char::is_alphabetic);
        let edit = match action {
            // The keys on the page have no Shift, so each word gets one capital.
            Action::Edit(Edit::Add(key)) if is_within_a_word => Edit::Add(key.to_ascii_lowercase()),
            Action::Edit(edit) => edit,
            Action::Done if !self.new.is_empty() => {
                let rename = Request::Link(LinkRequest::Rename(self.new.clone()));
                return Request::Confirmed(Box::new(rename)).into();
            }
            Action::Done | Action::Back => return Request::Back.into(),
        };
        edit.apply(&mut self.new, LONGEST_NAME);
        Response::Done
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        if gesture.is_enter() {
            return self.press(Action::Done, context);
        }
        if let Some(edit) = Edit::of(gesture) {
            edit.apply(&mut self.new, LONGEST_NAME);
        }
        Response::Done
    }

    fn takes(&self, key: PcKey) -> bool {
        typing::takes(key)
    }

    fn focus(&self, _: &Context) -> Option<Action> {
        Some(Action::Done)
    }
}
