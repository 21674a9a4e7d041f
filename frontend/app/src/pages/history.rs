//! A cartridge's finished games, the newest first.

use std::sync::Arc;

use fathom_kit::palette::{self, BODY, CARD, HEADING, NOTE};
use fathom_kit::{Button, Element, column, grid, row, text};
use fathom_machine::{CartridgeSpec, Match};
use fathom_tools::Error;

use super::{Content, Context, Kind, Page, Request, Response, ReviewPage, parts, summary};
use crate::jobs::Pending;
use crate::storage::{KeptGame, Storage};

const AT_ONCE: usize = 10;
const CARD_WIDTH: f32 = 420.0;

pub struct HistoryPage {
    spec: Arc<CartridgeSpec>,
    stored: Stored,
    reading: Pending<Stored>,
}

/// What the page shows from the storage.
#[derive(Default)]
struct Stored {
    games: Vec<Result<KeptGame, Error>>,
    /// The place of the first of those among all the cartridge's, and how many there are.
    first: usize,
    total: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Review(usize),
    Film(usize),
    Export(usize),
    Newer,
    Older,
    Back,
}

impl Stored {
    fn read(storage: &Storage, spec: &Arc<CartridgeSpec>, first: usize) -> Self {
        let history = storage.history();
        let paths = history.of(spec);
        let games = paths.iter().skip(first).take(AT_ONCE).map(|path| history.read(path, spec));
        Self { games: games.collect(), first, total: paths.len() }
    }
}

impl HistoryPage {
    pub fn new(spec: Arc<CartridgeSpec>) -> Self {
        Self { spec, stored: Stored::default(), reading: Pending::default() }
    }

    fn card(&self, index: usize, context: &Context) -> Element<Action> {
        let KeptGame { save, machine } = match &self.stored.games[index] {
            Ok(game) => game,
            Err(error) => {
                return text(format!("{:.200}", error.to_string()), NOTE.coloured(palette::RED));
            }
        };
        let score = machine.current_match().map(Match::score).unwrap_or_default();
        let practice = if save.is_practice { ", practice" } else { "" };
        let about =
            [summary::opponent(machine), score].into_iter().filter(|words| !words.is_empty());
        let words = column([
            text(summary::result(machine), HEADING),
            text(about.collect::<Vec<_>>().join(". "), BODY),
            text(context.date_in_words(save.date) + practice, NOTE),
        ]);
        let number = self.stored.first + index + 1;
        let button = |label: &str, action| {
            Button::new(label)
                .small()
                .on_press(action)
                .control(action, format!("Game {number}: {label}"))
        };
        let mut buttons = vec![button("Review", Action::Review(index))];
        if context.abilities().export {
            buttons.extend([
                button("GIF", Action::Film(index)),
                button("Save", Action::Export(index)),
            ]);
        }
        row([words.grow(), row(buttons).gap(4.0)])
            .aligned()
            .gap(6.0)
            .padding(10.0, 6.0)
            .filled(CARD, 8.0)
    }
}

impl Page for HistoryPage {
    const KIND: Kind = Kind::History;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let Stored { games, first, total } = &self.stored;
        let cards = (0..games.len()).map(|index| self.card(index, context));
        let most = context.storage.platform().most_kept_games();
        let count = match total {
            0 => "None has been finished yet.".into(),
            _ => format!("Games {} to {} of {total}.", first + 1, first + games.len()),
        };
        let note =
            text(format!("{count} Fathom keeps the latest {most} of all its cartridges."), NOTE);
        let body = column([grid(context.columns(CARD_WIDTH).min(2), 8.0, cards), note]).gap(10.0);
        let mut buttons = vec![parts::back_button(context, Action::Back)];
        buttons.extend((*first > 0).then(|| Button::new("← Newer").on_press(Action::Newer)));
        buttons.extend(
            (first + AT_ONCE < *total).then(|| Button::new("Older →").on_press(Action::Older)),
        );
        parts::page(context, format!("Finished games of {}", self.spec.title), body, buttons)
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        let game = |index: usize| self.stored.games.get(index)?.as_ref().ok();
        let review = |index: usize| ReviewPage::of(&game(index)?.machine);
        let request = match action {
            Action::Review(index) => review(index).map(Request::open),
            Action::Film(index) => review(index).map(|page| page.film(context)),
            Action::Export(index) => {
                game(index).map(|game| Request::Export(Box::new(game.save.clone())))
            }
            Action::Newer | Action::Older => {
                let first = self.stored.first;
                self.stored.first = if action == Action::Older {
                    first + AT_ONCE
                } else {
                    first.saturating_sub(AT_ONCE)
                };
                self.refresh(context);
                None
            }
            Action::Back => Some(Request::Back),
        };
        request.map_or(Response::Done, Response::Ask)
    }

    fn refresh(&mut self, context: &Context) {
        let storage = context.storage.clone();
        let spec = Arc::clone(&self.spec);
        let first = self.stored.first;
        self.reading = context.storage.jobs().ask(move || Stored::read(&storage, &spec, first));
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    fn poll(&mut self, _: &Context) -> Response {
        let Some(stored) = self.reading.take() else { return Response::Ignored };
        self.stored = stored;
        Response::Done
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }
}
