//! The settings page. Each choice takes effect, and is stored, at once.

use fathom_kit::palette::{BLUE, NOTE};
use fathom_kit::{Button, column, text};

use super::form::{Change, Choice, Form, FormAction, Row};
use super::keys::KeysPage;
use super::pad_buttons::PadButtonsPage;
use super::{Content, Context, Gesture, Kind, Page, Request, Response, parts};
use crate::storage::Settings;

#[derive(Default)]
pub struct SettingsPage {
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Form(FormAction),
    Keys,
    Gamepad,
    Back,
}

fn rows(context: &Context) -> Vec<Row> {
    let settings = context.settings;
    let row = |name, title, values: &[&str], meaning, value: &str| {
        let choices = values.iter().map(|value| Choice::new(value, meaning));
        Row::new(name, title, choices.collect(), value)
    };
    let switch = |name, title, is_on, off, on| {
        let choices = vec![Choice::new("off", off), Choice::new("on", on)];
        Row::new(name, title, choices, if is_on { "on" } else { "off" })
    };
    let volumes = ["0", "20", "40", "60", "80", "100"];
    let mut rows =
        vec![row("volume", "Volume", &volumes, "In percent.", &settings.volume.to_string())];
    if context.abilities().window {
        rows.push(row(
            "scale",
            "Window size",
            &["0.75", "1", "1.25", "1.5", "2", "3"],
            "As far as the screen allows. The window's edges can be dragged too.",
            &settings.scale.to_string(),
        ));
    }
    rows.push(switch(
        "fade",
        "LCD fade",
        settings.lcd_fade,
        "Pixels switch at once.",
        "Pixels darken and clear slowly, like real ones.",
    ));
    rows.push(row(
        "speed",
        "Battle speed",
        &Settings::SPEEDS,
        "How fast new games play out battles and the computer's turns.",
        settings.battle_speed,
    ));
    rows.push(switch(
        "flashing",
        "Reduced flashing",
        settings.reduced_flashing,
        "Digits blink, and explosions flash.",
        "Blinking digits stay lit and are underlined, and the LCD changes gently.",
    ));
    rows.push(switch(
        "dark",
        "Dark theme",
        settings.dark_theme,
        "Pages and tables are dark on light.",
        "Pages and tables are light on dark.",
    ));
    // A guest's games run at the host's speed.
    rows.retain(|row| row.name() != "speed" || !context.abilities().only_visit);
    rows
}

fn changed(mut settings: Settings, Change { name, value }: Change) -> Option<Settings> {
    match name.as_str() {
        "volume" => settings.volume = value.parse().ok()?,
        "scale" => settings.scale = value.parse().ok()?,
        "fade" => settings.lcd_fade = value == "on",
        "dark" => settings.dark_theme = value == "on",
        "speed" => {
            settings.battle_speed = Settings::SPEEDS.into_iter().find(|&one| one == value)?;
        }
        _ => settings.reduced_flashing = value == "on",
    }
    Some(settings)
}

fn apply(change: Option<Change>, context: &Context) -> Response {
    match change.and_then(|change| changed(context.settings.clone(), change)) {
        Some(settings) => Request::ChangeSettings(Box::new(settings)).into(),
        None => Response::Done,
    }
}

impl Page for SettingsPage {
    const KIND: Kind = Kind::Settings;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let kept = if context.abilities().only_visit || context.abilities().trade_files {
            "is kept by this browser.".into()
        } else if context.abilities().store {
            format!("is kept in {}", context.storage.settings().path.display())
        } else {
            "lasts until you leave.".into()
        };
        let note = text(format!("A choice takes effect at once, and {kept}"), NOTE);
        let form = self.form.element(&rows(context), BLUE, context, Action::Form);
        let keys = parts::keyed(context, Button::new("Change the keys"), "Enter");
        let mut buttons = vec![parts::back_button(context, Action::Back)];
        if !context.abilities().only_visit {
            buttons.push(Button::new("Gamepad").on_press(Action::Gamepad));
            buttons.push(keys.on_press(Action::Keys));
        }
        parts::page(context, "Settings", column([form, note]).gap(14.0), buttons)
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        match action {
            Action::Form(action) => apply(self.form.press(action, &rows(context)), context),
            Action::Keys => Request::open(KeysPage::default()).into(),
            Action::Gamepad => Request::open(PadButtonsPage::default()).into(),
            Action::Back => Request::Back.into(),
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        if gesture.confirms() {
            self.press(Action::Keys, context)
        } else if Form::wants(gesture) {
            apply(self.form.gesture(gesture, &rows(context)), context)
        } else {
            Response::Ignored
        }
    }

    fn focus(&self, context: &Context) -> Option<Action> {
        self.form.focus(&rows(context)).map(Action::Form)
    }
}
