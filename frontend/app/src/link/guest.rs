//! A guest: it sends input, and keeps a copy of what its handset shows. It has no machine.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use fathom_machine::sheet::Paper;
use fathom_machine::{CartridgeSpec, Input, Outputs, Review};
use fathom_tools::Error;

use super::call::{Call, Failure, Welcome};
use super::message_stream::MessageStream;
use super::protocol::{FromGuest, FromHost, Hello, Phase, Room, plain, plain_name};
use super::received_review::ReceivedReview;
use super::ticket::Ticket;
use crate::platform::SharedPlatform;

const MOST_MESSAGES_A_POLL: usize = 200;
/// In bytes. With so many, a paper still fits in one message.
const LONGEST_POINTED: usize = 400;
const MOST_MARKS: usize = 50_000;

pub struct Guest {
    platform: SharedPlatform,
    address: String,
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
    review: ReceivedReview,
    /// The host's latest answer to [`look_at`](Self::look_at).
    looked_at: Option<Outputs>,
    /// The paper that the host draws for. `None` if it knows only the classic one.
    paper: Option<Paper>,
}

enum State {
    Linked(MessageStream),
    /// With the time at which the line broke.
    Calling(Box<Call>, Duration),
    Ended(Error),
}

impl Guest {
    pub(super) fn new(
        platform: &SharedPlatform,
        spec: Arc<CartridgeSpec>,
        address: String,
        hello: Hello,
        ticket: Ticket,
        welcome: Welcome,
    ) -> Self {
        Self {
            platform: platform.clone(),
            spec,
            address,
            hello,
            ticket,
            state: State::Linked(welcome.stream),
            rate: welcome.rate.max(1),
            room: Room::default(),
            outputs: Outputs::default(),
            has_seen_an_end: false,
            unheard: VecDeque::new(),
            heard: welcome.heard,
            review: ReceivedReview::default(),
            looked_at: None,
            paper: welcome.fits_paper.then(Paper::default),
        }
    }

    /// A broken line counts as a pause.
    pub fn phase(&self) -> Phase {
        if self.lost_for().is_some() { Phase::Paused } else { self.room.phase }
    }

    /// How long ago the line broke, while the host is being called again.
    pub fn lost_for(&self) -> Option<Duration> {
        let State::Calling(_, since) = self.state else { return None };
        Some(self.platform.now().saturating_sub(since))
    }

