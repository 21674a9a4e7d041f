//! Rows of choices, as on the set-up and settings pages.

use std::ops::RangeInclusive;

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Point, TextStyle};

use super::art::{CARD, HEADING, NOTE, RULE};
use super::{Gesture, stepped};
use crate::look::theme;
use crate::paint::{Layer, text};

const ROWS: Area = Area::new(284.0, 78.0, 774.0, 496.0);
const CHIPS_LEFT: f32 = 452.0;
const CHIP_TEXT: TextStyle = TextStyle::new(13.0, theme::INK).bold().centred();
/// Where a form's title goes.
pub(super) const TITLE_AT: Point = (ROWS.x + 14.0, 50.0);

/// One thing to choose, with its values laid out side by side.
pub(super) struct Row {
    pub name: String,
    pub title: String,
    pub chips: Vec<Chip>,
    chosen: usize,
    /// What can be typed instead.
    pub numbers: Option<RangeInclusive<u32>>,
}

pub(super) struct Chip {
    pub value: String,
    pub label: String,
    pub meaning: String,
}

impl Chip {
    pub fn new(value: &str, meaning: &str) -> Self {
        Self { value: value.into(), label: value.into(), meaning: meaning.into() }
    }
}

impl Row {
    /// A value that is not on offer, such as one that was typed, gets a chip of its own.
    pub fn new(name: &str, title: &str, mut chips: Vec<Chip>, value: &str) -> Self {
        let chosen = chips.iter().position(|chip| chip.value == value).unwrap_or_else(|| {
            let label = if value.len() > 12 { "your own" } else { value };
            chips.push(Chip { label: label.into(), ..Chip::new(value, "Your own choice.") });
            chips.len() - 1
        });
        Self { name: name.into(), title: title.into(), chips, chosen, numbers: None }
    }

    fn chip_areas(&self, area: Area) -> impl Iterator<Item = Area> {
        let mut x = CHIPS_LEFT;
        self.chips.iter().map(move |chip| {
            let width = (text::width(&chip.label, CHIP_TEXT) + 18.0).max(27.0).round();
            x += width + 4.0;
            Area::new(x - width - 4.0, chip_line(area) - 14.0, width, 28.0)
        })
    }
}

#[derive(Default)]
pub(super) struct Form {
    in_hand: usize,
    /// The number that is being typed there.
    typed: u32,
}

impl Form {
    /// Returns the name of a row and the value that has been chosen for it.
    pub fn handle<'a>(&mut self, gesture: Gesture, rows: &'a [Row]) -> Option<(&'a str, String)> {
        let row_at =
            |at: Point| (0..rows.len()).find(|&index| row_area(index, rows.len()).contains(at));
        let (across, down) = gesture.arrow().unwrap_or_default();
        let before = self.in_hand;
        self.in_hand = match gesture {
            Gesture::Hover(at) | Gesture::Click(at) => row_at(at)?,
            _ => stepped(self.in_hand, down, rows.len()),
        };
        let row = rows.get(self.in_hand)?;
        if before != self.in_hand || across != 0 || matches!(gesture, Gesture::Click(_)) {
            self.typed = 0;
        }
        let chip = match gesture {
            Gesture::Typed(digit) => {
                let (digit, numbers) = (digit.to_digit(10)?, row.numbers.as_ref()?);
                let longer = self.typed.saturating_mul(10).saturating_add(digit);
                self.typed = if longer <= *numbers.end() { longer } else { digit };
                return numbers
                    .contains(&self.typed)
                    .then(|| (row.name.as_str(), self.typed.to_string()));
            }
            Gesture::Click(at) => row
                .chip_areas(row_area(self.in_hand, rows.len()))
                .position(|area| area.contains(at))?,
            _ => (across != 0).then(|| stepped(row.chosen, across, row.chips.len()))?,
        };
        Some((&row.name, row.chips[chip].value.clone()))
    }

    /// What can be typed into the row in hand.
    pub fn numbers<'a>(&self, rows: &'a [Row]) -> Option<&'a RangeInclusive<u32>> {
        rows.get(self.in_hand)?.numbers.as_ref()
    }

    pub fn draw(&self, layer: &mut Layer, rows: &[Row], colour: Colour) {
        for (index, row) in rows.iter().enumerate() {
            let area = row_area(index, rows.len());
            let (y, mut right) = (chip_line(area), CHIPS_LEFT);
            if index == self.in_hand {
                layer.fill(area, 10.0, theme::AMBER.alpha(80));
            }
            layer.text(
                (area.x + 14.0, y),
                &row.title,
                text::fitted(&row.title, HEADING, CHIPS_LEFT - area.x - 22.0),
            );
            for (place, (chip, area)) in row.chips.iter().zip(row.chip_areas(area)).enumerate() {
                let is_chosen = place == row.chosen;
                layer.fill(area, 7.0, if is_chosen { colour } else { CARD });
                if !is_chosen {
                    layer.rectangle(area, 7.0, Paint::stroke(RULE, 1.0));
                }
                layer.text(
                    area.centre(),
                    &chip.label,
                    if is_chosen { CHIP_TEXT.coloured(theme::WHITE) } else { CHIP_TEXT },
                );
                right = area.right() + 12.0;
            }
            // The meaning goes below the chips, or beside them, or for the row in hand at the top.
            let (meaning, room) = (&row.chips[row.chosen].meaning, area.right() - 6.0 - right);
            if area.height >= 56.0 {
                layer.text((CHIPS_LEFT, y + 26.0), meaning, NOTE);
            } else if 0.85 * text::width(meaning, NOTE) < room {
                layer.text((right, y), meaning, text::fitted(meaning, NOTE, room));
            } else if index == self.in_hand {
                layer.text((CHIPS_LEFT, 52.0), meaning, NOTE);
            }
        }
    }
}

fn row_area(index: usize, rows: usize) -> Area {
    let height = (ROWS.height / rows as f32).min(68.0).floor();
    Area { y: ROWS.y + index as f32 * height, height, ..ROWS }
}

fn chip_line(row: Area) -> f32 {
    row.y + (row.height / 2.0).min(23.0)
}
