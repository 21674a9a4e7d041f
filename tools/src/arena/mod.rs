//! The arena: many games between computer players, on every core.

mod log;
mod report;

use std::collections::btree_map::{BTreeMap, Entry};
use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use fathom_machine::{
    CartridgeSpec, Dice, Machine, Match, Options, Outcome, Player, Request, Stamped,
};
use rayon::prelude::*;

use crate::{Error, Program};
pub use report::Report;

/// With a log, so many games are played before they are written, in order.
const BATCH: u64 = 256;
/// A game that takes more actions than this counts as endless.
const MOST_ACTIONS: usize = 1_000_000;

/// A player written in Rust: from its seat's view, the legal actions and its own dice, to one or
/// more actions separated by spaces.
pub type Bot = Arc<dyn Fn(&serde_json::Value, &[String], &mut Dice) -> String + Send + Sync>;

/// A source of seeds.
pub type DrawSeed = fn() -> Result<u64, Error>;

/// One of the players in an arena.
#[derive(Clone)]
#[non_exhaustive]
pub enum Entrant {
    /// `random` or a computer level.
    Player(Player),
    /// A bot.
    Bot(Bot),
    /// A shell command, started anew for each side that it has in each game.
    Program(String),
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
    /// If there is one, this draws each game's seed instead, so that no bot can guess it.
    pub draw_seed: Option<DrawSeed>,
    /// How many games are played at once. With `None` it is one for each core.
    pub threads: Option<NonZeroUsize>,
    /// Whether a log holds the state at the start and after each action.
    pub logs_states: bool,
    /// Whether a program is told how each of its games has ended.
    pub tells_results: bool,
    /// How long a program may take over an answer.
    pub patience: Duration,
    /// Asked now and then. Once it says yes, the series ends with an error.
    pub is_interrupted: fn() -> bool,
}

/// One game, as it went.
struct Played {
    seed: u64,
    report: Report,
    /// Empty unless there is a log.
    record: Vec<Stamped>,
}

impl Arena {
    /// A hundred games from seed 0, on the cartridge's arena settings.
    pub fn new(spec: Arc<CartridgeSpec>, entrants: Vec<Entrant>) -> Result<Self, Error> {
        let (mut options, named) = (spec.options.clone(), entrants.len());
        let sides = options.seating().sides();
        if entrants.iter().any(|entrant| matches!(entrant, Entrant::Player(Player::Bot))) {
            return Err(Error::bad_input("a bot is named by its command, as exec:COMMAND"));
        }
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
        Ok(Self {
            spec,
            entrants,
            options,
            games: 100,
            seed: 0,
            draw_seed: None,
            threads: None,
            logs_states: true,
            tells_results: false,
            patience: Duration::from_secs(10),
            is_interrupted: || false,
        })
    }

    /// Plays the series. `after_game` is called as each game ends, on any thread.
    pub fn run(&self, after_game: impl Fn() + Sync) -> Result<Report, Error> {
        let games = (0..self.games).into_par_iter();
        let reports = games
            .map(|index| self.play(index, false).map(|game| game.report).inspect(|_| after_game()));
        let merge =
            || reports.try_reduce(|| self.blank_report(), |all, more| Ok(all.merged(&more)));
        self.on_its_threads(merge)
    }

    /// The same, writing each game's seed, options, actions and true states as lines of JSON.
    pub fn run_logged(
        &self,
        after_game: impl Fn() + Sync,
        log: &mut impl Write,
    ) -> Result<Report, Error> {
        let mut all = self.blank_report();
        for first in (0..self.games).step_by(BATCH as usize) {
            let games = (first..self.games.min(first + BATCH)).into_par_iter();
            let batch = games.map(|index| self.play(index, true).inspect(|_| after_game()));
            for (index, played) in
                (first..).zip(self.on_its_threads(|| batch.collect::<Result<Vec<_>, _>>())?)
            {
                self.check_not_interrupted()?;
                log::write(
                    log,
                    index,
                    self.machine_for(index, played.seed)?,
                    &played,
                    self.logs_states,
                )
                .map_err(|cause| Error::failed(format!("cannot write the log: {cause}")))?;
                all = all.merged(&played.report);
            }
        }
        Ok(all)
    }

    fn on_its_threads<T: Send>(
        &self,
        work: impl FnOnce() -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        let Some(threads) = self.threads else { return work() };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build();
        pool.map_err(|cause| Error::failed(format!("cannot start {threads} threads: {cause}")))?
            .install(work)
    }

    fn check_not_interrupted(&self) -> Result<(), Error> {
        if (self.is_interrupted)() { Err(Error::failed("interrupted")) } else { Ok(()) }
    }

