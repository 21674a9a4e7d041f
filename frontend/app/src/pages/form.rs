//! Rows of choices, as on the set-up and settings pages.

use std::ops::RangeInclusive;

use fathom_kit::palette::{AMBER, HEADING, NOTE};
use fathom_kit::{Button, Element, Face, column, row, text};
use fathom_machine::Colour;

use super::{Context, Gesture, stepped};

const TITLE_WIDTH: f32 = 150.0;
/// A page that is narrower than this has each title above its choices.
const LEAST_WIDTH_WITH_TITLES_BESIDE: f32 = 600.0;
/// A longer value, such as a whole map, is not shown.
const LONGEST_LABEL: usize = 12;

/// One thing to choose, with its values side by side.
pub struct Row {
    name: String,
    title: String,
    choices: Vec<Choice>,
    chosen: usize,
    /// What can be typed instead.
    pub numbers: Option<RangeInclusive<u32>>,
}

pub struct Choice {
    pub value: String,
    pub label: String,
    pub meaning: String,
}

impl Choice {
    pub fn new(value: &str, meaning: &str) -> Self {
        Self { value: value.into(), label: value.into(), meaning: meaning.into() }
    }
}

impl Row {
    /// A value that is not on offer, such as one that was typed, becomes a choice of its own.
    pub fn new(name: &str, title: &str, mut choices: Vec<Choice>, value: &str) -> Self {
        let chosen = choices.iter().position(|choice| choice.value == value).unwrap_or_else(|| {
            let label = if value.len() > LONGEST_LABEL { "your own" } else { value };
            choices.push(Choice { label: label.into(), ..Choice::new(value, "Your own choice.") });
            choices.len() - 1
        });
        Self { name: name.into(), title: title.into(), choices, chosen, numbers: None }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn change_to(&self, value: impl Into<String>) -> Change {
        Change { name: self.name.clone(), value: value.into() }
    }
}

/// A control of a form.
#[derive(Clone, Copy, PartialEq)]
pub enum FormAction {
    Choose {
        row: usize,
        choice: usize,
    },
    /// Makes a number one more or one less.
    Count {
        row: usize,
        by: i32,
    },
}

/// The name of a row, and the value that has been chosen for it.
pub struct Change {
    pub name: String,
    pub value: String,
}

#[derive(Default)]
pub struct Form {
    /// The row that the arrows change.
    in_hand: usize,
    /// The number that is being typed there.
    typed: u32,
}

impl Form {
    pub fn focus(&self, rows: &[Row]) -> Option<FormAction> {
        Some(FormAction::Choose { row: self.in_hand, choice: rows.get(self.in_hand)?.chosen })
    }

    /// Whether a gesture is one that a form acts on.
    pub fn wants(gesture: Gesture) -> bool {
        gesture.direction().is_some() || matches!(gesture, Gesture::Typed(_))
    }

    pub fn gesture(&mut self, gesture: Gesture, rows: &[Row]) -> Option<Change> {
        let row = rows.get(self.in_hand)?;
        if let Gesture::Typed(digit) = gesture {
            return self.type_digit(digit.to_digit(10)?, row);
        }
        let (across, down) = gesture.direction()?;
        self.typed = 0;
        self.in_hand = stepped(self.in_hand, down, rows.len());
        let choice = &row.choices[stepped(row.chosen, across, row.choices.len())];
        (across != 0).then(|| row.change_to(&choice.value))
    }

    fn type_digit(&mut self, digit: u32, row: &Row) -> Option<Change> {
        let numbers = row.numbers.as_ref()?;
        let longer = self.typed.saturating_mul(10).saturating_add(digit);
        self.typed = if longer <= *numbers.end() { longer } else { digit };
        numbers.contains(&self.typed).then(|| row.change_to(self.typed.to_string()))
    }

    pub fn press(&mut self, action: FormAction, rows: &[Row]) -> Option<Change> {
        let (FormAction::Choose { row, .. } | FormAction::Count { row, .. }) = action;
        self.in_hand = row;
        self.typed = 0;
        let row = rows.get(row)?;
        match action {
            FormAction::Choose { choice, .. } => {
                Some(row.change_to(&row.choices.get(choice)?.value))
            }
            FormAction::Count { by, .. } => {
                let numbers = row.numbers.as_ref()?;
                let number = match row.choices[row.chosen].value.parse::<u32>() {
                    Ok(number) => number.saturating_add_signed(by),
                    Err(_) => *numbers.start(),
                };
                Some(row.change_to(number.clamp(*numbers.start(), *numbers.end()).to_string()))
            }
        }
    }

    /// `colour` marks what is chosen.
    pub fn element<Action>(
        &self,
        rows: &[Row],
        colour: Colour,
        context: &Context,
        action: impl Fn(FormAction) -> Action,
    ) -> Element<Action> {
        let mut lines = Vec::new();
        for (index, one) in rows.iter().enumerate() {
            let title = text(&one.title, HEADING);
            let choices = choices(index, one, colour, &action);
            let line = if context.width() < LEAST_WIDTH_WITH_TITLES_BESIDE {
                column([title, choices]).gap(4.0)
            } else {
                row([title.width(TITLE_WIDTH), choices.grow()]).aligned().gap(8.0)
            };
            let line = line.padding(8.0, 6.0);
            lines.push(if index == self.in_hand {
                line.filled(AMBER.alpha(70), 10.0)
            } else {
                line
            });
        }
        column(lines)
    }
}

/// A row's buttons, and what the chosen one means.
fn choices<Action>(
    index: usize,
    one: &Row,
    colour: Colour,
    action: impl Fn(FormAction) -> Action,
) -> Element<Action> {
    let control = |button: Button, form_action, words: &str| {
        let label = format!("{}: {words}", one.title);
        button.small().on_press(action(form_action)).control(action(form_action), label)
    };
    let mut parts = Vec::new();
    for (choice, Choice { label, .. }) in one.choices.iter().enumerate() {
        let face = if choice == one.chosen { Face::Chosen(colour) } else { Face::Plain };
        parts.push(control(
            Button::new(label).face(face),
            FormAction::Choose { row: index, choice },
            label,
        ));
    }
    let mut meaning = one.choices[one.chosen].meaning.clone();
    if let Some(numbers) = &one.numbers {
        // These come first, so that they stay under the pointer as the choices change.
        let counters = [("−", -1, "one less"), ("+", 1, "one more")].map(|(sign, by, words)| {
            control(Button::new(sign), FormAction::Count { row: index, by }, words)
        });
        parts.splice(0..0, counters);
        meaning = format!("{meaning} Or type any from {} to {}.", numbers.start(), numbers.end());
    }
    parts.push(row([text(meaning, NOTE)]).padding(4.0, 0.0));
    row(parts).wrapping().aligned().gap(4.0)
}
