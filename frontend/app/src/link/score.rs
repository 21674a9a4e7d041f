//! The score of an evening. It outlasts those who leave.

use fathom_machine::{Entry, FileFault, Ledger};

use super::protocol::plain_name;

pub(super) const MOST_ROWS: usize = 32;

#[derive(Default)]
pub(super) struct Score {
    /// How many games have ended.
    pub games: u32,
    rows: Vec<Row>,
}

struct Row {
    key: String,
    name: String,
    wins: u32,
}

impl Score {
    /// Notes that somebody has played a game. Past the limit, whoever has won least is forgotten.
    pub fn add(&mut self, key: &str, name: &str, has_won: bool) {
        let before =
            self.rows.extract_if(.., |row| row.key == key).next().map_or(0, |row| row.wins);
        self.rows.truncate(MOST_ROWS - 1);
        let wins = before.saturating_add(has_won.into());
        self.rows.push(Row { key: key.into(), name: name.into(), wins });
        self.rows.sort_by_key(|row| std::cmp::Reverse(row.wins));
    }

    pub fn rename(&mut self, key: &str, name: &str) {
        for row in self.rows.iter_mut().filter(|row| row.key == key) {
            row.name = name.into();
        }
    }

    /// Each name with its wins, the most first.
    pub fn table(&self) -> Vec<(String, u32)> {
        self.rows.iter().map(|row| (row.name.clone(), row.wins)).collect()
    }

    pub fn save(&self, ledger: &mut Ledger) {
        if self.games > 0 {
            ledger.put("games", self.games);
        }
        for Row { key, name, wins } in &self.rows {
            ledger
                .put_list("score", [key.clone(), wins.to_string()].into_iter().chain(spelt(name)));
        }
    }

    pub fn load(saved: &Ledger) -> Result<Self, FileFault> {
        let row = |mut entry: Entry| {
            Ok(Row { key: entry.word()?, wins: entry.word()?, name: read_name(&mut entry)? })
        };
        Ok(Self {
            games: saved.find("games").map_or(Ok(0), |mut entry| entry.word())?,
            rows: saved.all("score").take(MOST_ROWS).map(row).collect::<Result<_, _>>()?,
        })
    }
}

/// A name is saved as the numbers of its characters, since a ledger knows no letter case.
pub(super) fn spelt(name: &str) -> impl Iterator<Item = String> {
    name.chars().map(|letter| u32::from(letter).to_string())
}

/// Reads such a name from the rest of a line.
pub(super) fn read_name(entry: &mut Entry) -> Result<String, FileFault> {
    let name: String = entry.list(Entry::word)?.into_iter().filter_map(char::from_u32).collect();
    Ok(plain_name(&name))
}
