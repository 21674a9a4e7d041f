//! The settings page. Each choice takes effect, and is stored, at once.

use fathom_machine::Colour;

use super::art::{BACK, NOTE, ONWARD, PAPER, TITLE};
use super::buttons::button;
use super::form::{self, Chip, Form, Row};
use super::keys::KeysPage;
use super::{Context, Gesture, Page, Wish};
use crate::keyboard::Command;
use crate::look::theme;
use crate::paint::Layer;
use crate::storage::Settings;

#[derive(Default)]
pub(in crate::window) struct SettingsPage {
    form: Form,
}

fn rows(settings: &Settings) -> Vec<Row> {
    let chips =
        |values: &[&str], meaning| values.iter().map(|value| Chip::new(value, meaning)).collect();
    let switch = |name, title, is_on, [off, on]: [&str; 2]| {
        Row::new(
            name,
            title,
            vec![Chip::new("off", off), Chip::new("on", on)],
            if is_on { "on" } else { "off" },
        )
    };
    vec![
        Row::new(
            "volume",
            "Volume",
            chips(&["0", "20", "40", "60", "80", "100"], "In percent."),
            &settings.volume.to_string(),
        ),
        Row::new(
            "scale",
            "Window size",
            chips(
                &["0.75", "1", "1.25", "1.5", "2", "3"],
                "As far as the screen allows. The window's edges can be dragged too.",
            ),
            &settings.scale.to_string(),
        ),
        switch(
            "fade",
            "LCD fade",
            settings.lcd_fade,
            ["Pixels switch at once.", "Pixels darken and clear slowly, like real ones."],
        ),
        Row::new(
            "speed",
            "Battle speed",
            chips(
                &Settings::SPEEDS,
                "How fast new games play out battles and the computer's turns.",
            ),
            settings.battle_speed,
        ),
        switch(
            "flashing",
            "Reduced flashing",
            settings.reduced_flashing,
            [
                "Digits blink, and explosions flash.",
                "Blinking digits stay lit and are underlined, and the LCD changes gently.",
            ],
        ),
    ]
}

impl Page for SettingsPage {
    fn handle(&mut self, gesture: Gesture, context: &Context) -> Option<Wish> {
        if gesture.confirms() || gesture.clicks(ONWARD) {
            return Some(Wish::open(KeysPage::default()));
        } else if gesture.clicks(BACK) {
            return Some(Wish::Back);
        }
        let mut settings = context.settings.clone();
        let rows = rows(context.settings);
        let (name, value) = self.form.handle(gesture, &rows)?;
        match (name, value.as_str()) {
            ("volume", value) => settings.volume = value.parse().ok()?,
            ("scale", value) => settings.scale = value.parse().ok()?,
            ("fade", value) => settings.lcd_fade = value == "on",
            ("speed", value) => {
                settings.battle_speed =
                    Settings::SPEEDS.into_iter().find(|&speed| speed == value)?;
            }
            (_, value) => settings.reduced_flashing = value == "on",
        }
        Some(Wish::Settle(Box::new(settings)))
    }

    fn draw(&self, layer: &mut Layer, context: &Context) {
        layer.fill(PAPER, 14.0, theme::PAPER);
        layer.text(form::TITLE_AT, "Settings", TITLE);
        let advice = "Click a choice, or use the arrow keys. It takes effect at once.";
        layer.text((46.0, 101.0), advice, NOTE.wrapped(192.0));
        let kept = format!("The settings are kept in {}", context.home.settings().path.display());
        layer.text((form::TITLE_AT.0, 460.0), &kept, NOTE.wrapped(750.0));
        self.form.draw(layer, &rows(context.settings), Colour::hex(0x24589e));
        button(layer, BACK, "Esc: back", false);
        button(layer, ONWARD, "Enter: change the keys", true);
    }

    fn command(&self) -> Option<Command> {
        Some(Command::Settings)
    }
}
