//! The pages that are open over the game. Only the topmost is seen.

use std::sync::Arc;

use fathom_machine::CartridgeSpec;

use super::open_page::{AnyPage, OpenPage};
use super::{Context, Kind, RoomPage};
use crate::keyboard::Command;

#[derive(Default)]
pub struct PageStack {
    /// The topmost is last.
    pages: Vec<Box<dyn AnyPage>>,
}

impl PageStack {
    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn top(&self) -> Option<&dyn AnyPage> {
        self.pages.last().map(AsRef::as_ref)
    }

    pub fn top_mut(&mut self) -> Option<&mut (dyn AnyPage + 'static)> {
        self.pages.last_mut().map(AsMut::as_mut)
    }

    /// It takes the place of any page of its kind, so the stack cannot grow for ever.
    pub fn push(&mut self, page: Box<dyn AnyPage>, context: &Context) {
        self.pages.retain(|other| other.kind() != page.kind());
        self.pages.push(page);
        self.refresh(context);
    }

    /// Closes the top page. With no game behind it, the last one stays.
    pub fn go_back(&mut self, context: &Context) {
        if self.pages.len() > 1 || context.session.is_some() {
            self.pages.pop();
            self.refresh(context);
        }
    }

    /// Closes every page that may be closed.
    pub fn go_back_to_the_game(&mut self, context: &Context) {
        self.pages.truncate(usize::from(context.session.is_none()));
        self.refresh(context);
    }

    /// Closes the top page if it is a question, which has now been answered.
    pub fn close_question(&mut self, context: &Context) {
        self.pages.pop_if(|page| page.kind() == Kind::Question);
        self.refresh(context);
    }

    pub fn clear(&mut self) {
        self.pages.clear();
    }

    /// Keeps the room's page under any others.
    pub fn show_room(&mut self, context: &Context) {
        if self.pages.first().is_none_or(|page| page.kind() != Kind::Room) {
            self.pages.retain(|page| page.kind() != Kind::Room);
            self.pages.insert(0, OpenPage::boxed(RoomPage::default()));
            self.refresh(context);
        }
    }

    /// Takes the room's page away, with those that it has opened.
    pub fn close_room(&mut self) {
        self.pages.retain(|page| {
            !matches!(page.kind(), Kind::Room | Kind::Terms | Kind::Name | Kind::Question)
        });
    }

    /// Whether a command's key closes the top page, as it does the page that it opens.
    pub fn is_closed_by(&self, command: Command) -> bool {
        let Some(page) = self.top() else { return false };
        matches!(
            (command, page.kind()),
            (Command::Shelf, _)
                | (Command::Help, Kind::Help)
                | (Command::Menu, Kind::Menu)
                | (Command::Saves, Kind::Saves)
                | (Command::Review, Kind::Review)
                | (Command::Settings, Kind::Settings | Kind::Keys | Kind::PadButtons)
        )
    }

    /// How many pages lie over the shelf, if that is open.
    pub fn over_the_shelf(&self) -> Option<usize> {
        self.pages.iter().rev().position(|page| page.kind() == Kind::Shelf)
    }

    pub fn len(&self) -> usize {
        self.pages.len()
    }

    /// The cartridge that the topmost such page is about.
    pub fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        self.pages.iter().rev().find_map(|page| page.cartridge())
    }

    /// Lets the top page look at the storage again.
    fn refresh(&mut self, context: &Context) {
        if let Some(page) = self.top_mut() {
            page.refresh(context);
        }
    }
}
