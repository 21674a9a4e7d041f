//! The platform of a phone's app. It can call the host that it runs in, and do nothing else: it has
//! no file, program, thread or socket to give.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fathom_app::jobs::locked;
use fathom_app::platform::{
    Abilities, AtOnce, Connection, Draft, Files, FolderEntry, Folders, Listener, Lock, Platform,
    Program, Worker,
};
use fathom_tools::{Error, Lines};

use super::Caller;
use super::pipe::Pipe;

const REFUSAL: &str = "a phone cannot do that";

pub(super) struct PhonePlatform {
    started: Instant,
    /// The phone's own address, so that the host counts its wrong codes as that computer's.
    from: IpAddr,
    to_host: SyncSender<Caller>,
    last_report: Mutex<Option<String>>,
}

impl PhonePlatform {
    pub fn new(from: IpAddr, to_host: SyncSender<Caller>) -> Arc<Self> {
        Arc::new(Self { started: Instant::now(), from, to_host, last_report: Mutex::default() })
    }

    /// Once the link has ended, this says why.
    pub fn last_report(&self) -> Option<String> {
        locked(&self.last_report).clone()
    }
}

impl Platform for PhonePlatform {
    fn abilities(&self) -> Abilities {
        Abilities { only_visit: true, ..Abilities::default() }
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    /// Only saves have dates.
    fn date(&self) -> u32 {
        0
    }

    fn date_in_words(&self, _: u32) -> String {
        String::new()
    }

    fn random(&self) -> Result<u64, Error> {
        refused()
    }

    fn report(&self, message: &str) {
        *locked(&self.last_report) = Some(message.into());
    }

    fn files(&self) -> &dyn Files {
        &NoFiles
    }

    /// Nothing that a phone's app does can be slow.
    fn start_worker(&self, _: &'static str) -> Box<dyn Worker> {
        Box::new(AtOnce)
    }

    fn listen(&self, _: SocketAddr) -> io::Result<Box<dyn Listener>> {
        Err(io::Error::other(REFUSAL))
    }

    /// Whatever the address, it is the host that answers.
    fn connect(&self, _: &str) -> io::Result<Box<dyn Connection>> {
        let [near, far] = Pipe::pair();
        self.to_host.try_send((Box::new(far), self.from)).map_err(|_| ErrorKind::ResourceBusy)?;
        Ok(Box::new(near))
    }

    fn start_program(&self, _: &str, _: Duration) -> Result<Box<dyn Program>, String> {
        Err(REFUSAL.into())
    }
}

struct NoFiles;

fn refused<T>() -> Result<T, Error> {
    Err(Error::failed(REFUSAL))
}

impl Files for NoFiles {
    fn folders(&self) -> Folders {
        Folders { data: PathBuf::new(), settings: PathBuf::new() }
    }

    fn open(&self, _: &Path, _: u64) -> Result<Lines, Error> {
        refused()
    }

    fn exists(&self, _: &Path) -> bool {
        false
    }

    fn real_path(&self, _: &Path) -> Option<PathBuf> {
        None
    }

    fn list(&self, _: &Path) -> Vec<FolderEntry> {
        Vec::new()
    }

    fn make_folder_for(&self, _: &Path) -> Result<(), Error> {
        refused()
    }

    fn create(&self, _: &Path) -> Result<Box<dyn Draft>, Error> {
        refused()
    }

    fn remove(&self, _: &Path) -> Result<(), Error> {
        refused()
    }

    fn sweep(&self, _: &Path) {}

    fn try_lock(&self, _: &Path) -> Result<Option<Lock>, Error> {
        refused()
    }

    fn lock(&self, _: &Path) -> Result<Lock, Error> {
        refused()
    }

    fn is_locked(&self, _: &Path) -> bool {
        false
    }
}
