//! The people in a linked game, and their seats.

use std::time::Duration;

use fathom_machine::{Entry, FileFault, Ledger, Options, Player, Seat};

use super::member::Member;
use super::protocol::plain_name;
use super::score::{read_name, spelt};
use super::secrets::is_same_secret;
use crate::play::STAND_IN;

/// With those who only watch.
pub(super) const MOST_PEOPLE: usize = 16;
const MOST_PLAYERS: usize = 8;
/// The most tickets that are remembered as removed, or as having seen a side.
const MOST_REMEMBERED: usize = 256;
pub(super) const REMOVED: &str = "the host has removed you from this room";

pub(super) struct Roster {
    /// The host's, which say who plays the seats that nobody takes.
    pub options: Options,
    pub members: Vec<Member>,
    /// Whose secrets each member has seen in this match, by key. It outlasts their leaving.
    sides_seen: Vec<(String, usize)>,
    /// The keys of the guests who have been sent away.
    removed: Vec<String>,
}

impl Roster {
    pub fn new(options: Options) -> Self {
        Self { options, members: Vec::new(), sides_seen: Vec::new(), removed: Vec::new() }
    }

    pub fn own(&self) -> Option<usize> {
        self.members.iter().position(|member| member.ticket.is_none())
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.members.iter().position(|member| member.name == name)
    }

    pub fn with_ticket(&self, ticket: &str) -> Option<usize> {
        self.members.iter().position(|member| {
            member.ticket.as_ref().is_some_and(|known| is_same_secret(known, ticket))
        })
    }

    pub fn holder(&self, seat: Seat) -> Option<usize> {
        self.members.iter().position(|member| member.seats.contains(&seat))
    }

    pub fn players(&self) -> usize {
        self.members.iter().filter(|member| !member.seats.is_empty()).count()
    }

    /// The free seat on the side with the fewest people, while there is room for another player.
    pub fn best_free_seat(&self) -> Option<Seat> {
        let seating = self.options.seating();
        let people = |side| {
            seating
                .iter()
                .filter(|&(seat, spec)| spec.side == side && self.holder(seat).is_some())
                .count()
        };
        let free = seating.iter().filter(|&(seat, _)| self.holder(seat).is_none());
        let best = free.min_by_key(|&(seat, spec)| {
            (people(spec.side), self.options.player(seat) != Player::Human)
        });
        best.map(|(seat, _)| seat).filter(|_| self.players() < MOST_PLAYERS)
    }

    /// Adds a newcomer in the seats that it names, which may be none.
    pub fn add(
        &mut self,
        mut member: Member,
        name: &str,
        seats: &[String],
    ) -> Result<usize, String> {
        if self.removed.contains(&member.key()) {
            return Err(REMOVED.into());
        } else if self.members.len() == MOST_PEOPLE {
            return Err("the room is full".into());
        }
        let seating = self.options.seating();
        for name in seats {
            let seat = seating.find(name).map_err(|unknown| unknown.to_string())?;
            if self.holder(seat).is_some() {
                return Err(format!("the seat {} is taken", seating.seats[seat.0].name));
            } else if member.seats.iter().any(|&other| self.side(other) != self.side(seat)) {
                return Err("a player's seats must be on one side".into());
            }
            member.seats.push(seat);
        }
        self.members.push(member);
        self.rename(self.members.len() - 1, name);
        Ok(self.members.len() - 1)
    }

    /// Takes a guest out, and remembers not to let it in again.
    pub fn remove_for_good(&mut self, member: usize) -> Member {
        let member = self.members.remove(member);
        self.removed.insert(0, member.key());
        self.removed.truncate(MOST_REMEMBERED);
        member
    }

    /// Gives a member the best free seat, unless it has a seat or wants none.
    pub fn find_a_seat(&mut self, member: usize) {
        if self.members[member].seats.is_empty() && !self.members[member].only_watches {
            self.members[member].seats = self.best_free_seat().into_iter().collect();
        }
    }

    /// No two people have the same name.
    pub fn rename(&mut self, member: usize, name: &str) {
        let role = if self.members[member].ticket.is_some() { "Guest" } else { "Host" };
        let name = Some(plain_name(name)).filter(|name| !name.is_empty()).unwrap_or(role.into());
        self.members[member].name.clear();
        let mut names = [name.clone()]
            .into_iter()
            .chain((2..=MOST_PEOPLE).map(|number| format!("{name:.18} {number}")));
        self.members[member].name = names
            .find(|name| self.members.iter().all(|other| other.name != *name))
            .unwrap_or_default();
    }

    /// Moves to a free seat. With `keeps_others`, a member adds it to those that it has on that side,
    /// or leaves it if it is one of several.
    pub fn sit(&mut self, member: usize, seat: Seat, keeps_others: bool) {
        let mut seats = self.members[member].seats.clone();
        match self.holder(seat) {
            None if seats.is_empty() && self.players() == MOST_PLAYERS => return,
            None => {
                seats.retain(|&other| keeps_others && self.side(other) == self.side(seat));
                seats.push(seat);
            }
            Some(holder) if holder != member => return,
            Some(_) if !keeps_others => seats = vec![seat],
            Some(_) if seats.iter().any(|&other| other != seat) => {
                seats.retain(|&other| other != seat);
            }
            Some(_) => {}
        }
        self.members[member].seats = seats;
        self.members[member].only_watches = false;
    }

    pub fn side(&self, seat: Seat) -> usize {
        self.options.seating().seats[seat.0].side
    }

