//! The arena: many games between computer players, on every core.

use std::sync::Arc;
use std::time::Duration;

use cpu_time::ThreadTime;
use fathom_machine::{CartridgeSpec, Dice, Machine, Match, Options, Outcome, Player, Viewer};
use rayon::prelude::*;

use crate::Error;

/// A game that takes more actions than this counts as endless.
const MOST_ACTIONS: usize = 1_000_000;

/// A player written in Rust: from its seat's view, the legal actions and its own dice, to one or
/// more actions separated by spaces.
pub type Bot = Arc<dyn Fn(&serde_json::Value, &[String], &mut Dice) -> String + Send + Sync>;

/// One of the players in an arena.
#[derive(Clone)]
#[non_exhaustive]
pub enum Entrant {
    /// `random` or a computer level.
    Player(Player),
    /// A bot.
    Bot(Bot),
}

/// A series of games. Game i has seed `seed + i`, and the entrants move round a side each game.
/// Fewer entrants than sides are dealt round the sides in turn, unless the cartridge says not to.
#[non_exhaustive]
pub struct Arena {
    spec: Arc<CartridgeSpec>,
    entrants: Vec<Entrant>,
    /// The options of every game, apart from who plays.
    pub options: Options,
    /// How many games to play.
    pub games: u64,
    /// The seed of the first.
    pub seed: u64,
}

/// The results. Lists follow the order of the entrants.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The games played.
    pub games: u64,
    /// Each entrant's wins.
    pub wins: Vec<u64>,
    /// The games that nobody won.
    pub draws: u64,
    /// The games forfeited by an illegal action.
    pub illegal: u64,
    /// Each entrant's longest decision, in thread CPU time.
    pub slowest_decision: Vec<Duration>,
    /// The wins of each side, whoever played it.
    pub side_wins: Vec<u64>,
}

impl Arena {
    /// A hundred games from seed 0, on the cartridge's arena settings.
    pub fn new(spec: Arc<CartridgeSpec>, entrants: Vec<Entrant>) -> Result<Self, Error> {
        let (mut options, named) = (spec.options.clone(), entrants.len());
        let sides = options.seating().sides();
        if named == 1 && !spec.arena_fills_sides {
            return Err(Error::bad_input(format!("{} needs two players or more", spec.name)));
        }
        let can_share = sides.is_multiple_of(named) || options.seating().sides_may_be_empty;
        if !(1..=sides).contains(&named) || !can_share {
            return Err(Error::bad_input(format!(
                "{} has {sides} sides, which {named} players cannot share",
                spec.name
            )));
        }
        spec.arena_settings
            .iter()
            .try_for_each(|text| options.assign(text))
            .map_err(Error::bad_input)?;
        Ok(Self { spec, entrants, options, games: 100, seed: 0 })
    }

    /// Plays the series. `after_game` is called as each game ends, on any thread.
    pub fn run(&self, after_game: impl Fn() + Sync) -> Result<Report, Error> {
        let games = (0..self.games).into_par_iter();
        let reports = games.map(|index| self.play(index).inspect(|_| after_game()));
        reports.try_reduce(|| self.blank_report(), |all, more| Ok(all.merged(&more)))
    }

    fn blank_report(&self) -> Report {
        Report {
            wins: vec![0; self.entrants.len()],
            slowest_decision: vec![Duration::ZERO; self.entrants.len()],
            side_wins: vec![0; self.options.seating().sides()],
            ..Report::default()
        }
    }

    /// Which entrant has a side in a game, if any.
    fn entrant(&self, side: usize, game: u64) -> Option<usize> {
        let (sides, named) = (self.options.seating().sides(), self.entrants.len());
        let is_filled =
            (self.spec.arena_fills_sides && sides.is_multiple_of(named)) || side < named;
        is_filled.then_some((side + (game % named as u64) as usize) % named)
    }

    fn options_for(&self, game: u64) -> Result<Options, Error> {
        let mut options = self.options.clone();
        let player = |side| match self.entrant(side, game).map(|index| &self.entrants[index]) {
            Some(Entrant::Player(player)) => player.to_string(),
            Some(Entrant::Bot(_)) => Player::Random.to_string(),
            None => Player::None.to_string(),
        };
        let players: Vec<_> = (0..options.seating().sides()).map(player).collect();
        options.set("players", &players.join(",")).map_err(Error::bad_input)?;
        if options.seating().iter().any(|(seat, _)| options.player(seat) == Player::Human) {
            return Err(Error::bad_input(
                "a human cannot play in the arena; use random or cpu1 to cpu10",
            ));
        }
        Ok(options)
    }