    /// Whether its handset is live, even if the game is waiting for somebody else.
    pub fn is_in_the_game(&self) -> bool {
        let awaits_another = self.room.seats.iter().any(|state| state.is_absent);
        self.lost_for().is_none() && (self.room.phase == Phase::Playing || awaits_another)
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

    /// Asks for sheets that are drawn for a paper, if the host can do that.
    pub fn set_paper(&mut self, paper: Paper) {
        let paper = short_enough(paper);
        if self.paper.as_ref().is_some_and(|known| *known != paper) {
            self.send(&FromGuest::Paper(Box::new(paper.clone())));
            self.paper = Some(paper);
        }
    }

    /// The review comes drawn for a paper.
    pub fn ask_for_review(&mut self, paper: Paper) {
        self.set_paper(paper);
        self.send(&FromGuest::Review);
    }

    /// Asks for a step of that review on another paper, if the host can draw that.
    pub fn look_at(&mut self, step: usize, paper: Paper) {
        if self.paper.is_some() {
            self.send(&FromGuest::Look { step, paper: Box::new(short_enough(paper)) });
        }
    }

    /// The latest such step to have come.
    pub fn looked_at(&self) -> Option<&Outputs> {
        self.looked_at.as_ref()
    }

    /// The review that was asked for, once it has all come.
    pub fn take_review(&mut self) -> Option<Arc<dyn Review>> {
        self.review.is_whole().then(|| Arc::new(std::mem::take(&mut self.review)) as _)
    }

    /// Takes in what has come. Returns whether anything has, and fails once the link has ended.
    pub fn poll(&mut self) -> Result<bool, Error> {
        self.go_on_calling();
        if matches!(&self.state, State::Linked(stream) if stream.owes_a_heartbeat()) {
            self.send(&FromGuest::Ping);
        }
        for count in 0..MOST_MESSAGES_A_POLL {
            match &mut self.state {
                State::Ended(error) if count == 0 => return Err(error.clone()),
                State::Linked(stream) => match receive_or_flush(stream) {
                    Ok(Some(message)) => self.hear(message),
                    Ok(None) => return Ok(count > 0),
                    Err(cause) if cause.kind() == ErrorKind::InvalidData => {
                        self.end(&format!("the host's messages make no sense: {cause}"));
                    }
                    Err(_) => self.call_again(),
                },
                _ => return Ok(count > 0),
            }
        }
        Ok(true)
    }

    /// A failure shows at the next poll, after whatever the host had still to say.
    fn send(&mut self, message: &FromGuest) {
        if let State::Linked(stream) = &mut self.state {
            stream.send(message).ok();
        }
    }

    fn hear(&mut self, message: FromHost) {
        match message {
            FromHost::Room(room) => self.take_room(room),
            FromHost::Update { heard, change } => {
                self.note_heard(heard);
                change.apply(&mut self.outputs);
                self.has_seen_an_end |= self.outputs.is_over;
            }
            FromHost::Review { steps, change } => {
                self.review.add(*change, steps);
                self.looked_at = None;
            }
            FromHost::Look(change) => change.apply(self.looked_at.get_or_insert_default()),
            FromHost::Goodbye(reason) => self.end(&plain(&reason, 200)),
            _ => {}
        }
        if self.looked_at.iter().chain([&self.outputs]).any(has_too_many_marks) {
            self.end("the host sent too large a sheet");
        }
    }

    /// The room's words come from a peer, so they are made plain first.
    fn take_room(&mut self, mut room: Room) {
        let seats = &self.spec.options.seating().seats;
        room.seats.truncate(seats.len());
        room.name = plain_name(&room.name);
        for option in &mut room.options {
            *option = plain(option, 60);
        }
        for (seat, state) in seats.iter().zip(&mut room.seats) {
            state.name = plain_name(&state.name);
            if state.is_you && room.phase != Phase::Lobby {
                self.ticket.note_seat(&seat.name);
            }
        }
        self.room = room;
    }

    fn note_heard(&mut self, heard: u64) {
        let count = heard.saturating_sub(self.heard).min(self.unheard.len() as u64);
        self.unheard.drain(..count as usize);
        self.heard = self.heard.saturating_add(count);
    }

    fn end(&mut self, reason: &str) {
        self.state = State::Ended(Error::failed(reason));
    }

    fn call_again(&mut self) {
        let call = Call::new(&self.platform, &self.address, self.hello.clone());
        self.state = State::Calling(Box::new(call), self.platform.now());
        self.review = ReceivedReview::default();
        self.looked_at = None;
    }

    fn go_on_calling(&mut self) {
        let State::Calling(call, _) = &mut self.state else { return };
        match call.poll() {
            Ok(None) => {}
            Ok(Some(welcome)) => self.come_back(welcome),
            Err(Failure::NoAnswer(_)) => call.retry(),
            Err(Failure::Refused(reason)) => self.end(&reason),
        }
    }

    fn come_back(&mut self, welcome: Welcome) {
        self.state = State::Linked(welcome.stream);
        // The host starts again from a blank handset, and tells of the room once it has sent that.
        self.outputs = Outputs::default();
        self.paper = welcome.fits_paper.then(Paper::default);
        self.room.phase = Phase::Paused;
        for seat in &mut self.room.seats {
            seat.is_absent = false;
        }
        match welcome.heard.checked_sub(self.heard) {
            Some(taken) if taken <= self.unheard.len() as u64 => {
                for input in self.unheard.clone().into_iter().skip(taken as usize) {
                    self.send(&FromGuest::Input(input));
                }
            }
            // A host that has come back from a save counts afresh.
            _ => {
                self.unheard.clear();
                self.heard = welcome.heard;
            }
        }
    }
}

/// Reading comes first, so that a host's last words are heard before a write fails.
fn receive_or_flush(stream: &mut MessageStream) -> std::io::Result<Option<FromHost>> {
    let message = stream.receive()?;
    if message.is_none() {
        stream.flush()?;
    }
    Ok(message)
}

/// A paper that fits in one message. The host knows the names.
fn short_enough(mut paper: Paper) -> Paper {
    paper.names.clear();
    if let Some(pointed) = &mut paper.pointed {
        pointed.words.truncate(pointed.words.floor_char_boundary(LONGEST_POINTED));
    }
    paper
}

fn has_too_many_marks(outputs: &Outputs) -> bool {
    let panes = outputs.sheet.panes.iter();
    panes.map(|pane| pane.marks.len() + pane.regions.len()).sum::<usize>() > MOST_MARKS
}
