//! The page on which a room's leader chooses the next game, its computers and its options.
//! Each choice goes to the host at once, and the page shows what the host then has.

use fathom_kit::Button;
use fathom_machine::{CartridgeSpec, Player};

use super::form::{Change, Choice, Form, FormAction, Row};
use super::set_up::{level_choice, option_rows};
use super::{Content, Context, Gesture, Kind, Page, Request, Response, parts};
use crate::link::{Lead, Room};
use crate::look;

/// The names of rows that are no options. No option's name has a space.
const GAME: &str = "the game";
const SIDE: &str = "side ";

#[derive(Default)]
pub struct TermsPage {
    form: Form,
    /// As it was at the last look.
    room: Room,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Form(FormAction),
    Done,
}

impl TermsPage {
    fn computers(&self) -> Vec<String> {
        self.room.details.as_ref().map(|details| details.computers.clone()).unwrap_or_default()
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        let Some(spec) = context.session.map(crate::session::Session::spec) else {
            return Vec::new();
        };
        let duels = context.shelf.cartridges().iter().filter(|spec| look::is_a_duel(spec));
        let games = duels.map(|game| Choice {
            value: game.name.clone(),
            label: game.title.clone(),
            meaning: game.blurb.clone(),
        });
        let mut rows = vec![Row::new(GAME, "Game", games.collect(), &spec.name)];
        for (side, computer) in self.computers().iter().enumerate() {
            rows.extend(self.side_row(spec, side, computer));
        }
        rows.extend(option_rows(spec, |name| self.room.option(name).unwrap_or_default()));
        rows
    }

    /// `None` for a side that has a person on it.
    fn side_row(&self, spec: &CartridgeSpec, side: usize, computer: &str) -> Option<Row> {
        let seating = spec.options.seating();
        let seats = seating.seats.iter().zip(&self.room.seats).filter(|seat| seat.0.side == side);
        let title = &seats.clone().next()?.0.title;
        if seats.clone().any(|(_, state)| state.is_person) {
            return None;
        }
        let mut choices: Vec<Choice> = Player::levels().map(level_choice).collect();
        if seating.sides_may_be_empty {
            let nobody = Choice::new(&Player::None.to_string(), "The seat stays empty.");
            choices.push(Choice { label: Player::None.title(), ..nobody });
        }
        Some(Row::new(&format!("{SIDE}{side}"), &format!("{title}'s level"), choices, computer))
    }

    fn apply(&self, change: Option<Change>) -> Response {
        let Some(Change { name, value }) = change else { return Response::Done };
        let mut computers = self.computers();
        let side = name.strip_prefix(SIDE).and_then(|side| side.parse::<usize>().ok());
        let order = if let Some(computer) = side.and_then(|side| computers.get_mut(side)) {
            *computer = value;
            Lead::Set { name: "players".into(), value: computers.join(",") }
        } else if name == GAME {
            Lead::Cartridge(value)
        } else {
            Lead::Set { name, value }
        };
        Request::lead(order).into()
    }
}

impl Page for TermsPage {
    const KIND: Kind = Kind::Terms;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let colour =
            context.session.map_or(fathom_kit::palette::BLUE, |on| on.spec().overlay.colour);
        let form = self.form.element(&self.rows(context), colour, context, Action::Form);
        let done = parts::keyed(context, Button::main("Done"), "Enter").on_press(Action::Done);
        parts::page(context, "The next game", form, [done])
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        match action {
            Action::Form(action) => {
                let change = self.form.press(action, &self.rows(context));
                self.apply(change)
            }
            Action::Done => Request::Back.into(),
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        if gesture.confirms() {
            Request::Back.into()
        } else if Form::wants(gesture) {
            let change = self.form.gesture(gesture, &self.rows(context));
            self.apply(change)
        } else {
            Response::Ignored
        }
    }

    fn focus(&self, context: &Context) -> Option<Action> {
        Some(self.form.focus(&self.rows(context)).map_or(Action::Done, Action::Form))
    }

    fn refresh(&mut self, context: &Context) {
        self.poll(context);
    }

    fn poll(&mut self, context: &Context) -> Response {
        parts::follow_room(&mut self.room, context)
    }
}
