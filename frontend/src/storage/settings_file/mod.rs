//! The settings as a TOML file. Only the values that change are rewritten, so comments stay, and
//! so does whatever another copy of Fathom has set meanwhile.

use std::path::PathBuf;

use fathom_machine::UnknownName;
use fathom_tools::{AtomicFile, Error};
use toml_edit::{Document, DocumentMut, Item, Table, TableLike, Value};

use super::{Lock, Settings};
use crate::keyboard::Control;

const TEMPLATE: &str = include_str!("template.toml");
const VERSION: i64 = 1;
const LARGEST_FILE: u64 = 256 << 10;
const NAMES: [&str; 9] = [
    "version",
    "volume",
    "scale",
    "lcd_fade",
    "battle_speed",
    "reduced_flashing",
    "name",
    "keys",
    "games",
];

#[derive(Clone, Debug)]
pub(crate) struct SettingsFile {
    pub path: PathBuf,
}

impl SettingsFile {
    pub(super) fn at(path: PathBuf) -> Self {
        Self { path }
    }

    /// With no file, the usual settings.
    pub fn read(&self) -> Result<Settings, Error> {
        self.document().map(|(settings, _)| settings)
    }

    /// Writes what differs between two sets of settings, unless the file cannot be read.
    pub fn change(&self, old: &Settings, new: &Settings) -> Result<(), Error> {
        let _lock = Lock::on(&self.path)?;
        let (_, mut document) = self.document()?;
        let text = document.to_string();
        if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
            let error = Error::bad_input("this is not UTF-8, so writing the file would spoil it");
            return Err(error.on_line(line_at(&text, offset)).in_file(self.path.display()));
        }
        for ((name, old), (_, new)) in values(old).into_iter().zip(values(new)) {
            if old.to_string() != new.to_string() {
                set(document.as_table_mut(), name, Some(new));
            }
        }
        let key_for = |settings: &Settings, control| {
            settings.keys.iter().rfind(|key| key.0 == control).map(|key| key.1)
        };
        for control in
            Control::all().filter(|&control| key_for(old, control) != key_for(new, control))
        {
            let key = key_for(new, control).map(|key| key.to_string().into());
            if let Some(keys) = section(document.as_table_mut(), "keys") {
                set(keys, &control.name(), key);
            }
        }
        for game in old
            .games
            .keys()
            .chain(new.games.keys())
            .filter(|&game| old.games.get(game) != new.games.get(game))
        {
            let options =
                section(document.as_table_mut(), "games").and_then(|games| section(games, game));
            if let Some(options) = options {
                replace_options(options, new.games.get(game).map_or(&[], Vec::as_slice));
            }
        }
        AtomicFile::save(&self.path, document.to_string().as_bytes())
    }

    fn document(&self) -> Result<(Settings, DocumentMut), Error> {
        let text = match self.path.symlink_metadata() {
            Ok(_) => fathom_tools::read_lines(&self.path, LARGEST_FILE)?.join("\n") + "\n",
            Err(_) => TEMPLATE.into(),
        };
        parse(&text).map_err(|error| error.in_file(self.path.display()))
    }
}

