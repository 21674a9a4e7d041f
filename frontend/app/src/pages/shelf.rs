//! The shelf of cartridges, with the games that can be continued and the results so far.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use fathom_kit::palette::{self, BODY};
use fathom_kit::{Button, Element, column, grid, row, space, text};
use fathom_machine::sheet::{Area, TextStyle};
use fathom_machine::{CartridgeSpec, Player, Shelf};
use fathom_tools::Error;

use super::join::JoinPage;
use super::parts::{self, CARTRIDGE_WIDTH};
use super::placement::Ground;
use super::play::PlayPage;
use super::{
    Content, Context, Gesture, Kind, LinkRequest, Page, Request, Response, SavesPage, SettingsPage,
    stepped, summary,
};
use crate::challenge::day_of;
use crate::jobs::Pending;
use crate::link::Hosted;
use crate::look;
use crate::paint::Layer;
use crate::play::Game;
use crate::session::Session;
use crate::storage::{Place, Progress, Results, Storage};

/// How many cartridges stand on the plank, how many more are shown below it at once, and how many
/// are when they all lie in a list.
const STANDING: usize = 5;
const BELOW: usize = 5;
const LYING: usize = 12;
const ELSEWHERE: &str =
    "To host friends on their phones, or to seat a bot, get Fathom for the desktop.";
const WELCOME: &str = "New here? Choose a game, and then Learn. It takes about five minutes.";
const GAP: f32 = 16.0;
/// A screen lower than this has room for only one row of buttons under the cartridges.
const LOW: f32 = 450.0;
const CARD_WIDTH: f32 = 320.0;

#[derive(Default)]
pub struct ShelfPage {
    shelf: Shelf,
    /// The cartridge whose results are shown, and that the other buttons are about.
    chosen: usize,
    /// `None` until the storage has first answered.
    focus: Option<Action>,
    /// For each cartridge.
    unfinished: Vec<Option<Unfinished>>,
    results: Results,
    progress: Progress,
    reading: Pending<Stored>,
}

/// What the shelf shows from the storage.
struct Stored {
    /// For each cartridge.
    unfinished: Vec<Option<Unfinished>>,
    results: Results,
    progress: Progress,
    troubles: Vec<Error>,
}

#[derive(Clone)]
enum Unfinished {
    /// It waits behind the shelf.
    Waiting,
    Saved {
        path: PathBuf,
        date: u32,
        is_linked: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    New(usize),
    Continue(usize),
    Saves,
    Join,
    Open,
    Leave,
    Settings,
    Back,
    More,
}

impl Stored {
    fn read(shelf: &Shelf, storage: &Storage) -> Self {
        let listing = storage.saves().list(Place::Unfinished);
        let mut troubles = Vec::new();
        let look = |spec: &Arc<CartridgeSpec>| {
            let (path, save) = listing.to_continue(spec, |error| troubles.push(error))?;
            Some(Unfinished::Saved { path, date: save.date, is_linked: Hosted::is_in(&save) })
        };
        let unfinished = shelf.cartridges().iter().map(look).collect();
        let results = Results::read(storage).map_err(|error| troubles.push(error));
        let progress = Progress::read(storage).map_err(|error| troubles.push(error));
        Self {
            unfinished,
            results: results.unwrap_or_default(),
            progress: progress.unwrap_or_default(),
            troubles,
        }
    }
}

fn has_room_to_stand(context: &Context) -> bool {
    context.frame.width >= look::WIDE.width && context.frame.height >= look::WIDE.height
}

impl ShelfPage {
    /// The cartridges on show, apart from those that stand on the plank.
    fn in_view(&self, context: &Context) -> Range<usize> {
        let (start, at_once) =
            if has_room_to_stand(context) { (STANDING, BELOW) } else { (0, LYING) };
        let first = start + self.chosen.saturating_sub(start) / at_once * at_once;
        first..(first + at_once).min(self.shelf.cartridges().len())
    }

