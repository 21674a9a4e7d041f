//! The host: it runs the only machine, and lends each guest a handset of it.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use fathom_machine::{CartridgeSpec, Input, Ledger, Machine, Match, Options, Player, Seat, Ticks};
use fathom_tools::{Error, Save};
use serde::Serialize;

use super::acceptor::{Acceptor, Listen};
use super::guest_connection::GuestConnection;
use super::message_stream::MessageStream;
use super::protocol::{FromGuest, FromHost, Hello, Phase, Room, VERSION, plain_name};
use super::roster::{Member, Roster};
use super::secrets::new_secret;
use crate::play::{Game, Origin};
use crate::storage::{Claim, Storage};

const CODE_LENGTH: usize = 6;
const TICKET_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;
/// Keys that were on their way when the game paused still count, up to this many.
const MOST_INPUTS_IN_A_PAUSE: u64 = 128;

/// What is to be hosted.
pub enum Hosted {
    New { spec: Arc<CartridgeSpec>, options: Options, seed: u64 },
    Saved { save: Save, machine: Machine, origin: Origin },
}

impl Hosted {
    pub fn is_in(save: &Save) -> bool {
        save.ledger.find("link.code").is_some()
    }

    /// A linked game from its save, with the claim on its file if it is an unfinished one.
    pub fn saved(save: Save, machine: Machine, claim: Option<Claim>) -> Self {
        Self::Saved { save, machine, origin: Origin::Continued { claim, is_practice: false } }
    }
}

/// Something that the host's user may want to know.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum News {
    Joined { name: String },
    Left { name: String, reason: String },
    Replaced { name: String },
    Started,
}

pub struct Host {
    acceptor: Acceptor,
    storage: Storage,
    spec: Arc<CartridgeSpec>,
    seed: u64,
    roster: Roster,
    game: Option<Game>,
    /// How often [`tick`](Self::tick) is called each second.
    pub rate: u32,
    pub news: Vec<News>,
}

impl Host {
    /// `own` is the name of the host's own player, if it has one.
    pub fn open(
        hosted: Hosted,
        listen: Listen,
        storage: &Storage,
        own: Option<&str>,
    ) -> Result<Self, Error> {
        match hosted {
            Hosted::New { spec, options, seed } => {
                if options.seating().sides() == 0 {
                    let cause = format!("{} has no seats, so it cannot be linked", spec.title);
                    return Err(Error::bad_input(cause));
                }
                let mut roster = Roster::new(options);
                if let Some(name) = own {
                    roster.add(Member::new(None), name, &[]).map_err(Error::failed)?;
                }
                let code = new_secret(&**storage.platform(), CODE_LENGTH)?;
                let acceptor = Acceptor::open(storage.platform(), listen, None, code)?;
                Ok(Self::in_lobby(acceptor, storage, spec, seed, roster))
            }
            Hosted::Saved { save, machine, origin } => {
                let link = save.ledger.part("link");
                let fault = |fault| save.error(fault);
                let code: String =
                    link.need("code").and_then(|mut line| line.word()).map_err(fault)?;
                let port = link.need("port").and_then(|mut line| line.word()).map_err(fault)?;
                let mut roster =
                    Roster::load(machine.options().clone(), &link, storage.platform().now())
                        .map_err(fault)?;
                for member in &mut roster.members {
                    if member.ticket.is_none() && own.is_some() {
                        member.absent_since = None;
                    }
                }
                let code = plain_name(&code).to_uppercase();
                let acceptor = Acceptor::open(storage.platform(), listen, Some(port), code)?;
                let spec = Arc::clone(machine.spec());
                let mut host = Self::in_lobby(acceptor, storage, spec, machine.seed(), roster);
                host.game = Some(Game::new(machine, origin, storage, None));
                host.save_roster(&[]);
                Ok(host)
            }
        }
    }

    fn in_lobby(
        acceptor: Acceptor,
        storage: &Storage,
        spec: Arc<CartridgeSpec>,
        seed: u64,
        roster: Roster,
    ) -> Self {
        Self {
            acceptor,
            storage: storage.clone(),
            spec,
            seed,
            roster,
            game: None,
            rate: Ticks::PER_SECOND as u32,
            news: Vec::new(),
        }
    }

    pub fn spec(&self) -> &Arc<CartridgeSpec> {
        &self.spec
    }

    /// The one that guests are likeliest to reach.
    pub fn address(&self) -> SocketAddr {
        self.acceptor.addresses[0]
    }

    /// Those of this computer's other networks.
    pub fn other_addresses(&self) -> &[SocketAddr] {
        &self.acceptor.addresses[1..]
    }

    /// How to join, for the terminal.
    pub fn invitation(&self) -> String {
        let mut words = format!("guests join with: fathom join {} {}", self.address(), self.code());
        for address in self.other_addresses() {
            words.extend(["\n  or, on another network: ", &address.to_string()]);
        }
        words
    }

