//! The page that a cartridge opens on: the usual ways to play it, one tap each.

use std::sync::Arc;

use fathom_kit::palette::{BODY, PURPLE, TITLE};
use fathom_kit::{Button, Element, Face, board, column, grid, row, space, text};
use fathom_machine::sheet::Area;
use fathom_machine::{CartridgeSpec, Options, Player};

use super::placement::Ground;
use super::set_up::SetUpPage;
use super::{
    Content, Context, Gesture, HelpPage, HistoryPage, Kind, LearnPage, LinkRequest, Page, Request,
    Response, parts,
};
use crate::challenge::Challenge;
use crate::jobs::Pending;
use crate::keyboard::PcKey;
use crate::line_up;
use crate::look;
use crate::paint::Layer;
use crate::play::rating_in;
use crate::storage::{Career, Progress, Results};

pub(super) const HOST_KEY: PcKey = PcKey::Symbol('H');
const COVER_SIZE: f32 = 92.0;
const BUTTON_HEIGHT: f32 = 56.0;
const BUTTON_WIDTH: f32 = 300.0;

#[expect(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub struct PlayPage {
    spec: Arc<CartridgeSpec>,
    /// Whether the cartridge has a saved game to continue.
    has_unfinished: bool,
    can_be_hosted: bool,
    career: Career,
    /// Whether the user has yet to pass a lesson of it or finish a game.
    is_new: bool,
    /// Whether it is on the shelf for having been opened from a folder.
    was_opened: bool,
    reading: Pending<(Career, Results, bool)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// The cartridge has no opponent to choose.
    Alone,
    Computer,
    Together,
    Host,
    MoreOptions,
    Learn,
    Challenge,
    Share,
    History,
    TakeOff,
    Help,
    Back,
}

impl PlayPage {
    pub fn new(spec: Arc<CartridgeSpec>, has_unfinished: bool, context: &Context) -> Self {
        let can_be_hosted = context.abilities().host && spec.options.seating().seats.len() > 1;
        Self {
            spec,
            has_unfinished,
            can_be_hosted,
            career: Career::default(),
            is_new: false,
            was_opened: false,
            reading: Pending::default(),
        }
    }

    fn options(&self, action: Action, context: &Context) -> Options {
        let last = context.settings.last_options(&self.spec);
        match action {
            _ if last.seating().sides() < 2 => last,
            Action::Together => line_up::together(&self.spec, &last),
            Action::Computer | Action::Host => line_up::against_the_computer(&self.spec, &last),
            _ if last.has_rival_people() && last == context.settings.options(&self.spec) => {
                line_up::against_the_computer(&self.spec, &last)
            }
            _ => last,
        }
    }

    fn ways_to_play(&self, context: &Context) -> Vec<Element<Action>> {
        let mut ways = Vec::new();
        if self.spec.options.seating().sides() < 2 {
            ways.push(Button::main("Play").on_press(Action::Alone));
        } else {
            let level = line_up::level(&self.options(Action::Computer, context));
            let together = self.options(Action::Together, context);
            let people = together
                .seating()
                .iter()
                .filter(|&(seat, _)| together.player(seat) == Player::Human);
            let mut sides: Vec<usize> = people.map(|(_, seat)| seat.side).collect();
            sides.dedup();
            let scale = if level == Player::Master { "" } else { " of 10" };
            let level = format!("{}{scale}", line_up::level_title(level));
            let computer = Button::main("Play the computer").detail(level);
            let together = Button::new("Play together")
                .detail(format!("{} sides share this screen", sides.len()));
            ways.extend([computer.on_press(Action::Computer), together.on_press(Action::Together)]);
        }
        if self.can_be_hosted {
            let host =
                Button::new("Host a linked game").detail("Each player has a phone or a computer");
            ways.push(host.on_press(Action::Host));
        }
        let about = if look::is_a_duel(&self.spec) {
            "The level, the seats and the rules"
        } else {
            "How it is wired"
        };
        ways.push(Button::new("More options").detail(about).on_press(Action::MoreOptions));
        if self.was_opened {
            let take_off =
                Button::new("Take it off the shelf").detail("Its file stays where it is");
            ways.push(take_off.on_press(Action::TakeOff));
        }
        ways.extend(self.ways_to_improve(context));
        ways.into_iter().map(|way| way.min_height(BUTTON_HEIGHT)).collect()
    }

