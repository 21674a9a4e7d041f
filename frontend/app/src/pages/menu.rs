//! Every command, for those who would rather click than remember.

use fathom_kit::palette::NOTE;
use fathom_kit::{Button, Element, column, grid, text};

use super::{Content, Context, Kind, Page, Request, Response, parts};
use crate::keyboard::Command::{
    self, DownloadSave, DownloadTape, FullScreen, Gif, Help, Hint, History, Learn, Mute, OpenFiles,
    Pause, Picture, Power, QuickLoad, QuickSave, Quit, Recent, Redo, Resign, Review, Room, Saves,
    Settings, Shelf, Step, Table, TakeBack,
};
use crate::play::is_played_by_people;
use crate::session::Session;

/// In threes that belong together.
#[rustfmt::skip]
const COMMANDS: [Command; 27] = [
    Help, Table, Settings,
    Shelf, Resign, Power,
    TakeBack, Redo, Review,
    Hint, Learn, History,
    Saves, QuickSave, QuickLoad,
    Pause, Step, Mute,
    Picture, Gif, Recent,
    OpenFiles, DownloadSave, DownloadTape,
    Room, FullScreen, Quit,
];
const BUTTON_WIDTH: f32 = 270.0;

pub struct MenuPage;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Give(Command),
    Back,
}

fn button(command: Command, context: &Context) -> Element<Action> {
    // Going back by time lasts while its key is held, so it cannot be done from here.
    let has_decisions = context.session.and_then(Session::machine).is_some_and(is_played_by_people);
    let needs_holding = matches!(command, TakeBack | Redo) && !has_decisions;
    let why_not =
        context.allows(command).err().or(needs_holding.then_some("Hold its key during play."));
    let mut button = Button::new(command.title());
    let keyboard = &context.appearance.keyboard;
    let has_one = keyboard
        .pad
        .map_or(command.has_a_key() && !context.is_touch, |pad| pad.button(command).is_some());
    if has_one {
        button = button.aside(keyboard.name_of(command));
    }
    match why_not {
        Some(words) => button.detail(words).disabled(),
        None => button.on_press(Action::Give(command)),
    }
}

impl Page for MenuPage {
    const KIND: Kind = Kind::Menu;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let offered = COMMANDS.into_iter().filter(|&command| context.offers(command));
        let buttons = offered.map(|command| button(command, context));
        let mut notes = Vec::new();
        if context.abilities().store {
            notes.push("Games save themselves as you play.");
        }
        if !context.abilities().only_visit {
            notes.push("A game that is hinted, taken back or loaded counts as practice.");
        }
        if context.abilities().export && context.abilities().window {
            notes.push("Pictures and GIFs go to the current folder.");
        }
        let gap = if context.is_compact() { 6.0 } else { 10.0 };
        let buttons = grid(context.columns(BUTTON_WIDTH).min(3), gap, buttons);
        let body = column([buttons, text(notes.join(" "), NOTE)]).gap(16.0);
        parts::page(context, "Menu", body, [parts::back_button(context, Action::Back)])
    }

    fn press(&mut self, action: Action, _: &Context) -> Response {
        match action {
            Action::Give(command) => Request::Command(command).into(),
            Action::Back => Request::Back.into(),
        }
    }
}
