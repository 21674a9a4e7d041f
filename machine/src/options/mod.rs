//! A cartridge's options, and the values chosen for them.
//!
//! Besides its own, every game has `players`, `seat.NAME` and `handset.NAME`.

mod checked;

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::{Entry, FileFault, FileReader, Player, Seat, Seating, Seats, UnknownName};

/// One option. The set-up page and `fathom list` are generated from these.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionSpec {
    /// Its name in `--set` and in tapes.
    pub name: String,
    /// Its name on screen.
    pub title: String,
    /// The value it has until it is set.
    pub default: String,
    /// The values on offer.
    pub choices: Vec<Choice>,
    /// Numbers that are valid besides those.
    pub numbers: Option<RangeInclusive<u32>>,
    /// How it reads a text file, if a path is valid too.
    pub file: Option<FileReader>,
}

/// One value of an option.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// As typed.
    pub value: String,
    /// What it does, in a sentence.
    pub meaning: String,
}

/// Why an option could not be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// No such option, value or player.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// The value does not fit.
    #[error("{0}")]
    Invalid(String),
}

impl OptionSpec {
    /// An option with no choices yet.
    pub fn new(name: &str, title: &str, default: &str) -> Self {
        let name = name.into();
        let title = title.into();
        let default = default.into();
        Self { name, title, default, choices: Vec::new(), numbers: None, file: None }
    }

    /// Offers a value.
    pub fn choice(mut self, value: &str, meaning: &str) -> Self {
        self.choices.push(Choice { value: value.into(), meaning: meaning.into() });
        self
    }

    /// Also accepts these numbers.
    pub fn numbers(self, numbers: RangeInclusive<u32>) -> Self {
        Self { numbers: Some(numbers), ..self }
    }

    /// Also accepts a text file.
    pub fn file(self, reader: FileReader) -> Self {
        Self { file: Some(reader), ..self }
    }

    /// The valid values, in words.
    pub fn valid_values(&self) -> String {
        let in_range = |value: &str| self.number(value).is_some();
        let words = self.choices.iter().map(|c| c.value.clone()).filter(|value| !in_range(value));
        let range =
            self.numbers.iter().map(|range| format!("{} to {}", range.start(), range.end()));
        words
            .chain(range)
            .chain(self.file.iter().map(|_| "a file".into()))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn number(&self, value: &str) -> Option<u32> {
        value.parse().ok().filter(|n| self.numbers.as_ref().is_some_and(|range| range.contains(n)))
    }

    fn canonical(&self, value: &str) -> Result<String, OptionError> {
        if let Some(number) = self.number(value) {
            return Ok(number.to_string());
        }
        if let Some(read) = self.file.as_ref().and_then(|reader| reader.reread(value)) {
            return read.map_err(|fault| OptionError::Invalid(format!("{}: {fault}", self.name)));
        }
        let switches = [
            ("yes", "on"),
            ("true", "on"),
            ("1", "on"),
            ("no", "off"),
            ("false", "off"),
            ("0", "off"),
        ];
        let is_a_switch = self.choices.iter().any(|choice| choice.value == "on");
        let value = switches
            .into_iter()
            .find(|word| is_a_switch && word.0.eq_ignore_ascii_case(value))
            .map_or(value, |word| word.1);
        let choices = self.choices.iter().map(|choice| (&choice.value, &choice.value));
        UnknownName::look_up("value", value, choices).cloned().map_err(|unknown| {
            let cause = match value.parse::<f64>() {
                Ok(_) => format!("not {value:.20}"),
                Err(_) => unknown.unlisted().to_string(),
            };
            OptionError::Invalid(format!("{} takes {}: {cause}", self.name, self.valid_values()))
        })
    }
}

/// A valid value for each of a cartridge's options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    seating: Arc<Seating>,
    specs: Arc<[OptionSpec]>,
    values: Vec<String>,
    side_players: Vec<Player>,
    seat_players: Vec<Option<Player>>,
    seat_handsets: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Slot {
    Players,
    Seat(Seat),
    Handset(Seat),
    Own(usize),
}

impl Options {
    /// Everything at its default.
    pub fn new(seating: Seating, specs: Vec<OptionSpec>) -> Self {
        Self {
            values: specs.iter().map(|spec| spec.default.clone()).collect(),
            side_players: seating.default_players.clone(),
            seat_players: vec![None; seating.seats.len()],
            seat_handsets: vec![0; seating.seats.len()],
            seating: Arc::new(seating),
            specs: specs.into(),
        }
    }

