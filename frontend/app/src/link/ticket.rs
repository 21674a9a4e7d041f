//! A guest's ticket, kept in a file so that the guest can be killed and still take its seat again.
//!
//! The file is locked while its guest runs. Several people may share a computer, and none must be
//! handed another's seat by a guess.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use fathom_tools::Error;

use super::secrets::new_secret;
use crate::platform::Lock;
use crate::storage::Storage;

const HEADER: &str = "fathom-ticket 1";
const LENGTH: usize = 26;
const LARGEST_FILE: u64 = 1 << 20;
/// For one code, on one computer.
const MOST_TICKETS: usize = 64;
/// How long a game is offered again.
const REMEMBERED: Duration = Duration::from_hours(24);

pub struct Ticket {
    pub secret: String,
    storage: Storage,
    /// `None` where nothing can be written. Each job that writes the file also holds its lock.
    file: Option<Arc<(PathBuf, Lock)>>,
    /// The header, then each name that its guest has gone by, each seat and each host.
    lines: Vec<String>,
    is_new: bool,
}

/// A game that has been joined from here.
#[derive(Clone)]
pub struct KnownHost {
    pub address: String,
    pub code: String,
}

impl Ticket {
    /// The ticket that this guest had, or else a new one. It is a job for the storage's queue, so
    /// that a ticket which has just been put down is free again.
    pub fn take(
        storage: &Storage,
        code: &str,
        name: &str,
        seats: &[String],
    ) -> Result<Self, Error> {
        let files = storage.files();
        let folder = storage.tickets();
        // Looking through the tickets locks them all for a moment, so guests take turns at it.
        let _turn = files.lock(&folder.join("all"));
        let stem = crc32fast::hash(code.to_uppercase().as_bytes());
        let (used, unused): (Vec<_>, Vec<_>) = (1..=MOST_TICKETS)
            .map(|number| folder.join(format!("{stem:08x}-{number}")))
            .partition(|path| files.exists(path));

        let mut own: Vec<Self> =
            used.into_iter().filter_map(|path| Self::read(storage, path)).collect();
        own.retain(|old| values(&old.lines, "name").any(|known| known == name) || old.holds(name));
        narrow(&mut own, |old| old.first_seat().is_some());
        narrow(&mut own, |old| old.holds(name) || seats.iter().any(|seat| old.holds(seat)));
        let held: Vec<&str> = own.iter().filter_map(Self::first_seat).collect();
        if held.len() > 1 {
            return Err(Error::bad_input(format!(
                "several people played this game from here; give your seat as your name: {}",
                held.join(" or ")
            )));
        }
        match own.pop() {
            Some(old) => Ok(old),
            None => Self::make(storage, name, unused),
        }
    }

    /// A ticket that has no file here.
    pub fn kept_elsewhere(storage: &Storage, secret: String) -> Self {
        Self { secret, storage: storage.clone(), file: None, lines: Vec::new(), is_new: false }
    }

    /// On a disk that cannot be written, the ticket lasts as long as the app does.
    fn make(storage: &Storage, name: &str, unused: Vec<PathBuf>) -> Result<Self, Error> {
        let secret = new_secret(&**storage.platform(), LENGTH)?;
        let lines = vec![format!("{HEADER} {secret}"), format!("name {name}")];
        let file = unused.into_iter().find_map(|path| lock(storage, path));
        if let Some(file) = &file {
            storage.files().write(&file.0, text(&lines).as_bytes()).ok();
        }
        Ok(Self { secret, storage: storage.clone(), file, lines, is_new: true })
    }

    /// Unless it is in use, or of another version.
    fn read(storage: &Storage, path: PathBuf) -> Option<Self> {
        let file = lock(storage, path)?;
        let lines = storage.files().read_lines(&file.0, LARGEST_FILE).ok()?;
        let secret = values(&lines, HEADER).next().filter(|secret| secret.len() == LENGTH)?.into();
        Some(Self { secret, storage: storage.clone(), file: Some(file), lines, is_new: false })
    }

