//! Seats changing hands.

use std::time::Duration;

use fathom_machine::{Machine, Seat};

use super::{Host, News};
use crate::link::member::Member;
use crate::link::room::Phase;
use crate::link::roster::REMOVED;

impl Host {
    /// In the lobby, the seat of someone who has long been away can be taken too.
    pub(super) fn sit(&mut self, index: usize, seat: Seat, keeps_others: bool) {
        if self.game.is_some() {
            if self.may_ask_for(index, seat) {
                self.roster.members[index].asks_for = Some(seat);
                if self.leader() == Some(index) {
                    self.answer(index, true);
                }
            }
            return;
        }
        let now = self.storage.platform().now();
        if let Some(holder) = self.roster.holder(seat)
            && self.roster.members[holder].is_long_gone(now)
        {
            self.roster.members[holder].leave_seats();
        }
        self.roster.sit(index, seat, keeps_others);
    }

    /// Whether a member who watches may take over a seat: the computer's, or that of someone who is
    /// absent. Nobody may see the secrets of two sides in one match.
    pub(super) fn may_ask_for(&self, index: usize, seat: Seat) -> bool {
        let game = self.machine().and_then(Machine::current_match);
        let Some(game) = game.filter(|game| game.outcome().is_none()) else { return false };
        let is_open = match self.roster.holder(seat) {
            Some(holder) => self.roster.members[holder].is_absent(),
            None => game.options().player(seat).is_computer(),
        };
        self.roster.members[index].seats.is_empty()
            && is_open
            && !game.has_stood_down(seat)
            && self.leader().is_some()
            && self.roster.may_see(index, seat)
    }

    /// The leader's answer to a member who has asked for a seat.
    pub(super) fn answer(&mut self, index: usize, agrees: bool) {
        let asked = self.roster.members[index].asks_for.take();
        let Some(seat) = asked.filter(|&seat| agrees && self.may_ask_for(index, seat)) else {
            return;
        };
        let Some(game) = &mut self.game else { return };
        // An absent player's handset passes on as it is, with its drafts and its notes.
        let (seats, handset) = if let Some(holder) = self.roster.holder(seat) {
            let holder = &mut self.roster.members[holder];
            let held = (holder.seats.clone(), holder.handset);
            holder.leave_seats();
            game.release_keys(held.1);
            held
        } else {
            let Some(handset) = game.seat_person(seat) else { return };
            (vec![seat], handset)
        };
        let member = &mut self.roster.members[index];
        member.seats = seats;
        member.handset = handset;
        member.only_watches = false;
        let seat = self.spec.options.seating().seats[seat.0].name.clone();
        self.news.push(News::Seated { name: member.name.clone(), seat });
        self.roster.note_sides_seen(false);
        self.send_away("your seat has been given to another", cannot_watch);
        self.save_roster(&[]);
    }

    /// Gives the computer all the seats of whoever holds one. They stay to watch, if they can.
    pub(super) fn free(&mut self, seat: Seat) {
        if let Some(holder) = self.roster.holder(seat) {
            self.replace(holder);
            self.send_away("the host has given your seat to the computer", cannot_watch);
        }
    }

    /// Sends a guest away for good.
    pub(super) fn remove(&mut self, index: usize) {
        if self.roster.members[index].ticket.is_none() {
            return;
        }
        self.replace(index);
        let member = self.roster.remove_for_good(index);
        if let Some(connection) = member.connection {
            connection.say_goodbye(REMOVED);
        }
        self.save_roster(&[]);
        self.news.push(News::Left { name: member.name, reason: REMOVED.into() });
    }

    fn replace(&mut self, index: usize) {
        let seats = &self.roster.members[index].seats;
        let computers: Vec<_> =
            seats.iter().map(|&seat| (seat, self.roster.stand_in(seat))).collect();
        if !computers.is_empty() {
            let member = &mut self.roster.members[index];
            member.leave_seats();
            self.news.push(News::Replaced { name: member.name.clone() });
            self.save_roster(&computers);
        }
    }

    /// Frees the seats of all who have been absent for so long, once the game is waiting for them.
    pub fn dismiss_absent(&mut self, patience: Duration) {
        if self.phase() == Phase::Lobby || self.paused_by.is_some() {
            return;
        }
        let now = self.storage.platform().now();
        let is_late = |member: &&Member| {
            member.is_absent_for(patience, now)
                && (self.is_held_up_by(member) || self.awaits(member))
        };
        let late = self.roster.members.iter().filter(is_late);
        let seats: Vec<Seat> = late.filter_map(|member| member.seats.first().copied()).collect();
        for seat in seats {
            self.free(seat);
        }
    }
}

/// Whether a member has no seat, and is either not here or too old a guest to watch.
fn cannot_watch(member: &Member) -> bool {
    member.seats.is_empty() && (member.has_hung_up() || !member.knows_rooms)
}
