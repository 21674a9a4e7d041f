//! A browser tab as the app's platform.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;

use fathom_app::jobs::locked;
use fathom_app::platform::{
    Abilities, AtOnce, Code, Connection, Files, Listener, Pending, Platform, Program, Question,
    Task, Worker,
};
use fathom_machine::Machine;
use fathom_tools::Error;

use crate::chores::Chores;
use crate::device;
use crate::files::BrowserFiles;

#[derive(Default)]
pub struct Browser {
    pub chores: Chores,
    files: BrowserFiles,
    questions_asked: AtomicU32,
    /// Where the answer to each goes, by its number.
    unanswered: Mutex<BTreeMap<u32, Sender<String>>>,
}

impl Browser {
    pub fn take_answer(&self, number: u32, actions: String) {
        if let Some(asker) = locked(&self.unanswered).remove(&number) {
            asker.send(actions).ok();
        }
    }
}

impl Platform for Browser {
    fn abilities(&self) -> Abilities {
        Abilities { store: true, export: true, trade_files: true, ..Abilities::default() }
    }

    fn now(&self) -> Duration {
        Duration::from_micros((1000.0 * device::milliseconds()) as u64)
    }

    fn date(&self) -> u32 {
        device::seconds_since_1970() as u32
    }

    fn date_in_words(&self, date: u32) -> String {
        device::date_in_words(date)
    }

    fn random(&self) -> Result<u64, Error> {
        Ok(u64::from(device::random_word()) << 32 | u64::from(device::random_word()))
    }

    fn report(&self, message: &str) {
        device::report(message);
    }

    fn files(&self) -> &dyn Files {
        &self.files
    }

    /// The browser's storage answers at once, and a save must be in it before the tab can close.
    fn start_worker(&self, name: &'static str) -> Box<dyn Worker> {
        if name == "storage" { Box::new(AtOnce) } else { Box::new(self.chores.clone()) }
    }

    fn think_apart(&self, machine: &Machine, task: &Task) -> Option<Pending<String>> {
        let question = serde_json::to_string(&Question::new(machine, task)?).ok()?;
        let number = self.questions_asked.fetch_add(1, Ordering::Relaxed);
        let (asker, pending) = Pending::channel();
        locked(&self.unanswered).insert(number, asker);
        device::ask_to_think(number, &question);
        Some(pending)
    }

    /// The storage holds about 5 MB, and unfinished games come first.
    fn most_kept_games(&self) -> usize {
        50
    }

    fn copy(&self, text: &str) -> bool {
        device::copy(text)
    }

    fn pick_files(&self) {
        device::pick_files();
    }

    /// They reload the page, go to its address, fill the screen and open the developer's tools.
    fn reserved_keys(&self) -> &[Code] {
        &[Code::F5, Code::F6, Code::F11, Code::F12]
    }

    fn listen(&self, _: SocketAddr) -> io::Result<Box<dyn Listener>> {
        Err(ErrorKind::Unsupported.into())
    }

    fn connect(&self, _: &str) -> io::Result<Box<dyn Connection>> {
        Err(ErrorKind::Unsupported.into())
    }

    fn start_program(&self, _: &str, _: Duration) -> Result<Box<dyn Program>, String> {
        Err("a browser runs no programs".into())
    }
}
