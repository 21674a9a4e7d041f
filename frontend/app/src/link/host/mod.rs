//! The host: it runs the only machine, and lends each guest a handset of it.
//!
//! ```text
//!   lobby ── all ready, or the leader starts ──> game ── all play again ──> game
//!     ^───────────────── the leader ends it, or the players have gone ───────┘
//! ```

mod admitting;
mod lobby;
mod requests;
mod room_view;
mod scoring;
mod seating;
mod waiting;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use fathom_machine::{CartridgeSpec, Ledger, Machine, Options, Player, Seat, Shelf, Ticks};
use fathom_tools::{Error, Save};
use serde::Serialize;

use super::acceptor::{Acceptor, Listen};
use super::member::Member;
use super::protocol::plain_name;
use super::room::{Phase, Room, Signal};
use super::roster::Roster;
use super::score::Score;
use super::secrets::new_secret;
use crate::play::{Game, Origin};
use crate::storage::{Claim, Storage};

const CODE_LENGTH: usize = 6;
const RELOAD: Duration = Duration::from_secs(5);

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

/// Who runs a host.
#[derive(Clone, PartialEq, Eq)]
pub enum Hosting {
    /// Its own user does, who has this name.
    InPerson(String),
    /// Nobody does. It starts its one game once so many players are ready.
    OneGame(usize),
    /// Its first guest does. It starts each game in the same way.
    Room(usize),
}

/// Something that the host's user may want to know.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum News {
    Joined { name: String },
    Ready { name: String },
    Left { name: String, reason: String },
    Replaced { name: String },
    Seated { name: String, seat: String },
    Started,
    Lobby { cartridge: String },
}

pub struct Host {
    acceptor: Acceptor,
    storage: Storage,
    shelf: Shelf,
    hosting: Hosting,
    spec: Arc<CartridgeSpec>,
    /// That of the next game to start from the lobby.
    seed: u64,
    roster: Roster,
    game: Option<Game>,
    /// The seed of the match that was last looked at, and whether it was over.
    last_match: Option<(u64, bool)>,
    score: Score,
    paused_by: Option<String>,
    /// As the host's own player sees it.
    own_room: Room,
    /// How often [`tick`](Self::tick) is called each second.
    pub rate: u32,
    pub news: Vec<News>,
    /// What the crew of the host's own player has signalled.
    pub signals: Vec<Signal>,
}

impl Host {
    /// `shelf` has the cartridges that it can change to.
    pub fn open(
        hosted: Hosted,
        listen: Listen,
        hosting: Hosting,
        shelf: &Shelf,
        storage: &Storage,
    ) -> Result<Self, Error> {
        let platform = storage.platform();
        let in_lobby = |acceptor, spec, seed, roster| Self {
            acceptor,
            storage: storage.clone(),
            shelf: shelf.clone(),
            hosting,
            spec,
            seed,
            roster,
            game: None,
            last_match: None,
            score: Score::default(),
            paused_by: None,
            own_room: Room::default(),
            rate: Ticks::PER_SECOND as u32,
            news: Vec::new(),
            signals: Vec::new(),
        };
        let mut host = match hosted {
            Hosted::New { spec, options, seed } => {
                if options.seating().sides() == 0 {
                    let cause = format!("{} has no seats, so it cannot be linked", spec.title);
                    return Err(Error::bad_input(cause));
                }
                let code = new_secret(&**platform, CODE_LENGTH)?;
                let acceptor = Acceptor::open(platform, listen, None, code)?;
                in_lobby(acceptor, spec, seed, Roster::new(options))
            }
            Hosted::Saved { save, machine, origin } => {
                let link = save.ledger.part("link");
                let fault = |fault| save.error(fault);
                let code: String =
                    link.need("code").and_then(|mut line| line.word()).map_err(fault)?;
                let port = link.need("port").and_then(|mut line| line.word()).map_err(fault)?;
                let roster = Roster::load(machine.options().clone(), &link, platform.now())
                    .map_err(fault)?;
                let score = Score::load(&link).map_err(fault)?;
                let code = plain_name(&code).to_uppercase();
                let acceptor = Acceptor::open(platform, listen, Some(port), code)?;
                let spec = Arc::clone(machine.spec());
                let seed = lobby::seed_after(machine.seed());
                Self {
                    score,
                    last_match: machine
                        .current_match()
                        .map(|game| (game.seed(), machine.is_over())),
                    game: Some(Game::new(machine, origin, storage, None)),
                    ..in_lobby(acceptor, spec, seed, roster)
                }
            }
        };
        host.add_own_player()?;
        host.save_roster(&[]);
        host.own_room = host.room_for(host.roster.own(), &host.common_room());
        Ok(host)
    }