    /// The game's seats and sides.
    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// The cartridge's own options.
    pub fn specs(&self) -> &[OptionSpec] {
        &self.specs
    }

    /// Sets an option from `NAME=VALUE`.
    pub fn assign(&mut self, assignment: &str) -> Result<(), OptionError> {
        let malformed =
            || OptionError::Invalid(format!("expected NAME=VALUE, not \"{assignment:.60}\""));
        let (name, value) = assignment.split_once('=').ok_or_else(malformed)?;
        self.set(name.trim(), value.trim())
    }

    /// Sets options from lines of `NAME=VALUE`. Only the end result has to be playable.
    pub fn assign_all<'a>(
        &mut self,
        lines: impl IntoIterator<Item = Entry<'a>>,
    ) -> Result<(), FileFault> {
        let mut changed = self.clone();
        let mut last = None;
        for line in lines {
            let (name, value) = line.rest().split_once('=').unwrap_or((line.rest(), ""));
            changed.put(name, value).map_err(|error| line.fault(error))?;
            last = Some(line);
        }
        if let Some(line) = last {
            changed.check_someone_plays().map_err(|error| line.fault(error))?;
        }
        *self = changed;
        Ok(())
    }

    /// Sets an option. Letter case does not matter, and a refusal changes nothing.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let mut changed = self.clone();
        changed.put(name, value)?;
        changed.check_someone_plays()?;
        *self = changed;
        Ok(())
    }

    /// Puts a player in one seat.
    pub fn set_player(&mut self, seat: Seat, player: Player) -> Result<(), OptionError> {
        let name = self.seating.seats.get(seat.0).map_or("", |spec| &spec.name);
        self.set(&format!("seat.{name}"), &player.to_string())
    }

    /// The value of one of the cartridge's own options; empty if it has no such option. A
    /// cartridge should use [`value`](Self::value), which catches a misspelt name.
    pub fn get(&self, name: &str) -> &str {
        self.specs.iter().position(|spec| spec.name == name).map_or("", |at| &self.values[at])
    }

    /// The value of an option, if it is a number.
    pub fn number(&self, name: &str) -> Option<u32> {
        self.get(name).parse().ok()
    }

    /// Who plays a seat.
    pub fn player(&self, seat: Seat) -> Player {
        let of_side = |spec: &crate::SeatSpec| match self.side_players[spec.side] {
            Player::Human => spec.stand_in.unwrap_or(Player::Human),
            other => other,
        };
        let chosen = self.seat_players.get(seat.0).copied().flatten();
        chosen.or(self.seating.seats.get(seat.0).map(of_side)).unwrap_or(Player::None)
    }

    /// Whether people play on more than one side.
    pub fn has_rival_people(&self) -> bool {
        let people = self.seating.iter().filter(|&(seat, _)| self.player(seat) == Player::Human);
        let mut sides = people.map(|(_, spec)| spec.side);
        sides.next().is_some_and(|first| sides.any(|side| side != first))
    }

    /// The sides that have a player, in order.
    pub fn sides_taken(&self) -> Vec<usize> {
        let taken = self.seating.iter().filter(|&(seat, _)| self.player(seat) != Player::None);
        let mut sides: Vec<usize> = taken.map(|(_, spec)| spec.side).collect();
        sides.dedup();
        sides
    }

    /// How many handsets the seats are spread over.
    pub fn handsets(&self) -> usize {
        self.seat_handsets.iter().max().map_or(1, |last| last + 1)
    }

    /// The seats that people play on a handset, counted from 0.
    pub fn seats_on(&self, handset: usize) -> Seats {
        let here = |seat: &Seat| self.seat_handsets[seat.0] == handset;
        let seats = self.seating.iter().map(|(seat, _)| seat);
        seats.filter(here).filter(|&seat| self.player(seat) == Player::Human).collect()
    }

    /// `NAME=VALUE` lines that give these options whatever the defaults are.
    pub fn assignments(&self) -> Vec<String> {
        let value = |slot| match slot {
            Slot::Players => {
                Some(self.side_players.iter().map(Player::to_string).collect::<Vec<_>>().join(","))
            }
            Slot::Seat(seat) => self.seat_players[seat.0].map(|player| player.to_string()),
            Slot::Handset(seat) => {
                (self.handsets() > 1).then(|| (self.seat_handsets[seat.0] + 1).to_string())
            }
            Slot::Own(index) => Some(self.values[index].clone()),
        };
        self.slots().filter_map(|(name, slot)| Some(format!("{name}={}", value(slot)?))).collect()
    }

    fn put(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        match UnknownName::look_up("option", name, self.slots())? {
            Slot::Players => self.side_players = self.parse_players(value)?,
            Slot::Seat(seat) => self.seat_players[seat.0] = Some(value.parse()?),
            Slot::Handset(seat) => self.seat_handsets[seat.0] = parse_handset(value)?,
            Slot::Own(index) => self.values[index] = self.specs[index].canonical(value)?,
        }
        Ok(())
    }

    fn slots(&self) -> impl Iterator<Item = (String, Slot)> {
        let players = (self.seating.sides() > 0).then(|| ("players".to_owned(), Slot::Players));
        let seats = self.seating.iter().flat_map(|(seat, spec)| {
            [("seat", Slot::Seat(seat)), ("handset", Slot::Handset(seat))]
                .map(|(prefix, slot)| (format!("{prefix}.{}", spec.name), slot))
        });
        let own =
            self.specs.iter().enumerate().map(|(at, spec)| (spec.name.clone(), Slot::Own(at)));
        players.into_iter().chain(seats).chain(own)
    }

    fn parse_players(&self, list: &str) -> Result<Vec<Player>, OptionError> {
        let named = list.split(',').count();
        let sides = self.seating.sides();
        if named > sides || (named < sides && !self.seating.sides_may_be_empty) {
            let cause = format!("players takes one player for each of {sides} sides, not {named}");
            return Err(OptionError::Invalid(cause));
        }
        let mut players = list.split(',').map(str::parse).collect::<Result<Vec<_>, _>>()?;
        players.resize(sides, Player::None);
        Ok(players)
    }

    fn check_someone_plays(&self) -> Result<(), OptionError> {
        let empty = self.seating.iter().filter(|&(seat, _)| self.player(seat) == Player::None);
        match empty.count() {
            0 => Ok(()),
            _ if !self.seating.sides_may_be_empty => {
                Err(OptionError::Invalid("no seat of this game can be none".into()))
            }
            all if all == self.seating.seats.len() => {
                Err(OptionError::Invalid("at least one side must play".into()))
            }
            _ => Ok(()),
        }
    }
}

