//! The set-up page, generated from a cartridge's seats and options.

use std::sync::Arc;

use fathom_kit::Button;
use fathom_machine::sheet::Area;
use fathom_machine::{CartridgeSpec, Options, Player};

use super::form::{Change, Choice, Form, FormAction, Row};
use super::{
    Content, Context, Gesture, HelpPage, Kind, LinkRequest, Page, Request, Response, parts,
};
use crate::jobs::Pending;
use crate::keyboard::{Command, PcKey};
use crate::paint::Layer;
use crate::storage::Place;

const HOST_KEY: PcKey = PcKey::Symbol('H');

pub struct SetUpPage {
    spec: Arc<CartridgeSpec>,
    options: Options,
    can_be_hosted: bool,
    /// Whether the cartridge has a saved game to continue.
    has_unfinished: bool,
    reading: Pending<bool>,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Form(FormAction),
    Start,
    Host,
    Help,
    Back,
}

impl SetUpPage {
    pub fn new(spec: Arc<CartridgeSpec>, context: &Context) -> Self {
        Self {
            options: context.settings.last_options(&spec),
            can_be_hosted: context.abilities().host && spec.options.seating().seats.len() > 1,
            spec,
            has_unfinished: false,
            reading: Pending::default(),
            form: Form::default(),
        }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        let seating = self.options.seating();
        for (seat, about) in seating.iter() {
            let players = Player::all()
                .filter(|&player| player != Player::None || seating.sides_may_be_empty);
            let name = format!("seat.{}", about.name);
            let player = self.options.player(seat).to_string();
            rows.push(Row::new(&name, &about.title, players.map(player_choice).collect(), &player));
        }
        let in_force = self.spec.fair_to_rivals(self.options.clone());
        // An option with only one choice is no choice.
        for option in self.options.specs().iter().filter(|option| option.choices.len() > 1) {
            let choices = option.choices.iter().map(|one| Choice::new(&one.value, &one.meaning));
            let value = in_force.get(&option.name);
            let mut row = Row::new(&option.name, &option.title, choices.collect(), value);
            row.numbers.clone_from(&option.numbers);
            rows.push(row);
        }
        rows
    }

    fn apply(&mut self, change: Option<Change>) -> Response {
        if let Some(Change { name, value }) = change {
            // The one choice that can be refused, emptying the last seat, simply does not take.
            self.options.set(&name, &value).ok();
        }
        Response::Done
    }
}

impl Page for SetUpPage {
    const KIND: Kind = Kind::SetUp;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let form = self.form.element(&self.rows(), self.spec.overlay.colour, context, Action::Form);
        let keyed = |button, key: &str, action| parts::keyed(context, button, key).on_press(action);
        let help_key = context.appearance.keyboard.name_of(Command::Help);
        let host = if context.is_compact() { "Host" } else { "Host a linked game" };
        let mut buttons = vec![
            parts::back_button(context, Action::Back),
            keyed(Button::new("Help"), &help_key, Action::Help),
        ];
        buttons.extend(self.can_be_hosted.then(|| keyed(Button::new(host), "H", Action::Host)));
        buttons.push(keyed(Button::main("Switch on"), "Enter", Action::Start));
        let body = parts::beside_cartridge(context, &self.spec, form);
        parts::page(context, format!("Set up {}", self.spec.title), body, buttons)
    }

    fn press(&mut self, action: Action, _: &Context) -> Response {
        let spec = Arc::clone(&self.spec);
        let options = self.options.clone();
        match action {
            Action::Form(action) => {
                let change = self.form.press(action, &self.rows());
                self.apply(change)
            }
            Action::Start => {
                Request::Start { spec, options, has_unfinished: self.has_unfinished }.into()
            }
            Action::Host => Request::Link(LinkRequest::Host(spec, options)).into(),
            Action::Help => Request::open(HelpPage::new(spec)).into(),
            Action::Back => Request::Back.into(),
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        if gesture.confirms() {
            self.press(Action::Start, context)
        } else if self.can_be_hosted && gesture.is(HOST_KEY) {
            self.press(Action::Host, context)
        } else if Form::wants(gesture) {
            let change = self.form.gesture(gesture, &self.rows());
            self.apply(change)
        } else {
            Response::Ignored
        }
    }

    fn takes(&self, key: PcKey) -> bool {
        key == HOST_KEY && self.can_be_hosted
    }

    fn focus(&self, _: &Context) -> Option<Action> {
        Some(self.form.focus(&self.rows()).map_or(Action::Start, Action::Form))
    }

    fn draw_board(&self, _: usize, area: Area, layer: &mut Layer, _: &Context) {
        parts::draw_cover(layer, area, &self.spec);
    }

    fn refresh(&mut self, context: &Context) {
        let saves = context.storage.saves();
        let spec = Arc::clone(&self.spec);
        let read = move || saves.list(Place::Unfinished).to_continue(&spec, drop).is_some();
        self.reading = context.storage.jobs().ask(read);
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    fn poll(&mut self, _: &Context) -> Response {
        self.has_unfinished = self.reading.take().unwrap_or(self.has_unfinished);
        Response::Ignored
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }
}

fn player_choice(player: Player) -> Choice {
    let (label, meaning) = match player {
        Player::Cpu(level) => {
            let rank = match level {
                ..=3 => "a beginner",
                4..=6 => "a fair opponent",
                7..=9 => "a strong opponent",
                _ => "the best it can do",
            };
            let label = if level == 1 { "Computer 1".into() } else { level.to_string() };
            (label, format!("Level {level}: {rank}."))
        }
        Player::Random => ("Random".into(), "Any legal move.".into()),
        Player::None => (player.title(), "The seat stays empty.".into()),
        _ => (player.title(), "Played here.".into()),
    };
    Choice { value: player.to_string(), label, meaning }
}
