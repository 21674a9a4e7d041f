//! A guest: it sends input, and keeps a copy of what its handset shows. It has no machine.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use fathom_machine::{CartridgeSpec, Input, Outputs, Review, Shelf};
use fathom_tools::Error;

use super::call::{Answer, BETWEEN_CALLS, Failure, call, resolve};
use super::protocol::{FromGuest, FromHost, Hello, Phase, Room, VERSION, plain, plain_name};
use super::ticket::Ticket;
use super::wire::Wire;
use crate::change::Change;
use crate::storage::Home;

const MOST_MESSAGES_A_POLL: usize = 200;
const MOST_MARKS: usize = 50_000;
const MOST_REVIEW_STEPS: usize = 20_000;

/// Whom a guest calls, and as whom.
#[derive(Clone, Default)]
pub(crate) struct Visit {
    pub address: String,
    pub code: String,
    pub name: String,
    pub seats: Vec<String>,
}

pub(crate) struct Guest {
    addresses: Vec<SocketAddr>,
    hello: Hello,
    ticket: Ticket,
    state: State,
    pub spec: Arc<CartridgeSpec>,
    /// The host's ticks a second.
    pub rate: u32,
    pub room: Room,
    pub outputs: Outputs,
    pub has_seen_an_end: bool,
    /// The inputs that have not been seen to take effect, and how many came before them.
    unheard: VecDeque<Input>,
    heard: u64,
    /// The steps so far of a review that is on its way, and whether that is all of them.
    review: (Vec<Change>, bool),
}

enum State {
    Linked(Wire),
    /// With the time at which the line broke.
    Calling(JoinHandle<Result<Answer, Failure>>, Instant),
    Ended(Error),
}

impl Guest {
    /// Calls the host and waits for its answer. The cartridge comes from the guest's own shelf.
    /// While the host is busy, `keeps_trying` is asked every second or so whether to go on.
    pub fn join(
        shelf: &Shelf,
        home: &Home,
        visit: Visit,
        keeps_trying: impl FnMut() -> bool,
    ) -> Result<Self, Error> {
        let Visit { address, code, name, seats } = visit;
        let (address, code, name) = (plain(&address, 260), plain(&code, 40), plain_name(&name));
        let addresses = resolve(&address).map_err(|_| {
            Error::bad_input(format!("\"{address}\" is not an address that can be found"))
        })?;
        let mut ticket = Ticket::take(home, &code, &name, &seats)?;
        let hello = Hello {
            version: VERSION,
            code,
            name,
            ticket: ticket.secret.clone(),
            seats,
            waits: true,
        };
        let answer = call(&addresses, &hello, keeps_trying).map_err(|failure| {
            ticket.tear_up_if_new();
            Error::failed(match failure {
                Failure::Refused(reason) => format!("{address} says: {reason}"),
                Failure::NoAnswer(cause) if cause.kind() == ErrorKind::UnexpectedEof => {
                    format!("{address} did not take the code {}", hello.code)
                }
                Failure::NoAnswer(cause) if cause.kind() == ErrorKind::ConnectionRefused => {
                    format!(
                        "nobody is hosting at {address}, or the game is not open to the network"
                    )
                }
                Failure::NoAnswer(cause) => format!("cannot join {address}: {cause}"),
            })
        })?;
        ticket.note_host(&address, &hello.code);
        let missing = |_| {
            Error::failed(format!(
                "the host plays {}, which is not on this shelf",
                plain(&answer.cartridge, 60)
            ))
        };
        Ok(Self {
            spec: Arc::clone(shelf.find(&answer.cartridge).map_err(missing)?),
            addresses,
            hello,
            ticket,
            state: State::Linked(answer.wire),
            rate: answer.rate.max(1),
            room: Room::default(),
            outputs: Outputs::default(),
            has_seen_an_end: false,
            unheard: VecDeque::new(),
            heard: answer.heard,
            review: Default::default(),
        })
    }

    /// A broken line counts as a pause.
    pub fn phase(&self) -> Phase {
        if self.lost_at().is_some() { Phase::Paused } else { self.room.phase }
    }

    /// When the line broke, while it is being called again.
    pub fn lost_at(&self) -> Option<Instant> {
        if let State::Calling(_, since) = self.state { Some(since) } else { None }
    }

    /// Whether its handset is live, even if the game is waiting for somebody else.
    pub fn is_in_the_game(&self) -> bool {
        let awaits_another = self.room.seats.iter().any(|sitter| sitter.is_absent);
        self.lost_at().is_none() && (self.room.phase == Phase::Playing || awaits_another)
    }

    pub fn has_caught_up(&self) -> bool {
        self.unheard.is_empty()
    }

    /// It takes effect exactly once, even if the line breaks with it on the way.
    pub fn input(&mut self, input: Input) {
        self.unheard.push_back(input.clone());
        self.send(&FromGuest::Input(input));
    }

    pub fn rename(&mut self, name: &str) {
        self.hello.name = plain_name(name);
        self.ticket.note_name(&self.hello.name);
        self.send(&FromGuest::Name(plain_name(name)));
    }

    pub fn toggle_seat(&mut self, seat: &str) {
        self.send(&FromGuest::Seat(seat.into()));
    }

    pub fn ask_for_review(&mut self) {
        self.send(&FromGuest::Review);
    }

