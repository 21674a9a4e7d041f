//! The room as each member is told of it.

use fathom_machine::{OptionSpec, Options, Seat};

use super::Host;
use crate::link::member::Member;
use crate::link::room::{Details, Room, SeatState};

/// A longer value is a file's contents.
const LONGEST_VALUE: usize = 20;

impl Host {
    /// What is the same for every member.
    pub(super) fn common_room(&self) -> Room {
        let in_the_lobby;
        let options = if let Some(machine) = self.machine() {
            machine.options()
        } else {
            in_the_lobby = self.spec.fair_to_rivals(self.roster.options());
            &in_the_lobby
        };
        let setting = |option: &OptionSpec| {
            let value =
                Some(options.get(&option.name)).filter(|value| value.len() <= LONGEST_VALUE);
            format!("{}={}", option.name, value.unwrap_or("own"))
        };
        Room {
            phase: self.phase(),
            name: String::new(),
            seats: options
                .seating()
                .iter()
                .map(|(seat, _)| self.seat_state(seat, options))
                .collect(),
            options: options.specs().iter().map(setting).collect(),
            details: Some(self.details()),
        }
    }

    fn seat_state(&self, seat: Seat, options: &Options) -> SeatState {
        let holder = self.roster.holder(seat).map(|holder| &self.roster.members[holder]);
        SeatState {
            name: holder.map_or_else(|| options.player(seat).title(), |member| member.name.clone()),
            is_person: holder.is_some(),
            is_you: false,
            is_absent: holder.is_some_and(Member::is_absent),
        }
    }

    fn details(&self) -> Details {
        let has_no_room = self.game.is_some() || self.roster.best_free_seat().is_none();
        let person = |member: &Member| {
            let is_watching = member.seats.is_empty() && (member.only_watches || has_no_room);
            member.as_person(self.awaits(member), is_watching)
        };
        Details {
            cartridge: self.spec.name.clone(),
            url: self.url(),
            code: self.code().into(),
            people: self.roster.members.iter().map(person).collect(),
            leader: self.leader().map(|leader| self.roster.members[leader].name.clone()),
            can_change: self.can_change(),
            least_players: self.least_players(),
            computers: self.roster.computers().iter().map(ToString::to_string).collect(),
            open_seats: Vec::new(),
            paused_by: self.paused_by.clone(),
            games: self.score.games,
            score: self.score.table(),
        }
    }

    /// The common room with what is particular to one member. A host without a player has none.
    pub(super) fn room_for(&self, index: Option<usize>, common: &Room) -> Room {
        let mut room = common.clone();
        let Some(index) = index else { return room };
        let member = &self.roster.members[index];
        room.name.clone_from(&member.name);
        for seat in &member.seats {
            room.seats[seat.0].is_you = true;
        }
        room.details.take_if(|_| !member.knows_rooms);
        if let Some(details) = room.details.as_mut().filter(|_| member.seats.is_empty()) {
            let seats = 0..common.seats.len();
            details.open_seats =
                seats.filter(|&seat| self.may_ask_for(index, Seat(seat))).collect();
        }
        room
    }
}
