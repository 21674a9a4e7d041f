//! Outside programs in a game against people. Play goes on while they think.

use std::collections::btree_map::{BTreeMap, Entry};
use std::time::Duration;

use fathom_machine::{Machine, Match, Player, Request, Seat};

use crate::jobs::JobQueue;
use crate::platform::{Program, SharedPlatform};

/// Takes a seat whose bot or person is not there, unless the cartridge names a stand-in.
pub const STAND_IN: Player = Player::Cpu(5);

/// The commands that the user's own command line has named. Nothing else can make one.
#[derive(Clone, Default)]
pub struct BotCommands {
    /// The name of the cartridge that they are for.
    pub cartridge: String,
    pub seats: Vec<(Seat, String)>,
    pub patience: Duration,
}

impl BotCommands {
    /// Those that a machine can have: these, or none.
    pub fn for_machine(&self, machine: &Machine, can_run_programs: bool) -> Self {
        let is_theirs = can_run_programs && machine.spec().name == self.cartridge;
        if is_theirs { self.clone() } else { Self::default() }
    }

    /// Gives the computer every bot's seat that has no command. Returns whether there was one.
    pub fn fill_in(&self, machine: &mut Machine) -> bool {
        let seats = machine.options().seating().iter().map(|(seat, _)| seat);
        let empty: Vec<Seat> = seats
            .filter(|&seat| {
                machine.options().player(seat) == Player::Bot && self.of(seat).is_none()
            })
            .collect();
        for &seat in &empty {
            machine.give_seat(seat, STAND_IN);
        }
        !empty.is_empty()
    }

    fn of(&self, seat: Seat) -> Option<&String> {
        self.seats.iter().rfind(|named| named.0 == seat).map(|named| &named.1)
    }
}

/// A seat, and why its bot has given up the game.
pub type Forfeit = (Seat, String);

pub(super) struct Bots {
    platform: SharedPlatform,
    commands: BotCommands,
    /// The seed of the match that they were started for.
    game: Option<u64>,
    /// By side and command.
    running: BTreeMap<(usize, String), Bot>,
}

/// A program, with the request that it is working on.
type Bot = (Box<dyn Program>, Option<Request>);

impl Bots {
    pub fn new(platform: SharedPlatform) -> Self {
        Self { platform, commands: BotCommands::default(), game: None, running: BTreeMap::new() }
    }

    pub fn seat(&mut self, commands: BotCommands) {
        self.dismiss();
        self.commands = commands;
    }

    /// Ends the programs. They are started again when they are next wanted.
    pub fn dismiss(&mut self) {
        // Each may take a moment to leave, so they all leave at once.
        let mut leaving = Vec::new();
        for (program, _) in std::mem::take(&mut self.running).into_values() {
            let worker = JobQueue::start(&self.platform, "bot");
            worker.ask(move || drop(program));
            leaving.push(worker);
        }
        for worker in leaving {
            worker.finish();
        }
    }

    /// Asks what is new, and returns an answer if one has come.
    pub fn poll(
        &mut self,
        cartridge: &str,
        game: Option<&dyn Match>,
    ) -> Result<Option<(Seat, String)>, Forfeit> {
        let game = game.filter(|game| !self.commands.seats.is_empty() && game.outcome().is_none());
        if std::mem::replace(&mut self.game, game.map(Match::seed)) != self.game {
            self.dismiss();
        }
        let Some(game) = game else { return Ok(None) };
        let requests = game.requests();
        for (program, asked) in self.running.values_mut() {
            let Some(request) = *asked else { continue };
            if let Some(actions) = program.answer().map_err(|reason| (request.seat, reason))? {
                *asked = None;
                // In real time a question can lapse while it is being thought about.
                if requests.iter().any(|open| open.seed == request.seed) {
                    return Ok(Some((request.seat, actions)));
                }
            }
        }
        for request in requests.iter().filter(|request| request.player == Player::Bot) {
            let Some(command) = self.commands.of(request.seat) else { continue };
            let (program, asked) = match self
                .running
                .entry((game.options().seating().seats[request.seat.0].side, command.clone()))
            {
                Entry::Occupied(running) => running.into_mut(),
                Entry::Vacant(place) => {
                    let program = self
                        .platform
                        .start_program(command, self.commands.patience)
                        .map_err(|reason| (request.seat, reason))?;
                    place.insert((program, None))
                }
            };
            if asked.is_none() {
                program.ask(cartridge, game, request);
                *asked = Some(*request);
            }
        }
        Ok(None)
    }
}
