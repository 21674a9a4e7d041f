//! One cartridge's saves: the quick save, the slots, and the unfinished games.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_machine::sheet::{Area, Paint, TextStyle};
use fathom_machine::{CartridgeSpec, Ticks};
use fathom_tools::{Error, Save};

use super::art::{self, BACK, HEADING, NOTE, ONWARD, RULE};
use super::buttons::{Button, Focus};
use super::{Context, Gesture, Page, Question, Wish};
use crate::keyboard::Command;
use crate::look::{Dressing, Stage, theme};
use crate::paint::{Layer, Scene};
use crate::record::View;
use crate::storage::{Answer, Place, Saves};

const NEXT_CARTRIDGE: Area = Area::new(878.0, 32.0, 181.0, 36.0);
const ACROSS: usize = 4;
const SLOTS: [Place; ACROSS] = [Place::Quick, Place::Slot(1), Place::Slot(2), Place::Slot(3)];

pub(in crate::window) struct SavesPage {
    spec: Arc<CartridgeSpec>,
    stored: Stored,
    reading: Answer<Stored>,
    focus: Focus<Action>,
}

/// What the page shows from the disk.
#[derive(Default)]
struct Stored {
    /// The slots, and then a row of unfinished games.
    cards: Vec<Card>,
    pictures: Arc<Layer>,
    /// Which row that is, of how many.
    row: usize,
    rows: usize,
}

struct Card {
    place: Place,
    /// Empty if the slot is.
    path: PathBuf,
    /// Its date and whether it is practice, or `None` if the slot is empty.
    save: Option<Result<(u32, bool), Error>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Load(usize),
    Save(usize),
    Delete(usize),
    More,
    NextCartridge,
    Back,
}

fn picture_area(index: usize) -> Area {
    Area::new(
        46.0 + 257.0 * (index % ACROSS) as f32,
        106.0 + 250.0 * (index / ACROSS) as f32,
        242.0,
        151.0,
    )
}

impl Card {
    fn title(&self) -> String {
        match self.place {
            Place::Quick => "Quick save".into(),
            Place::Slot(number) => format!("Slot {number}"),
            Place::Unfinished => "Unfinished".into(),
        }
    }
}

impl Stored {
    fn read(saves: &Saves, spec: &Arc<CartridgeSpec>, row: usize, dressing: Dressing) -> Self {
        let listing = saves.list(Place::Unfinished);
        let unfinished: Vec<&Path> = listing.free(spec).collect();
        let rows = unfinished.len().div_ceil(ACROSS);
        let row = row.min(rows.saturating_sub(1));
        let slots = SLOTS.map(|place| (place, saves.find(spec, place)));
        let in_the_row = unfinished.into_iter().skip(row * ACROSS).take(ACROSS);
        let files =
            slots.into_iter().chain(in_the_row.map(|path| (Place::Unfinished, Some(path.into()))));
        let mut stage = Stage::new(dressing);
        let mut pictures = Layer::default();
        let mut cards = Vec::new();
        for (index, (place, path)) in files.enumerate() {
            let save = path.as_ref().map(|path| {
                let save = Save::read(path)?;
                let area = picture_area(index);
                let scene = picture(&save, spec, &mut stage)?;
                pictures.fill(area, 6.0, theme::BACKDROP);
                pictures.miniature(&scene, area.shifted(0.0, 3.0));
                Ok((save.date, save.is_practice))
            });
            cards.push(Card { place, path: path.unwrap_or_default(), save });
        }
        Self { cards, pictures: Arc::new(pictures), row, rows }
    }
}

/// The window as loading a save would leave it, so that it gives no secret away.
fn picture(save: &Save, spec: &Arc<CartridgeSpec>, stage: &mut Stage) -> Result<Scene, Error> {
    let mut machine = save.resume_on(Arc::clone(spec))?;
    if machine.options().seating().sides() == 0 {
        // An image has to draw its picture again.
        (0..12).for_each(|_| machine.tick());
    }
    machine.settle();
    Ok(stage.scene(spec, &machine.outputs(0), Ticks(0), View::Window))
}

impl SavesPage {
    pub fn new(spec: Arc<CartridgeSpec>) -> Self {
        Self {
            spec,
            stored: Stored::default(),
            reading: Answer::default(),
            focus: Focus::default(),
        }
    }