fn parse_handset(value: &str) -> Result<usize, OptionError> {
    let number = value.parse().ok().filter(|number| (1..=Seats::MOST).contains(number));
    let cause = || format!("a handset is a number from 1 to {}, not \"{value:.20}\"", Seats::MOST);
    number.map(|number: usize| number - 1).ok_or_else(|| OptionError::Invalid(cause()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options() -> Options {
        let seating = Seating::default()
            .side(Player::Human, &[("pilot", "Pilot"), ("gunner", "Gunner")])
            .side(Player::Cpu(5), &[("foe", "Foe")]);
        let limit = OptionSpec::new("limit", "Limit", "auto").choice("auto", "").numbers(1..=99);
        Options::new(seating, vec![limit])
    }

    #[test]
    fn a_seat_overrides_its_side_whichever_is_set_first() {
        let mut options = options();
        options.assign("Seat.Gunner = CPU3").unwrap();
        options.assign("players=random, human").unwrap();
        let players = [0, 1, 2].map(|seat| options.player(Seat(seat)));
        assert_eq!(players, [Player::Random, Player::Cpu(3), Player::Human]);
    }

    #[test]
    fn assignments_rebuild_the_options() {
        let mut chosen = options();
        for assignment in ["limit=7", "handset.foe=2", "seat.foe=human"] {
            chosen.assign(assignment).unwrap();
        }
        let mut rebuilt = options();
        chosen.assignments().iter().for_each(|line| rebuilt.assign(line).unwrap());
        assert_eq!(rebuilt, chosen);
        assert_eq!(rebuilt.seats_on(1).iter().collect::<Vec<_>>(), [Seat(2)]);
    }

    #[test]
    fn a_refusal_says_why_and_changes_nothing() {
        for (assignment, message) in [
            ("limt=3", r#"unknown option "limt"; did you mean limit?"#),
            ("limit=100", "limit takes auto, 1 to 99: not 100"),
            ("players=human", "players takes one player for each of 2 sides, not 1"),
            ("players=human,none", "no seat of this game can be none"),
            ("seat.foe=humn", r#"unknown player "humn"; did you mean human?"#),
            ("handset.foe=0", r#"a handset is a number from 1 to 16, not "0""#),
            ("limit", r#"expected NAME=VALUE, not "limit""#),
        ] {
            let mut refused = options();
            assert_eq!(refused.assign(assignment).unwrap_err().to_string(), message);
            assert_eq!(refused, options());
        }
    }
}
