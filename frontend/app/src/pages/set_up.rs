//! More options: the set-up page, generated from a cartridge's seats and options.

use std::sync::Arc;

use fathom_kit::Button;
use fathom_machine::sheet::Area;
use fathom_machine::{CartridgeSpec, Options, Player};

use super::form::{Change, Choice, Form, FormAction, Row};
use super::play::HOST_KEY;
use super::{
    Content, Context, Gesture, HelpPage, Kind, LinkRequest, Page, Request, Response, parts,
};
use crate::keyboard::PcKey;
use crate::line_up;
use crate::paint::Layer;

/// The name of the row that sets the computers' level. No option's name has a space.
const LEVEL: &str = "the level";

pub struct SetUpPage {
    spec: Arc<CartridgeSpec>,
    options: Options,
    can_be_hosted: bool,
    /// Whether the cartridge has a saved game to continue.
    has_unfinished: bool,
    /// For a seat that is given to the computer.
    level: Player,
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
    pub fn new(
        spec: Arc<CartridgeSpec>,
        options: Options,
        has_unfinished: bool,
        can_be_hosted: bool,
    ) -> Self {
        let level = line_up::level(&options);
        Self { spec, options, can_be_hosted, has_unfinished, level, form: Form::default() }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        let seating = self.options.seating();
        if seating.sides() > 1 {
            rows.push(Row::new(
                LEVEL,
                "Level",
                Player::levels().map(level_choice).collect(),
                &self.level.to_string(),
            ));
        }
        for (seat, about) in seating.iter() {
            let player = self.options.player(seat);
            let computer = if player.is_computer() { player } else { self.level };
            let mut players = vec![Player::Human, computer];
            players.extend(seating.sides_may_be_empty.then_some(Player::None));
            let choices = players.into_iter().map(player_choice).collect();
            rows.push(Row::new(
                &format!("seat.{}", about.name),
                &about.title,
                choices,
                &player.to_string(),
            ));
        }
        let in_force = self.spec.fair_to_rivals(self.options.clone());
        rows.extend(option_rows(&self.spec, |name| in_force.get(name)));
        rows
    }

    fn apply(&mut self, change: Option<Change>) -> Response {
        match change {
            Some(Change { name, value }) if name == LEVEL => {
                self.level = value.parse().unwrap_or(self.level);
                line_up::set_level(&mut self.options, self.level);
            }
            // The one choice that can be refused, emptying the last seat, simply does not take.
            Some(Change { name, value }) => drop(self.options.set(&name, &value)),
            None => {}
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
        let host = if context.is_compact() { "Host" } else { "Host a linked game" };
        let mut buttons = vec![
            parts::back_button(context, Action::Back),
            parts::help_button(context, Action::Help),
        ];
        buttons.extend(self.can_be_hosted.then(|| keyed(Button::new(host), "H", Action::Host)));
        buttons.push(keyed(Button::main("Play"), "Enter", Action::Start));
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

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }
}

/// A row for each of a cartridge's own options. One with only one choice is no choice.
pub(super) fn option_rows<'a>(
    spec: &CartridgeSpec,
    value_of: impl Fn(&str) -> &'a str,
) -> Vec<Row> {
    let mut rows = Vec::new();
    for option in spec.options.specs().iter().filter(|option| option.choices.len() > 1) {
        let choices = option.choices.iter().map(|one| Choice::new(&one.value, &one.meaning));
        let mut row =
            Row::new(&option.name, &option.title, choices.collect(), value_of(&option.name));
        row.numbers.clone_from(&option.numbers);
        rows.push(row);
    }
    rows
}

pub(super) fn level_choice(level: Player) -> Choice {
    let meaning = match level {
        Player::Cpu(..=3) => "A beginner.",
        Player::Cpu(4..=6) => "A fair opponent.",
        Player::Cpu(7..=9) => "A strong opponent.",
        Player::Cpu(_) => "A very strong opponent, with habits that can be learnt.",
        _ => "The best it can do, and hard to read.",
    };
    let label = if let Player::Cpu(number) = level { number.to_string() } else { level.title() };
    Choice { value: level.to_string(), label, meaning: meaning.into() }
}

fn player_choice(player: Player) -> Choice {
    let (label, meaning) = match player {
        Player::Cpu(_) | Player::Master => {
            ("Computer".into(), format!("{}.", line_up::level_title(player)))
        }
        Player::Random => ("Computer".into(), "Any legal move.".into()),
        Player::None => (player.title(), "The seat stays empty.".into()),
        _ => (player.title(), "Played here.".into()),
    };
    Choice { value: player.to_string(), label, meaning }
}