    fn choose(&mut self, index: usize, continues: bool) {
        let continues = continues && self.unfinished.get(index).is_some_and(Option::is_some);
        self.chosen = index;
        self.focus = Some(if continues { Action::Continue(index) } else { Action::New(index) });
    }

    fn continue_button(&self, index: usize, context: &Context) -> Option<Element<Action>> {
        let (verb, when) = match self.unfinished[index].as_ref()? {
            Unfinished::Waiting => ("Continue", "the game that is on".into()),
            Unfinished::Saved { date, is_linked, .. } => {
                let verb = if *is_linked { "Continue, as host" } else { "Continue" };
                (verb, context.date_in_words(*date))
            }
        };
        let action = Action::Continue(index);
        let label = format!("Continue {}", self.shelf.cartridges()[index].title);
        Some(Button::new(verb).detail(when).on_press(action).control(action, label))
    }

    /// How far the user has got in a game, in a line.
    fn at_a_glance(&self, spec: &CartridgeSpec, context: &Context) -> String {
        let today = day_of(context.storage.platform().date());
        let parts = summary::career(spec, &self.progress.career(&spec.name), &self.results, today);
        let parts: Vec<String> = parts.iter().map(|part| part.replace(' ', "\u{a0}")).collect();
        parts.join(" · ")
    }

    fn is_a_first_visit(&self) -> bool {
        self.results == Results::default() && self.progress == Progress::default()
    }

    /// `None` if no game of it has been counted.
    fn results_in_words(&self, spec: &CartridgeSpec) -> Option<String> {
        let mut levels = Vec::new();
        for level in Player::levels() {
            let tally = self.results.against(&spec.name, level).into_iter();
            let counts: Vec<String> = tally
                .zip(["won", "drawn", "lost"])
                .filter(|&(count, _)| count > 0)
                .map(|(count, word)| format!("{count} {word}"))
                .collect();
            if !counts.is_empty() {
                let title = crate::line_up::level_title(level);
                levels.push(format!("{title}: {}", counts.join(", ")).replace(' ', "\u{a0}"));
            }
        }
        (!levels.is_empty()).then(|| levels.join("   ·   "))
    }

    /// Cartridges on a plank, and the rest in a row below, with the chosen one's results.
    fn standing(&self, context: &Context) -> Element<Action> {
        let mut cartridges = Vec::new();
        let mut buttons = Vec::new();
        for index in 0..self.shelf.cartridges().len().min(STANDING) {
            let spec = &self.shelf.cartridges()[index];
            let cartridge = parts::cartridge(spec, index, &self.at_a_glance(spec, context))
                .control(Action::New(index), &spec.title);
            cartridges.push(cartridge.width(CARTRIDGE_WIDTH));
            buttons.push(column(self.continue_button(index, context)).width(CARTRIDGE_WIDTH));
        }
        let small = |index: usize| {
            let spec = &self.shelf.cartridges()[index];
            let card = parts::image_card(spec, index).control(Action::New(index), &spec.title);
            column([card].into_iter().chain(self.continue_button(index, context)))
                .gap(4.0)
                .width(CARTRIDGE_WIDTH)
        };
        let results = self.cartridge().and_then(|spec| {
            Some(format!(
                "{} against the computer.   {}",
                spec.title,
                self.results_in_words(&spec)?
            ))
        });
        let advice = if self.is_a_first_visit() {
            WELCOME
        } else if context.appearance.keyboard.pad.is_some() {
            "For a new game, move the ring to a cartridge and press it."
        } else {
            "For a new game, click a cartridge, or choose it with the arrows and press Enter."
        };
        let words = TextStyle::new(14.0, palette::SILVER).centred();
        column([
            row(cartridges).centred().gap(GAP).padding(0.0, 4.0),
            space().height(14.0).filled(palette::WOOD, 4.0),
            row(buttons).centred().gap(GAP).padding(0.0, 5.0).min_height(54.0),
            row(self.in_view(context).map(small)).centred().gap(GAP).padding(0.0, 5.0),
            text(results.unwrap_or(advice.into()), words),
        ])
        .centred()
    }

