//! Outside programs in a game against people. Play goes on while they think.

use std::collections::btree_map::{BTreeMap, Entry};
use std::time::Duration;

use fathom_machine::{Machine, Match, Player, Request, Seat};
use fathom_tools::Program;

/// Takes a seat whose bot or person is not there, unless the cartridge names a stand-in.
pub(crate) const STAND_IN: Player = Player::Cpu(5);

/// The commands that the user's own command line has named. Nothing else can make one.
#[derive(Clone, Default)]
pub(crate) struct Commands {
    pub seats: Vec<(Seat, String)>,
    pub patience: Duration,
}

impl Commands {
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
pub(crate) type Forfeit = (Seat, String);

#[derive(Default)]
pub(super) struct Bots {
    commands: Commands,
    /// The seed of the match that they were started for.
    game: Option<u64>,
    /// By side and command, each with the request that it is working on.
    running: BTreeMap<(usize, String), (Program, Option<Request>)>,
}

impl Bots {
    pub fn new(commands: Commands) -> Self {
        Self { commands, ..Self::default() }
    }

    /// Ends the programs. They are started again when they are next wanted.
    pub fn dismiss(&mut self) {
        if !self.running.is_empty() {
            let running = std::mem::take(&mut self.running);
            // Each may take a moment to leave, and all must have before the process does.
            std::thread::scope(|scope| {
                for (program, _) in running.into_values() {
                    scope.spawn(|| drop(program));
                }
            });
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
            if let Some(actions) =
                program.answer(Duration::ZERO).map_err(|reason| (request.seat, reason))?
            {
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
                    let program = Program::start(command, self.commands.patience)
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
