//! The set-up page, generated from a cartridge's seats and options.

use std::sync::Arc;

use fathom_machine::sheet::Area;
use fathom_machine::{CartridgeSpec, Options, Player};
use fathom_tools::Error;

use super::art::{self, BACK, NOTE, ONWARD, PAPER, TITLE};
use super::buttons::button;
use super::form::{self, Chip, Form, Row};
use super::{Context, Gesture, LinkWish, Page, Wish};
use crate::keyboard::{Command, PcKey};
use crate::look::theme;
use crate::paint::Layer;
use crate::storage::{Answer, Place};

const HOST: Area = Area { x: ONWARD.x - 232.0, ..ONWARD };
const HOST_KEY: PcKey = PcKey::Symbol('H');

pub(super) struct SetUpPage {
    spec: Arc<CartridgeSpec>,
    options: Options,
    /// Whether the cartridge has a saved game to continue.
    has_unfinished: bool,
    reading: Answer<bool>,
    form: Form,
}

impl SetUpPage {
    pub fn new(spec: Arc<CartridgeSpec>, context: &Context) -> Self {
        let options = context.settings.last_options(&spec);
        Self {
            spec,
            options,
            has_unfinished: false,
            reading: Answer::default(),
            form: Form::default(),
        }
    }

    fn can_be_linked(&self) -> bool {
        self.options.seating().seats.len() > 1
    }

    /// An option with only one choice is no choice.
    fn rows(&self) -> Vec<Row> {
        let seating = self.options.seating();
        let in_force = self.spec.fair_to_rivals(self.options.clone());
        let seats = seating.iter().map(|(seat, about)| {
            let players = Player::all()
                .filter(|&player| player != Player::None || seating.sides_may_be_empty);
            let (name, player) =
                (format!("seat.{}", about.name), self.options.player(seat).to_string());
            Row::new(&name, &about.title, players.map(player_chip).collect(), &player)
        });
        let own =
            self.options.specs().iter().filter(|option| option.choices.len() > 1).map(|option| {
                let chips =
                    option.choices.iter().map(|choice| Chip::new(&choice.value, &choice.meaning));
                let mut row = Row::new(
                    &option.name,
                    &option.title,
                    chips.collect(),
                    in_force.get(&option.name),
                );
                row.numbers.clone_from(&option.numbers);
                row
            });
        seats.chain(own).collect()
    }
}

impl Page for SetUpPage {
    fn handle(&mut self, gesture: Gesture, _: &Context) -> Option<Wish> {
        if gesture.confirms() || gesture.clicks(ONWARD) {
            return Some(Wish::Start {
                spec: Arc::clone(&self.spec),
                options: self.options.clone(),
                has_unfinished: self.has_unfinished,
            });
        }
        if self.can_be_linked() && (gesture.is(HOST_KEY) || gesture.clicks(HOST)) {
            return Some(Wish::Link(LinkWish::Host(Arc::clone(&self.spec), self.options.clone())));
        }
        let rows = self.rows();
        if let Some((name, value)) = self.form.handle(gesture, &rows) {
            // The one choice that can be refused, emptying the last seat, simply does not take.
            self.options.set(name, &value).ok();
        }
        gesture.clicks(BACK).then_some(Wish::Back)
    }

    fn draw(&self, layer: &mut Layer, context: &Context) {
        layer.fill(PAPER, 14.0, theme::PAPER);
        art::cartridge(layer, (46.0, 40.0), &self.spec);
        let help = context.dressing.keyboard.name_of(Command::Help);
        let advice = format!("Click a choice, or use the arrow keys. {help} explains the game.");
        layer.text((46.0, 428.0), &advice, NOTE.wrapped(192.0));
        if let Some(numbers) = self.form.numbers(&self.rows()) {
            let advice = format!("Or type a number from {} to {}.", numbers.start(), numbers.end());
            layer.text((46.0, 496.0), &advice, NOTE.coloured(theme::INK).wrapped(192.0));
        }
        layer.text(form::TITLE_AT, "Set up", TITLE);
        self.form.draw(layer, &self.rows(), self.spec.overlay.colour);
        button(layer, BACK, "Esc: back", false);
        if self.can_be_linked() {
            button(layer, HOST, "H: host a linked game", false);
        }
        button(layer, ONWARD, "Enter: switch on", true);
    }

    fn refresh(&mut self, context: &Context) {
        let saves = context.home.saves();
        let spec = Arc::clone(&self.spec);
        let read = move || saves.list(Place::Unfinished).to_continue(&spec, drop).is_some();
        self.reading = context.home.disk().ask(read);
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    fn receive(&mut self, _: &Context) -> Option<Vec<Error>> {
        self.has_unfinished = self.reading.take()?;
        Some(Vec::new())
    }

    fn takes(&self, key: PcKey) -> bool {
        key == HOST_KEY && self.can_be_linked()
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }
}

fn player_chip(player: Player) -> Chip {
    let (label, meaning) = match player {
        Player::Cpu(level) => {
            let rank = ["a beginner", "a fair opponent", "a strong opponent", "the best it can do"]
                [usize::from(level - 1) / 3];
            (
                if level == 1 { "Computer 1".into() } else { level.to_string() },
                format!("The computer at level {level}: {rank}."),
            )
        }
        Player::Random => ("Random".into(), "Any legal move, at random.".into()),
        Player::None => (player.title(), "The seat stays empty.".into()),
        _ => (player.title(), "Played at this window.".into()),
    };
    Chip { value: player.to_string(), label, meaning }
}