    fn blank_report(&self) -> Report {
        Report {
            wins: vec![0; self.entrants.len()],
            forfeits: vec![0; self.entrants.len()],
            slowest_decision: vec![Duration::ZERO; self.entrants.len()],
            thinking: vec![Duration::ZERO; self.entrants.len()],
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

    fn machine_for(&self, game: u64, seed: u64) -> Result<Machine, Error> {
        let mut options = self.options.clone();
        let player = |side| match self.entrant(side, game).map(|index| &self.entrants[index]) {
            Some(Entrant::Player(player)) => player.to_string(),
            Some(Entrant::Bot(_) | Entrant::Program(_)) => Player::Bot.to_string(),
            None => Player::None.to_string(),
        };
        let players: Vec<_> = (0..options.seating().sides()).map(player).collect();
        options.set("players", &players.join(",")).map_err(Error::bad_input)?;
        if options.seating().iter().any(|(seat, _)| options.player(seat) == Player::Human) {
            return Err(Error::bad_input(
                "a human cannot play in the arena; use random, cpu1 to cpu10, or master",
            ));
        }
        Ok(Machine::new(Arc::clone(&self.spec), options, seed))
    }

    fn play(&self, index: u64, keeps_record: bool) -> Result<Played, Error> {
        let seed = self.draw_seed.map_or(Ok(self.seed.wrapping_add(index)), |draw| draw())?;
        let mut machine = self.machine_for(index, seed)?;
        let mut programs = BTreeMap::new();
        let mut report = Report { games: 1, ..self.blank_report() };
        let game =
            machine.start_match().ok_or_else(|| Error::bad_input("this cartridge has no match"))?;
        for _ in 0..MOST_ACTIONS {
            let outcome = game
                .outcome()
                .or_else(|| self.answer_requests(game, index, seed, &mut programs, &mut report));
            self.check_not_interrupted()?;
            match outcome {
                None => game.skip_ahead(),
                Some(Outcome::Won(side)) => {
                    report.side_wins[side] += 1;
                    report.wins[self.entrant(side, index).unwrap_or(0)] += 1;
                }
                Some(_) => report.draws += 1,
            }
            if let Some(outcome) = outcome {
                // A program that has forfeited may have hung, so it is not waited for again.
                programs.retain(|&side, _| {
                    let entrant = self.entrant(side, index).unwrap_or(0);
                    self.tells_results && report.forfeits[entrant] == 0
                });
                for (side, program) in programs {
                    program.tell_result(&self.spec.name, game, side, outcome, self.is_interrupted);
                }
                return Ok(Played {
                    seed,
                    report,
                    record: if keeps_record { game.record() } else { Vec::new() },
                });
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
        seed: u64,
        programs: &mut BTreeMap<usize, Program>,
        report: &mut Report,
    ) -> Option<Outcome> {
        let seating = self.options.seating();
        for request in game.requests() {
            let side = seating.seats[request.seat.0].side;
            let entrant = self.entrant(side, index).unwrap_or(0);
            let answered = self.decide(game, &request, entrant, programs.entry(side)).and_then(
                |(actions, time)| {
                    report.slowest_decision[entrant] = time.max(report.slowest_decision[entrant]);
                    report.thinking[entrant] += time;
                    game.answer(request.seat, &actions).map_err(|refusal| {
                        report.illegal += 1;
                        format!("its answer \"{actions:.60}\" is illegal: {refusal}")
                    })
                },
            );
            if let Err(reason) = answered {
                report.forfeits[entrant] += 1;
                report.reasons.push((seed, entrant, reason));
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

    /// An entrant's actions and the time that they took, or why it forfeits.
    fn decide(
        &self,
        game: &dyn Match,
        request: &Request,
        entrant: usize,
        program: Entry<usize, Program>,
    ) -> Result<(String, Duration), String> {
        let started = ThreadTime::now();
        let actions = match &self.entrants[entrant] {
            Entrant::Player(_) => game.thinker(request)(),
            Entrant::Bot(bot) => {
                let (view, legal) = game.briefing(request);
                bot(&view, &legal, &mut Dice::new(request.seed))
            }
            Entrant::Program(command) => {
                let program = match program {
                    Entry::Occupied(running) => running.into_mut(),
                    Entry::Vacant(place) => place.insert(Program::start(command, self.patience)?),
                };
                program.ask(&self.spec.name, game, request);
                let asked = Instant::now();
                loop {
                    self.check_not_interrupted().map_err(|error| error.to_string())?;
                    if let Some(actions) = program.answer(Duration::from_millis(20))? {
                        return Ok((actions, asked.elapsed()));
                    }
                }
            }
        };
        Ok((actions, started.elapsed()))
    }
}
