//! A platform for tests. Its clock moves and its jobs run only when a test says, its files are in
//! memory, and its network joins the apps of one test.

mod disk;
mod network;

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fathom_machine::{Dice, Match, Request};
use fathom_tools::images::{self, Opened};
use fathom_tools::{Error, assembler};

use crate::jobs::locked;
use crate::platform::{
    Abilities, Connection, Files, Job, Listener, Platform, Program, SharedPlatform, Worker,
};
use crate::storage::Storage;
pub use disk::Disk;
pub use network::Network;

pub struct FakePlatform {
    pub disk: Disk,
    pub network: Network,
    abilities: Abilities,
    state: Mutex<State>,
}

struct State {
    now: Duration,
    dice: Dice,
    reports: Vec<String>,
    clipboard: String,
    workers: Vec<FakeWorker>,
}

#[derive(Clone)]
struct FakeWorker {
    jobs: Arc<Mutex<VecDeque<Job>>>,
    /// The storage's worker does nothing while this is stalled.
    disk: Option<Disk>,
}

impl FakePlatform {
    pub fn new() -> Arc<Self> {
        Self::with(Abilities::ALL, Network::default())
    }

    pub fn with(abilities: Abilities, network: Network) -> Arc<Self> {
        let dice = Dice::new(network.add_computer());
        let state = State {
            now: Duration::ZERO,
            dice,
            reports: Vec::new(),
            clipboard: String::new(),
            workers: Vec::new(),
        };
        Arc::new(Self { disk: Disk::default(), network, abilities, state: Mutex::new(state) })
    }

    pub fn shared(self: &Arc<Self>) -> SharedPlatform {
        self.clone()
    }

    pub fn storage(self: &Arc<Self>) -> Storage {
        Storage::new(self.shared())
    }

    pub fn pass_time(&self, time: Duration) {
        locked(&self.state).now += time;
    }

    /// Lets every worker finish what it has been given.
    pub fn run_jobs(&self) {
        let workers = locked(&self.state).workers.clone();
        for worker in workers {
            worker.wait(Duration::MAX);
        }
        let is_in_use = |worker: &FakeWorker| {
            Arc::strong_count(&worker.jobs) > 1 || !locked(&worker.jobs).is_empty()
        };
        locked(&self.state).workers.retain(is_in_use);
    }

    pub fn copied(&self) -> String {
        locked(&self.state).clipboard.clone()
    }

    /// All that has been reported, a line each.
    pub fn reports(&self) -> String {
        locked(&self.state).reports.join("\n")
    }
}

impl Platform for FakePlatform {
    fn abilities(&self) -> Abilities {
        self.abilities
    }

    fn now(&self) -> Duration {
        locked(&self.state).now
    }

    fn date(&self) -> u32 {
        self.now().as_secs() as u32
    }

    /// As wide as any date.
    fn date_in_words(&self, date: u32) -> String {
        format!("28 May 2000, 20:{:02}", date % 60)
    }

    fn random(&self) -> Result<u64, Error> {
        Ok(locked(&self.state).dice.word())
    }

    fn report(&self, message: &str) {
        locked(&self.state).reports.push(message.into());
    }

    fn copy(&self, text: &str) -> bool {
        locked(&self.state).clipboard = text.into();
        true
    }

    fn files(&self) -> &dyn Files {
        &self.disk
    }

    fn places(&self) -> Vec<(String, PathBuf)> {
        vec![("Here".into(), "/games".into())]
    }

    /// A source has no includes here.
    fn open_image(&self, name: &str) -> Option<Opened> {
        let path = Path::new(name);
        let label_file = self.disk.bytes(path.with_extension("cfg"));
        if path.extension().is_none_or(|extension| extension != "asm") {
            let all = images::from_bytes(name, &self.disk.bytes(path), Some(&label_file));
            let cartridge = all.map(|mut all| all.swap_remove(0));
            return Some(Opened { cartridge, errors: Vec::new(), sources: Vec::new() });
        }
        let assembly =
            assembler::build_text(&self.disk.text(path), &assembler::Settings::default());
        let errors = assembly.remarks.iter().filter(|remark| remark.is_error).cloned().collect();
        let cartridge = assembly.into_result().map(|(image, listing)| {
            let label = image.label(name);
            let mut spec = image.cartridge_with_source(name, label, Some(listing));
            spec.image.sources = vec![path.into()];
            spec
        });
        Some(Opened { cartridge, errors, sources: vec![path.into()] })
    }

    fn start_worker(&self, name: &'static str) -> Box<dyn Worker> {
        let disk = (name == "storage").then(|| self.disk.clone());
        let worker = FakeWorker { jobs: Arc::default(), disk };
        locked(&self.state).workers.push(worker.clone());
        Box::new(worker)
    }

    fn listen(&self, address: SocketAddr) -> io::Result<Box<dyn Listener>> {
        assert!(self.abilities.host);
        self.network.listen(address)
    }

    fn connect(&self, address: &str) -> io::Result<Box<dyn Connection>> {
        assert!(self.abilities.join);
        self.network.connect(address)
    }

    fn start_program(&self, command: &str, _: Duration) -> Result<Box<dyn Program>, String> {
        assert!(self.abilities.run_programs);
        Ok(Box::new(Parrot(command.into())))
    }
}

impl Worker for FakeWorker {
    fn run(&self, job: Job) {
        locked(&self.jobs).push_back(job);
    }

    fn wait(&self, _: Duration) {
        let next = || locked(&self.jobs).pop_front();
        while !self.disk.as_ref().is_some_and(Disk::is_stalled)
            && let Some(job) = next()
        {
            job();
        }
    }
}

/// A bot that answers every question with its own command.
struct Parrot(String);

impl Program for Parrot {
    fn ask(&mut self, _: &str, _: &dyn Match, _: &Request) {}

    fn answer(&mut self) -> Result<Option<String>, String> {
        Ok(Some(self.0.clone()))
    }
}