fn values(settings: &Settings) -> [(&'static str, Value); 6] {
    [
        ("volume", i64::from(settings.volume).into()),
        ("scale", ((f64::from(settings.scale) * 100.0).round() / 100.0).into()),
        ("lcd_fade", settings.lcd_fade.into()),
        ("battle_speed", settings.battle_speed.into()),
        ("reduced_flashing", settings.reduced_flashing.into()),
        ("name", settings.name.as_str().into()),
    ]
}

/// A name as the file spells it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table
        .iter()
        .map(|entry| entry.0)
        .find(|found| found.eq_ignore_ascii_case(name))
        .unwrap_or(name)
        .into()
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

fn replace_options(table: &mut dyn TableLike, options: &[(String, String)]) {
    let is_kept = |name: &&str| options.iter().any(|option| option.0.eq_ignore_ascii_case(name));
    let stale: Vec<String> =
        table.iter().map(|entry| entry.0).filter(|name| !is_kept(name)).map(Into::into).collect();
    for name in stale {
        set(table, &name, None);
    }
    for (name, value) in options {
        set(table, name, Some(value.into()));
    }
}

pub(crate) fn parse(text: &str) -> Result<(Settings, DocumentMut), Error> {
    let document =
        Document::parse(text.to_owned()).or_else(|_| Document::parse(straightened(text)));
    let document = document.map_err(|error| {
        let line = error.span().map_or(1, |span| line_at(&straightened(text), span.start));
        Error::bad_input(error.message().replace('\n', "; ")).on_line(line)
    })?;
    let mut settings = Settings::default();
    let mut entries: Vec<_> = document.iter().collect();
    // A newer file is to be called that, and not a list of mistakes.
    entries.sort_by_key(|(name, _)| !name.eq_ignore_ascii_case("version"));
    for (name, item) in entries {
        take(&mut settings, name, item).map_err(|(item, cause)| {
            Error::bad_input(cause)
                .on_line(item.span().map_or(1, |span| line_at(document.raw(), span.start)))
        })?;
    }
    let has = |line: Option<&str>| {
        text.lines().any(|own| line.is_some_and(|line| own.trim().eq_ignore_ascii_case(line)))
    };
    if has(TEMPLATE.lines().next()) && !has(TEMPLATE.lines().last()) {
        let cause = format!(
            "the file is cut short: it lacks the line `{}`",
            TEMPLATE.lines().last().unwrap_or_default()
        );
        return Err(Error::bad_input(cause).on_line(text.lines().count()));
    }
    Ok((settings, document.into_mut()))
}

/// With a word processor's quotes and capitals put back as TOML wants them.
fn straightened(text: &str) -> String {
    let text = text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'").replace('\u{a0}', " ");
    let is_switch = |word: &str| ["true", "false"].contains(&word.trim().to_lowercase().as_str());
    let straighten = |line: &str| {
        let (setting, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        match setting.split_once('=') {
            Some((name, value)) if is_switch(value) => {
                format!("{name}={}{comment}", value.to_lowercase())
            }
            _ => line.into(),
        }
    };
    text.split_inclusive('\n').map(straighten).collect()
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// What is at fault, and why.
type Fault<'a> = (&'a Item, String);

fn take<'a>(settings: &mut Settings, name: &str, item: &'a Item) -> Result<(), Fault<'a>> {
    let name = UnknownName::look_up("setting", name, NAMES.map(|name| (name, name)))
        .map_err(|unknown| (item, unknown.to_string()))?;
    let (word, wants) = (word(item).unwrap_or_default().to_lowercase(), |what: &str| {
        (item, format!("{name} takes {what}"))
    });
    let switch = || match word.as_str() {
        "true" | "on" | "yes" => Ok(true),
        "false" | "off" | "no" => Ok(false),
        _ => Err(wants("true or false")),
    };
    match name {
        "version" if word == VERSION.to_string() => {}
        "version" => {
            return Err((
                item,
                format!(
                    "these settings are version {word:.20}; this Fathom reads version {VERSION}"
                ),
            ));
        }
        "volume" => {
            settings.volume = word
                .parse()
                .ok()
                .filter(|&volume| volume <= 100)
                .ok_or_else(|| wants("a whole number from 0 to 100"))?;
        }
        "scale" => {
            settings.scale = word
                .parse()
                .ok()
                .filter(|scale| (0.5..=4.0).contains(scale))
                .ok_or_else(|| wants("a number from 0.5 to 4"))?;
        }
        "lcd_fade" => settings.lcd_fade = switch()?,
        "reduced_flashing" => settings.reduced_flashing = switch()?,
        "battle_speed" => {
            settings.battle_speed = Settings::SPEEDS
                .into_iter()
                .find(|&speed| speed == word)
                .ok_or_else(|| wants("\"slow\", \"normal\" or \"fast\""))?;
        }
        "name" => settings.name = self::word(item).ok_or_else(|| wants("words in quotes"))?,
        "keys" => {
            settings.keys = entries(item)?
                .map(|(name, item)| binding(name, item).map_err(|cause| (item, cause)))
                .collect::<Result<_, _>>()?;
        }
        _ => {
            for (game, options) in entries(item)? {
                let list = settings.games.entry(game.to_lowercase()).or_default();
                entries(options)?.try_for_each(|(name, item)| option(list, name, item))?;
            }
        }
    }
    Ok(())
}

fn entries(item: &Item) -> Result<impl Iterator<Item = (&str, &Item)>, Fault<'_>> {
    item.as_table_like().map(TableLike::iter).ok_or((item, "expected a [table] here".into()))
}

/// A number, a switch or a string, as text.
fn word(item: &Item) -> Option<String> {
    Some(match item.as_value()? {
        Value::String(text) => text.value().trim().into(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(switch) => switch.value().to_string(),
        _ => return None,
    })
}

fn binding(name: &str, item: &Item) -> Result<(Control, crate::keyboard::PcKey), String> {
    let control = UnknownName::look_up(
        "key or command",
        name,
        Control::all().map(|control| (control.name(), control)),
    );
    let control = control.map_err(|unknown| unknown.to_string())?;
    let key = word(item)
        .unwrap_or_default()
        .parse()
        .map_err(|unknown: UnknownName| unknown.to_string())?;
    if control.can_have(key) {
        Ok((control, key))
    } else {
        Err(format!("{key} is kept for the pages"))
    }
}

/// TOML takes the dot of an unquoted `seat.NAME` for a table.
fn option<'a>(
    list: &mut Vec<(String, String)>,
    name: &str,
    item: &'a Item,
) -> Result<(), Fault<'a>> {
    let parts: Vec<(String, &Item)> = match item.as_table_like() {
        Some(table) => table.iter().map(|(last, item)| (format!("{name}.{last}"), item)).collect(),
        None => vec![(name.into(), item)],
    };
    for (name, item) in parts {
        let value = word(item).ok_or((item, "an option takes a word or a number".into()))?;
        list.push((name.to_lowercase(), value.to_lowercase()));
    }
    Ok(())
}

#[cfg(test)]
mod tests;
