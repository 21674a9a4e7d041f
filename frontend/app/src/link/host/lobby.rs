//! From the lobby to a game and back, and the score that is kept meanwhile.

use std::sync::Arc;

use fathom_machine::{Dice, Machine, Outcome, Player};

use super::{Host, Hosting, News};
use crate::link::member::Member;
use crate::link::room::Phase;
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
    pub fn phase(&self) -> Phase {
        match self.machine() {
            None => Phase::Lobby,
            Some(_) if self.paused_by.is_some() || self.is_held_up() => Phase::Paused,
            Some(_) => Phase::Playing,
        }
    }

    /// The members who have seats.
    fn players(&self) -> impl Iterator<Item = &Member> {
        self.roster.members.iter().filter(|member| !member.seats.is_empty())
    }

    /// Whether the game stands still for somebody who is absent. A game of turns does not stop for
    /// a phone. Once it is over, nobody is waited for until all who are left want another.
    fn is_held_up(&self) -> bool {
        let Some(machine) = self.machine() else { return false };
        let game = machine.current_match();
        let mut absent = self.players().filter(|member| member.is_absent());
        if machine.is_over() {
            let mut present = self.players().filter(|member| !member.is_absent()).peekable();
            return absent.next().is_some()
                && present.peek().is_some()
                && present.all(|member| machine.is_done_looking(member.handset));
        }
        let has_stood_down = |&seat| game.is_some_and(|game| game.has_stood_down(seat));
        let is_real_time = game.is_some_and(fathom_machine::Match::is_real_time);
        absent.any(|member| {
            (is_real_time || !member.is_phone) && !member.seats.iter().any(has_stood_down)
        })
    }

    /// Whether the lobby or the game is waiting for a member.
    pub(super) fn awaits(&self, member: &Member) -> bool {
        let Some(machine) = self.machine() else {
            let could_play = !member.seats.is_empty()
                || (!member.only_watches && self.roster.best_free_seat().is_some());
            let is_long_gone = member.is_long_gone(self.storage.platform().now());
            return could_play && !member.is_ready && !is_long_gone;
        };
        if machine.is_over() {
            let is_done = |member: &Member| machine.is_done_looking(member.handset);
            return !member.seats.is_empty() && !is_done(member) && self.players().any(is_done);
        }
        let Some(game) = machine.current_match() else { return false };
        game.options().seats_on(member.handset).iter().any(|seat| game.awaited().contains(seat))
    }

    /// How many players it takes for a game to start by itself, if it ever does.
    pub(super) fn least_players(&self) -> Option<usize> {
        let seats = self.spec.options.seating().seats.len();
        match self.hosting {
            Hosting::InPerson(_) => None,
            Hosting::OneGame(least) => Some(least),
            Hosting::Room(least) => Some(least.clamp(1, seats)),
        }
    }

    /// Starts a game for which all are ready, and ends one that a room's players have left.
    pub(super) fn move_on_unasked(&mut self) {
        let now = self.storage.platform().now();
        if self.game.is_none() {
            let ready = self.players().filter(|member| member.is_ready).count();
            if self.least_players().is_some_and(|least| ready >= least)
                && !self.roster.members.iter().any(|member| self.awaits(member))
            {
                self.start();
            }
        } else if matches!(self.hosting, Hosting::Room(_))
            && self.machine().is_some_and(Machine::is_over)
        {
            let has_gone =
                |member: &Member| member.connection.is_none() || member.is_long_gone(now);
            // Where computers have finished the game, those who watched get to see its end.
            let is_watched = self.players().next().is_none() && self.guests() > 0;
            if self.is_held_up() || (self.players().all(has_gone) && !is_watched) {
                self.go_to_the_lobby();
            }
        }
    }

    /// Leaves the lobby. Those who have chosen no seat are given one, and computers get the rest.
    pub(super) fn start(&mut self) {
        if self.game.is_some() {
            return;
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
        self.roster.members.retain(|member| member.connection.is_some() || !member.is_absent());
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
        let is_a_level = |player: &str| matches!(player.parse(), Ok(Player::Cpu(_) | Player::None));
        if self.game.is_some() {
            return;
        }
        if is_offered {
            self.roster.options.set(name, value).ok();
        } else if name == PLAYERS && value.split(',').all(is_a_level) {
            self.roster.set_computers(&self.spec.options, value);
        }
    }

    /// Notes the start of each match, and scores its end.
    pub(super) fn follow_the_match(&mut self) {
        let Some(game) = self.machine().and_then(Machine::current_match) else { return };
        let outcome = game.outcome();
        let now = (game.seed(), outcome.is_some());
        let has_resigned =
            |member: &Member| member.seats.iter().any(|&seat| game.has_stood_down(seat));
        let is_winner = |member: &Member| {
            let side = member.seats.first().map(|&seat| self.roster.side(seat));
            side.map(Outcome::Won) == outcome && !has_resigned(member)
        };
        if self.last_match == Some(now) {
            return;
        }
        let results: Vec<_> = self
            .players()
            .map(|member| (member.key(), member.name.clone(), is_winner(member)))
            .collect();
        if self.last_match.replace(now).is_none_or(|(seed, _)| seed != now.0) {
            self.roster.note_sides_seen(true);
        }
        if let Some(outcome) = outcome {
            self.score.games = self.score.games.saturating_add(1);
            if outcome != Outcome::Draw && !results.iter().any(|(.., has_won)| *has_won) {
                self.score.add("computer", "The computer", true);
            }
            for (key, name, has_won) in results {
                self.score.add(&key, &name, has_won);
            }
        }
        self.save_roster(&[]);
    }
}
