//! From the text of the file to settings, a line at a time, so that one slip spoils no other.

use std::collections::BTreeMap;

use fathom_machine::{OptionError, Shelf, UnknownName};
use fathom_tools::Error;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue, ValueDeserializer};

use super::line_at;
use super::tidying::tidied;
use super::values::{Scale, Speed, Switch, VERSION, Volume, Word};
use crate::keyboard::{Control, PadBindings, PadButton, PcKey};
use crate::storage::{Settings, short_name};

/// A file with more slips than this is no settings file.
const MOST_SLIPS: usize = 20;

type Name<'a> = Spanned<DeString<'a>>;
type Value<'a> = Spanned<DeValue<'a>>;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Version,
    Volume,
    Scale,
    LcdFade,
    BattleSpeed,
    ReducedFlashing,
    DarkTheme,
    Name,
    Keys,
    Gamepad,
    Games,
}

const FIELDS: [(&str, Field); 11] = [
    ("version", Field::Version),
    ("volume", Field::Volume),
    ("scale", Field::Scale),
    ("lcd_fade", Field::LcdFade),
    ("battle_speed", Field::BattleSpeed),
    ("reduced_flashing", Field::ReducedFlashing),
    ("dark_theme", Field::DarkTheme),
    ("name", Field::Name),
    ("keys", Field::Keys),
    ("gamepad", Field::Gamepad),
    ("games", Field::Games),
];

/// Changes some settings by the good lines of a file, and names the others. It fails only on a
/// file of another version.
pub fn read_over(
    base: Settings,
    text: &str,
    shelf: &Shelf,
) -> Result<(Settings, Vec<Error>), Error> {
    let (text, mut slips) = tidied(text);
    let (table, errors) = DeTable::parse_recoverable(&text);
    check_version(table.get_ref(), &text)?;
    let mut reader = Reader { text: &text, shelf, settings: base, slips: BTreeMap::new() };
    for error in errors.iter().take(MOST_SLIPS) {
        let cause = format!("this line is not TOML: {}", error.message().replace('\n', "; "));
        reader.slip(error.span().map_or(0, |span| span.start), cause);
    }
    reader.each_entry(table.get_ref(), Reader::take_setting);
    let by_line = reader.slips.into_iter();
    slips.extend(by_line.map(|(line, cause)| Error::bad_input(cause).on_line(line)));
    slips.truncate(MOST_SLIPS);
    Ok((reader.settings, slips))
}

/// A newer file is to be called that, and not a list of mistakes.
pub(super) fn check_version(table: &DeTable, text: &str) -> Result<(), Error> {
    let Some((name, value)) =
        table.iter().find(|(name, _)| name.get_ref().eq_ignore_ascii_case("version"))
    else {
        return Ok(());
    };
    match decode(value).map(|Word(word)| word.parse::<u32>()) {
        Ok(Ok(newer)) if newer > VERSION => {
            let cause =
                format!("these settings are version {newer}; this Fathom reads version {VERSION}");
            Err(Error::bad_input(cause).on_line(line_at(text, name.span().start)))
        }
        _ => Ok(()),
    }
}

fn decode<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    T::deserialize(ValueDeserializer::from(value.clone())).map_err(|error| error.message().into())
}

fn table<'a, 'text>(value: &'a Value<'text>) -> Result<&'a DeTable<'text>, String> {
    value.get_ref().as_table().ok_or_else(|| "this must be a heading in square brackets".into())
}

/// A setting that is added at the end of the file lands under the last heading.
fn unless_misplaced(name: &str, cause: impl std::fmt::Display) -> String {
    match UnknownName::look_up("setting", name, FIELDS) {
        Ok(_) => {
            format!("{name} is not read here; move it up, above [keys] and every other heading")
        }
        Err(_) => cause.to_string(),
    }
}

struct Reader<'a> {
    text: &'a str,
    shelf: &'a Shelf,
    settings: Settings,
    /// The first cause on each line.
    slips: BTreeMap<usize, String>,
}