    pub fn side_of(&self, member: usize) -> Option<usize> {
        self.members[member].seats.first().map(|&seat| self.side(seat))
    }

    /// Notes that everybody has seen the secrets of the side that they sit on. A new match starts
    /// with nothing seen.
    pub fn note_sides_seen(&mut self, is_a_new_match: bool) {
        if is_a_new_match {
            self.sides_seen.clear();
        }
        for (index, member) in self.members.iter().enumerate() {
            let seen = self.side_of(index).map(|side| (member.key(), side));
            self.sides_seen.extend(seen.filter(|seen| !self.sides_seen.contains(seen)));
        }
    }

    /// Whether a seat would show a member no secret of a second side.
    pub fn may_see(&self, member: usize, seat: Seat) -> bool {
        let key = self.members[member].key();
        self.sides_seen.len() < MOST_REMEMBERED
            && self.sides_seen.iter().all(|(seer, side)| *seer != key || *side == self.side(seat))
    }

    /// For each side, who would play it if no person did.
    pub fn computers(&self) -> Vec<Player> {
        let seats = self.options.seating().iter();
        let mut leaders: Vec<_> = seats.map(|(seat, spec)| (spec.side, seat)).collect();
        leaders.dedup_by_key(|(side, _)| *side);
        let computer = |(_, seat)| match self.options.player(seat) {
            Player::Human | Player::Bot => STAND_IN,
            player => player,
        };
        leaders.into_iter().map(computer).collect()
    }

    /// Puts a computer, or nobody, on each side. Whatever was set for single seats is forgotten.
    pub fn set_computers(&mut self, defaults: &Options, players: &str) {
        let mut options = defaults.clone();
        for option in self.options.specs() {
            options.set(&option.name, self.options.get(&option.name)).ok();
        }
        if options.set("players", players).is_ok() {
            self.options = options;
        }
    }

    /// Who plays a seat if no person does.
    pub fn stand_in(&self, seat: Seat) -> Player {
        let spec = &self.options.seating().seats[seat.0];
        let is_named = self
            .options
            .assignments()
            .iter()
            .any(|text| text.starts_with(&format!("seat.{}=", spec.name)));
        let serves_a_person = self
            .members
            .iter()
            .flat_map(|member| &member.seats)
            .any(|&other| self.side(other) == spec.side);
        match (self.options.player(seat), spec.stand_in) {
            (Player::Human | Player::Bot, crew) => crew.unwrap_or(STAND_IN),
            (_, Some(crew)) if serves_a_person && !is_named => crew,
            (Player::None, _) if serves_a_person => STAND_IN,
            (player, _) => player,
        }
    }

    /// Deals out the handsets, and returns the options of the game.
    pub fn deal(&mut self) -> Options {
        let mut next = 1;
        for member in &mut self.members {
            let has_a_seat = !member.seats.is_empty();
            member.handset = if has_a_seat { next } else { 0 };
            next += usize::from(has_a_seat);
        }
        self.options()
    }

    /// The options that the game would have if it began now.
    pub fn options(&self) -> Options {
        let mut options = self.options.clone();
        for (seat, spec) in self.options.seating().iter() {
            let holder = self.holder(seat).map(|member| self.members[member].handset);
            // Each is valid, since no seat is emptied that was not empty.
            options
                .set_player(seat, holder.map_or_else(|| self.stand_in(seat), |_| Player::Human))
                .ok();
            options
                .set(&format!("handset.{}", spec.name), &(holder.unwrap_or(0) + 1).to_string())
                .ok();
        }
        options
    }

    /// Those without a seat are left out. They come back as latecomers.
    pub fn save(&self, ledger: &mut Ledger) {
        for member in self.members.iter().filter(|member| !member.seats.is_empty()) {
            let who =
                [(member.handset + 1).to_string(), member.ticket.clone().unwrap_or(member.key())];
            ledger.put_list("member", who.into_iter().chain(spelt(&member.name)));
            if member.is_phone {
                ledger.put("phone", member.key());
            }
        }
        for (key, side) in &self.sides_seen {
            ledger.put("seen", format_args!("{key} {side}"));
        }
        for key in &self.removed {
            ledger.put("removed", key);
        }
    }

    /// With everybody absent.
    pub fn load(options: Options, saved: &Ledger, now: Duration) -> Result<Self, FileFault> {
        let keys = |name| -> Result<Vec<String>, FileFault> {
            saved.all(name).take(MOST_REMEMBERED).map(|mut entry| entry.word()).collect()
        };
        let phones = keys("phone")?;
        let member = |mut entry: Entry| {
            let handset = entry.number(2..=options.handsets())? - 1;
            let ticket = Some(entry.word::<String>()?).filter(|ticket| ticket != "host");
            let mut member = Member {
                name: read_name(&mut entry)?,
                ticket,
                seats: options.seats_on(handset).iter().collect(),
                handset,
                absent_since: Some(now),
                ..Member::default()
            };
            member.is_phone = phones.contains(&member.key());
            Ok(member)
        };
        let members =
            saved.all("member").take(MOST_PLAYERS).map(member).collect::<Result<_, _>>()?;
        let seen = |mut entry: Entry| Ok((entry.word()?, entry.word()?));
        let sides_seen =
            saved.all("seen").take(MOST_REMEMBERED).map(seen).collect::<Result<_, _>>()?;
        let mut roster = Self { options, members, sides_seen, removed: keys("removed")? };
        roster.note_sides_seen(false);
        Ok(roster)
    }
}