    /// The review that was asked for, once it has all come.
    pub fn take_review(&mut self) -> Option<Arc<dyn Review>> {
        self.review.1.then(|| Arc::new(Received(std::mem::take(&mut self.review).0)) as _)
    }

    /// Takes in what has come. Returns whether anything has, and fails once the link has ended.
    pub fn poll(&mut self) -> Result<bool, Error> {
        if matches!(&self.state, State::Calling(call, _) if call.is_finished()) {
            self.finish_call();
        }
        if matches!(&self.state, State::Linked(wire) if wire.owes_a_heartbeat()) {
            self.send(&FromGuest::Ping);
        }
        for count in 0..MOST_MESSAGES_A_POLL {
            match &mut self.state {
                State::Ended(error) if count == 0 => return Err(error.clone()),
                State::Linked(wire) => match wire.receive().and_then(|message| {
                    if message.is_none() { wire.flush().map(|_| None) } else { Ok(message) }
                }) {
                    Ok(Some(message)) => self.hear(message),
                    Ok(None) => return Ok(count > 0),
                    Err(cause) if cause.kind() == ErrorKind::InvalidData => {
                        self.end(&format!("the host's messages make no sense: {cause}"));
                    }
                    Err(_) => self.call_again(Instant::now(), Duration::ZERO),
                },
                _ => return Ok(count > 0),
            }
        }
        Ok(true)
    }

    /// A failure shows at the next poll, after whatever the host had still to say.
    fn send(&mut self, message: &FromGuest) {
        if let State::Linked(wire) = &mut self.state {
            wire.send(message).ok();
        }
    }

    fn hear(&mut self, message: FromHost) {
        match message {
            FromHost::Room(mut room) => {
                room.seats.truncate(self.spec.options.seating().seats.len());
                let names =
                    room.seats.iter_mut().map(|sitter| &mut sitter.name).chain([&mut room.name]);
                names.for_each(|name| *name = plain_name(name));
                room.options.iter_mut().for_each(|option| *option = plain(option, 60));
                let seats = self.spec.options.seating().seats.iter().zip(&room.seats);
                for (seat, _) in seats.filter(|seat| seat.1.is_you && room.phase != Phase::Lobby) {
                    self.ticket.note_seat(&seat.name);
                }
                self.room = room;
            }
            FromHost::Update { heard, change } => {
                self.note_heard(heard);
                change.apply(&mut self.outputs);
                self.has_seen_an_end |= self.outputs.is_over;
                if self
                    .outputs
                    .sheet
                    .panes
                    .iter()
                    .map(|pane| pane.marks.len() + pane.regions.len())
                    .sum::<usize>()
                    > MOST_MARKS
                {
                    self.end("the host sent too large a sheet");
                }
            }
            FromHost::Review { steps, change } if self.review.0.len() < MOST_REVIEW_STEPS => {
                self.review.0.push(*change);
                self.review.1 = self.review.0.len() >= steps.min(MOST_REVIEW_STEPS);
            }
            FromHost::Goodbye(reason) => self.end(&plain(&reason, 200)),
            _ => {}
        }
    }

    fn note_heard(&mut self, heard: u64) {
        let count = heard.saturating_sub(self.heard).min(self.unheard.len() as u64);
        self.unheard.drain(..count as usize);
        self.heard = self.heard.saturating_add(count);
    }

    fn end(&mut self, reason: &str) {
        self.state = State::Ended(Error::failed(reason));
    }

    fn call_again(&mut self, since: Instant, after: Duration) {
        let (addresses, hello) = (self.addresses.clone(), self.hello.clone());
        let call = std::thread::spawn(move || {
            std::thread::sleep(after);
            call(&addresses, &hello, || true)
        });
        (self.state, self.review) = (State::Calling(call, since), Default::default());
    }

    fn finish_call(&mut self) {
        let State::Calling(call, since) =
            std::mem::replace(&mut self.state, State::Ended(Error::failed("the link has failed")))
        else {
            return;
        };
        match call.join() {
            Ok(Ok(answer)) => {
                // The host starts again from a blank handset, and tells of the room once it has sent that.
                (self.state, self.outputs, self.room.phase) =
                    (State::Linked(answer.wire), Outputs::default(), Phase::Paused);
                self.room.seats.iter_mut().for_each(|sitter| sitter.is_absent = false);
                let taken = answer
                    .heard
                    .checked_sub(self.heard)
                    .filter(|&taken| taken <= self.unheard.len() as u64);
                if let Some(taken) = taken {
                    for input in self.unheard.clone().into_iter().skip(taken as usize) {
                        self.send(&FromGuest::Input(input));
                    }
                } else {
                    // A host that has come back from a save counts afresh.
                    (self.unheard, self.heard) = (VecDeque::new(), answer.heard);
                }
            }
            Ok(Err(Failure::NoAnswer(_))) => self.call_again(since, BETWEEN_CALLS),
            Ok(Err(Failure::Refused(reason))) => self.end(&reason),
            Err(_) => {}
        }
    }
}

/// A review as a host sends it: each step against the one before.
struct Received(Vec<Change>);

impl Review for Received {
    fn steps(&self) -> usize {
        self.0.len()
    }

    fn step(&self, step: usize) -> Outputs {
        let mut outputs = Outputs::default();
        self.0
            .iter()
            .take(step.saturating_add(1))
            .for_each(|change| change.clone().apply(&mut outputs));
        outputs
    }
}
