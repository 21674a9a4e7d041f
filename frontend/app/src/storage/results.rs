//! How people have fared against each computer level.

use std::collections::{BTreeMap, BTreeSet};

use fathom_machine::{FileFault, Ledger, Match, Outcome, Player};
use fathom_tools::Error;

use super::{Storage, short_name};
use crate::rating::Tally;

const MAGIC: &str = "fathom-results";
const VERSION: u32 = 2;

/// By cartridge and level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results(BTreeMap<(String, Player), Tally>);

impl Results {
    /// With no file there are no results yet.
    pub fn read(storage: &Storage) -> Result<Self, Error> {
        storage.read_ledger(&storage.results(), Self::parse)
    }

    fn parse(ledger: &Ledger) -> Result<Self, FileFault> {
        let mut first_line = ledger.need(MAGIC)?;
        let version: u32 = first_line.word()?;
        if !(1..=VERSION).contains(&version) {
            return Err(first_line.fault(format!("this Fathom reads versions 1 to {VERSION}")));
        }
        let mut results = Self::default();
        for mut entry in ledger.all("against") {
            let cartridge = entry.word()?;
            // Version 1 gives a level as its number, and version 2 as the player's name.
            let level: Player =
                if version == 1 { Player::Cpu(entry.number(1..=10)?) } else { entry.word()? };
            if !level.is_a_level() {
                return Err(entry.fault(format!("{level} is not a computer level")));
            }
            let key = (cartridge, level);
            results.0.insert(key, [entry.word()?, entry.word()?, entry.word()?]);
        }
        let lines = results.0.len();
        ledger.need("end")?.number(lines..=lines).map(|_| results)
    }

    pub fn against(&self, cartridge: &str, level: Player) -> Tally {
        self.0.get(&(short_name(cartridge), level)).copied().unwrap_or_default()
    }

    /// The highest level that has been beaten.
    pub fn highest_beaten(&self, cartridge: &str) -> Option<Player> {
        Player::levels().filter(|&level| self.against(cartridge, level)[0] > 0).last()
    }

    /// Counts a finished game.
    pub fn count(storage: &Storage, cartridge: &str, standing: Standing) -> Result<(), Error> {
        let Standing { level, column, .. } = standing;
        let path = storage.results();
        let _lock = storage.files().lock(&path)?;
        let mut results = Self::read(storage)?;
        let mut ledger = Ledger::default();
        let count = &mut results.0.entry((short_name(cartridge), level)).or_default()[column];
        *count = count.saturating_add(1);
        ledger.put(MAGIC, VERSION);
        for ((cartridge, level), [won, drawn, lost]) in &results.0 {
            ledger.put("against", format_args!("{cartridge} {level} {won} {drawn} {lost}"));
        }
        ledger.put("end", results.0.len());
        storage.files().write(&path, ledger.to_string().as_bytes())
    }
}

/// How a game came out for one side of people, against computer levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The highest of those levels is the one that counts.
    pub level: Player,
    /// How many sides the people played against.
    pub rivals: usize,
    /// Won, drawn or lost, as a place in a tally.
    pub column: usize,
}

impl Standing {
    /// `None` for a game that is not over, or had any other line-up.
    pub fn in_game(game: &dyn Match) -> Option<Self> {
        let options = game.options();
        let player =
            |seat| if game.has_stood_down(seat) { Player::Human } else { options.player(seat) };
        let players = || options.seating().iter().map(|(seat, spec)| (spec.side, player(seat)));
        let (ours, _) = players().find(|&(_, player)| player == Player::Human)?;
        let mut highest = None;
        let mut rivals = BTreeSet::new();
        for (side, player) in players().filter(|&(side, _)| side != ours) {
            match player {
                Player::Cpu(_) | Player::Master => {
                    highest = highest.max(Some(player));
                    rivals.insert(side);
                }
                Player::Random | Player::None => {}
                _ => return None,
            }
        }
        let has_resigned = options.seating().iter().any(|(seat, _)| game.has_stood_down(seat));
        let column = match game.outcome()? {
            _ if has_resigned => 2,
            Outcome::Won(side) if side == ours => 0,
            Outcome::Won(_) => 2,
            _ => 1,
        };
        Some(Self { level: highest?, rivals: rivals.len(), column })
    }
}
