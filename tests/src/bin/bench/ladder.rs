//! Series of games between computer players, and their scores.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fathom_machine::{CartridgeSpec, Machine, Player, Viewer};
use fathom_tools::arena::{Arena, Entrant, Report};

use crate::{judge, note};

pub const GAMES: u64 = 1000;
/// No tuning or search uses seeds from here on.
pub const FIRST_SEED: u64 = 7_000_000;

pub struct Ladder<'a> {
    spec: &'a Arc<CartridgeSpec>,
    settings: &'a [&'a str],
    /// The longest that any decision in a pairing has taken.
    pub slowest: Duration,
}

pub fn cpu(level: u8) -> Entrant {
    Entrant::Player(Player::Cpu(level))
}

impl<'a> Ladder<'a> {
    pub fn new(spec: &'a Arc<CartridgeSpec>, settings: &'a [&'a str]) -> Self {
        Self { spec, settings, slowest: Duration::ZERO }
    }

    pub fn play(&self, entrants: Vec<Entrant>, games: u64, seed: u64) -> Result<Report> {
        let mut arena = Arena::new(Arc::clone(self.spec), entrants)?;
        self.settings.iter().try_for_each(|setting| arena.options.assign(setting))?;
        arena.games = games;
        arena.seed = seed;
        let report = arena.run(|| ())?;
        ensure!(report.illegal == 0, "{} illegal actions", report.illegal);
        Ok(report)
    }

    /// The referee's view at the end of one game between computers.
    pub fn play_out(&self, settings: &[&str], seed: u64) -> Result<serde_json::Value> {
        let mut options = self.spec.options.clone();
        settings.iter().try_for_each(|setting| options.assign(setting))?;
        let mut machine = Machine::new(Arc::clone(self.spec), options, seed);
        let game = machine.start_match().context("no match")?;
        while game.outcome().is_none() {
            for request in game.requests() {
                game.answer(request.seat, &game.thinker(&request)())?;
            }
            game.skip_ahead();
        }
        Ok(game.view(Viewer::Referee))
    }

    /// Plays cpu10 against itself, and judges the share of draws against a limit in percent.
    pub fn mirror(&self, most_drawn: u8) -> Result<Report> {
        let report = self.play(vec![cpu(10), cpu(10)], GAMES, FIRST_SEED)?;
        let drawn = 100.0 * report.draws as f64 / GAMES as f64;
        judge(
            "drawn between two cpu10",
            &format!("{drawn:.1}%"),
            &format!("under {most_drawn}%"),
            drawn < f64::from(most_drawn),
        );
        Ok(report)
    }

    /// Prints the first entrant's score, against a target in percent.
    pub fn pairing(
        &mut self,
        what: &str,
        entrants: Vec<Entrant>,
        target: Option<u8>,
    ) -> Result<()> {
        let report = self.play(entrants, GAMES, FIRST_SEED)?;
        self.slowest = report.slowest_decision.iter().copied().fold(self.slowest, Duration::max);
        let score = 100.0 * report.score(0);
        let (low, high) = report.interval(0);
        let figure = format!(
            "{score:.1}% ({:.1} to {:.1}), {} drawn",
            100.0 * low,
            100.0 * high,
            report.draws
        );
        match target {
            Some(least) => {
                judge(what, &figure, &format!("{least}% or more"), score >= f64::from(least));
            }
            None => note(what, &figure),
        }
        Ok(())
    }
}
