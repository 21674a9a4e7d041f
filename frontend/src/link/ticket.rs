//! A guest's ticket, kept in a file so that the guest can be killed and still take its seat again.
//!
//! The file is locked while its guest runs, so it is added to and never replaced. Several people may
//! share a computer, and none must be handed another's seat by a guess.

use std::fs::{self, File, TryLockError};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use fathom_tools::Error;

use crate::storage::{Disk, Home, Lock};

const HEADER: &str = "fathom-ticket 1 ";
const LENGTH: usize = 26;
const LARGEST_FILE: u64 = 1 << 20;
/// For one code, on one computer.
const MOST_TICKETS: usize = 64;

#[derive(Default)]
pub(crate) struct Ticket {
    pub secret: String,
    file: Option<(Arc<File>, PathBuf)>,
    /// Once play has begun, lines are added through this.
    disk: Option<Disk>,
    /// Each that its guest has gone by.
    names: Vec<String>,
    /// Empty until its game has begun.
    seats: Vec<String>,
    is_new: bool,
}

impl Ticket {
    /// The ticket that this guest had, or else a new one. On a disk that cannot be written, that
    /// lasts as long as the process.
    pub fn take(home: &Home, code: &str, name: &str, seats: &[String]) -> Result<Self, Error> {
        // A ticket that this process has just put down stays locked until its last line is written.
        home.disk().finish();
        let mut ticket = Self::find_or_make(&home.tickets(), code, name, seats)?;
        ticket.disk = Some(home.disk().clone());
        Ok(ticket)
    }

    fn find_or_make(
        folder: &Path,
        code: &str,
        name: &str,
        seats: &[String],
    ) -> Result<Self, Error> {
        // Looking through the tickets locks them all for a moment, so guests take turns at it.
        let _turn = Lock::on(&folder.join("all"));
        let stem = crc32fast::hash(code.to_uppercase().as_bytes());
        let mut paths =
            (1..=MOST_TICKETS).map(|number| folder.join(format!("{stem:08x}-{number}")));
        let mut own: Vec<Self> = paths.clone().filter_map(Self::read).collect();
        own.retain(|old| old.names.iter().any(|known| known == name) || old.holds(name));
        narrow(&mut own, |old| !old.seats.is_empty());
        narrow(&mut own, |old| old.holds(name) || seats.iter().any(|seat| old.holds(seat)));
        let held: Vec<&str> =
            own.iter().filter_map(|old| Some(old.seats.first()?.as_str())).collect();
        if held.len() > 1 {
            return Err(Error::bad_input(format!(
                "several people played this game from here; give your seat as your name: {}",
                held.join(" or ")
            )));
        }
        if let Some(old) = own.pop() {
            return Ok(old);
        }
        let (secret, file) = (super::secret(LENGTH)?, paths.find_map(|path| locked(path, true)));
        let mut ticket = Self { secret, file, is_new: true, ..Self::default() };
        ticket.append(&format!("{HEADER}{}", ticket.secret));
        ticket.note_name(name);
        Ok(ticket)
    }

    /// Unless it is in use, or of another version.
    fn read(path: PathBuf) -> Option<Self> {
        let ((file, path), mut text) = (locked(path, false)?, String::new());
        (&*file).take(LARGEST_FILE).read_to_string(&mut text).ok()?;
        let after = |word| text.lines().filter_map(move |line| line.strip_prefix(word));
        Some(Self {
            secret: after(HEADER).next().filter(|secret| secret.len() == LENGTH)?.into(),
            names: after("name ").map(Into::into).collect(),
            seats: after("seat ").map(Into::into).collect(),
            file: Some((file, path)),
            disk: None,
            is_new: false,
        })
    }

    /// So that the window can offer to call again.
    pub fn note_host(&mut self, address: &str, code: &str) {
        self.append(&format!("host {address} {code}"));
    }

    /// The address and the code of the last game that was joined from here, within a day.
    pub fn last_host(folder: &Path) -> Option<[String; 2]> {
        let dated = folder.read_dir().ok()?.flatten().filter_map(|entry| {
            let file =
                entry.metadata().ok().filter(|file| (1..LARGEST_FILE).contains(&file.len()))?;
            Some((file.modified().ok()?.elapsed().ok()?, entry.path()))
        });
        let (_, path) = dated.min().filter(|(age, _)| *age < Duration::from_hours(24))?;
        let text = fs::read_to_string(path).ok()?;
        let host =
            text.lines().rev().find_map(|line| line.strip_prefix("host ")?.split_once(' '))?;
        Some([host.0.into(), host.1.into()])
    }

    fn holds(&self, seat: &str) -> bool {
        self.seats.iter().any(|held| held.eq_ignore_ascii_case(seat))
    }

    pub fn note_name(&mut self, name: &str) {
        if !self.names.iter().any(|known| known == name) {
            self.append(&format!("name {name}"));
            self.names.push(name.into());
        }
    }

    pub fn note_seat(&mut self, seat: &str) {
        if !self.holds(seat) {
            self.append(&format!("seat {seat}"));
            self.seats.push(seat.into());
        }
    }

    fn append(&mut self, line: &str) {
        let Some((file, _)) = self.file.clone() else { return };
        let line = format!("{line}\n");
        let write = move || (&*file).write_all(line.as_bytes()).ok();
        match &self.disk {
            Some(disk) => drop(disk.ask(write)),
            None => drop(write()),
        }
    }

    /// For a ticket that got nobody in. One from an earlier visit may still be wanted.
    pub fn tear_up_if_new(&mut self) {
        if let Some((_, path)) = self.file.take_if(|_| self.is_new) {
            fs::remove_file(path).ok();
        }
    }
}

/// Keeps those that pass a test, unless none does.
fn narrow(tickets: &mut Vec<Ticket>, test: impl Fn(&Ticket) -> bool) {
    if tickets.iter().any(&test) {
        tickets.retain(test);
    }
}

fn locked(path: PathBuf, is_new: bool) -> Option<(Arc<File>, PathBuf)> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.read(true).append(true).create_new(is_new).open(&path).ok()?;
    (!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then(|| (Arc::new(file), path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_comes_back_under_either_name_but_is_never_held_twice() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let take = |name| Ticket::take(&home, "code", name, &[]).unwrap();
        let mut first = take("");
        first.note_name("Skipper");
        first.note_seat("sub");
        let secret = first.secret.clone();
        assert_ne!(take("").secret, secret);
        drop(first);
        assert_eq!(
            ["", "Skipper", "Mate"].map(|name| take(name).secret == secret),
            [true, true, false]
        );
    }

    #[test]
    fn two_players_of_one_name_are_told_apart_by_their_seats_and_never_by_a_guess() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let take = |name, seats: &[String]| Ticket::take(&home, "code", name, seats);
        let tickets = ["ship", "sub"].map(|seat| {
            let mut ticket = take("Ann", &[]).unwrap();
            ticket.note_seat(seat);
            ticket
        });
        let [ship, sub] = tickets.map(|ticket| ticket.secret);
        assert!(take("Ann", &[]).is_err_and(|error| error.to_string().ends_with("ship or sub")));
        assert_eq!(take("Ann", &["ship".into()]).unwrap().secret, ship);
        assert_eq!(take("Sub", &[]).unwrap().secret, sub);
    }
}
