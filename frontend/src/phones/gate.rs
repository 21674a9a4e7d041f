//! Sorts those who call the port: guests of the link, requests for files, and sockets of pages.

use std::io::{ErrorKind, Read, Write};
use std::net::IpAddr;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use fathom_app::link::TIME_TO_SPEAK;
use fathom_app::platform::{Connection, Listener};

use super::pipe::Rewound;
use super::request::{self, Answer};
use super::socket::Socket;
use super::{Caller, PublicUrl, make_room};

/// A browser opens up to six at once.
const MOST_VISITS: usize = 64;
const MOST_CALLS_AT_ONCE: usize = 16;
const TIME_TO_FETCH: Duration = Duration::from_secs(30);
const LONGEST_REQUEST: usize = 8 << 10;

pub(super) struct Gate {
    port: Box<dyn Listener>,
    public_url: Option<PublicUrl>,
    to_host: SyncSender<Caller>,
    visits: Vec<Visit>,
}

/// A connection that has yet to finish its request, or to take its answer.
struct Visit {
    connection: Box<dyn Connection>,
    from: IpAddr,
    deadline: Instant,
    received: Vec<u8>,
    /// With the part that has been sent taken off.
    answer: Option<Answer>,
}

/// What a visit has come to.
enum Stage {
    Waiting,
    Guest,
    Page,
    Ended,
}

impl Gate {
    pub fn new(
        port: Box<dyn Listener>,
        public_url: Option<PublicUrl>,
        to_host: SyncSender<Caller>,
    ) -> Self {
        Self { port, public_url, to_host, visits: Vec::new() }
    }

    pub fn is_busy(&self) -> bool {
        !self.visits.is_empty()
    }

    /// Goes as far as it can without waiting. Returns the sockets that pages have opened.
    pub fn poll(&mut self) -> Vec<(Socket, IpAddr)> {
        for _ in 0..MOST_CALLS_AT_ONCE {
            let Some((connection, from)) = self.port.accept() else { break };
            make_room(&mut self.visits, MOST_VISITS, |visit| visit.from);
            let deadline = Instant::now() + TIME_TO_SPEAK;
            self.visits.push(Visit {
                connection,
                from,
                deadline,
                received: Vec::new(),
                answer: None,
            });
        }
        let mut sockets = Vec::new();
        for mut visit in std::mem::take(&mut self.visits) {
            match visit.advance(self.public_url.as_ref()) {
                Stage::Waiting if Instant::now() < visit.deadline => self.visits.push(visit),
                Stage::Guest => {
                    let connection = Rewound::new(visit.received, visit.connection);
                    self.to_host.try_send((Box::new(connection), visit.from)).ok();
                }
                Stage::Page => sockets.push((Socket::new(visit.connection), visit.from)),
                Stage::Waiting | Stage::Ended => {}
            }
        }
        sockets
    }
}

impl Visit {
    fn advance(&mut self, public_url: Option<&PublicUrl>) -> Stage {
        if self.answer.is_none() {
            let mut bytes = vec![0; LONGEST_REQUEST - self.received.len()];
            match self.connection.read(&mut bytes) {
                Ok(count @ 1..) => self.received.extend(&bytes[..count]),
                Err(error) if is_only_waiting(error.kind()) => return Stage::Waiting,
                _ => return Stage::Ended,
            }
            // A message of the link starts with a small length, and a request with a letter.
            if self.received[0] == 0 {
                return Stage::Guest;
            }
            let is_full = self.received.len() == LONGEST_REQUEST;
            let Ok(answer) = request::answer(&self.received, is_full, public_url) else {
                return Stage::Ended;
            };
            if answer.is_some() {
                self.deadline = Instant::now() + TIME_TO_FETCH;
            }
            self.answer = answer;
        }
        let Some(answer) = &mut self.answer else { return Stage::Waiting };
        while !answer.bytes.is_empty() {
            match self.connection.write(&answer.bytes) {
                Ok(count @ 1..) => drop(answer.bytes.drain(..count)),
                Err(error) if is_only_waiting(error.kind()) => return Stage::Waiting,
                _ => return Stage::Ended,
            }
        }
        if answer.opens_a_socket { Stage::Page } else { Stage::Ended }
    }
}

pub(super) fn is_only_waiting(kind: ErrorKind) -> bool {
    matches!(kind, ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
