//! One cartridge's saves: the quick save, the slots, and the unfinished games.

use std::path::PathBuf;
use std::sync::Arc;

use fathom_machine::sheet::{Area, Paint, TextStyle};
use fathom_machine::{CartridgeSpec, Ticks};
use fathom_tools::Error;

use super::art::{self, BACK, HEADING, NOTE, ONWARD, RULE};
use super::buttons::{Button, Focus};
use super::{Context, Gesture, Page, Question, Wish};
use crate::keyboard::Command;
use crate::look::{Stage, theme};
use crate::paint::Layer;
use crate::record::View;
use crate::storage::Place;

const NEXT_CARTRIDGE: Area = Area::new(878.0, 32.0, 181.0, 36.0);
const ACROSS: usize = 4;
const SLOTS: [Place; ACROSS] = [Place::Quick, Place::Slot(1), Place::Slot(2), Place::Slot(3)];

pub(in crate::window) struct SavesPage {
    spec: Arc<CartridgeSpec>,
    /// The slots, and then a row of unfinished games.
    cards: Vec<Card>,
    pictures: Arc<Layer>,
    row: usize,
    rows: usize,
    focus: Focus<Action>,
}

struct Card {
    place: Place,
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
            Place::Unfinished(_) => "Unfinished".into(),
        }
    }
}

impl SavesPage {
    pub fn new(spec: Arc<CartridgeSpec>) -> Self {
        Self {
            spec,
            cards: Vec::new(),
            pictures: Arc::default(),
            row: 0,
            rows: 0,
            focus: Focus::default(),
        }
    }

    fn buttons(&self, context: &Context) -> Vec<Button<Action>> {
        let is_playing =
            context.session.is_some_and(|session| session.spec().name == self.spec.name);
        let can_save = is_playing && context.allows(Command::QuickSave).is_ok();
        let mut buttons = Vec::new();
        for (index, card) in self.cards.iter().enumerate() {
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
        let more = format!("Unfinished: {} of {} →", self.row + 1, self.rows);
        buttons.extend((self.rows > 1).then(|| Button::new(Action::More, ONWARD, more)));
        buttons
    }

    /// Its picture is the window as loading it would leave it, so it gives no secret away.
    fn card(&self, place: Place, area: Area, pictures: &mut Layer, context: &Context) -> Card {
        let saves = context.home.saves();
        let save = saves.look(&self.spec.name, place).map(|listed| {
            let save = listed.save?;
            let mut machine = save.resume_on(Arc::clone(&self.spec))?;
            if machine.options().seating().sides() == 0 {
                // An image has to draw its picture again.
                (0..12).for_each(|_| machine.tick());
            }
            machine.settle();
            pictures.fill(area, 6.0, theme::BACKDROP);
            let scene = Stage::new(context.dressing.clone()).scene(
                &self.spec,
                &machine.outputs(0),
                Ticks(0),
                View::Window,
            );
            pictures.miniature(&scene, area.shifted(0.0, 3.0));
            Ok((save.date, save.is_practice))
        });
        Card { place, path: saves.path(&self.spec.name, place), save }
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
            Action::Load(index) => Wish::Load(self.cards[index].path.clone()),
            Action::Save(index) if self.cards[index].save.is_none() => {
                Wish::Save(self.cards[index].place)
            }
            Action::Save(index) => confirm(
                "Save over it?",
                &self.cards[index],
                "Yes, replace it",
                Wish::Save(self.cards[index].place),
            ),
            Action::Delete(index) => confirm(
                "Delete it?",
                &self.cards[index],
                "Yes, delete it",
                Wish::Delete(self.cards[index].path.clone()),
            ),
            Action::More => {
                self.row = (self.row + 1) % self.rows;
                self.refresh(context);
                return None;
            }
            Action::NextCartridge => {
                let all = context.shelf.cartridges();
                let place = all.iter().position(|spec| spec.name == self.spec.name);
                (self.spec, self.row) =
                    (Arc::clone(all.get(place.map_or(0, |now| (now + 1) % all.len()))?), 0);
                self.refresh(context);
                return None;
            }
            Action::Back => Wish::Back,
        })
    }

    fn draw(&self, layer: &mut Layer, context: &Context) {
        art::paper(layer, &format!("Saved games of {}", self.spec.title));
        for (index, card) in self.cards.iter().enumerate() {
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
        if self.cards.len() == ACROSS {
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
        vec![drawn, Arc::clone(&self.pictures)]
    }

    fn refresh(&mut self, context: &Context) -> Vec<Error> {
        let (unfinished, mut pictures) =
            (context.home.saves().unfinished(&self.spec.name), Layer::default());
        self.rows = unfinished.len().div_ceil(ACROSS);
        self.row = self.row.min(self.rows.saturating_sub(1));
        let places =
            SLOTS.into_iter().chain(unfinished.into_iter().skip(self.row * ACROSS).take(ACROSS));
        self.cards = places
            .enumerate()
            .map(|(index, place)| self.card(place, picture_area(index), &mut pictures, context))
            .collect();
        self.pictures = Arc::new(pictures);
        self.cards.iter().filter_map(|card| card.save.clone()?.err()).collect()
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }

    fn command(&self) -> Option<Command> {
        Some(Command::Saves)
    }
}
