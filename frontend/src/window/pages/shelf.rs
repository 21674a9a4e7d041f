//! The shelf of cartridges.

use std::ops::Range;
use std::sync::Arc;

use fathom_machine::sheet::{Area, Paint, Point, TextStyle};
use fathom_machine::{CartridgeSpec, Colour, Shelf};

use super::set_up::SetUpPage;
use super::{CARTRIDGE_SIZE, Gesture, PAPER, Page, Wish, button, cartridge, stepped};
use crate::look::theme;
use crate::paint::Layer;

const IN_VIEW: usize = 5;
const PITCH: f32 = 208.0;
const PLANK: Area = Area::new(18.0, 514.0, 1064.0, 16.0);
const MORE: Area = Area::new(898.0, 596.0, 180.0, 40.0);
const RESUME: Area = Area::new(400.0, 596.0, 300.0, 40.0);

pub(in crate::window) struct ShelfPage {
    shelf: Shelf,
    chosen: usize,
    playing: Option<Arc<CartridgeSpec>>,
}

impl ShelfPage {
    pub(super) fn new(shelf: Shelf, playing: Option<Arc<CartridgeSpec>>) -> Self {
        let is_playing =
            |spec: &Arc<CartridgeSpec>| playing.as_ref().is_some_and(|game| game.name == spec.name);
        Self { chosen: shelf.cartridges().iter().position(is_playing).unwrap_or(0), shelf, playing }
    }

    pub(super) fn chosen(&self) -> Option<&Arc<CartridgeSpec>> {
        self.shelf.cartridges().get(self.chosen)
    }

    fn in_view(&self) -> Range<usize> {
        let first = self.chosen / IN_VIEW * IN_VIEW;
        first..(first + IN_VIEW).min(self.shelf.cartridges().len())
    }

    fn place(&self, index: usize) -> Area {
        let in_view = self.in_view();
        let from_middle = (index - in_view.start) as f32 - (in_view.len() - 1) as f32 / 2.0;
        let (width, height) = CARTRIDGE_SIZE;
        Area::around(
            (PAPER.centre().0 + from_middle * PITCH, PLANK.y - height / 2.0),
            width,
            height,
        )
    }

    fn cartridge_at(&self, at: Point) -> Option<usize> {
        self.in_view().find(|&index| self.place(index).contains(at))
    }

    pub(super) fn handle(&mut self, gesture: Gesture) -> Option<Wish> {
        match gesture {
            Gesture::Across(step) | Gesture::Down(step) => {
                self.chosen = stepped(self.chosen, step, self.shelf.cartridges().len());
            }
            Gesture::Click(at) if RESUME.contains(at) => return Some(Wish::Back),
            Gesture::Click(at) if MORE.contains(at) => {
                self.chosen = self.in_view().end % self.shelf.cartridges().len().max(1);
                return None;
            }
            Gesture::Hover(at) | Gesture::Click(at) => self.chosen = self.cartridge_at(at)?,
            Gesture::Confirm => {}
        }
        let page = SetUpPage::new(Arc::clone(self.chosen()?), self.playing.is_some());
        matches!(gesture, Gesture::Confirm | Gesture::Click(_))
            .then_some(Wish::Open(Page::SetUp(page)))
    }

    pub(super) fn draw(&self, layer: &mut Layer) {
        let middle = PAPER.centre().0;
        layer.text(
            (middle, 58.0),
            "F A T H O M",
            TextStyle::new(38.0, theme::PAPER).bold().centred(),
        );
        layer.text(
            (middle, 100.0),
            "Duels of hidden information",
            TextStyle::new(15.0, theme::PEWTER).centred(),
        );
        layer.fill(PLANK, 4.0, Colour::hex(0x5d4630));
        layer.fill(Area { height: 6.0, ..PLANK }, 3.0, Colour::hex(0x86663f));
        for index in self.in_view() {
            let place =
                self.place(index).shifted(0.0, if index == self.chosen { -12.0 } else { 0.0 });
            if index == self.chosen {
                layer.rectangle(place.grown(5.0), 23.0, Paint::stroke(theme::AMBER, 2.5));
            }
            cartridge(layer, (place.x, place.y), &self.shelf.cartridges()[index]);
        }
        let advice = match self.shelf.cartridges().len() {
            0 => "The shelf is empty.".into(),
            1 => "Click the cartridge, or press Enter.".into(),
            2..=IN_VIEW => "Click a cartridge, or choose with ← → and press Enter.".into(),
            all => format!(
                "Click a cartridge, or choose with ← → and press Enter. This is {} of {all}.",
                self.chosen + 1
            ),
        };
        layer.text((middle, 564.0), &advice, TextStyle::new(15.0, theme::SILVER).centred());
        match self.shelf.cartridges().len() {
            0..=IN_VIEW => {}
            all => button(
                layer,
                MORE,
                if self.in_view().end < all { "More cartridges →" } else { "← The first five" },
                false,
            ),
        }
        if let Some(playing) = &self.playing {
            button(layer, RESUME, &format!("Esc: back to {}", playing.title), false);
        }
    }
}
