//! Long series of games that can be stopped and carried on.
//!
//! Results are kept beside the program after every few games. They are used again only by the same
//! build, so that a figure never mixes two masters.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fathom_tools::AtomicFile;
use fathom_tools::arena::Report;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// No fit and no tuning uses these seeds.
const FIRST_SEED: u64 = 8_000_000;
/// The games between one writing of the results and the next. Each side has half of them.
const BATCH: u64 = 50;

/// How the first player of a series has done.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally {
    pub games: u64,
    pub wins: u64,
    pub draws: u64,
    pub slowest_ms: f64,
    pub thinking_seconds: f64,
}

#[derive(Default, Serialize, Deserialize)]
struct Kept {
    /// The checksum of the program.
    build: u32,
    /// By name: how many games have been played, and what they add up to.
    tallies: BTreeMap<String, (u64, Value)>,
}

pub struct Series {
    path: PathBuf,
    kept: Kept,
}

/// Figures that add up over games.
pub trait Sum: Default + Serialize + DeserializeOwned {
    fn plus(self, more: Self) -> Self;
}

impl Sum for Tally {
    fn plus(self, more: Self) -> Self {
        Self {
            games: self.games + more.games,
            wins: self.wins + more.wins,
            draws: self.draws + more.draws,
            slowest_ms: self.slowest_ms.max(more.slowest_ms),
            thinking_seconds: self.thinking_seconds + more.thinking_seconds,
        }
    }
}

impl Tally {
    pub fn of(report: &Report) -> Self {
        Self {
            games: report.games,
            wins: report.wins[0],
            draws: report.draws,
            slowest_ms: 1000.0 * report.slowest_decision[0].as_secs_f64(),
            thinking_seconds: report.thinking[0].as_secs_f64(),
        }
    }

    fn as_a_report(self) -> Report {
        let mut report = Report::default();
        report.games = self.games;
        report.wins = vec![self.wins, self.games - self.wins - self.draws];
        report.draws = self.draws;
        report
    }

    /// In percent.
    pub fn score(self) -> f64 {
        100.0 * self.as_a_report().score(0)
    }

    /// The score with its 95% interval.
    pub fn in_words(self) -> String {
        let (low, high) = self.as_a_report().interval(0);
        format!(
            "{:.1}% ({:.1} to {:.1}) of {}",
            self.score(),
            100.0 * low,
            100.0 * high,
            self.games
        )
    }
}

impl Series {
    pub fn open(cartridge: &str) -> Result<Self> {
        let program = std::env::current_exe()?;
        let build = crc32fast::hash(&std::fs::read(&program)?);
        let path = program.with_file_name(format!("bench-long-{cartridge}.json"));
        let mut kept = Kept { build, ..Kept::default() };
        if path.exists() {
            let found: Kept =
                serde_json::from_slice(&std::fs::read(&path)?).with_context(|| {
                    format!("{} is damaged; delete it to start again", path.display())
                })?;
            if found.build == build {
                kept = found;
            }
        }
        Ok(Self { path, kept })
    }

    /// `play` plays so many games from a seed. It is asked only for those that are not yet kept.
    pub fn play<T: Sum>(
        &mut self,
        name: &str,
        games: u64,
        play: impl Fn(u64, u64) -> Result<T>,
    ) -> Result<T> {
        let (mut played, mut sum) = match self.kept.tallies.get(name) {
            Some((played, sum)) => (*played, T::deserialize(sum)?),
            None => (0, T::default()),
        };
        while played < games {
            let batch = BATCH.min(games - played);
            sum = sum.plus(play(batch, FIRST_SEED + played)?);
            played += batch;
            self.kept.tallies.insert(name.into(), (played, serde_json::to_value(&sum)?));
            let mut file = AtomicFile::create(&self.path)?;
            file.write_all(&serde_json::to_vec(&self.kept)?)?;
            file.commit()?;
        }
        Ok(sum)
    }
}
