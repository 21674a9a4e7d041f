//! Who the room is waiting for, and whether the game stands still meanwhile.

use fathom_machine::Machine;

use super::Host;
use crate::link::member::Member;
use crate::link::room::Phase;

impl Host {
    pub fn phase(&self) -> Phase {
        match self.machine() {
            None => Phase::Lobby,
            Some(_) if self.paused_by.is_some() || self.is_held_up() => Phase::Paused,
            Some(_) => Phase::Playing,
        }
    }

    /// The members who have seats.
    pub(super) fn players(&self) -> impl Iterator<Item = &Member> {
        self.roster.members.iter().filter(|member| !member.seats.is_empty())
    }

    pub(super) fn is_held_up(&self) -> bool {
        self.players().any(|member| self.is_held_up_by(member))
    }

    /// Whether the game stands still because a player is absent. A game of turns does not stop for
    /// a phone. Once it is over, nobody is waited for until all who are left want another.
    pub(super) fn is_held_up_by(&self, player: &Member) -> bool {
        let Some(machine) = self.machine().filter(|_| player.is_absent()) else { return false };
        if machine.is_over() {
            let mut present = self.players().filter(|member| !member.is_absent()).peekable();
            return present.peek().is_some()
                && present.all(|member| machine.is_done_looking(member.handset));
        }
        let game = machine.current_match();
        let has_stood_down = |&seat| game.is_some_and(|game| game.has_stood_down(seat));
        let is_real_time = game.is_some_and(fathom_machine::Match::is_real_time);
        (is_real_time || !player.is_phone) && !player.seats.iter().any(has_stood_down)
    }

    /// Whether the lobby or the game is waiting for a member to do something.
    pub(super) fn awaits(&self, member: &Member) -> bool {
        match self.machine() {
            None => self.lobby_awaits(member),
            Some(machine) => self.game_awaits(member, machine),
        }
    }

    fn lobby_awaits(&self, member: &Member) -> bool {
        let could_play = if member.seats.is_empty() {
            !member.only_watches && !member.is_absent() && self.roster.best_free_seat().is_some()
        } else {
            !member.is_long_gone(self.storage.platform().now())
        };
        could_play && !member.is_ready
    }

    fn game_awaits(&self, member: &Member, machine: &Machine) -> bool {
        if machine.is_over() {
            let is_done = |member: &Member| machine.is_done_looking(member.handset);
            return !member.seats.is_empty() && !is_done(member) && self.players().any(is_done);
        }
        let Some(game) = machine.current_match() else { return false };
        game.options().seats_on(member.handset).iter().any(|seat| game.awaited().contains(seat))
    }

    /// A guest that knows no rooms cannot end a pause, so none outlasts all those who can.
    pub(super) fn end_a_forsaken_pause(&mut self) {
        if !self.roster.members.iter().any(|member| member.knows_rooms && !member.has_hung_up()) {
            self.paused_by = None;
        }
    }
}