    /// Cartridges in a list, each with its results.
    fn lying(&self, context: &Context) -> Element<Action> {
        let card = |index: usize| {
            let spec = &self.shelf.cartridges()[index];
            let card = parts::cartridge_card(spec, index, &self.at_a_glance(spec, context))
                .control(Action::New(index), &spec.title);
            let results = self.results_in_words(spec);
            let mut lines = vec![card];
            lines.extend(self.continue_button(index, context));
            lines
                .extend(results.map(|words| text(words, BODY.coloured(palette::SILVER).centred())));
            column(lines).gap(5.0)
        };
        let cards = grid(context.columns(CARD_WIDTH), 10.0, self.in_view(context).map(card));
        let welcome =
            self.is_a_first_visit().then(|| text(WELCOME, BODY.coloured(palette::AMBER).centred()));
        column(welcome.into_iter().chain([cards])).gap(8.0)
    }

    fn foot(&self, context: &Context) -> Element<Action> {
        let mut buttons = Vec::new();
        if context.session.is_some() {
            buttons.push(("Back to the game", "Back", Action::Back));
        }
        if context.abilities().store {
            buttons.push(("Saved games", "Saves", Action::Saves));
        }
        if context.session.is_some_and(Session::is_linked) {
            buttons.push(("Leave the linked game", "Leave", Action::Leave));
        } else if context.abilities().join {
            buttons.push(("Join a linked game", "Join", Action::Join));
        }
        if context.abilities().trade_files {
            buttons.push(("Open a file", "Open", Action::Open));
        } else if context.abilities().browse_files {
            buttons.push(("Open a ROM image", "Open", Action::Open));
        }
        buttons.push(("Settings", "Settings", Action::Settings));
        let in_view = self.in_view(context);
        if in_view.end < self.shelf.cartridges().len() {
            buttons.push(("More cartridges →", "More →", Action::More));
        } else if in_view.start > if has_room_to_stand(context) { STANDING } else { 0 } {
            buttons.push(("← The first cartridges", "← First", Action::More));
        }
        let is_in_line = has_room_to_stand(context) && buttons.len() <= STANDING;
        let is_crowded = context.frame.height < LOW && buttons.len() > 4;
        let button = |(label, short_label, action): (&str, &str, Action)| {
            let button = Button::new(if is_crowded { short_label } else { label }).on_press(action);
            if is_in_line { button.width(CARTRIDGE_WIDTH) } else { button.stretch() }
        };
        let gap = if has_room_to_stand(context) { GAP } else { 6.0 };
        row(buttons.into_iter().map(button)).wrapping().centred().gap(gap)
    }

