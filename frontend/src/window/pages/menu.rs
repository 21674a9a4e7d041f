//! Every command of the window, for those who would rather click than remember.

use fathom_machine::sheet::Area;

use super::art::{self, BACK, NOTE};
use super::buttons::{Button, Focus, keyed};
use super::{Context, Gesture, Page, Wish};
use crate::keyboard::Command::{
    self, Gif, Help, Mute, Pause, Picture, Power, QuickLoad, QuickSave, Quit, Recent, Redo, Review,
    Saves, Settings, Shelf, Step, Table, TakeBack,
};
use crate::paint::Layer;
use crate::play::is_played_by_people;
use crate::window::session::Session;

#[derive(Default)]
pub(in crate::window) struct MenuPage {
    /// `None` is the way back.
    focus: Focus<Option<Command>>,
}

#[rustfmt::skip]
const COLUMNS: [[Command; 6]; 3] = [
    [Help, Table, Saves, Settings, QuickSave, QuickLoad],
    [Power, Review, Gif, Recent, Picture, Pause],
    [Mute, TakeBack, Redo, Step, Shelf, Quit],
];

fn places() -> impl Iterator<Item = (Command, &'static str, Area)> {
    COLUMNS.as_flattened().iter().enumerate().map(|(index, &command)| {
        let x = 46.0 + 342.0 * (index / 6) as f32;
        let y = 96.0 + 66.0 * (index % 6) as f32;
        (command, command.title(), Area::new(x, y, 328.0, 54.0))
    })
}

/// Going back by time lasts while its key is held, so it cannot be done from here.
fn buttons(context: &Context) -> Vec<Button<Option<Command>>> {
    let has_decisions = context.session.and_then(Session::machine).is_some_and(is_played_by_people);
    let is_open = |command| {
        context.allows(command).is_ok() && (has_decisions || !matches!(command, TakeBack | Redo))
    };
    let open = places()
        .filter(|place| is_open(place.0))
        .map(|(command, _, area)| Button::new(Some(command), area, ""));
    open.chain([Button::new(None, BACK, "Esc: back")]).collect()
}

impl Page for MenuPage {
    fn handle(&mut self, gesture: Gesture, context: &Context) -> Option<Wish> {
        Some(self.focus.handle(gesture, &buttons(context))?.map_or(Wish::Back, Wish::Obey))
    }

    fn draw(&self, layer: &mut Layer, context: &Context) {
        art::paper(layer, "Menu");
        let buttons = buttons(context);
        self.focus.draw(layer, &buttons);
        let focused = self.focus.on(&buttons).and_then(|button| button.action);
        for (command, words, area) in places() {
            let key = context.dressing.keyboard.name_of(command);
            if buttons.iter().any(|button| button.action == Some(command)) {
                keyed(layer, area, words, &key, focused == Some(command));
            } else {
                layer.text((area.x + 12.0, area.centre().1), words, NOTE);
                layer.text((area.right() - 12.0, area.centre().1), &key, NOTE.bold().right());
            }
        }
        let note = "Games save themselves as you play. One that is taken back or loaded counts as practice. Pictures and GIFs go to the current folder.";
        layer.text((46.0, 516.0), note, NOTE);
    }

    fn command(&self) -> Option<Command> {
        Some(Command::Menu)
    }
}
