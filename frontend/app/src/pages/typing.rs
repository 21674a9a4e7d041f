//! A line of text that is typed, on a keyboard or on keys that the page shows.

use fathom_kit::palette::{AMBER, CARD, GREY, INK, RULE};
use fathom_kit::{Button, Element, column, row, space, text};
use fathom_machine::sheet::{Paint, TextStyle};

use super::Gesture;
use crate::keyboard::{Code, PcKey};

const TYPE: TextStyle = TextStyle::new(17.0, INK);
const ROWS: [&str; 4] = ["1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM.:_"];

/// One change to a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Add(char),
    Backspace,
    Clear,
}

impl Edit {
    pub fn of(gesture: Gesture) -> Option<Self> {
        match (gesture, gesture.code()) {
            (Gesture::Typed(character), _) => Some(Self::Add(character)),
            (_, Some(Code::Backspace)) => Some(Self::Backspace),
            (_, Some(Code::Delete)) => Some(Self::Clear),
            _ => None,
        }
    }

    /// `longest` is in characters.
    pub fn apply(self, line: &mut String, longest: usize) {
        match self {
            Self::Add(' ') if line.is_empty() => {}
            Self::Add(character) if line.chars().count() < longest => line.push(character),
            Self::Add(_) => {}
            Self::Backspace => drop(line.pop()),
            Self::Clear => line.clear(),
        }
    }
}

/// Whether a key would be typed, and so is no command.
pub fn takes(key: PcKey) -> bool {
    matches!(key, PcKey::Symbol(_) | PcKey::Named(Code::Backspace | Code::Delete))
}

/// A box with a line in it. `example` stands in an empty one.
pub fn field<Action>(line: &str, example: &str, is_in_hand: bool) -> Element<Action> {
    let caret = is_in_hand.then(|| space().width(2.0).height(22.0).filled(INK, 0.0));
    let parts = if line.is_empty() {
        [caret, Some(text(example, TYPE.coloured(GREY)))]
    } else {
        [Some(text(line, TYPE)), caret]
    };
    let outline = if is_in_hand { Paint::stroke(AMBER, 3.0) } else { Paint::stroke(RULE, 1.0) };
    let inside = row(parts.into_iter().flatten()).aligned().padding(13.0, 4.0).min_height(44.0);
    column([inside.painted(outline, 8.0)]).filled(CARD, 8.0)
}

/// Keys for those who have only a pointer. `extra` has more characters, for the last row.
pub fn keys<Action>(extra: &str, action: impl Fn(Edit) -> Action) -> Element<Action> {
    let key = |label: &str, edit| {
        Button::new(label).small().on_press(action(edit)).never_enlarged().grow()
    };
    let character_key = |character: char| match character {
        ' ' => key("Space", Edit::Add(' ')),
        _ => key(&character.to_string(), Edit::Add(character)),
    };
    let mut rows: Vec<Vec<_>> =
        ROWS.iter().map(|keys| keys.chars().map(character_key).collect()).collect();
    rows.push(extra.chars().map(character_key).chain([key("Delete", Edit::Backspace)]).collect());
    column(rows.into_iter().map(|keys| row(keys).gap(3.0).min_height(44.0))).gap(4.0)
}
