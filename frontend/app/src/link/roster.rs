//! The people in a linked game, and their seats.

use std::time::Duration;

use fathom_machine::{Entry, FileFault, Ledger, OptionSpec, Options, Player, Seat};

use super::guest_connection::GuestConnection;
use super::protocol::{Phase, Room, SeatState, plain_name};
use super::secrets::is_same_secret;
use crate::play::STAND_IN;

const MOST_PEOPLE: usize = 8;

pub(super) struct Member {
    pub name: String,
    /// `None` for the host's own player.
    pub ticket: Option<String>,
    pub seats: Vec<Seat>,
    /// From 1. The first handset is nobody's, so that even one guest counts as linked.
    pub handset: usize,
    pub connection: Option<GuestConnection>,
    /// By the platform's clock.
    pub absent_since: Option<Duration>,
    /// How many inputs have been taken, and how many of those a tick has acted on.
    pub heard: u64,
    pub shown: u64,
}

impl Member {
    pub fn new(ticket: Option<String>) -> Self {
        Self {
            name: String::new(),
            ticket,
            seats: Vec::new(),
            handset: 0,
            connection: None,
            absent_since: None,
            heard: 0,
            shown: 0,
        }
    }
}

pub(super) struct Roster {
    /// The host's, which say who plays the seats that nobody takes.
    options: Options,
    pub members: Vec<Member>,
}

impl Roster {
    pub fn new(options: Options) -> Self {
        Self { options, members: Vec::new() }
    }

    pub fn with_ticket(&self, ticket: &str) -> Option<usize> {
        self.members.iter().position(|member| {
            member.ticket.as_ref().is_some_and(|known| is_same_secret(known, ticket))
        })
    }

    pub fn holder(&self, seat: Seat) -> Option<usize> {
        self.members.iter().position(|member| member.seats.contains(&seat))
    }

    /// Seats a newcomer where it asks, or else on the side with the fewest people.
    pub fn add(
        &mut self,
        mut member: Member,
        name: &str,
        seats: &[String],
    ) -> Result<usize, String> {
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
        let (best, _) =
            best.filter(|_| self.members.len() < MOST_PEOPLE).ok_or("the game is full")?;
        for name in seats {
            let seat = seating.find(name).map_err(|unknown| unknown.to_string())?;
            if self.holder(seat).is_some() {
                return Err(format!("the seat {} is taken", seating.seats[seat.0].name));
            } else if member.seats.iter().any(|&other| self.side(other) != self.side(seat)) {
                return Err("a player's seats must be on one side".into());
            }
            member.seats.push(seat);
        }
        if member.seats.is_empty() {
            member.seats.push(best);
        }
        self.members.push(member);
        self.rename(self.members.len() - 1, name);
        Ok(self.members.len() - 1)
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

    /// Takes a free seat, leaving any on another side; or leaves one of several.
    pub fn toggle(&mut self, member: usize, seat: Seat) {
        let mut seats = self.members[member].seats.clone();
        match self.holder(seat) {
            None => {
                seats.retain(|&other| self.side(other) == self.side(seat));
                seats.push(seat);
            }
            Some(_) if seats.iter().any(|&other| other != seat) => {
                seats.retain(|&other| other != seat);
            }
            Some(_) => {}
        }
        self.members[member].seats = seats;
    }

    fn side(&self, seat: Seat) -> usize {
        self.options.seating().seats[seat.0].side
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
        for (handset, member) in (1..).zip(&mut self.members) {
            member.handset = handset;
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

    /// `options` are those of the game.
    pub fn room(&self, viewer: Option<usize>, phase: Phase, options: &Options) -> Room {
        let state = |seat| {
            let holder = self.holder(seat);
            let member = holder.map(|holder| &self.members[holder]);
            SeatState {
                name: member
                    .map_or_else(|| options.player(seat).title(), |member| member.name.clone()),
                is_person: holder.is_some(),
                is_you: holder.is_some() && holder == viewer,
                is_absent: member.is_some_and(|member| member.absent_since.is_some()),
            }
        };
        let name = viewer.map(|viewer| self.members[viewer].name.clone()).unwrap_or_default();
        let setting = |option: &OptionSpec| {
            let value = Some(options.get(&option.name)).filter(|value| value.len() <= 20);
            format!("{}={}", option.name, value.unwrap_or("own"))
        };
        Room {
            phase,
            name,
            options: self.options.specs().iter().map(setting).collect(),
            seats: self.options.seating().iter().map(|(seat, _)| state(seat)).collect(),
        }
    }

    /// A name goes as the numbers of its characters, since a ledger knows no letter case.
    pub fn save(&self, ledger: &mut Ledger) {
        for Member { name, ticket, handset, .. } in &self.members {
            let who = [(handset + 1).to_string(), ticket.clone().unwrap_or("host".into())];
            ledger.put_list(
                "member",
                who.into_iter().chain(name.chars().map(|letter| u32::from(letter).to_string())),
            );
        }
    }

    /// With everybody absent.
    pub fn load(options: Options, saved: &Ledger, now: Duration) -> Result<Self, FileFault> {
        let member = |mut entry: Entry| {
            let handset = entry.number(2..=options.handsets())? - 1;
            let ticket = Some(entry.word::<String>()?).filter(|ticket| ticket != "host");
            let name: String =
                entry.list(Entry::word)?.into_iter().filter_map(char::from_u32).collect();
            let seats = options.seats_on(handset).iter().collect();
            let absent_since = Some(now);
            Ok(Member {
                name: plain_name(&name),
                seats,
                handset,
                absent_since,
                ..Member::new(ticket)
            })
        };
        let members =
            saved.all("member").take(MOST_PEOPLE).map(member).collect::<Result<_, _>>()?;
        Ok(Self { options, members })
    }
}
