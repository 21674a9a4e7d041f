//! The names of players, ships and planets in sentences.

use fathom_machine::{Player, Seat};

use super::Sight;
use super::art::COLOUR_NAMES;
use crate::starfleet::rules::{Class, Planet, Ship};
use crate::wording::listed;

/// What one viewer calls each side.
pub struct Names {
    names: [String; 4],
    own: Option<usize>,
}

impl Names {
    /// Players who have the same name, as computers of one level do, are told apart by colour.
    pub fn new(sight: Sight, own: Option<usize>) -> Self {
        let plain: [String; 4] = std::array::from_fn(|side| sight.name(Seat(side)));
        let name = |side: usize| match plain.iter().filter(|name| **name == plain[side]).count() {
            1 => plain[side].clone(),
            _ => format!("{} ({})", plain[side], COLOUR_NAMES[side]),
        };
        Self { names: std::array::from_fn(name), own }
    }

    pub fn is_own(&self, side: usize) -> bool {
        self.own == Some(side)
    }

    /// The player's name, even if that is the viewer.
    pub fn name(&self, side: usize) -> &str {
        &self.names[side]
    }

    /// "You" or a name, to begin a sentence.
    pub fn subject(&self, side: usize) -> &str {
        if self.is_own(side) { "You" } else { self.name(side) }
    }

    /// "your" or "Ann's".
    pub fn possessive(&self, side: usize) -> String {
        if self.is_own(side) { "your".into() } else { format!("{}'s", self.name(side)) }
    }

    /// "Ann's home", "your planet" or "a free planet".
    pub fn planet(&self, planet: Planet) -> String {
        let kind = if planet.is_home { "home" } else { "planet" };
        planet
            .owner
            .map_or("a free planet".into(), |side| format!("{} {kind}", self.possessive(side)))
    }
}

/// The sides that began the game.
pub fn seated(sight: Sight<'_>) -> impl Iterator<Item = usize> {
    (0..4).filter(move |&side| sight.options().player(Seat(side)) != Player::None)
}

/// "1 credit" or "3 credits".
pub fn counted(count: usize, thing: &str) -> String {
    let ending = match (count, thing) {
        (1, _) => "",
        (_, "cargo") => "es",
        _ => "s",
    };
    format!("{count} {thing}{ending}")
}

/// "2 scouts", or "5 ships" if they are of several classes.
pub fn squadron(ships: &[Ship]) -> String {
    match ships.first().filter(|first| ships.iter().all(|ship| ship.class == first.class)) {
        Some(first) => counted(ships.len(), first.class.name()),
        None => counted(ships.len(), "ship"),
    }
}

/// "1 cruiser and 2 scouts", the strongest first.
pub fn fleet(classes: &[Class]) -> String {
    let of_class = |class: Class| {
        let count = classes.iter().filter(|&&other| other == class).count();
        (count > 0).then(|| counted(count, class.name()))
    };
    list(Class::ALL.into_iter().rev().filter_map(of_class), usize::MAX)
}

/// "A, B and C". Past `most` of them, it is "A, B and 5 more".
pub fn list(things: impl IntoIterator<Item = impl ToString>, most: usize) -> String {
    let mut things: Vec<String> = things.into_iter().map(|thing| thing.to_string()).collect();
    if things.len() > most {
        let rest = things.split_off(most - 1);
        things.push(format!("{} more", rest.len()));
    }
    listed(things)
}

pub fn income(planet: Planet) -> String {
    format!("income {} of {}", planet.income, planet.maximum)
}
