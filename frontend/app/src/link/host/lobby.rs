//! From the lobby to a game and back, and what can be changed in between.

use std::sync::Arc;

use fathom_machine::{Dice, Machine, Player};

use super::{Host, Hosting, News};
use crate::link::member::Member;
use crate::play::{Game, Origin};

/// The option that all cartridges with seats have.
const PLAYERS: &str = "players";
/// It is the host's own setting, so it carries over to another cartridge.
const SPEED: &str = "speed";

/// The seed of the game that follows one. A machine derives its own from small numbers.
pub(super) fn seed_after(seed: u64) -> u64 {
    Dice::derive(seed, &[u64::MAX])
}

impl Host {
    /// How many players it takes for a game to start by itself, if it ever does.
    pub(super) fn least_players(&self) -> Option<usize> {
        let seats = self.spec.options.seating().seats.len();
        match self.hosting {
            Hosting::InPerson(_) => None,
            Hosting::OneGame(least) => Some(least),
            Hosting::Room(least) => Some(least.clamp(1, seats)),
        }
    }

    /// Whether enough players are ready. Guests that know no rooms always are, so with only those
    /// it is left to a leader, who may want to change the game first.
    fn is_ready_to_start(&self) -> bool {
        let now = self.storage.platform().now();
        let ready = || self.players().filter(|one| one.is_ready && !one.is_long_gone(now));
        self.least_players().is_some_and(|least| ready().count() >= least)
            && (self.leader().is_none() || ready().any(|member| member.knows_rooms))
            && !self.roster.members.iter().any(|member| self.awaits(member))
    }

    /// Starts a game for which all are ready, and ends one that a room's players have left.
    pub(super) fn move_on_unasked(&mut self) {
        let now = self.storage.platform().now();
        if self.game.is_none() {
            if self.is_ready_to_start() {
                self.start();
            }
        } else if matches!(self.hosting, Hosting::Room(_))
            && self.machine().is_some_and(Machine::is_over)
        {
            let has_left = |member: &Member| member.has_hung_up() || member.is_long_gone(now);
            // Where computers have finished the game, those who watched get to see its end.
            let is_watched = self.players().next().is_none() && self.guests() > 0;
            if self.is_held_up() || (self.players().all(has_left) && !is_watched) {
                self.go_to_the_lobby();
            }
        }
    }

    /// Leaves the lobby. Those who have chosen no seat are given one, and computers get the rest.
    pub(super) fn start(&mut self) {
        if self.game.is_some() {
            return;
        }
        let now = self.storage.platform().now();
        for member in self.roster.members.iter_mut().filter(|member| member.is_long_gone(now)) {
            member.leave_seats();
        }
        for index in 0..self.roster.members.len() {
            if !self.roster.members[index].is_absent() {
                self.roster.find_a_seat(index);
            }
        }
        let options = self.spec.fair_to_rivals(self.roster.deal());
        let mut machine = Machine::new(Arc::clone(&self.spec), options, self.seed);
        self.seed = seed_after(self.seed);
        machine.start_match();
        machine.tick();
        self.game = Some(Game::new(machine, Origin::New, &self.storage, None));
        self.last_match = None;
        self.follow_the_match();
        self.save_roster(&[]);
        self.news.push(News::Started);
    }

    /// Ends the game. One that is unfinished is thrown away. Everybody who is here keeps their seat.
    pub(super) fn go_to_the_lobby(&mut self) {
        let Some(mut game) = self.game.take() else { return };
        game.discard();
        self.paused_by = None;
        self.roster.members.retain(|member| !member.has_hung_up());
        for member in &mut self.roster.members {
            member.asks_for = None;
            member.shown = member.heard;
        }
        self.open_the_lobby();
    }

    /// Everybody has to say again that they are ready, if they can.
    fn open_the_lobby(&mut self) {
        for member in &mut self.roster.members {
            member.is_ready = !member.knows_rooms || member.ticket.is_none();
        }
        self.news.push(News::Lobby { cartridge: self.spec.name.clone() });
    }

    pub(super) fn change_cartridge(&mut self, name: &str) {
        let Ok(spec) = self.shelf.find(name).cloned() else { return };
        if self.game.is_some() || spec.name == self.spec.name || spec.options.seating().sides() == 0
        {
            return;
        }
        let reason =
            format!("the game has changed to {}; join again with the same code", spec.title);
        self.send_away(&reason, |member| !member.knows_rooms);
        let mut options = spec.options.clone();
        options.set(SPEED, self.roster.options.get(SPEED)).ok();
        self.roster.options = options;
        self.spec = spec;
        for member in &mut self.roster.members {
            member.leave_seats();
        }
        if let Some(own) = self.roster.own() {
            self.roster.find_a_seat(own);
        }
        self.open_the_lobby();
    }

    /// Only what a set-up page offers can be set, so that no guest can name a file or a program.
    pub(super) fn set_option(&mut self, name: &str, value: &str) {
        let is_offered = self.spec.options.specs().iter().any(|option| {
            let is_a_choice = option.choices.iter().any(|choice| choice.value == value);
            option.name == name && (is_a_choice || value.parse::<u32>().is_ok())
        });
        let is_a_level = |player: &str| {
            matches!(player.parse(), Ok(Player::Cpu(_) | Player::Master | Player::None))
        };
        if self.game.is_some() {
            return;
        }
        if is_offered {
            self.roster.options.set(name, value).ok();
        } else if name == PLAYERS && value.split(',').all(is_a_level) {
            self.roster.set_computers(&self.spec.options, value);
        }
    }
}
