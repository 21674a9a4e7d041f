//! The set-up page, generated from a cartridge's seats and options.

use std::sync::Arc;

use fathom_machine::sheet::{Area, Paint, Point, TextStyle};
use fathom_machine::{CartridgeSpec, Options, Player};

use super::{CARD, Gesture, MUTED_INK, PAPER, RULE, Wish, button, cartridge, stepped};
use crate::look::theme;
use crate::paint::{Layer, text};

const ROWS: Area = Area::new(284.0, 78.0, 774.0, 496.0);
const CHIPS_LEFT: f32 = 452.0;
const BACK: Area = Area::new(46.0, 588.0, 192.0, 44.0);
const START: Area = Area::new(838.0, 588.0, 220.0, 44.0);
const CHIP_TEXT: TextStyle = TextStyle::new(13.0, theme::INK).bold().centred();

pub(in crate::window) struct SetUpPage {
    pub(super) spec: Arc<CartridgeSpec>,
    options: Options,
    row: usize,
    replaces_a_game: bool,
}

/// One option with its values laid out side by side.
struct Row {
    option: String,
    title: String,
    chips: Vec<Chip>,
    chosen: usize,
}

struct Chip {
    value: String,
    label: String,
    meaning: String,
}

impl SetUpPage {
    pub(super) fn new(spec: Arc<CartridgeSpec>, replaces_a_game: bool) -> Self {
        Self { options: spec.options.clone(), spec, row: 0, replaces_a_game }
    }

    fn rows(&self) -> Vec<Row> {
        let row = |option: String, title: &str, chips: Vec<Chip>, value: &str| {
            let chosen = chips.iter().position(|chip| chip.value == value).unwrap_or(0);
            Row { option, title: title.into(), chips, chosen }
        };
        let seating = self.options.seating();
        let seats = seating.iter().map(|(seat, about)| {
            let players = Player::all()
                .filter(|&player| player != Player::None || seating.sides_may_be_empty);
            let player = self.options.player(seat).to_string();
            row(
                format!("seat.{}", about.name),
                &about.title,
                players.map(player_chip).collect(),
                &player,
            )
        });
        let own = self.options.specs().iter().map(|option| {
            let chips = option.choices.iter().map(|choice| Chip {
                value: choice.value.clone(),
                label: choice.value.clone(),
                meaning: choice.meaning.clone(),
            });
            row(option.name.clone(), &option.title, chips.collect(), self.options.get(&option.name))
        });
        seats.chain(own).filter(|row| !row.chips.is_empty()).collect()
    }

    pub(super) fn handle(&mut self, gesture: Gesture) -> Option<Wish> {
        let rows = self.rows();
        let row_at =
            |at: Point| (0..rows.len()).find(|&index| row_area(index, rows.len()).contains(at));
        let start = Wish::Start(Arc::clone(&self.spec), self.options.clone());
        match gesture {
            Gesture::Confirm => return Some(start),
            Gesture::Click(at) if START.contains(at) => return Some(start),
            Gesture::Click(at) if BACK.contains(at) => return Some(Wish::Back),
            Gesture::Down(step) => self.row = stepped(self.row, step, rows.len()),
            Gesture::Hover(at) => self.row = row_at(at)?,
            Gesture::Across(step) => {
                let row = rows.get(self.row)?;
                self.choose(row, stepped(row.chosen, step, row.chips.len()));
            }
            Gesture::Click(at) => {
                self.row = row_at(at)?;
                let row = &rows[self.row];
                self.choose(
                    row,
                    chip_areas(row, row_area(self.row, rows.len()))
                        .position(|area| area.contains(at))?,
                );
            }
        }
        None
    }

    /// The one choice that can be refused, emptying the last seat, simply does not take.
    fn choose(&mut self, row: &Row, chip: usize) {
        self.options.set(&row.option, &row.chips[chip].value).ok();
    }

    pub(super) fn draw(&self, layer: &mut Layer) {
        layer.fill(PAPER, 14.0, theme::PAPER);
        cartridge(layer, (46.0, 40.0), &self.spec);
        let note = TextStyle::new(13.0, MUTED_INK);
        layer.text(
            (46.0, 428.0),
            "Click a choice, or use the arrow keys. F1 explains the game.",
            note.wrapped(192.0),
        );
        layer.text((ROWS.x + 14.0, 50.0), "Set up", TextStyle::new(22.0, theme::INK).bold());
        let rows = self.rows();
        for (index, row) in rows.iter().enumerate() {
            let area = row_area(index, rows.len());
            let (y, is_roomy) = (chip_line(area), area.height >= 56.0);
            if index == self.row {
                layer.fill(area, 10.0, theme::AMBER.alpha(80));
            }
            let title = TextStyle::new(14.0, theme::INK).bold();
            layer.text(
                (area.x + 14.0, y),
                &row.title,
                text::fitted(&row.title, title, CHIPS_LEFT - area.x - 22.0),
            );
            for (place, (chip, area)) in row.chips.iter().zip(chip_areas(row, area)).enumerate() {
                let is_chosen = place == row.chosen;
                layer.fill(area, 7.0, if is_chosen { self.spec.overlay.colour } else { CARD });
                if !is_chosen {
                    layer.rectangle(area, 7.0, Paint::stroke(RULE, 1.0));
                }
                layer.text(
                    area.centre(),
                    &chip.label,
                    if is_chosen { CHIP_TEXT.coloured(theme::WHITE) } else { CHIP_TEXT },
                );
            }
            // With many rows, only the one in hand is explained, beside the heading.
            if is_roomy || index == self.row {
                layer.text(
                    (CHIPS_LEFT, if is_roomy { y + 26.0 } else { 52.0 }),
                    &row.chips[row.chosen].meaning,
                    note,
                );
            }
        }
        if self.replaces_a_game {
            layer.text(
                (START.x - 16.0, START.centre().1),
                "Starting ends the game that is waiting.",
                note.right(),
            );
        }
        button(layer, BACK, "Esc: back to the shelf", false);
        button(layer, START, "Enter: switch on", true);
    }
}

fn player_chip(player: Player) -> Chip {
    let (label, meaning) = match player {
        Player::Cpu(level) => {
            let rank = ["a beginner", "a fair opponent", "a strong opponent", "the best it can do"]
                [usize::from(level - 1) / 3];
            (
                if level == 1 { "Computer 1".into() } else { level.to_string() },
                format!("The computer at level {level}: {rank}."),
            )
        }
        Player::Random => ("Random".into(), "Any legal move, at random.".into()),
        Player::None => (player.title(), "The seat stays empty.".into()),
        _ => (player.title(), "Played at this window.".into()),
    };
    Chip { value: player.to_string(), label, meaning }
}

fn row_area(index: usize, rows: usize) -> Area {
    let height = (ROWS.height / rows as f32).min(68.0).floor();
    Area { y: ROWS.y + index as f32 * height, height, ..ROWS }
}

fn chip_line(row: Area) -> f32 {
    row.y + (row.height / 2.0).min(23.0)
}

fn chip_areas(row: &Row, area: Area) -> impl Iterator<Item = Area> {
    let mut x = CHIPS_LEFT;
    row.chips.iter().map(move |chip| {
        let width = (text::width(&chip.label, CHIP_TEXT) + 18.0).max(27.0).round();
        x += width + 4.0;
        Area::new(x - width - 4.0, chip_line(area) - 14.0, width, 28.0)
    })
}
