//! How far the user has got in each game: a rating, the lessons passed, and the day's challenge.

use std::collections::{BTreeMap, BTreeSet};

use fathom_machine::{Entry, FileFault, Ledger};
use fathom_tools::Error;

use super::{Storage, short_name};
use crate::rating::Rating;

const MAGIC: &str = "fathom-progress";
const VERSION: u32 = 1;
const COLUMNS: [&str; 3] = ["won", "drawn", "lost"];

/// By cartridge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<String, Career>);

/// The progress in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Career {
    /// `None` until a game has been rated.
    pub rating: Option<Rating>,
    /// The numbers of the lessons that have been passed.
    pub lessons: BTreeSet<usize>,
    /// The latest challenge that was begun.
    pub challenge: Option<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub day: u32,
    /// The days in a row whose challenges have been finished, up to this one or the day before.
    pub streak: u32,
    /// `None` until it has been finished.
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Won, drawn or lost, as a place in a tally.
    pub column: usize,
    pub moves: usize,
    /// Whether it was practice by then.
    pub had_help: bool,
}

impl Career {
    /// The streak as it stands on a day. Missing a whole day ends it.
    pub fn streak_on(&self, day: u32) -> u32 {
        let is_alive =
            |last: &Attempt| day <= last.day.saturating_add(last.ending.is_some().into());
        self.challenge.filter(is_alive).map_or(0, |last| last.streak)
    }

    pub fn attempt_on(&self, day: u32) -> Option<Attempt> {
        self.challenge.filter(|attempt| attempt.day == day)
    }

    pub fn begin_challenge(&mut self, day: u32) {
        if self.challenge.is_none_or(|last| last.day < day) {
            self.challenge = Some(Attempt { day, streak: self.streak_on(day), ending: None });
        }
    }
}

impl Progress {
    /// With no file there is none yet.
    pub fn read(storage: &Storage) -> Result<Self, Error> {
        storage.read_ledger(&storage.progress(), Self::parse)
    }

    pub fn career(&self, cartridge: &str) -> Career {
        self.0.get(&short_name(cartridge)).cloned().unwrap_or_default()
    }

    /// Reads the file, changes one career and writes it back, with other Fathoms kept out meanwhile.
    pub fn change<T>(
        storage: &Storage,
        cartridge: &str,
        change: impl FnOnce(&mut Career) -> T,
    ) -> Result<T, Error> {
        let path = storage.progress();
        let _lock = storage.files().lock(&path)?;
        let mut progress = Self::read(storage)?;
        let outcome = change(progress.0.entry(short_name(cartridge)).or_default());
        storage.files().write(&path, progress.ledger().to_string().as_bytes())?;
        Ok(outcome)
    }

    fn parse(ledger: &Ledger) -> Result<Self, FileFault> {
        let mut first_line = ledger.need(MAGIC)?;
        if first_line.word::<u32>()? != VERSION {
            return Err(first_line.fault(format!("this Fathom reads version {VERSION}")));
        }
        let mut progress = Self::default();
        for mut entry in ledger.all("lessons") {
            let career = progress.0.entry(entry.word()?).or_default();
            career.lessons = entry.list(Entry::word)?.into_iter().collect();
        }
        for mut entry in ledger.all("rating") {
            let career = progress.0.entry(entry.word()?).or_default();
            career.rating = Some(Rating { points: entry.word()?, games: entry.word()? });
        }
        for mut entry in ledger.all("challenge") {
            let career = progress.0.entry(entry.word()?).or_default();
            let (day, streak) = (entry.word()?, entry.word()?);
            let ending =
                if entry.rest().is_empty() { None } else { Some(Ending::read(&mut entry)?) };
            career.challenge = Some(Attempt { day, streak, ending });
        }
        let careers = progress.0.len();
        ledger.need("end")?.number(careers..=careers).map(|_| progress)
    }

    fn ledger(&self) -> Ledger {
        let mut ledger = Ledger::default();
        ledger.put(MAGIC, VERSION);
        for (name, career) in &self.0 {
            let lessons = career.lessons.iter().map(ToString::to_string);
            ledger.put_list("lessons", [name.clone()].into_iter().chain(lessons));
            if let Some(Rating { points, games }) = career.rating {
                ledger.put("rating", format_args!("{name} {points} {games}"));
            }
            if let Some(Attempt { day, streak, ending }) = career.challenge {
                let ending = ending.map_or(String::new(), |Ending { column, moves, had_help }| {
                    format!(" {} {moves} {had_help}", COLUMNS[column])
                });
                ledger.put("challenge", format_args!("{name} {day} {streak}{ending}"));
            }
        }
        ledger.put("end", self.0.len());
        ledger
    }
}

impl Ending {
    fn read(entry: &mut Entry) -> Result<Self, FileFault> {
        let column = entry.one_of(COLUMNS.into_iter().enumerate())?;
        Ok(Self { column, moves: entry.word()?, had_help: entry.word()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let ending = Some(Ending { column: 2, moves: 9, had_help: false });
        let mut career =
            Career { challenge: Some(Attempt { day: 10, streak: 4, ending }), ..Career::default() };
        assert_eq!([10, 11, 12].map(|day| career.streak_on(day)), [4, 4, 0]);
        career.begin_challenge(11);
        assert_eq!([11, 12].map(|day| career.streak_on(day)), [4, 0]);
        career.begin_challenge(9);
        assert_eq!(career.challenge.unwrap().day, 11);
    }
}