impl Reader<'_> {
    fn slip(&mut self, offset: usize, cause: String) {
        let last_line_break = self.text.len().saturating_sub(1);
        self.slips.entry(line_at(self.text, offset.min(last_line_break))).or_insert(cause);
    }

    /// Takes a table's entries in the order of the file. On a line that is not TOML, the value is
    /// only the library's guess, so it is left out.
    fn each_entry(
        &mut self,
        table: &DeTable,
        mut take: impl FnMut(&mut Self, &str, &Value) -> Result<(), String>,
    ) {
        let mut entries: Vec<(&Name, &Value)> = table.iter().collect();
        entries.sort_by_key(|(name, _)| name.span().start);
        for (name, value) in entries {
            let offset = name.span().start;
            let is_a_guess = !value.get_ref().is_table()
                && !self.slips.is_empty()
                && self.slips.contains_key(&line_at(self.text, offset));
            if !is_a_guess
                && self.slips.len() < MOST_SLIPS
                && let Err(cause) = take(self, name.get_ref(), value)
            {
                self.slip(offset, cause);
            }
        }
    }

    fn take_setting(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let field =
            UnknownName::look_up("setting", name, FIELDS).map_err(|unknown| unknown.to_string())?;
        let settings = &mut self.settings;
        match field {
            Field::Version if decode::<Word>(value)?.0 == VERSION.to_string() => {}
            Field::Version => return Err(format!("version takes {VERSION}")),
            Field::Volume => settings.volume = decode::<Volume>(value)?.0,
            Field::Scale => settings.scale = decode::<Scale>(value)?.0,
            Field::LcdFade => settings.lcd_fade = decode::<Switch>(value)?.0,
            Field::BattleSpeed => {
                settings.battle_speed = Settings::SPEEDS[decode::<Speed>(value)?.0];
            }
            Field::ReducedFlashing => settings.reduced_flashing = decode::<Switch>(value)?.0,
            Field::DarkTheme => settings.dark_theme = decode::<Switch>(value)?.0,
            Field::Name => settings.name = decode::<Word>(value)?.0,
            Field::Keys => self.each_entry(table(value)?, Self::take_key),
            Field::Gamepad => self.each_entry(table(value)?, Self::take_button),
            Field::Games => self.each_entry(table(value)?, Self::take_game),
        }
        Ok(())
    }

    fn take_key(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let controls = Control::all().map(|control| (control.name(), control));
        let control = UnknownName::look_up("key or command", name, controls)
            .map_err(|unknown| unless_misplaced(name, unknown))?;
        let key: PcKey =
            decode::<Word>(value)?.0.parse().map_err(|unknown: UnknownName| unknown.to_string())?;
        if !control.can_have(key) {
            return Err(format!("{key} is kept for the pages"));
        }
        self.settings.keys.retain(|(other, _)| *other != control);
        self.settings.keys.push((control, key));
        Ok(())
    }

    fn take_button(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let commands = PadBindings::COMMANDS.map(|command| (command.word(), command));
        let command = UnknownName::look_up("gamepad command", name, commands)
            .map_err(|unknown| unless_misplaced(name, unknown))?;
        let buttons = PadButton::ALL.into_iter().filter(|button| button.direction().is_none());
        let named = buttons.map(|button| (button.to_string(), button));
        let button = UnknownName::look_up("button", &decode::<Word>(value)?.0, named);
        self.settings.gamepad.bind(command, button.map_err(|unknown| unknown.to_string())?);
        Ok(())
    }

    fn take_game(&mut self, game: &str, options: &Value) -> Result<(), String> {
        let options = table(options).map_err(|cause| unless_misplaced(game, cause))?;
        let game = game.to_lowercase();
        self.each_entry(options, |reader, name, value| match value.get_ref().as_table() {
            // TOML takes the dot of an unquoted `seat.NAME` for a table.
            Some(dotted) => {
                reader.each_entry(dotted, |reader, last, value| {
                    reader.take_option(&game, &format!("{name}.{last}"), value)
                });
                Ok(())
            }
            None => reader.take_option(&game, name, value),
        });
        Ok(())
    }

    fn take_option(&mut self, game: &str, name: &str, value: &Value) -> Result<(), String> {
        let name = name.to_lowercase();
        let word = decode::<Word>(value)?.0.to_lowercase();
        // A game that is not on this shelf may be on another build's.
        let spec = self.shelf.cartridges().iter().find(|spec| short_name(&spec.name) == game);
        match spec.map(|spec| spec.options.clone().set(&name, &word)) {
            Some(Err(OptionError::Unknown(unknown))) => {
                return Err(unless_misplaced(&name, unknown));
            }
            // Whether a seat may be empty depends on the other seats.
            Some(Err(refusal)) if word != "none" => return Err(refusal.to_string()),
            None if FIELDS.iter().any(|field| field.0 == name) => {
                return Err(unless_misplaced(&name, ""));
            }
            _ => {}
        }
        let options = self.settings.games.entry(game.into()).or_default();
        options.retain(|(other, _)| *other != name);
        options.push((name, word));
        Ok(())
    }
}