    /// The last game that was joined from here, if that was lately.
    pub fn last_host(storage: &Storage) -> Option<KnownHost> {
        let mut tickets = storage.files().list(&storage.tickets());
        // Locks and drafts have hidden names.
        tickets.retain(|entry| {
            entry.path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.'))
        });
        let newest = tickets.into_iter().max_by_key(|entry| entry.modified)?;
        if newest.modified + REMEMBERED < Duration::from_secs(storage.platform().date().into()) {
            return None;
        }
        let lines = storage.files().read_lines(&newest.path, LARGEST_FILE).ok()?;
        let (address, code) = values(&lines, "host").last()?.split_once(' ')?;
        Some(KnownHost { address: address.into(), code: code.into() })
    }

    /// There is none until its game has begun.
    fn first_seat(&self) -> Option<&str> {
        values(&self.lines, "seat").next()
    }

    fn holds(&self, seat: &str) -> bool {
        values(&self.lines, "seat").any(|held| held.eq_ignore_ascii_case(seat))
    }

    /// So that the join page can offer to call again.
    pub fn note_host(&mut self, host: &KnownHost) {
        self.add(format!("host {} {}", host.address, host.code));
    }

    pub fn note_name(&mut self, name: &str) {
        if !values(&self.lines, "name").any(|known| known == name) {
            self.add(format!("name {name}"));
        }
    }

    pub fn note_seat(&mut self, seat: &str) {
        if !self.holds(seat) {
            self.add(format!("seat {seat}"));
        }
    }

    fn add(&mut self, line: String) {
        if let Some(file) = self.file.clone() {
            self.lines.push(line);
            let storage = self.storage.clone();
            let text = text(&self.lines);
            self.storage.jobs().ask(move || storage.files().write(&file.0, text.as_bytes()).ok());
        }
    }

    /// For a ticket that got nobody in. One from an earlier visit may still be wanted.
    pub fn discard_if_new(self) {
        if let Some(file) = self.file.filter(|_| self.is_new) {
            let storage = self.storage.clone();
            self.storage.jobs().ask(move || storage.files().remove(&file.0).ok());
        }
    }
}

/// The rest of each line that begins with a word.
fn values<'a>(lines: &'a [String], word: &'a str) -> impl Iterator<Item = &'a str> {
    lines.iter().filter_map(move |line| line.strip_prefix(word)?.strip_prefix(' '))
}

fn text(lines: &[String]) -> String {
    lines.join("\n") + "\n"
}

/// Keeps those that pass a test, unless none does.
fn narrow(tickets: &mut Vec<Ticket>, test: impl Fn(&Ticket) -> bool) {
    if tickets.iter().any(&test) {
        tickets.retain(test);
    }
}

fn lock(storage: &Storage, path: PathBuf) -> Option<Arc<(PathBuf, Lock)>> {
    let lock = storage.files().try_lock(&path).ok()??;
    Some(Arc::new((path, lock)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fake::FakePlatform;

    #[test]
    fn a_ticket_comes_back_under_either_name_but_is_never_held_twice() {
        let storage = FakePlatform::new().storage();
        let take = |name| Ticket::take(&storage, "code", name, &[]).unwrap();
        let mut first = take("");
        first.note_name("Skipper");
        first.note_seat("sub");
        let secret = first.secret.clone();
        assert_ne!(take("").secret, secret);
        drop(first);
        storage.jobs().finish();
        assert_eq!(
            ["", "Skipper", "Mate"].map(|name| take(name).secret == secret),
            [true, true, false]
        );
    }

    #[test]
    fn two_players_of_one_name_are_told_apart_by_their_seats_and_never_by_a_guess() {
        let storage = FakePlatform::new().storage();
        let take = |name, seats: &[String]| Ticket::take(&storage, "code", name, seats);
        let tickets = ["ship", "sub"].map(|seat| {
            let mut ticket = take("Ann", &[]).unwrap();
            ticket.note_seat(seat);
            ticket
        });
        let [ship, sub] = tickets.map(|ticket| ticket.secret);
        storage.jobs().finish();
        assert!(take("Ann", &[]).is_err_and(|error| error.to_string().ends_with("ship or sub")));
        assert_eq!(take("Ann", &["ship".into()]).unwrap().secret, ship);
        assert_eq!(take("Sub", &[]).unwrap().secret, sub);
    }
}