    pub fn code(&self) -> &str {
        &self.acceptor.code
    }

    pub fn is_on_the_network(&self) -> bool {
        self.acceptor.is_on_the_network()
    }

    pub fn set_on_the_network(&mut self, is_on: bool) -> Result<(), Error> {
        self.acceptor.set_on_the_network(is_on)
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        self.game.as_mut()
    }

    /// How many guests are connected.
    pub fn guests(&self) -> usize {
        self.roster.members.iter().filter(|member| member.connection.is_some()).count()
    }

    /// Once the game is over, nobody is waited for until all who are left want another.
    pub fn phase(&self) -> Phase {
        let Some(machine) = self.game.as_ref().map(Game::machine) else { return Phase::Lobby };
        let (absent, present): (Vec<_>, Vec<_>) =
            self.roster.members.iter().partition(|member| member.absent_since.is_some());
        let want_another = !present.is_empty()
            && present.iter().all(|member| machine.is_done_looking(member.handset));
        let is_playing = |member: &&Member| {
            let game = machine.current_match();
            !member.seats.iter().any(|&seat| game.is_some_and(|game| game.has_stood_down(seat)))
        };
        let is_waiting = if machine.is_over() {
            !absent.is_empty() && want_another
        } else {
            absent.iter().any(is_playing)
        };
        if is_waiting { Phase::Paused } else { Phase::Playing }
    }

    fn own(&self) -> Option<usize> {
        self.roster.members.iter().position(|member| member.ticket.is_none())
    }

    /// The host's own, or with no seat an onlooker's.
    pub fn handset(&self) -> usize {
        self.own().map_or(0, |own| self.roster.members[own].handset)
    }

    pub fn room(&self) -> Room {
        self.room_for(self.own())
    }

    fn room_for(&self, member: Option<usize>) -> Room {
        match &self.game {
            Some(game) => self.roster.room(member, self.phase(), game.machine().options()),
            None => self.roster.room(
                member,
                Phase::Lobby,
                &self.spec.fair_to_rivals(self.roster.options()),
            ),
        }
    }

    pub fn rename(&mut self, name: &str) {
        self.hear_own(FromGuest::Name(name.into()));
    }

    pub fn toggle_seat(&mut self, seat: &str) {
        self.hear_own(FromGuest::Seat(seat.into()));
    }

    pub fn input(&mut self, input: Input) {
        self.hear_own(FromGuest::Input(input));
    }

    fn hear_own(&mut self, message: FromGuest) {
        if let Some(own) = self.own() {
            self.hear(own, message);
        }
    }

    /// Leaves the lobby. Computers get the seats that nobody has taken.
    pub fn start(&mut self) {
        if self.game.is_none() {
            let options = self.spec.fair_to_rivals(self.roster.deal());
            let mut machine = Machine::new(Arc::clone(&self.spec), options, self.seed);
            machine.start_match();
            machine.tick();
            self.game = Some(Game::new(machine, Origin::New, &self.storage, None));
            self.save_roster(&[]);
            self.news.push(News::Started);
        }
    }

    /// In the lobby, sends a seat's guest away. In a game, gives its seats to the computer for good.
    pub fn dismiss(&mut self, seat: Seat) {
        let Some(index) = self.roster.holder(seat) else { return };
        let computers: Vec<_> = self.roster.members[index]
            .seats
            .iter()
            .map(|&seat| (seat, self.roster.stand_in(seat)))
            .collect();
        let member = self.roster.members.remove(index);
        if let Some(connection) = member.connection {
            connection.say_goodbye("the host has given your seat to the computer");
        }
        self.save_roster(&computers);
        self.news.push(News::Replaced { name: member.name });
    }

    /// The same for all who have kept the game waiting for so long.
    pub fn dismiss_absent(&mut self, patience: Duration) {
        let now = self.storage.platform().now();
        let is_late =
            |member: &&Member| member.absent_since.is_some_and(|since| now >= since + patience);
        let late: Vec<Seat> = self
            .roster
            .members
            .iter()
            .filter(is_late)
            .filter_map(|member| member.seats.first().copied())
            .collect();
        if self.phase() == Phase::Paused {
            for seat in late {
                self.dismiss(seat);
            }
        }
    }

