//! A host and any number of guests, on one fake network.

use std::sync::Arc;
use std::time::Duration;

use fathom_cartridges::shelf;
use fathom_machine::Machine;

use super::user::{PHONE, User, launch, launch_game};
use crate::fake::{FakePlatform, Network};
use crate::link::{
    Host, Hosted, Hosting, Joining, Listen, Phase, Room, RoomRequest, Visit, Visitor,
};
use crate::platform::Abilities;
use crate::session::Session;
use crate::{Launch, Opening};

/// In ticks.
const PATIENCE: usize = 20_000;

pub struct Party {
    pub network: Network,
    pub platform: Arc<FakePlatform>,
    /// The host, unless it has a window.
    headless: Option<Host>,
    pub window: Option<User>,
    pub guests: Vec<User>,
}

impl Party {
    /// `words` are a cartridge's name, and then any settings.
    pub fn host(words: &str, seed: u64, hosting: Hosting) -> Self {
        let Opening::Game(spec, options) = launch_game(words).opening else { unreachable!() };
        let network = Network::default();
        let platform = FakePlatform::with(Abilities::ALL, network.clone());
        let mut party =
            Self { network, platform, headless: None, window: None, guests: Vec::new() };
        party.open(Hosted::New { spec, options, seed }, hosting);
        party
    }

    pub fn in_person(words: &str) -> Self {
        Self::host(words, 3, Hosting::InPerson("Host".into()))
    }

    /// A room whose game has begun, with a phone in each of some seats.
    pub fn playing(words: &str, seats: &[&str]) -> Self {
        let mut party = Self::host(words, 3, Hosting::Room(seats.len()));
        party.seat_phones(seats);
        party.until_phase(Phase::Playing);
        party
    }

    /// They are named Ann, Bo and so on, and are ready.
    pub fn seat_phones(&mut self, seats: &[&str]) {
        for (name, seat) in ["Ann", "Bo", "Cy", "Di"].into_iter().zip(seats) {
            let guest = self.phone(name);
            self.click(guest, seat);
            self.click(guest, "Ready");
        }
    }

    fn open(&mut self, hosted: Hosted, hosting: Hosting) {
        if let Hosting::InPerson(name) = hosting {
            let opening = Opening::Host(Box::new(hosted), Listen::default(), name);
            self.window =
                Some(User::on(&self.platform, Launch { opening, tape: None, ..launch() }));
        } else {
            let storage = self.platform.storage();
            let host = Host::open(hosted, Listen::default(), hosting, &shelf(), &storage);
            self.headless = Some(host.unwrap());
        }
    }

    /// Kills a headless host, and hosts its save as a room.
    pub fn kill_and_bring_back(&mut self) {
        let save = self.game().save().unwrap();
        self.headless = None;
        let save = fathom_tools::Save::from_text("save", &save.checked_text().unwrap()).unwrap();
        let machine = save.resume(&shelf()).unwrap();
        self.open(Hosted::saved(save, machine, None), Hosting::Room(2));
    }

    pub fn the_host(&self) -> &Host {
        match self.window.as_ref().and_then(|user| user.app.session()) {
            Some(Session::Hosting(host)) => host,
            _ => self.headless.as_ref().unwrap(),
        }
    }

    pub fn headless(&mut self) -> &mut Host {
        self.headless.as_mut().unwrap()
    }

    fn game(&self) -> &crate::play::Game {
        self.the_host().game().unwrap()
    }

    pub fn machine(&self) -> &Machine {
        self.game().machine()
    }

    /// Adds a phone whose ticket follows from its name. Returns its place among the guests.
    pub fn phone(&mut self, name: &str) -> usize {
        self.join(name, Visitor::Phone(format!("{name:0<16}"))).unwrap()
    }

    pub fn join(&mut self, name: &str, kind: Visitor) -> Result<usize, String> {
        let only_visit = matches!(kind, Visitor::Phone(_));
        let abilities = Abilities { join: true, only_visit, ..Abilities::default() };
        let platform = FakePlatform::with(abilities, self.network.clone());
        let host = self.the_host();
        let visit = Visit {
            address: host.address().to_string(),
            code: host.code().into(),
            name: name.into(),
            seats: Vec::new(),
            kind,
        };
        let mut joining = Joining::start(&shelf(), &platform.storage(), visit);
        let guest = loop {
            platform.run_jobs();
            self.wait(1);
            if let Some(guest) = joining.poll().map_err(|error| error.to_string())? {
                break guest;
            }
        };
        let opening = Opening::Guest(Box::new(guest));
        let mut user = User::on(&platform, Launch { opening, tape: None, ..launch() });
        user.resize(PHONE);
        self.guests.push(user);
        self.wait(3);
        Ok(self.guests.len() - 1)
    }

    pub fn wait(&mut self, ticks: usize) {
        for _ in 0..ticks {
            if let Some(host) = &mut self.headless {
                self.platform.pass_time(Duration::from_secs(1) / 60);
                self.platform.run_jobs();
                host.tick().unwrap();
            }
            for user in self.window.iter_mut().chain(&mut self.guests) {
                user.wait(1);
            }
        }
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        for _ in 0..PATIENCE {
            if holds(self) {
                return self.wait(3);
            }
            self.wait(1);
        }
        let screens: Vec<String> = self.guests.iter_mut().map(User::words).collect();
        panic!("gave up waiting: {screens:#?}");
    }

    #[track_caller]
    pub fn until_phase(&mut self, phase: Phase) {
        self.until(|party| party.the_host().phase() == phase);
    }

    /// Clicks the first control of a guest whose label starts with some words.
    #[track_caller]
    pub fn click(&mut self, guest: usize, start: &str) {
        self.guests[guest].click_starting(start);
        self.wait(3);
    }

    /// The same on the host's window.
    #[track_caller]
    pub fn host_clicks(&mut self, start: &str) {
        self.window.as_mut().unwrap().click_starting(start);
        self.wait(3);
    }

    /// Sends a request that the guest's pages may not offer.
    pub fn request(&mut self, guest: usize, request: RoomRequest) {
        self.guests[guest].app.request(request);
        self.wait(3);
    }

    pub fn room(&self, guest: usize) -> &Room {
        self.guests[guest].app.session().unwrap().room().unwrap()
    }

    /// The name in each seat.
    pub fn seats(&self) -> Vec<&str> {
        self.the_host().room().seats.iter().map(|seat| seat.name.as_str()).collect()
    }

    #[track_caller]
    pub fn sees(&mut self, guest: usize, words: &str) {
        let seen = self.guests[guest].words();
        assert!(seen.contains(words), "{seen}");
    }

    /// Ends a game of two sides.
    pub fn resign(&mut self, guest: usize) {
        for label in ["Menu", "Resign", "Yes, resign"] {
            self.click(guest, label);
        }
        self.until(|party| party.machine().is_over());
    }
}
