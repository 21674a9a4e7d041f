//! The pages that cover the game: the shelf, a cartridge's set-up, and help.

mod help;
mod set_up;
mod shelf;

use std::sync::Arc;

use fathom_machine::sheet::{Area, Paint, Point, TextStyle};
use fathom_machine::{CartridgeSpec, Colour, Options, Shelf};
use minifb::Key;

use super::events::Event;
use crate::look::{lcd, theme};
use crate::paint::Layer;

const PAPER: Area = Area::new(18.0, 12.0, 1064.0, 640.0);
const MUTED_INK: Colour = Colour::hex(0x626b75);
const CARD: Colour = Colour::hex(0xfaf6ea);
const RULE: Colour = Colour::hex(0xd3cab2);
const CARTRIDGE_SIZE: Point = (192.0, 356.0);

pub(super) enum Page {
    Shelf(shelf::ShelfPage),
    SetUp(set_up::SetUpPage),
    Help(help::HelpPage),
}

/// What a page asks of the window.
pub(super) enum Wish {
    Open(Page),
    Back,
    Start(Arc<CartridgeSpec>, Options),
}

/// An event as a page understands it.
#[derive(Clone, Copy)]
enum Gesture {
    /// Right or down is positive.
    Across(isize),
    Down(isize),
    Confirm,
    Hover(Point),
    Click(Point),
}

impl Page {
    /// `playing` is the game that waits behind the shelf.
    pub fn shelf(shelf: &Shelf, playing: Option<Arc<CartridgeSpec>>) -> Self {
        Self::Shelf(shelf::ShelfPage::new(shelf.clone(), playing))
    }

    pub fn help(spec: Arc<CartridgeSpec>) -> Self {
        Self::Help(help::HelpPage::new(spec))
    }

    /// The cartridge that the page is about.
    pub fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        match self {
            Self::Shelf(page) => page.chosen().cloned(),
            Self::SetUp(page) => Some(Arc::clone(&page.spec)),
            Self::Help(page) => Some(Arc::clone(&page.spec)),
        }
    }

    pub fn handle(&mut self, event: Event) -> Option<Wish> {
        let arrow = |key| match key {
            Key::Left => Some(Gesture::Across(-1)),
            Key::Right => Some(Gesture::Across(1)),
            Key::Up | Key::PageUp => Some(Gesture::Down(-1)),
            Key::Down | Key::PageDown | Key::Tab => Some(Gesture::Down(1)),
            _ => None,
        };
        let gesture = match event {
            Event::KeyDown(chord)
                if matches!(chord.key, Key::Enter | Key::NumPadEnter | Key::Space) =>
            {
                Gesture::Confirm
            }
            Event::KeyDown(chord) => arrow(chord.key)?,
            Event::KeyRepeat(key) => arrow(key)?,
            Event::Wheel(turn) => Gesture::Down(-turn as isize),
            Event::PointerMove(at) => Gesture::Hover(at),
            Event::PointerDown(at) => Gesture::Click(at),
            _ => return None,
        };
        match self {
            Self::Shelf(page) => page.handle(gesture),
            Self::SetUp(page) => page.handle(gesture),
            Self::Help(page) => page.handle(gesture),
        }
    }

    pub fn draw(&self, layer: &mut Layer) {
        match self {
            Self::Shelf(page) => page.draw(layer),
            Self::SetUp(page) => page.draw(layer),
            Self::Help(page) => page.draw(layer),
        }
    }
}

/// An index moved by `step`, stopping at either end.
fn stepped(index: usize, step: isize, count: usize) -> usize {
    index.saturating_add_signed(step).min(count.saturating_sub(1))
}

fn button(layer: &mut Layer, area: Area, label: &str, is_main: bool) {
    layer.fill(area, 9.0, if is_main { theme::AMBER } else { CARD });
    if !is_main {
        layer.rectangle(area, 9.0, Paint::stroke(RULE, 1.0));
    }
    layer.text(area.centre(), label, TextStyle::new(14.0, theme::INK).bold().centred());
}

/// A cartridge as it stands on the shelf, from its top left corner.
fn cartridge(layer: &mut Layer, (x, y): Point, spec: &CartridgeSpec) {
    let case = Area::new(x, y, CARTRIDGE_SIZE.0, CARTRIDGE_SIZE.1);
    layer.fill(case, 18.0, theme::CASE);
    layer.fill(
        Area::new(x + 8.0, y + 8.0, case.width - 16.0, case.height - 42.0),
        12.0,
        spec.overlay.colour,
    );
    for ridge in [0.0, 6.0, 12.0] {
        layer.fill(
            Area::new(x + 56.0, case.bottom() - 24.0 + ridge, 80.0, 2.0),
            0.0,
            theme::RECESS.alpha(170),
        );
    }
    let pixels = Area::new(x + 32.0, y + 32.0, 128.0, 128.0);
    layer.fill(pixels.grown(12.0), 8.0, theme::RECESS);
    lcd::glass(layer, pixels);
    lcd::pixels(
        layer,
        pixels,
        &std::array::from_fn(|at| 255 * u8::from(spec.cover.get(at as i32 % 16, at as i32 / 16))),
    );
    let title = TextStyle::new(17.0, theme::WHITE).bold().centred();
    layer.text(
        (case.centre().0, y + 195.0),
        &spec.title,
        crate::paint::text::fitted(&spec.title, title, 160.0),
    );
    layer.text(
        (case.centre().0, y + 223.0),
        &spec.blurb,
        TextStyle::new(12.5, theme::PAPER).centred().wrapped(156.0),
    );
}