    /// Hears every guest, runs a tick unless the game is waiting, and tells each what has changed.
    pub fn tick(&mut self) -> Result<(), Error> {
        for (stream, hello) in
            self.acceptor.admit(|ticket| self.roster.with_ticket(ticket).is_some())
        {
            self.receive(stream, &hello);
        }
        for index in (0..self.roster.members.len()).rev() {
            let mut messages = Vec::new();
            let listened = self.roster.members[index]
                .connection
                .as_mut()
                .map(|connection| connection.listen(&mut messages));
            for message in messages {
                self.hear(index, message);
            }
            self.lose_if_broken(index, listened);
        }
        if self.phase() == Phase::Playing
            && let Some(game) = &mut self.game
        {
            let before = game.machine().now();
            game.tick()?;
            if game.machine().now() > before {
                for member in &mut self.roster.members {
                    member.shown = member.heard;
                }
            }
        }
        for index in (0..self.roster.members.len()).rev() {
            let room = self.room_for(Some(index));
            let member = &mut self.roster.members[index];
            let updated = member.connection.as_mut().map(|connection| {
                let machine = self.game.as_ref().map(Game::machine);
                let outputs =
                    machine.map(|machine| connection.outputs_of(machine, member.handset, &room));
                connection.update(room, outputs.map(|outputs| (outputs, member.shown)))
            });
            self.lose_if_broken(index, updated);
        }
        Ok(())
    }

    /// Saves the game and tells the guests.
    pub fn close(mut self) {
        for connection in self.roster.members.into_iter().filter_map(|member| member.connection) {
            connection.say_goodbye("the host has closed the game");
        }
        if let Some(game) = &mut self.game {
            game.flush();
        }
    }

    fn receive(&mut self, mut stream: MessageStream, hello: &Hello) {
        let is_a_ticket = TICKET_LENGTHS.contains(&hello.ticket.len())
            && hello.ticket.chars().all(|letter| letter.is_ascii_alphanumeric());
        let seated = match self.roster.with_ticket(&hello.ticket) {
            _ if hello.version != VERSION => {
                Err(format!("the host speaks version {VERSION} of the link, not {}", hello.version))
            }
            Some(index) => Ok(index),
            None if self.game.is_some() => {
                Err("the game has begun, and has no seat of yours".into())
            }
            None if !is_a_ticket => Err("a ticket is 16 to 64 letters and digits".into()),
            None => {
                self.roster.add(Member::new(Some(hello.ticket.clone())), &hello.name, &hello.seats)
            }
        };
        let member = match seated {
            Ok(index) => &mut self.roster.members[index],
            Err(reason) => return GuestConnection::new(stream).say_goodbye(&reason),
        };
        if let Some(old) = member.connection.take() {
            old.say_goodbye("your ticket has been used from somewhere else");
        }
        // If this fails, so does the next thing that is sent.
        stream
            .send(&FromHost::Welcome {
                cartridge: self.spec.name.clone(),
                rate: self.rate,
                heard: member.heard,
                fits_paper: true,
            })
            .ok();
        member.connection = Some(GuestConnection::new(stream));
        member.absent_since = None;
        if let Some(game) = &mut self.game {
            game.release_keys(member.handset);
        }
        self.news.push(News::Joined { name: member.name.clone() });
    }

    fn hear(&mut self, index: usize, message: FromGuest) {
        let member = &mut self.roster.members[index];
        member.heard += u64::from(matches!(message, FromGuest::Input(_)));
        match (message, &mut self.game) {
            (FromGuest::Name(name), None) => self.roster.rename(index, &name),
            (FromGuest::Seat(name), None) => {
                if let Ok(seat) = self.spec.options.seating().find(&name) {
                    self.roster.toggle(index, seat);
                }
            }
            (FromGuest::Input(input), Some(game))
                if member.heard - member.shown <= MOST_INPUTS_IN_A_PAUSE =>
            {
                if let Some(connection) = &mut member.connection {
                    connection.note_input(&input);
                }
                game.input(member.handset, input);
            }
            (FromGuest::Paper(paper), _) => {
                if let Some(connection) = &mut member.connection {
                    connection.set_paper(*paper);
                }
            }
            (FromGuest::Look { step, paper }, _) => {
                if let Some(connection) = &mut member.connection {
                    connection.look_at(step, *paper);
                }
            }
            (FromGuest::Review, Some(game)) => {
                if let Some(connection) = &mut member.connection {
                    connection
                        .send_review(|| game.finished()?.current_match().and_then(Match::review));
                }
            }
            _ => {}
        }
    }

    /// In the lobby its seats are free again. In a game they are kept for it.
    fn lose_if_broken(&mut self, index: usize, outcome: Option<std::io::Result<()>>) {
        let (Some(Err(cause)), member) = (outcome, &mut self.roster.members[index]) else { return };
        self.news.push(News::Left { name: member.name.clone(), reason: cause.to_string() });
        member.connection = None;
        member.absent_since = Some(self.storage.platform().now());
        if self.game.is_none() {
            self.roster.members.remove(index);
        }
    }

    /// Puts into the game's saves what it takes to host them again. Seats that pass to computers do
    /// so in the same save, or a kill could leave one that is nobody's.
    fn save_roster(&mut self, computers: &[(Seat, Player)]) {
        let mut link = Ledger::default();
        link.put("code", &self.acceptor.code);
        link.put("port", self.address().port());
        self.roster.save(&mut link);
        if let Some(game) = &mut self.game {
            game.set_link(link);
            game.give_seats(computers);
        }
    }
}
