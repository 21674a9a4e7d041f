//! The pages that cover the game.
//!
//! A [`Page`] says what it holds, and what each of its controls does. Where things go, scrolling,
//! the focus, the pointer and the arrow keys are the same for every page, and are in `open_page`.

mod context;
mod files;
mod form;
mod gesture;
mod help;
mod history;
mod join;
mod key_labels;
mod keys;
mod learn;
mod marks;
mod menu;
mod name;
mod open_page;
mod pad_buttons;
mod parts;
mod placement;
mod play;
mod question;
mod request;
mod review;
mod room;
mod saves;
mod set_up;
mod settings;
mod shelf;
mod stack;
mod summary;
mod terms;
mod typing;

use std::sync::Arc;

use fathom_machine::CartridgeSpec;
use fathom_machine::sheet::Area;

use crate::event::Event;
use crate::keyboard::PcKey;
use crate::paint::{Layer, Placed};
pub use context::Context;
pub use files::FilesPage;
use gesture::Gesture;
pub use help::HelpPage;
pub use history::HistoryPage;
pub use key_labels::KeyLabelsPage;
pub use learn::LearnPage;
pub use menu::MenuPage;
pub use open_page::AnyPage;
use placement::Content;
pub use placement::{ControlPlace, distance};
pub use question::Question;
pub use request::{LinkRequest, Request};
pub use review::ReviewPage;
pub use room::RoomPage;
pub use saves::SavesPage;
pub use set_up::SetUpPage;
pub use settings::SettingsPage;
pub use shelf::ShelfPage;
pub use stack::PageStack;

/// Which page a page is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Shelf,
    Play,
    SetUp,
    Help,
    Menu,
    Saves,
    Settings,
    Keys,
    PadButtons,
    Review,
    Learn,
    History,
    Join,
    Room,
    Terms,
    Name,
    Question,
    Files,
    KeyLabels,
}

pub trait Page: 'static {
    const KIND: Kind;

    /// What its controls stand for.
    type Action: Copy + PartialEq;

    /// What it holds, at the size that the context gives.
    fn content(&self, context: &Context) -> Content<Self::Action>;

    /// A control has been clicked, or Enter has been pressed with the focus on it.
    fn press(&mut self, action: Self::Action, context: &Context) -> Response;

    /// Its first look at a key or the wheel. What it ignores moves the focus, presses or scrolls.
    fn gesture(&mut self, _gesture: Gesture, _context: &Context) -> Response {
        Response::Ignored
    }

    /// Whether it wants a key that may be a command's.
    fn takes(&self, _key: PcKey) -> bool {
        false
    }

    /// Whether it wants a gamepad's next button as a gesture, whatever that button usually does.
    fn awaits_a_button(&self) -> bool {
        false
    }

    /// Whether it may change at any tick, with no event.
    fn is_moving(&self) -> bool {
        false
    }

    /// The pointer or the focus has come to a control. Returns whether the page has changed.
    fn point_at(&mut self, _action: Self::Action) -> bool {
        false
    }

    /// The control that has the focus, for a page that keeps track of that itself.
    fn focus(&self, _context: &Context) -> Option<Self::Action> {
        None
    }

    /// The pointer is held on a control, so far along it from 0 to 1. Returns whether that control
    /// is a slider.
    fn slide(&mut self, _action: Self::Action, _along: f32) -> bool {
        false
    }

    /// What a control holds, if it is a field that a device's own keyboard can fill.
    fn text_of(&self, _action: Self::Action, _context: &Context) -> Option<String> {
        None
    }

    /// Such a keyboard has changed it.
    fn enter_text(&mut self, _action: Self::Action, _text: &str) -> Response {
        Response::Ignored
    }

    /// What a screen reader is to say as it changes.
    fn status(&self, _context: &Context) -> String {
        String::new()
    }

    /// Draws in one of the boards that its content has.
    fn draw_board(&self, _number: usize, _area: Area, _layer: &mut Layer, _context: &Context) {}

    /// Layers of its own, which lie under its content.
    fn scene(&mut self, _context: &Context) -> Vec<Placed> {
        Vec::new()
    }

    /// Gives those the first look at an event. Returns whether they have taken it.
    fn handle_in_scene(&mut self, _event: Event, _context: &Context) -> bool {
        false
    }

    /// Asks the storage for what it shows, as it comes to the top.
    fn refresh(&mut self, _context: &Context) {}

    /// Whether the storage has yet to answer.
    fn is_reading(&self) -> bool {
        false
    }

    /// Looks for what it is waiting for. It is called at least once a tick.
    fn poll(&mut self, _context: &Context) -> Response {
        Response::Ignored
    }

    /// Lets a tick pass. Returns whether it has changed.
    fn tick(&mut self) -> bool {
        false
    }

    /// The cartridge that it is about.
    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        None
    }
}

/// What a page has made of something.
pub enum Response {
    Ignored,
    /// The page has dealt with it, and may have changed.
    Done,
    /// The same, and it has something to ask of the app.
    Ask(Request),
}

impl From<Request> for Response {
    fn from(request: Request) -> Self {
        Self::Ask(request)
    }
}

/// An index moved by `step`, stopping at either end.
fn stepped(index: usize, step: isize, count: usize) -> usize {
    index.saturating_add_signed(step).min(count.saturating_sub(1))
}
