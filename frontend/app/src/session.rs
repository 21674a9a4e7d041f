//! What is running: a tape, a game at the keys, or one end of a link.

use std::sync::Arc;

use fathom_machine::sheet::Paper;
use fathom_machine::{CartridgeSpec, Input, Machine, Outputs, Ticks};
use fathom_tools::{Error, Playback as TapePlayback, Step};

use crate::link::{Guest, Host, Phase, Room, RoomRequest, Signal};
use crate::play::Game;

pub enum Session {
    Watching(Box<TapePlayback>),
    /// On the first handset, unless it has taken over from a tape that addressed another.
    Playing(Box<Game>, usize),
    Hosting(Box<Host>),
    /// With a clock of its own, since the host's could tell how long a rival took.
    Visiting(Box<Guest>, Ticks),
}

impl Session {
    /// A guest has none, and nor has a host in its lobby.
    pub fn machine(&self) -> Option<&Machine> {
        match self {
            Self::Watching(playback) => Some(playback.machine()),
            _ => self.game().map(Game::machine),
        }
    }

    /// The machine with the last match that has ended.
    pub fn finished(&self) -> Option<&Machine> {
        self.game().map_or(self.machine().filter(|machine| machine.is_over()), Game::finished)
    }

    pub fn can_be_reviewed(&self) -> bool {
        match self {
            Self::Visiting(guest, _) => guest.has_seen_an_end,
            _ => self.finished().is_some(),
        }
    }

    /// Whether the user has a decision to make, in a game that is played here.
    pub fn can_be_advised(&self) -> bool {
        matches!(self, Self::Playing(game, handset) if game.machine().seat_to_advise(*handset).is_some())
    }

    pub fn handset(&self) -> usize {
        match self {
            Self::Watching(playback) => playback.harness().handset(),
            Self::Playing(_, handset) => *handset,
            Self::Hosting(host) => host.handset(),
            Self::Visiting(..) => 0,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Playing(game, _) => Some(game),
            Self::Hosting(host) => host.game(),
            Self::Watching(_) | Self::Visiting(..) => None,
        }
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        match self {
            Self::Playing(game, _) => Some(game),
            Self::Hosting(host) => host.game_mut(),
            Self::Watching(_) | Self::Visiting(..) => None,
        }
    }

    pub fn spec(&self) -> &Arc<CartridgeSpec> {
        match self {
            Self::Watching(playback) => playback.machine().spec(),
            Self::Playing(game, _) => game.machine().spec(),
            Self::Hosting(host) => host.spec(),
            Self::Visiting(guest, _) => &guest.spec,
        }
    }

    pub fn outputs(&self) -> Outputs {
        match self {
            Self::Visiting(guest, _) => guest.outputs.clone(),
            _ => self.machine().map(|machine| machine.outputs(self.handset())).unwrap_or_default(),
        }
    }

    /// The same with the sheet drawn for a paper. A guest has whatever its host last sent.
    pub fn outputs_on(&self, mut paper: Paper) -> Outputs {
        let Some(machine) = self.machine() else { return self.outputs() };
        paper.names = self.names();
        machine.outputs_on(self.handset(), &paper)
    }

    /// The people's names by seat, where they are known.
    pub fn names(&self) -> Vec<String> {
        self.room().map(Room::names).unwrap_or_default()
    }

    /// Whether the sheet has a region now.
    pub fn offers(&self, region: &str) -> bool {
        !matches!(self, Self::Watching(_))
            && self.outputs().sheet.clickable().any(|name| name == region)
    }

    pub fn now(&self) -> Ticks {
        match self {
            Self::Visiting(_, clock) => *clock,
            _ => self.machine().map(Machine::now).unwrap_or_default(),
        }
    }

    pub fn is_linked(&self) -> bool {
        matches!(self, Self::Hosting(_) | Self::Visiting(..))
    }

    /// What would be lost by starting or loading another game, if anything.
    pub fn cost_of_leaving(&self) -> Option<&'static str> {
        if self.game().is_some_and(Game::is_at_risk) {
            return Some("It could not be saved, so leaving ends it.");
        }
        let is_over = self.outputs().is_over;
        match self {
            Self::Hosting(host) if host.game().is_some() && !is_over => Some(
                "It stops for your guests too. Continue, on the shelf, hosts it again with the \
                 same code.",
            ),
            Self::Hosting(host) if host.guests() > 0 => Some("Your guests will be sent away."),
            Self::Visiting(guest, _) if !is_over && guest.room.has_a_seat() => Some(
                "Once the game has begun, the others have to wait for you. The same code takes \
                 you back to your seat.",
            ),
            _ => None,
        }
    }

    /// `None` unless it is a linked game.
    #[cfg(test)]
    pub fn phase(&self) -> Option<Phase> {
        self.room().map(|room| room.phase)
    }

    /// Who sits where, in a linked game.
    pub fn room(&self) -> Option<&Room> {
        match self {
            Self::Hosting(host) => Some(host.room()),
            Self::Visiting(guest, _) => Some(&guest.room),
            Self::Watching(_) | Self::Playing(..) => None,
        }
    }

    /// Asks something of a linked game's room.
    pub fn request(&mut self, request: RoomRequest) {
        match self {
            Self::Hosting(host) => host.request(request),
            Self::Visiting(guest, _) => guest.request(request),
            Self::Watching(_) | Self::Playing(..) => {}
        }
    }

    /// What the user's crew has signalled since this was last called.
    pub fn take_signals(&mut self) -> Vec<Signal> {
        match self {
            Self::Hosting(host) => std::mem::take(&mut host.signals),
            Self::Visiting(guest, _) => std::mem::take(&mut guest.signals),
            Self::Watching(_) | Self::Playing(..) => Vec::new(),
        }
    }

    pub fn input(&mut self, input: Input) {
        match self {
            Self::Watching(_) => {}
            Self::Playing(game, handset) => game.input(*handset, input),
            Self::Hosting(host) => host.input(input),
            Self::Visiting(guest, _) => guest.input(input),
        }
    }

    /// Runs a tick if it can. Returns false once a tape has ended.
    pub fn tick(&mut self) -> Result<bool, Error> {
        match self {
            Self::Playing(game, _) => game.tick()?,
            Self::Hosting(host) => host.tick()?,
            Self::Visiting(guest, clock) => {
                guest.poll()?;
                clock.0 += u64::from(guest.phase() == Phase::Playing);
            }
            Self::Watching(playback) => loop {
                match playback.step()? {
                    Step::Tick => break,
                    Step::End => return Ok(false),
                    _ => {}
                }
            },
        }
        Ok(true)
    }
}
