//! Becoming a guest: finding a ticket, and calling the host with it.

use std::io::ErrorKind;

use fathom_machine::Shelf;
use fathom_tools::Error;

use super::call::{Call, Failure, Welcome};
use super::guest::Guest;
use super::protocol::{Hello, VERSION, plain, plain_name};
use super::ticket::{KnownHost, Ticket};
use crate::jobs::Pending;
use crate::storage::Storage;

/// Whom a guest calls, and as whom.
#[derive(Clone, Default)]
pub struct Visit {
    pub address: String,
    pub code: String,
    pub name: String,
    pub seats: Vec<String>,
    pub kind: Visitor,
}

/// What a guest is driven by.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Visitor {
    /// A person, who has come by the page for joining.
    #[default]
    Person,
    /// A person who has said all there is to say on the command line.
    ReadyPerson,
    /// A tape, which can only play.
    Tape,
    /// A phone's page, which keeps this ticket itself.
    Phone(String),
}

/// A guest that has not been welcomed yet. Dropping it hangs up.
pub struct Joining {
    shelf: Shelf,
    storage: Storage,
    visit: Visit,
    finding_ticket: Pending<Result<Ticket, Error>>,
    calling: Option<(Call, Ticket)>,
    /// Whether it has failed because the host hung up on its code.
    pub has_a_wrong_code: bool,
}

impl Joining {
    /// The cartridge will come from the guest's own shelf.
    pub fn start(shelf: &Shelf, storage: &Storage, visit: Visit) -> Self {
        let visit = Visit {
            address: plain(&visit.address, 260),
            code: plain(&visit.code, 40),
            name: plain_name(&visit.name),
            ..visit
        };
        let Visit { code, name, seats, kind, .. } = visit.clone();
        let for_job = storage.clone();
        let finding_ticket = storage.jobs().ask(move || match kind {
            Visitor::Phone(secret) => Ok(Ticket::kept_elsewhere(&for_job, secret)),
            _ => Ticket::take(&for_job, &code, &name, &seats),
        });
        Self {
            shelf: shelf.clone(),
            storage: storage.clone(),
            visit,
            finding_ticket,
            calling: None,
            has_a_wrong_code: false,
        }
    }

    /// Whether the host has said that other callers come first. The call goes on.
    pub fn is_host_busy(&self) -> bool {
        self.calling.as_ref().is_some_and(|(call, _)| call.is_host_busy)
    }

    /// `None` until the host has welcomed it. After a guest or an error there is nothing more.
    pub fn poll(&mut self) -> Result<Option<Guest>, Error> {
        if let Some(ticket) = self.finding_ticket.take().transpose()? {
            let call = Call::new(self.storage.platform(), &self.visit.address, self.hello(&ticket));
            self.calling = Some((call, ticket));
        }
        let Some((mut call, ticket)) = self.calling.take() else { return Ok(None) };
        match call.poll() {
            Ok(None) => {
                self.calling = Some((call, ticket));
                Ok(None)
            }
            Ok(Some(welcome)) => self.enter(welcome, ticket).map(Some),
            Err(failure) => {
                ticket.discard_if_new();
                self.has_a_wrong_code = matches!(&failure, Failure::NoAnswer(cause) if cause.kind() == ErrorKind::UnexpectedEof);
                Err(self.explain(failure))
            }
        }
    }

    fn hello(&self, ticket: &Ticket) -> Hello {
        let Visit { code, name, seats, kind, .. } = self.visit.clone();
        Hello {
            version: VERSION,
            code,
            name,
            ticket: ticket.secret.clone(),
            seats,
            waits: true,
            knows_rooms: kind != Visitor::Tape,
            is_ready: kind == Visitor::ReadyPerson,
            is_phone: matches!(kind, Visitor::Phone(_)),
        }
    }

    fn enter(&self, welcome: Welcome, mut ticket: Ticket) -> Result<Guest, Error> {
        let Visit { address, code, .. } = self.visit.clone();
        ticket.note_host(&KnownHost { address: address.clone(), code });
        let hello = self.hello(&ticket);
        Guest::new(self.storage.platform(), &self.shelf, address, hello, ticket, welcome)
    }

    fn explain(&self, failure: Failure) -> Error {
        let Visit { address, code, .. } = &self.visit;
        let cause = match failure {
            Failure::Refused(reason) => return Error::failed(format!("{address} says: {reason}")),
            Failure::NoAnswer(cause) => cause,
        };
        match cause.kind() {
            ErrorKind::InvalidInput => {
                Error::bad_input(format!("\"{address}\" is not an address that can be found"))
            }
            ErrorKind::UnexpectedEof => {
                Error::failed(format!("{address} did not take the code {code}"))
            }
            ErrorKind::ConnectionRefused => Error::failed(format!(
                "nobody is hosting at {address}, or the game is not open to the network"
            )),
            _ => Error::failed(format!("cannot join {address}: {cause}")),
        }
    }
}

impl Drop for Joining {
    fn drop(&mut self) {
        if let Some((_, ticket)) = self.calling.take() {
            ticket.discard_if_new();
        }
    }
}