    /// The shelf opens on the game that is on, or else the one that was played last.
    fn take(&mut self, unfinished: Vec<Option<Unfinished>>, context: &Context) {
        self.unfinished = unfinished;
        let is_on = |spec: &Arc<CartridgeSpec>| {
            context.session.is_some_and(|on| on.spec().name == spec.name)
        };
        let playing = self.shelf.cartridges().iter().position(is_on);
        let is_waiting = |session: &Session| match session {
            Session::Visiting(..) => !session.outputs().is_over,
            _ => session.game().is_some_and(Game::is_unfinished),
        };
        if let Some(index) = playing.filter(|_| context.session.is_some_and(is_waiting)) {
            self.unfinished[index] = Some(Unfinished::Waiting);
        }
        let dated = self.unfinished.iter().enumerate().filter_map(|(index, game)| match game {
            Some(Unfinished::Saved { date, .. }) => Some((*date, index)),
            _ => None,
        });
        let latest = dated.max().map(|(_, index)| index);
        match self.focus {
            None => self.choose(playing.or(latest).unwrap_or(0), playing.is_none()),
            Some(Action::Continue(index)) => self.choose(index, true),
            Some(_) => {}
        }
    }
}

impl Page for ShelfPage {
    const KIND: Kind = Kind::Shelf;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let size = if context.is_compact() { 22.0 } else { 28.0 };
        let name = text("F A T H O M", TextStyle::new(size, palette::CREAM).bold().centred());
        let motto = TextStyle::new(13.0, palette::PEWTER).centred();
        let motto = (!context.is_compact()).then(|| text("Duels of hidden information", motto));
        let body =
            if has_room_to_stand(context) { self.standing(context) } else { self.lying(context) };
        let elsewhere = (!context.abilities().host)
            .then(|| text(ELSEWHERE, TextStyle::new(12.0, palette::PEWTER).centred()));
        Content {
            ground: Ground::Backdrop,
            head: column([name].into_iter().chain(elsewhere.or(motto))),
            body,
            foot: self.foot(context),
        }
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        let spec = self.cartridge();
        let request = match action {
            Action::New(_) => {
                let has_unfinished = matches!(
                    self.unfinished.get(self.chosen),
                    Some(Some(Unfinished::Saved { .. }))
                );
                spec.map(|spec| Request::open(PlayPage::new(spec, has_unfinished, context)))
            }
            Action::Continue(index) => match self.unfinished[index].clone() {
                Some(Unfinished::Saved { path, .. }) => spec.map(|spec| Request::Load(spec, path)),
                _ => Some(Request::Back),
            },
            Action::Saves => spec.map(|spec| Request::open(SavesPage::new(spec))),
            Action::Join => Some(Request::open(JoinPage::default())),
            Action::Open => Some(Request::PickFiles),
            Action::Leave => Some(Request::Link(LinkRequest::Leave)),
            Action::Settings => Some(Request::open(SettingsPage::default())),
            Action::Back => Some(Request::Back),
            Action::More => {
                self.chosen = self.in_view(context).end % self.shelf.cartridges().len();
                None
            }
        };
        request.map_or(Response::Done, Response::Ask)
    }

    /// The arrows and the wheel go along the whole shelf, past the cartridges that are in view.
    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        let step = match (gesture, gesture.direction(), self.focus) {
            (Gesture::Wheel(turn), ..) => turn,
            (_, Some((across, 0)), Some(Action::New(_) | Action::Continue(_))) => across,
            _ => return Response::Ignored,
        };
        let continues = matches!(self.focus, Some(Action::Continue(_)));
        self.choose(stepped(self.chosen, step, context.shelf.cartridges().len()), continues);
        Response::Done
    }

    fn point_at(&mut self, action: Action) -> bool {
        let before = self.chosen;
        self.focus = Some(action);
        if let Action::New(index) | Action::Continue(index) = action {
            self.chosen = index;
        }
        self.chosen != before
    }

    fn focus(&self, _: &Context) -> Option<Action> {
        self.focus
    }

    fn draw_board(&self, number: usize, area: Area, layer: &mut Layer, _: &Context) {
        parts::draw_cover(layer, area, &self.shelf.cartridges()[number]);
    }

    fn refresh(&mut self, context: &Context) {
        // A cartridge may have been taken off it.
        if context.shelf.cartridges().len() < self.shelf.cartridges().len() {
            *self = Self::default();
        }
        self.shelf = context.shelf.clone();
        self.unfinished.resize(self.shelf.cartridges().len(), None);
        let shelf = context.shelf.clone();
        let storage = context.storage.clone();
        self.reading = context.storage.jobs().ask(move || Stored::read(&shelf, &storage));
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    fn poll(&mut self, context: &Context) -> Response {
        let Some(Stored { unfinished, results, progress, troubles }) = self.reading.take() else {
            return Response::Ignored;
        };
        self.results = results;
        self.progress = progress;
        self.take(unfinished, context);
        Request::Complain(troubles).into()
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        self.shelf.cartridges().get(self.chosen).cloned()
    }
}