    fn ways_to_improve(&self, context: &Context) -> Vec<Element<Action>> {
        let mut ways = Vec::new();
        let lessons = self.spec.lessons.len();
        if lessons > 0 {
            let learn = if self.is_new {
                Button::new("Learn")
                    .face(Face::Chosen(PURPLE))
                    .detail(format!("New to it? {lessons} short lessons"))
            } else {
                Button::new("Learn")
                    .detail(format!("{} of {lessons} lessons passed", self.career.lessons.len()))
            };
            ways.push(learn.on_press(Action::Learn));
        }
        if let Some(challenge) = self.challenge(context) {
            let level = line_up::level_title(challenge.level());
            let detail =
                match (self.career.attempt_on(challenge.day), self.career.streak_on(challenge.day))
                {
                    (Some(attempt), _) if attempt.ending.is_some() => {
                        "Done. Another try is practice".into()
                    }
                    (Some(_), _) => "Begun. Continue it, or restart as practice".into(),
                    (None, 0) => format!("{level}, the same game for everyone"),
                    (None, streak) => format!("{level}. Keep up your {streak}-day streak"),
                };
            ways.push(Button::new("Today's challenge").detail(detail).on_press(Action::Challenge));
        }
        if context.abilities().store && look::is_a_duel(&self.spec) {
            let history = Button::new("Finished games").detail("Review them, or export them");
            ways.push(history.on_press(Action::History));
        }
        if let Some(line) = self.line_to_share(context) {
            ways.push(Button::new("Copy today's result").detail(line).on_press(Action::Share));
        }
        ways
    }

    fn challenge(&self, context: &Context) -> Option<Challenge> {
        Challenge::on(context.storage.platform().date(), &self.spec)
    }

    fn line_to_share(&self, context: &Context) -> Option<String> {
        let challenge = self.challenge(context)?;
        challenge.in_a_line(self.career.attempt_on(challenge.day)?)
    }
}

impl Page for PlayPage {
    const KIND: Kind = Kind::Play;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let words = column([text(&self.spec.title, TITLE), text(&self.spec.blurb, BODY)]).gap(4.0);
        let about =
            row([board(0).width(COVER_SIZE).height(COVER_SIZE), words.grow()]).aligned().gap(14.0);
        let ways = grid(context.columns(BUTTON_WIDTH).min(2), 10.0, self.ways_to_play(context));
        let body = column([about, ways]).gap(14.0);
        let buttons =
            [parts::back_button(context, Action::Back), parts::help_button(context, Action::Help)];
        Content { ground: Ground::Card, head: space(), ..parts::page(context, "", body, buttons) }
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        let spec = Arc::clone(&self.spec);
        let options = self.options(action, context);
        let has_unfinished = self.has_unfinished;
        let request = match action {
            Action::Alone | Action::Computer | Action::Together => {
                Request::Start { spec, options, has_unfinished }
            }
            Action::Host => Request::Link(LinkRequest::Host(spec, options)),
            Action::MoreOptions => {
                Request::open(SetUpPage::new(spec, options, has_unfinished, self.can_be_hosted))
            }
            Action::Learn => Request::open(LearnPage::new(spec)),
            Action::Challenge => {
                let attempt =
                    self.challenge(context).and_then(|today| self.career.attempt_on(today.day));
                Request::Challenge { spec, is_practice: attempt.is_some() }
            }
            Action::Share => Request::Share(self.line_to_share(context).unwrap_or_default()),
            Action::History => Request::open(HistoryPage::new(spec)),
            Action::TakeOff => Request::TakeOffTheShelf(spec.name.clone()),
            Action::Help => Request::open(HelpPage::new(spec)),
            Action::Back => Request::Back,
        };
        request.into()
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        if self.can_be_hosted && gesture.is(HOST_KEY) {
            self.press(Action::Host, context)
        } else {
            Response::Ignored
        }
    }

    fn takes(&self, key: PcKey) -> bool {
        key == HOST_KEY && self.can_be_hosted
    }

    fn draw_board(&self, _: usize, area: Area, layer: &mut Layer, _: &Context) {
        parts::draw_cover(layer, area, &self.spec);
    }

    /// The shelf tells of a file that cannot be read.
    fn refresh(&mut self, context: &Context) {
        let storage = context.storage.clone();
        let name = self.spec.name.clone();
        self.reading = context.storage.jobs().ask(move || {
            let career = Progress::read(&storage).unwrap_or_default().career(&name);
            let was_opened =
                storage.opened_images().read().is_ok_and(|names| names.contains(&name));
            (career, Results::read(&storage).unwrap_or_default(), was_opened)
        });
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    fn poll(&mut self, _: &Context) -> Response {
        let Some((career, results, was_opened)) = self.reading.take() else {
            return Response::Ignored;
        };
        self.is_new =
            career == Career::default() && rating_in(&career, &self.spec, &results).games == 0;
        self.career = career;
        self.was_opened = was_opened;
        Response::Done
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }
}