    /// A saved game may have a seat for the host's own player already.
    fn add_own_player(&mut self) -> Result<(), Error> {
        let Hosting::InPerson(name) = &self.hosting else { return Ok(()) };
        if let Some(own) = self.roster.own() {
            let Member { name, seats, handset, .. } = std::mem::take(&mut self.roster.members[own]);
            self.roster.members[own] = Member { name, seats, handset, ..Member::own() };
            return Ok(());
        }
        let own = Member { only_watches: self.game.is_some(), ..Member::own() };
        let own = self.roster.add(own, name, &[]).map_err(Error::failed)?;
        self.roster.find_a_seat(own);
        Ok(())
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

    /// The page's address, with the code after `#`, where a browser keeps it from the network.
    pub fn url(&self) -> String {
        format!("{}#{}", self.acceptor.page, self.code())
    }

    /// How to join, for the terminal.
    pub fn invitation(&self) -> String {
        let mut words = format!(
            "phones open {}\n  guests join with: fathom join {} {}",
            self.url(),
            self.address(),
            self.code()
        );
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

    fn machine(&self) -> Option<&Machine> {
        self.game.as_ref().map(Game::machine)
    }

    /// How many guests are connected. A phone counts only for as long as a reload might take.
    pub fn guests(&self) -> usize {
        let now = self.storage.platform().now();
        let is_here =
            |member: &&Member| member.connection.is_some() && !member.is_absent_for(RELOAD, now);
        self.roster.members.iter().filter(is_here).count()
    }

    /// The host's own, or with no seat an onlooker's.
    pub fn handset(&self) -> usize {
        self.roster.own().map_or(0, |own| self.roster.members[own].handset)
    }

    /// As it was at the last tick, or the last request of the host's own player.
    pub fn room(&self) -> &Room {
        &self.own_room
    }

    /// Hears every guest, runs a tick unless the game is waiting, and tells each what has changed.
    pub fn tick(&mut self) -> Result<(), Error> {
        self.admit_callers();
        self.hear_guests();
        self.end_a_forsaken_pause();
        self.move_on_unasked();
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
        self.follow_the_match();
        self.update_guests();
        Ok(())
    }

    fn update_guests(&mut self) {
        let common = self.common_room();
        self.own_room = self.room_for(self.roster.own(), &common);
        for index in (0..self.roster.members.len()).rev() {
            let room = self.room_for(Some(index), &common);
            let member = &mut self.roster.members[index];
            let Some(connection) = &mut member.connection else { continue };
            let machine = self.game.as_ref().map(Game::machine);
            let outputs =
                machine.map(|machine| connection.outputs_of(machine, member.handset, &room));
            if let Err(cause) = connection.update(room, outputs.map(|shown| (shown, member.shown)))
            {
                self.lose(index, &cause);
            }
        }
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

    /// Puts into the game's saves what it takes to host them again. Seats that pass to computers do
    /// so in the same save, or a kill could leave one that is nobody's.
    fn save_roster(&mut self, computers: &[(Seat, Player)]) {
        let Some(game) = &mut self.game else { return };
        let mut link = Ledger::default();
        link.put("code", &self.acceptor.code);
        link.put("port", self.acceptor.addresses[0].port());
        self.roster.save(&mut link);
        self.score.save(&mut link);
        game.set_link(link);
        game.give_seats(computers);
    }
}
