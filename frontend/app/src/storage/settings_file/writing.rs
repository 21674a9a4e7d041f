//! Changing the text of the file. Only the values that change are rewritten, so comments stay, and
//! so does whatever another copy of Fathom has set meanwhile.

use fathom_tools::Error;
use toml::de::DeTable;
use toml_edit::{DocumentMut, Item, Table, TableLike, TomlError, Value};

use super::line_at;
use super::reading::check_version;
use super::tidying::tidied;
use crate::keyboard::{Control, PadBindings};
use crate::storage::Settings;

/// The text with what differs between two sets of settings.
pub(super) fn changed(text: &str, old: &Settings, new: &Settings) -> Result<String, Error> {
    let (text, _) = tidied(text);
    if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
        let error = Error::bad_input("this is not UTF-8, so writing the file would spoil it");
        return Err(error.on_line(line_at(&text, offset)));
    }
    check_version(DeTable::parse_recoverable(&text).0.get_ref(), &text)?;
    let mut document: DocumentMut = text.parse().map_err(|error: TomlError| {
        let line = line_at(&text, error.span().map_or(0, |span| span.start));
        Error::bad_input("this line has to be mended first").on_line(line)
    })?;
    for ((name, old), (_, new)) in values(old).into_iter().zip(values(new)) {
        if old.to_string() != new.to_string() {
            set(document.as_table_mut(), name, Some(new));
        }
    }
    change_keys(&mut document, old, new);
    change_buttons(&mut document, old, new);
    change_games(&mut document, old, new);
    Ok(document.to_string())
}

fn values(settings: &Settings) -> [(&'static str, Value); 7] {
    [
        ("volume", i64::from(settings.volume).into()),
        ("scale", ((f64::from(settings.scale) * 100.0).round() / 100.0).into()),
        ("lcd_fade", settings.lcd_fade.into()),
        ("battle_speed", settings.battle_speed.into()),
        ("reduced_flashing", settings.reduced_flashing.into()),
        ("dark_theme", settings.dark_theme.into()),
        ("name", settings.name.as_str().into()),
    ]
}

fn change_keys(document: &mut DocumentMut, old: &Settings, new: &Settings) {
    for control in Control::all() {
        let [old_key, new_key] = [old, new].map(|settings| {
            settings.keys.iter().rfind(|binding| binding.0 == control).map(|binding| binding.1)
        });
        if old_key != new_key
            && let Some(keys) = section(document.as_table_mut(), "keys")
        {
            set(keys, &control.name(), new_key.map(|key| key.to_string().into()));
        }
    }
}

fn change_buttons(document: &mut DocumentMut, old: &Settings, new: &Settings) {
    for command in PadBindings::COMMANDS {
        let button = new.gamepad.button(command);
        if button != old.gamepad.button(command)
            && let Some(buttons) = section(document.as_table_mut(), "gamepad")
        {
            let unusual = button.filter(|_| button != PadBindings::default().button(command));
            set(buttons, command.word(), unusual.map(|button| button.to_string().into()));
        }
    }
}

fn change_games(document: &mut DocumentMut, old: &Settings, new: &Settings) {
    for game in old.games.keys().chain(new.games.keys()) {
        let [old_options, new_options] =
            [old, new].map(|settings| settings.games.get(game).map_or(&[][..], Vec::as_slice));
        if old_options == new_options {
            continue;
        }
        let games = section(document.as_table_mut(), "games");
        let Some(table) = games.and_then(|games| section(games, game)) else { continue };
        for (name, _) in old_options {
            // An unquoted `seat.NAME` is in a table of its own, which is written anew below.
            if let Some((first, _)) = name.split_once('.') {
                set(table, first, None);
            }
            if new_options.iter().all(|option| option.0 != *name) {
                set(table, name, None);
            }
        }
        for (name, value) in new_options {
            set(table, name, Some(value.into()));
        }
    }
}

/// A name as the file spells it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let mut names = table.iter().map(|(name, _)| name);
    names.find(|found| found.eq_ignore_ascii_case(name)).unwrap_or(name).into()
}

fn set(table: &mut dyn TableLike, name: &str, value: Option<Value>) {
    let name = spelling(table, name);
    match (table.get_mut(&name).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (_, Some(new)) => drop(table.insert(&name, new.into())),
        (_, None) => drop(table.remove(&name)),
    }
}

fn section<'a>(table: &'a mut dyn TableLike, name: &str) -> Option<&'a mut dyn TableLike> {
    let name = spelling(table, name);
    table.entry(&name).or_insert(Table::new().into()).as_table_like_mut()
}
