//! One cartridge's saves: the quick save, the slots, and the unfinished games.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_kit::palette::{self, HEADING, NOTE, RULE};
use fathom_kit::{Button, Element, board, column, grid, row, text};
use fathom_machine::sheet::{Area, Paint};
use fathom_machine::{CartridgeSpec, Match, Ticks};
use fathom_tools::Error;

use super::{Content, Context, Kind, Page, Question, Request, Response, parts, summary};
use crate::jobs::Pending;
use crate::keyboard::Command;
use crate::look::{self, Appearance, SceneBuilder, View};
use crate::paint::{Layer, Scene};
use crate::storage::{Place, Storage};

const SLOTS: [Place; 4] = [Place::Quick, Place::Slot(1), Place::Slot(2), Place::Slot(3)];
const UNFINISHED_AT_ONCE: usize = 4;
const CARD_WIDTH: f32 = 170.0;
const GAP: f32 = 14.0;
/// An image has to draw its picture again after a load, which takes this many ticks.
const TICKS_TO_DRAW: usize = 12;

pub struct SavesPage {
    spec: Arc<CartridgeSpec>,
    stored: Stored,
    reading: Pending<Stored>,
}

/// What the page shows from the storage.
#[derive(Default)]
struct Stored {
    /// The slots, and then one batch of the unfinished games.
    cards: Vec<Card>,
    batch: usize,
    batches: usize,
}

struct Card {
    place: Place,
    /// Empty if the slot is.
    path: PathBuf,
    /// `None` if the slot is empty.
    save: Option<Result<Summary, Error>>,
}

struct Summary {
    date: u32,
    is_practice: bool,
    /// The opponent and the score.
    about: [String; 2],
    picture: Scene,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Load(usize),
    Save(usize),
    Delete(usize),
    More,
    NextCartridge,
    Back,
}

impl Stored {
    fn read(
        storage: &Storage,
        spec: &Arc<CartridgeSpec>,
        batch: usize,
        appearance: Appearance,
    ) -> Self {
        let saves = storage.saves();
        let listing = saves.list(Place::Unfinished);
        let unfinished: Vec<&Path> = listing.free(spec).collect();
        let batches = unfinished.len().div_ceil(UNFINISHED_AT_ONCE);
        let batch = batch.min(batches.saturating_sub(1));

        let mut files = Vec::from(SLOTS.map(|place| (place, saves.find(spec, place))));
        for path in unfinished.into_iter().skip(batch * UNFINISHED_AT_ONCE).take(UNFINISHED_AT_ONCE)
        {
            files.push((Place::Unfinished, Some(path.into())));
        }
        let mut builder = SceneBuilder::new(appearance);
        let mut cards = Vec::new();
        for (place, path) in files {
            let save = path.as_ref().map(|path| Summary::read(storage, path, spec, &mut builder));
            cards.push(Card { place, path: path.unwrap_or_default(), save });
        }
        Self { cards, batch, batches }
    }
}

impl Summary {
    /// The picture is the screen as loading the save would leave it, so it gives no secret away.
    fn read(
        storage: &Storage,
        path: &Path,
        spec: &Arc<CartridgeSpec>,
        builder: &mut SceneBuilder,
    ) -> Result<Self, Error> {
        let save = storage.read_save(path)?;
        let mut machine = save.resume_on(Arc::clone(spec))?;
        if machine.options().seating().sides() == 0 {
            for _ in 0..TICKS_TO_DRAW {
                machine.tick();
            }
        }
        machine.settle();
        let view = View::default();
        let picture = builder.scene(spec, &machine.outputs_on(0, &view.paper()), Ticks(0), view);
        let score = machine.current_match().map(Match::score).unwrap_or_default();
        let about = [summary::opponent(&machine), score];
        Ok(Self { date: save.date, is_practice: save.is_practice, about, picture })
    }
}

impl Card {
    fn title(&self) -> String {
        match self.place {
            Place::Quick => "Quick save".into(),
            Place::Slot(number) => format!("Slot {number}"),
            Place::Unfinished => "Unfinished".into(),
        }
    }

    /// `index` is its place among the cards, and the number of its board.
    fn element(
        &self,
        index: usize,
        can_save: bool,
        height: f32,
        context: &Context,
    ) -> Element<Action> {
        let outlined = |words: String, ink| {
            let words = column([text(words, NOTE.coloured(ink).centred())]).centred();
            words.padding(8.0, 6.0).min_height(height).painted(Paint::dashed(RULE, 1.5), 6.0)
        };
        let mut when = String::new();
        let mut lines = Vec::new();
        let picture = match &self.save {
            Some(Ok(Summary { date, is_practice, about, .. })) => {
                lines.extend(
                    about.iter().filter(|words| !words.is_empty()).map(|words| text(words, NOTE)),
                );
                when = context.date_in_words(*date) + if *is_practice { ", practice" } else { "" };
                board(index).height(height)
            }
            Some(Err(error)) => {
                let folder = self.path.parent().unwrap_or(&self.path).display().to_string();
                outlined(format!("{:.200}", error.to_string().replace(&folder, "…")), palette::RED)
            }
            None => outlined("Empty".into(), palette::GREY),
        };
        let heading = column([text(self.title(), HEADING), text(when, NOTE)]);
        column([heading, picture, column(lines), self.buttons(index, can_save)]).gap(4.0)
    }