    fn play(&self, index: u64) -> Result<Report, Error> {
        let seed = self.seed.wrapping_add(index);
        let mut machine = Machine::new(Arc::clone(&self.spec), self.options_for(index)?, seed);
        let mut report = Report { games: 1, ..self.blank_report() };
        let game =
            machine.start_match().ok_or_else(|| Error::bad_input("this cartridge has no match"))?;
        for _ in 0..MOST_ACTIONS {
            let outcome = game.outcome().or_else(|| self.answer_requests(game, index, &mut report));
            match outcome {
                None => game.skip_ahead(),
                Some(Outcome::Won(side)) => {
                    report.side_wins[side] += 1;
                    report.wins[self.entrant(side, index).unwrap_or(0)] += 1;
                    return Ok(report);
                }
                Some(_) => return Ok(Report { draws: 1, ..report }),
            }
        }
        Err(Error::failed(format!(
            "the game with seed {seed} did not end in {MOST_ACTIONS} actions"
        )))
    }

    /// Returns an outcome only on a forfeit, which between two entrants is a win for the other.
    fn answer_requests(
        &self,
        game: &mut dyn Match,
        index: u64,
        report: &mut Report,
    ) -> Option<Outcome> {
        let seating = self.options.seating();
        for request in game.requests() {
            let side = seating.seats[request.seat.0].side;
            let (entrant, started) = (self.entrant(side, index).unwrap_or(0), ThreadTime::now());
            let actions = match &self.entrants[entrant] {
                Entrant::Player(_) => game.thinker(&request)(),
                Entrant::Bot(bot) => {
                    let view = game.view(Viewer::Seat(request.seat));
                    bot(&view, &game.legal_actions(request.seat), &mut Dice::new(request.seed))
                }
            };
            report.slowest_decision[entrant] =
                started.elapsed().max(report.slowest_decision[entrant]);
            if game.answer(request.seat, &actions).is_err() {
                report.illegal += 1;
                let mut rivals = (0..seating.sides()).filter(|&other| {
                    self.entrant(other, index).is_some_and(|rival| rival != entrant)
                });
                return Some(
                    rivals
                        .next()
                        .filter(|_| self.entrants.len() == 2)
                        .map_or(Outcome::Draw, Outcome::Won),
                );
            }
        }
        None
    }
}

impl Report {
    /// An entrant's share of the games, with draws split evenly.
    pub fn score(&self, entrant: usize) -> f64 {
        let drawn = self.draws as f64 / self.wins.len() as f64;
        (self.wins.get(entrant).copied().unwrap_or(0) as f64 + drawn) / self.games.max(1) as f64
    }

    /// Wilson's 95% interval for that share. Draws make it a little wider than it need be.
    pub fn interval(&self, entrant: usize) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (share, games) = (self.score(entrant), self.games.max(1) as f64);
        let centre = share + Z * Z / (2.0 * games);
        let spread = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
        let scale = 1.0 + Z * Z / games;
        (((centre - spread) / scale).max(0.0), ((centre + spread) / scale).min(1.0))
    }

    fn merged(mut self, other: &Self) -> Self {
        self.games += other.games;
        self.draws += other.draws;
        self.illegal += other.illegal;
        let counts = self.wins.iter_mut().chain(&mut self.side_wins);
        counts.zip(other.wins.iter().chain(&other.side_wins)).for_each(|(all, more)| *all += more);
        for (slowest, other) in self.slowest_decision.iter_mut().zip(&other.slowest_decision) {
            *slowest = (*slowest).max(*other);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_counts_half_and_the_interval_is_wilsons() {
        let report = Report { games: 100, wins: vec![70, 10], draws: 20, ..Report::default() };
        let (low, high) = report.interval(0);
        // The roots of (0.8 - p)^2 = 1.96^2 p (1 - p) / 100.
        assert_eq!(format!("{:.3} {low:.4} {high:.4}", report.score(0)), "0.800 0.7112 0.8666");
    }
}
