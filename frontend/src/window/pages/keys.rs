//! The page on which a key is rebound by pressing another.

use fathom_machine::Key;
use fathom_machine::sheet::Area;

use super::art::{self, BACK, HEADING, NOTE, ONWARD};
use super::buttons::{Button, Focus, keyed};
use super::{Context, Gesture, Page, Wish};
use crate::keyboard::{Code, Command, Control, Keyboard, NATURALS, PcKey};
use crate::paint::Layer;

#[derive(Default)]
pub(super) struct KeysPage {
    focus: Focus<Action>,
    /// The control whose new key is awaited.
    waiting: Option<Control>,
    refused: Option<PcKey>,
    /// What the last change did to other keys.
    side_effect: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Bind(Control),
    Reset,
    Back,
}

fn buttons() -> Vec<Button<Action>> {
    let place = |(index, control): (usize, Control)| {
        let area = match index.checked_sub(Key::ALL.len()) {
            None => Area::new(
                46.0 + 136.0 * (index % 3) as f32,
                124.0 + 62.0 * (index / 3) as f32,
                128.0,
                54.0,
            ),
            Some(index) => Area::new(
                490.0 + 288.0 * (index / 9) as f32,
                124.0 + 46.0 * (index % 9) as f32,
                280.0,
                40.0,
            ),
        };
        Button::new(Action::Bind(control), area, "")
    };
    let others = [
        Button::new(Action::Back, BACK, "Esc: back"),
        Button::new(Action::Reset, ONWARD, "Back to the usual keys"),
    ];
    Control::all().enumerate().map(place).chain(others).collect()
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
    fn handle(&mut self, gesture: Gesture, context: &Context) -> Option<Wish> {
        let mut settings = context.settings.clone();
        match (self.waiting, gesture) {
            (Some(_), Gesture::Click(_) | Gesture::Key { key: PcKey::Named(Code::Escape), .. }) => {
                (self.waiting, self.refused) = (None, None);
            }
            (Some(control), Gesture::Key { key, is_repeat: false }) if control.can_have(key) => {
                let (old, mut new) =
                    (&context.dressing.keyboard, context.dressing.keyboard.clone());
                new.bind(control, key);
                for moved in
                    Control::all().filter(|&control| new.key_for(control) != old.key_for(control))
                {
                    settings.keys.retain(|(other, _)| *other != moved);
                    settings.keys.push((moved, new.key_for(moved)));
                }
                self.side_effect = side_effect(old, control, key);
                // An exchange could hand a command a key that it may not have.
                self.refused = settings
                    .keys
                    .iter()
                    .find(|(control, key)| !control.can_have(*key))
                    .map(|_| key);
                self.waiting = self.refused.map(|_| control);
                return self.refused.is_none().then(|| Wish::Settle(Box::new(settings)));
            }
            (Some(_), Gesture::Key { key, is_repeat: false }) => self.refused = Some(key),
            (Some(_), _) => {}
            (None, _) => match self.focus.handle(gesture, &buttons())? {
                Action::Bind(control) => self.waiting = Some(control),
                Action::Reset => {
                    self.side_effect = None;
                    settings.keys.clear();
                    return Some(Wish::Settle(Box::new(settings)));
                }
                Action::Back => return Some(Wish::Back),
            },
        }
        None
    }

    fn draw(&self, layer: &mut Layer, context: &Context) {
        art::paper(layer, "Keys");
        let advice = match (self.waiting, self.refused) {
            (_, Some(key)) => format!("{key} cannot be used there. Press another key, or Esc."),
            (Some(_), _) => {
                "Now press the new key, or Esc to leave it. A key that is in use is exchanged."
                    .into()
            }
            _ => self.side_effect.clone().unwrap_or(
                "Click one, or choose with the arrows and press Enter. Then press its new key."
                    .into(),
            ),
        };
        layer.text((130.0, 52.0), &advice, NOTE);
        layer.text((46.0, 102.0), "The handheld", HEADING);
        layer.text((490.0, 102.0), "The window", HEADING);
        let note = "Until you change them, the handheld's keys are the block at the top left of your keyboard, whatever its layout. The numeric pad works too, and each game adds keys that suit it.";
        layer.text((46.0, 456.0), note, NOTE.wrapped(400.0));
        let buttons = buttons();
        self.focus.draw(layer, &buttons);
        let focused = self.focus.on(&buttons).map(|button| button.action);
        for button in &buttons {
            let Action::Bind(control) = button.action else { continue };
            let key = if self.waiting == Some(control) {
                "press…".into()
            } else {
                context.dressing.keyboard.key_for(control).to_string()
            };
            keyed(layer, button.area, &title(control), &key, focused == Some(button.action));
        }
    }

    fn takes(&self, _: PcKey) -> bool {
        self.waiting.is_some()
    }

    fn command(&self) -> Option<Command> {
        Some(Command::Settings)
    }
}
