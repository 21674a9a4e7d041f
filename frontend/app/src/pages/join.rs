//! The page for joining a linked game.

use fathom_kit::palette::{BODY, HEADING, NOTE, RED};
use fathom_kit::{Button, Element, column, grid, text};
use fathom_tools::Error;

use super::typing::{self, Edit};
use super::{Content, Context, Gesture, Kind, LinkRequest, Page, Request, Response, parts};
use crate::jobs::Pending;
use crate::keyboard::PcKey;
use crate::link::{Joining, KnownHost, Ticket, Visit};

const LONGEST_ADDRESS: usize = 100;
const LONGEST_CODE: usize = 12;
const COLUMN_WIDTH: f32 = 340.0;

#[derive(Default)]
pub struct JoinPage {
    address: String,
    code: String,
    in_hand: Field,
    last_host: Option<KnownHost>,
    reading: Pending<Option<KnownHost>>,
    joining: Option<Joining>,
    failure: Option<Error>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Field {
    #[default]
    Address,
    Code,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Select(Field),
    Edit(Edit),
    Join,
    JoinAgain,
    Back,
}

impl JoinPage {
    /// Whether Enter joins the last game.
    fn offers_last(&self) -> bool {
        self.last_host.is_some() && self.address.is_empty() && self.code.is_empty()
    }

    fn edit(&mut self, edit: Edit) {
        match self.in_hand {
            Field::Address => edit.apply(&mut self.address, LONGEST_ADDRESS),
            Field::Code => edit.apply(&mut self.code, LONGEST_CODE),
        }
        self.address = self.address.to_lowercase();
        self.code = self.code.to_uppercase();
    }

    fn join(&mut self, context: &Context) {
        if self.address.is_empty() {
            self.in_hand = Field::Address;
        } else if self.code.is_empty() {
            self.in_hand = Field::Code;
        } else if self.joining.is_none() {
            let visit = Visit {
                address: self.address.clone(),
                code: self.code.clone(),
                name: context.settings.name.clone(),
                ..Visit::default()
            };
            self.joining = Some(Joining::start(context.shelf, context.storage, visit));
        }
    }

    fn field(&self, field: Field) -> Element<Action> {
        let (title, line, example) = match field {
            Field::Address => ("The host's address", &self.address, "as the host shows it"),
            Field::Code => ("The code", &self.code, "six letters and digits"),
        };
        let entry = typing::field(line, example, field == self.in_hand);
        column([text(title, HEADING), entry.control(Action::Select(field), title)]).gap(4.0)
    }

    /// How the call is going, or until there is one, what to do.
    fn news(&self) -> Element<Action> {
        match (&self.joining, &self.failure) {
            (Some(joining), _) if joining.is_host_busy() => {
                text("The host is busy with other callers. Still trying…", BODY)
            }
            (Some(_), _) => text("Calling the host…", BODY),
            (None, Some(error)) => text(error.to_string(), BODY.coloured(RED)),
            (None, None) => text(
                "One player hosts, from a cartridge's set-up page, and tells the others the \
                 address and the code.",
                NOTE,
            ),
        }
    }
}

impl Page for JoinPage {
    const KIND: Kind = Kind::Join;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let enter = |label: String| parts::keyed(context, Button::main(label), "Enter");
        let mut fields = vec![self.field(Field::Address), self.field(Field::Code), self.news()];
        if let Some(KnownHost { address, code }) = &self.last_host {
            let label = format!("Join {code:.12} at {address:.24} again");
            let button = if self.offers_last() { enter(label) } else { Button::new(label) };
            fields.push(button.on_press(Action::JoinAgain));
        }
        let halves = [column(fields).gap(10.0), typing::keys("[]", Action::Edit)];
        let body = grid(context.columns(COLUMN_WIDTH).min(2), 14.0, halves);
        let join = if self.offers_last() { Button::new("Join") } else { enter("Join".into()) };
        let buttons = [parts::back_button(context, Action::Back), join.on_press(Action::Join)];
        parts::page(context, "Join a linked game", body, buttons)
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        match action {
            Action::Select(field) => self.in_hand = field,
            Action::Edit(edit) => self.edit(edit),
            Action::Join => self.join(context),
            Action::JoinAgain => {
                if let Some(KnownHost { address, code }) = self.last_host.clone() {
                    self.address = address;
                    self.code = code;
                    self.join(context);
                }
            }
            Action::Back => return Request::Back.into(),
        }
        Response::Done
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        let action = match (Edit::of(gesture), gesture.direction()) {
            (Some(edit), _) => Action::Edit(edit),
            _ if gesture.is_enter() && self.offers_last() => Action::JoinAgain,
            _ if gesture.is_enter() => Action::Join,
            (_, Some((0, _))) if self.in_hand == Field::Address => Action::Select(Field::Code),
            (_, Some((0, _))) => Action::Select(Field::Address),
            _ => return Response::Done,
        };
        self.press(action, context)
    }

    fn takes(&self, key: PcKey) -> bool {
        typing::takes(key)
    }

    fn focus(&self, _: &Context) -> Option<Action> {
        Some(Action::Select(self.in_hand))
    }

    fn refresh(&mut self, context: &Context) {
        let storage = context.storage.clone();
        self.reading = context.storage.jobs().ask(move || Ticket::last_host(&storage));
    }

    fn is_moving(&self) -> bool {
        self.joining.is_some()
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    fn poll(&mut self, _: &Context) -> Response {
        if let Some(last_host) = self.reading.take() {
            self.last_host = last_host;
            return Response::Done;
        }
        let Some(mut joining) = self.joining.take() else { return Response::Ignored };
        let was_busy = joining.is_host_busy();
        match joining.poll() {
            Ok(Some(guest)) => Request::Link(LinkRequest::Visit(Box::new(guest))).into(),
            Ok(None) => {
                let has_news = joining.is_host_busy() != was_busy;
                self.joining = Some(joining);
                if has_news { Response::Done } else { Response::Ignored }
            }
            Err(error) => {
                self.failure = Some(error);
                Response::Done
            }
        }
    }
}
