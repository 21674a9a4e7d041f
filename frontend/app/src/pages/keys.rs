//! The page on which a key is rebound by pressing another.

use fathom_kit::palette::{BODY, HEADING, NOTE, TITLE};
use fathom_kit::{Button, Element, column, grid, row, text};
use fathom_machine::Key;

use super::{Content, Context, Gesture, Kind, Page, Request, Response, parts};
use crate::keyboard::{Code, Command, Control, Keyboard, NATURALS, PcKey};

const HANDHELD_WIDTH: f32 = 380.0;
const COMMAND_WIDTH: f32 = 290.0;

#[derive(Default)]
pub struct KeysPage {
    /// The control whose new key is awaited.
    waiting: Option<Control>,
    refused: Option<PcKey>,
    /// What the last change did to other keys.
    side_effect: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Bind(Control),
    Reset,
    Back,
}

impl KeysPage {
    fn advice(&self) -> String {
        match (self.refused, self.waiting, &self.side_effect) {
            (Some(key), ..) => format!("{key} cannot be used there. Press another key, or Esc."),
            (_, Some(_), _) => {
                "Now press the new key, or Esc to leave it. A key that is in use is exchanged."
                    .into()
            }
            (.., Some(side_effect)) => side_effect.clone(),
            _ => "Choose one, and then press its new key.".into(),
        }
    }

    fn button(&self, control: Control, keyboard: &Keyboard) -> Element<Action> {
        let button = if self.waiting == Some(control) {
            Button::main(title(control)).aside("?")
        } else {
            Button::new(title(control)).aside(keyboard.key_for(control).to_string())
        };
        button.on_press(Action::Bind(control))
    }

    fn bind(&mut self, control: Control, key: PcKey, context: &Context) -> Response {
        let old = &context.appearance.keyboard;
        let mut new = old.clone();
        new.bind(control, key);
        // An exchange could hand a command a key that it may not have.
        if Control::all().any(|control| !control.can_have(new.key_for(control))) {
            self.refused = Some(key);
            return Response::Done;
        }
        let mut settings = context.settings.clone();
        for moved in Control::all().filter(|&one| new.key_for(one) != old.key_for(one)) {
            settings.keys.retain(|(other, _)| *other != moved);
            settings.keys.push((moved, new.key_for(moved)));
        }
        *self = Self { side_effect: side_effect(old, control, key), ..Self::default() };
        Request::ChangeSettings(Box::new(settings)).into()
    }
}

fn title(control: Control) -> String {
    match control {
        Control::Key(Key::P1) => "Pen 1".into(),
        Control::Key(Key::P2) => "Pen 2".into(),
        Control::Key(key) => format!("Key {}", key as usize + 1),
        Control::Command(command) => command.title().into(),
    }
}

fn side_effect(before: &Keyboard, control: Control, key: PcKey) -> Option<String> {
    match before.control(key) {
        Some(other) if other == control => None,
        Some(other) => {
            Some(format!("“{}” had {key}, and now has {}.", title(other), before.key_for(control)))
        }
        None => NATURALS.iter().any(|natural| PcKey::Named(natural.1) == key).then(|| {
            format!("{key} now does only this, and no longer what each game gave it to do.")
        }),
    }
}

impl Page for KeysPage {
    const KIND: Kind = Kind::Keys;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let button = |control| self.button(control, &context.appearance.keyboard);
        let note = "Until you change them, the handheld's keys are the block at the top left of \
                    your keyboard, whatever its layout. The numeric pad works too, and each game \
                    adds keys that suit it.";
        let keypad = grid(3, 6.0, Key::ALL.map(Control::Key).map(button));
        let handheld = column([text("The handheld", HEADING), keypad, text(note, NOTE)]).gap(8.0);

        let commands = Command::BINDABLE.iter().map(|bindable| bindable.0);
        let commands = commands.filter(|&command| context.offers(command)).map(Control::Command);
        let spare = context.width() - HANDHELD_WIDTH;
        let commands = grid((spare / COMMAND_WIDTH) as usize, 6.0, commands.map(button));
        let window = column([text("The window", HEADING), commands]).gap(8.0);

        let body = if spare > COMMAND_WIDTH {
            row([handheld.width(HANDHELD_WIDTH), window.grow()]).gap(24.0)
        } else {
            column([handheld, window]).gap(16.0)
        };
        let reset = Button::new("Back to the usual keys").on_press(Action::Reset);
        Content {
            head: column([text("Keys", TITLE), text(self.advice(), BODY)]),
            ..parts::page(context, "", body, [parts::back_button(context, Action::Back), reset])
        }
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        let was_waiting = std::mem::take(self).waiting;
        match action {
            Action::Bind(control) => {
                self.waiting = Some(control).filter(|_| was_waiting != Some(control));
                Response::Done
            }
            Action::Reset => {
                let mut settings = context.settings.clone();
                settings.keys.clear();
                Request::ChangeSettings(Box::new(settings)).into()
            }
            Action::Back => Request::Back.into(),
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        let Some(control) = self.waiting else { return Response::Ignored };
        match gesture {
            _ if gesture.code() == Some(Code::Escape) => *self = Self::default(),
            Gesture::Key { key, is_repeat: false } => return self.bind(control, key, context),
            _ => {}
        }
        Response::Done
    }

    fn takes(&self, _: PcKey) -> bool {
        self.waiting.is_some()
    }
}
