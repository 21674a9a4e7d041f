//! The page on which a player writes on an image's keys what they do.

use std::sync::Arc;

use fathom_kit::palette::{HEADING, NOTE};
use fathom_kit::{Button, column, grid, space, text};
use fathom_machine::{CartridgeSpec, Key};
use fathom_tools::images::LONGEST_WORDS;

use super::typing::{self, Edit};
use super::{Content, Context, Gesture, Kind, Page, Request, Response, parts, stepped};
use crate::keyboard::{Control, PcKey};

const COLUMN_WIDTH: f32 = 340.0;
const KEYPAD: usize = 12;

pub struct KeyLabelsPage {
    spec: Arc<CartridgeSpec>,
    /// Each key that is not covered, with its words. One that has none shows its number.
    labels: Vec<(Key, String)>,
    in_hand: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(usize),
    Field,
    Edit(Edit),
    Save,
    Back,
}

fn number_of(key: Key) -> String {
    (key as usize + 1).to_string()
}

impl KeyLabelsPage {
    pub fn new(spec: Arc<CartridgeSpec>) -> Self {
        let caps = spec.overlay.keys.iter().filter(|cap| (cap.key as usize) < KEYPAD);
        let own_words = |key, label: &String| {
            if *label == number_of(key) { String::new() } else { label.clone() }
        };
        let mut labels: Vec<_> =
            caps.map(|cap| (cap.key, own_words(cap.key, &cap.label))).collect();
        labels.sort_by_key(|&(key, _)| key as usize);
        Self { spec, labels, in_hand: 0 }
    }

    /// The keys whose words have changed.
    fn changes(&self) -> Vec<(Key, String)> {
        let in_full = |(key, words): &(Key, String)| match words.trim() {
            "" => (*key, number_of(*key)),
            words => (*key, words.into()),
        };
        let is_new = |(key, words): &(Key, String)| {
            self.spec.overlay.cap(*key).is_some_and(|cap| cap.label != *words)
        };
        self.labels.iter().map(in_full).filter(is_new).collect()
    }
}

impl Page for KeyLabelsPage {
    const KIND: Kind = Kind::KeyLabels;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let button = |key: Key| {
            let Some(index) = self.labels.iter().position(|label| label.0 == key) else {
                return space();
            };
            let words = &self.labels[index].1;
            let face = if words.is_empty() { number_of(key) } else { format!("{words:.10}") };
            let mut button = Button::new(face).small().chosen(index == self.in_hand);
            if !context.is_touch {
                button = button
                    .detail(context.appearance.keyboard.key_for(Control::Key(key)).to_string());
            }
            let action = Action::Choose(index);
            button
                .on_press(action)
                .control(action, format!("Key {}", number_of(key)))
                .min_height(44.0)
        };
        let keypad = grid(3, 6.0, Key::ALL.into_iter().take(KEYPAD).map(button));
        let note = text("Choose a key, and type what it does. Tab goes on to the next.", NOTE);
        let mut editor = Vec::new();
        if let Some((key, words)) = self.labels.get(self.in_hand) {
            editor.push(text(format!("Key {} says", number_of(*key)), HEADING));
            editor
                .push(typing::field(words, &number_of(*key), true).control(Action::Field, "Label"));
            editor.push(typing::keys(" ", Action::Edit));
        }
        let halves = [column([keypad, note]).gap(8.0), column(editor).gap(8.0)];
        let body = grid(context.columns(COLUMN_WIDTH).min(2), 14.0, halves);
        let save = parts::keyed(context, Button::main("Save"), "Enter").on_press(Action::Save);
        parts::page(
            context,
            "Label the keys",
            body,
            [parts::back_button(context, Action::Back), save],
        )
    }

    fn press(&mut self, action: Action, _: &Context) -> Response {
        match action {
            Action::Choose(index) => self.in_hand = index,
            Action::Edit(edit) => {
                if let Some((_, words)) = self.labels.get_mut(self.in_hand) {
                    edit.apply(words, LONGEST_WORDS);
                }
            }
            Action::Save if !self.changes().is_empty() => {
                return Request::LabelKeys(Arc::clone(&self.spec), self.changes()).into();
            }
            Action::Save | Action::Back => return Request::Back.into(),
            Action::Field => {}
        }
        Response::Done
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        let action = match (Edit::of(gesture), gesture.direction()) {
            (Some(edit), _) => Action::Edit(edit),
            _ if gesture.is_enter() => Action::Save,
            (_, Some((across, down))) => {
                Action::Choose(stepped(self.in_hand, across + down, self.labels.len()))
            }
            _ => return Response::Done,
        };
        self.press(action, context)
    }

    fn takes(&self, key: PcKey) -> bool {
        typing::takes(key)
    }

    fn focus(&self, _: &Context) -> Option<Action> {
        Some(Action::Choose(self.in_hand))
    }

    fn text_of(&self, action: Action, _: &Context) -> Option<String> {
        let words = self.labels.get(self.in_hand).map(|label| label.1.clone());
        words.filter(|_| action == Action::Field)
    }

    fn enter_text(&mut self, _: Action, text: &str) -> Response {
        if let Some((_, words)) = self.labels.get_mut(self.in_hand) {
            *words =
                text.chars().filter(|letter| !letter.is_control()).take(LONGEST_WORDS).collect();
        }
        Response::Done
    }
}