    fn buttons(&self, context: &Context) -> Vec<Button<Action>> {
        let is_playing =
            context.session.is_some_and(|session| session.spec().name == self.spec.name);
        let can_save = is_playing && context.allows(Command::QuickSave).is_ok();
        let mut buttons = Vec::new();
        for (index, card) in self.stored.cards.iter().enumerate() {
            let (is_slot, picture) = (index < ACROSS, picture_area(index));
            let offers = [
                matches!(card.save, Some(Ok(_)))
                    .then_some((Action::Load(index), if is_slot { "Load" } else { "Continue" })),
                (can_save && is_slot && !matches!(card.save, Some(Err(_))))
                    .then_some((Action::Save(index), "Save")),
                card.save.is_some().then_some((Action::Delete(index), "Delete")),
            ];
            let offers: Vec<_> = offers.into_iter().flatten().collect();
            let pitch = (picture.width + 6.0) / offers.len() as f32;
            for (place, (action, label)) in offers.into_iter().enumerate() {
                let area = Area::new(
                    picture.x + pitch * place as f32,
                    picture.bottom() + 8.0,
                    pitch - 6.0,
                    32.0,
                );
                buttons.push(Button::new(action, area, label));
            }
        }
        buttons.push(Button::new(Action::Back, BACK, "Esc: back"));
        buttons.push(Button::new(Action::NextCartridge, NEXT_CARTRIDGE, "Next cartridge →"));
        let more = format!("Unfinished: {} of {} →", self.stored.row + 1, self.stored.rows);
        buttons.extend((self.stored.rows > 1).then(|| Button::new(Action::More, ONWARD, more)));
        buttons
    }
}

impl Page for SavesPage {
    fn handle(&mut self, gesture: Gesture, context: &Context) -> Option<Wish> {
        let confirm = |title: &str, card: &Card, label, wish| {
            let words = match &card.save {
                Some(Ok((date, _))) => {
                    format!("{}, from {}, will be gone for good.", card.title(), art::date(*date))
                }
                _ => format!("{} will be gone for good.", card.path.display()),
            };
            Wish::open(
                Question::new(title, &words).answer("No, keep it", Wish::Back).answer(label, wish),
            )
        };
        Some(match self.focus.handle(gesture, &self.buttons(context))? {
            Action::Load(index) => {
                Wish::Load(Arc::clone(&self.spec), self.stored.cards[index].path.clone())
            }
            Action::Save(index) if self.stored.cards[index].save.is_none() => {
                Wish::Save(self.stored.cards[index].place)
            }
            Action::Save(index) => confirm(
                "Save over it?",
                &self.stored.cards[index],
                "Yes, replace it",
                Wish::Save(self.stored.cards[index].place),
            ),
            Action::Delete(index) => confirm(
                "Delete it?",
                &self.stored.cards[index],
                "Yes, delete it",
                Wish::Delete(self.stored.cards[index].path.clone()),
            ),
            Action::More => {
                self.stored.row = (self.stored.row + 1) % self.stored.rows;
                self.refresh(context);
                return None;
            }
            Action::NextCartridge => {
                let all = context.shelf.cartridges();
                let place = all.iter().position(|spec| spec.name == self.spec.name);
                self.spec = Arc::clone(all.get(place.map_or(0, |now| (now + 1) % all.len()))?);
                self.stored = Stored::default();
                self.refresh(context);
                return None;
            }
            Action::Back => Wish::Back,
        })
    }

    fn draw(&self, layer: &mut Layer, context: &Context) {
        art::paper(layer, &format!("Saved games of {}", self.spec.title));
        for (index, card) in self.stored.cards.iter().enumerate() {
            let (area, small) = (picture_area(index), TextStyle::new(12.0, art::MUTED_INK));
            layer.text((area.x, area.y - 14.0), &card.title(), HEADING);
            let words = match &card.save {
                Some(Ok((date, is_practice))) => {
                    let words = format!(
                        "{}{}",
                        if *is_practice { "practice, " } else { "" },
                        art::date(*date)
                    );
                    layer.text(
                        (area.right(), area.y - 14.0),
                        &words,
                        crate::paint::text::fitted(&words, small.right(), 158.0),
                    );
                    continue;
                }
                Some(Err(error)) => {
                    let folder = card.path.parent().unwrap_or(&card.path).display().to_string();
                    format!("{:.200}", error.to_string().replace(&folder, "…"))
                }
                None => "Empty".into(),
            };
            layer.rectangle(area, 6.0, Paint::dashed(RULE, 1.5));
            let ink = if card.save.is_some() { theme::RED } else { art::MUTED_INK };
            layer.text_block(
                area.centre(),
                &words,
                small.coloured(ink).centred().wrapped(area.width - 20.0),
            );
        }
        if self.stored.cards.len() == ACROSS {
            layer.text((46.0, 342.0), "Games that you leave unfinished wait here.", NOTE);
        }
        layer.text(
            (BACK.right() + 20.0, BACK.centre().1),
            "A game that is loaded counts as practice. One that is continued does not.",
            NOTE,
        );
        self.focus.draw(layer, &self.buttons(context));
    }

    fn layers(&self, drawn: Arc<Layer>) -> Vec<Arc<Layer>> {
        vec![drawn, Arc::clone(&self.stored.pictures)]
    }

    fn refresh(&mut self, context: &Context) {
        let saves = context.home.saves();
        let spec = Arc::clone(&self.spec);
        let row = self.stored.row;
        let dressing = context.dressing.clone();
        self.reading = context.home.disk().ask(move || Stored::read(&saves, &spec, row, dressing));
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    fn receive(&mut self, _: &Context) -> Option<Vec<Error>> {
        self.stored = self.reading.take()?;
        Some(self.stored.cards.iter().filter_map(|card| card.save.clone()?.err()).collect())
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }

    fn command(&self) -> Option<Command> {
        Some(Command::Saves)
    }
}