    fn buttons(&self, index: usize, can_save: bool) -> Element<Action> {
        let is_slot = self.place != Place::Unfinished;
        let mut offers = Vec::new();
        if matches!(self.save, Some(Ok(_))) {
            offers.push((if is_slot { "Load" } else { "Continue" }, Action::Load(index)));
        }
        if can_save && is_slot && !matches!(self.save, Some(Err(_))) {
            offers.push(("Save", Action::Save(index)));
        }
        if self.save.is_some() {
            offers.push(("Delete", Action::Delete(index)));
        }
        let button = |(verb, action): (&str, Action)| {
            let label = format!("{}: {verb}", self.title());
            Button::new(verb).small().on_press(action).control(action, label).stretch()
        };
        row(offers.into_iter().map(button)).wrapping().gap(5.0).min_height(32.0)
    }

    /// Asks before the save is lost.
    fn question(
        &self,
        title: &str,
        yes: &'static str,
        request: Request,
        context: &Context,
    ) -> Request {
        let name = match &self.save {
            Some(Ok(save)) => {
                format!("{}, from {},", self.title(), context.date_in_words(save.date))
            }
            _ => self.path.display().to_string(),
        };
        let question = Question::new(title, &format!("{name} will be gone for good."));
        Request::open(question.answer("No, keep it", Request::Back).answer(yes, request))
    }
}

impl SavesPage {
    pub fn new(spec: Arc<CartridgeSpec>) -> Self {
        Self { spec, stored: Stored::default(), reading: Pending::default() }
    }
}

impl Page for SavesPage {
    const KIND: Kind = Kind::Saves;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let is_playing = context.session.is_some_and(|on| on.spec().name == self.spec.name);
        let can_save = is_playing && context.allows(Command::QuickSave).is_ok();
        let columns = if context.columns(CARD_WIDTH) >= SLOTS.len() { SLOTS.len() } else { 2 };
        let width = (context.width() + GAP) / columns as f32 - GAP;
        let height = (width * look::WIDE.height / look::WIDE.width).floor();
        let cards = self.stored.cards.iter().enumerate();
        let cards = cards.map(|(index, card)| card.element(index, can_save, height, context));
        let note = "Games that you leave unfinished wait here. A game that is loaded counts as \
                    practice. One that is continued does not.";
        let body = column([grid(columns, GAP, cards), text(note, NOTE)]).gap(10.0);

        let mut buttons = vec![parts::back_button(context, Action::Back)];
        if self.stored.batches > 1 {
            let label =
                format!("Unfinished: {} of {} →", self.stored.batch + 1, self.stored.batches);
            buttons.push(Button::new(label).on_press(Action::More));
        }
        buttons.push(Button::new("Next cartridge →").on_press(Action::NextCartridge));
        parts::page(context, format!("Saved games of {}", self.spec.title), body, buttons)
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        let cards = &self.stored.cards;
        let request = match action {
            Action::Load(index) => Request::Load(Arc::clone(&self.spec), cards[index].path.clone()),
            Action::Save(index) if cards[index].save.is_none() => Request::Save(cards[index].place),
            Action::Save(index) => {
                let save = Request::Save(cards[index].place);
                cards[index].question("Save over it?", "Yes, replace it", save, context)
            }
            Action::Delete(index) => {
                let delete = Request::Delete(cards[index].path.clone());
                cards[index].question("Delete it?", "Yes, delete it", delete, context)
            }
            Action::More => {
                self.stored.batch = (self.stored.batch + 1) % self.stored.batches;
                self.refresh(context);
                return Response::Done;
            }
            Action::NextCartridge => {
                let all = context.shelf.cartridges();
                let place = all.iter().position(|spec| spec.name == self.spec.name);
                if let Some(next) = all.get(place.map_or(0, |place| (place + 1) % all.len())) {
                    *self = Self::new(Arc::clone(next));
                    self.refresh(context);
                }
                return Response::Done;
            }
            Action::Back => Request::Back,
        };
        request.into()
    }

    fn draw_board(&self, number: usize, area: Area, layer: &mut Layer, _: &Context) {
        if let Some(Ok(summary)) = &self.stored.cards[number].save {
            layer.fill(area, 6.0, palette::BACKDROP);
            layer.miniature(&summary.picture, area);
        }
    }

    fn refresh(&mut self, context: &Context) {
        let storage = context.storage.clone();
        let spec = Arc::clone(&self.spec);
        let batch = self.stored.batch;
        let appearance = context.appearance.clone();
        self.reading =
            context.storage.jobs().ask(move || Stored::read(&storage, &spec, batch, appearance));
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    fn poll(&mut self, _: &Context) -> Response {
        let Some(stored) = self.reading.take() else { return Response::Ignored };
        self.stored = stored;
        let saves = self.stored.cards.iter().filter_map(|card| card.save.as_ref());
        Request::Complain(saves.filter_map(|save| save.as_ref().err().cloned()).collect()).into()
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }
}
