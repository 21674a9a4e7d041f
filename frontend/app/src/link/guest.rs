//! A guest: it sends input, and keeps a copy of what its handset shows. It has no machine.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use fathom_machine::sheet::Paper;
use fathom_machine::{CartridgeSpec, Input, Outputs, Review, Shelf};
use fathom_tools::Error;

use super::call::{Call, Failure, Welcome};
use super::message_stream::MessageStream;
use super::protocol::{FromGuest, FromHost, Hello, plain, plain_name};
use super::received_review::ReceivedReview;
use super::room::{Details, Phase, Room, RoomRequest, Signal};
use super::roster::MOST_PEOPLE;
use super::score::MOST_ROWS;
use super::ticket::Ticket;
use crate::platform::SharedPlatform;

const MOST_MESSAGES_A_POLL: usize = 200;
/// In bytes. With so many, a paper still fits in one message.
const LONGEST_POINTED: usize = 400;
const MOST_MARKS: usize = 50_000;
const MOST_SIGNALS: usize = 16;

pub struct Guest {
    platform: SharedPlatform,
    shelf: Shelf,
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
    /// What its crew has signalled, until that is taken.
    pub signals: Vec<Signal>,
    /// The inputs that have not been seen to take effect, and how many came before them.
    unheard: VecDeque<Input>,
    heard: u64,
    review: ReceivedReview,
    /// The host's latest answer to [`look_at`](Self::look_at).
    looked_at: Option<Outputs>,
    /// The paper that the host draws for. `None` if it knows only the classic one.
    paper: Option<Paper>,
    /// What it has last said of its user, which a host forgets when the line breaks.
    is_away: bool,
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
        shelf: &Shelf,
        address: String,
        hello: Hello,
        ticket: Ticket,
        welcome: Welcome,
    ) -> Result<Self, Error> {
        Ok(Self {
            platform: platform.clone(),
            shelf: shelf.clone(),
            spec: find_cartridge(shelf, &welcome.cartridge)?,
            address,
            hello,
            ticket,
            state: State::Linked(welcome.stream),
            rate: welcome.rate.max(1),
            room: Room::default(),
            outputs: Outputs::default(),
            has_seen_an_end: false,
            signals: Vec::new(),
            unheard: VecDeque::new(),
            heard: welcome.heard,
            review: ReceivedReview::default(),
            looked_at: None,
            paper: welcome.fits_paper.then(Paper::default),
            is_away: false,
        })
    }

    /// A broken line counts as a pause.
    pub fn phase(&self) -> Phase {
        self.room.phase
    }

    /// How long ago the line broke, while the host is being called again.
    pub fn lost_for(&self) -> Option<Duration> {
        let State::Calling(_, since) = self.state else { return None };
        Some(self.platform.now().saturating_sub(since))
    }

    /// Whether its handset is live, even if the game is waiting for somebody else.
    pub fn is_in_the_game(&self) -> bool {
        let awaits_another =
            self.room.phase == Phase::Paused && self.room.seats.iter().any(|state| state.is_absent);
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

    /// A host whose room has no details can only be asked for a seat.
    pub fn request(&mut self, request: RoomRequest) {
        if let RoomRequest::Away(is_away) = request {
            self.is_away = is_away;
        }
        if self.room.details.is_some() {
            self.send(&FromGuest::Room(request));
        } else if let RoomRequest::Sit { seat, .. } = request
            && let Some(spec) = self.spec.options.seating().seats.get(seat)
        {
            self.send(&FromGuest::Seat(spec.name.clone()));
        }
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

    /// The review that was asked for, once all has come that is going to.
    pub fn take_review(&mut self) -> Option<Arc<dyn Review>> {
        let has_come = self.review.is_whole() || (self.hello.is_phone && self.review.has_begun());
        has_come.then(|| Arc::new(std::mem::take(&mut self.review)) as _)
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
            FromHost::Room(room) => self.take_room(*room),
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
            FromHost::Signal(Signal { from, words, point })
                if self.signals.len() < MOST_SIGNALS =>
            {
                self.signals.push(Signal {
                    from: plain_name(&from),
                    words: plain(&words, 60),
                    point,
                });
            }
            FromHost::Goodbye(reason) => self.end(&plain(&reason, 200)),
            _ => {}
        }
        if self.looked_at.iter().chain([&self.outputs]).any(has_too_many_marks) {
            self.end("the host sent too large a sheet");
        }
    }

    /// The room's words come from a peer, so they are made plain first.
    fn take_room(&mut self, mut room: Room) {
        if let Some(details) = &mut room.details {
            make_plain(details);
            match find_cartridge(&self.shelf, &details.cartridge) {
                Ok(spec) => self.spec = spec,
                Err(error) => return self.state = State::Ended(error),
            }
        }
        if room.phase == Phase::Lobby {
            self.has_seen_an_end = false;
        }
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
        // A room's seats change, so the ones that it has now are asked for once it is back.
        if self.room.details.is_some() {
            self.hello.seats.clear();
        }
        let call = Call::new(&self.platform, &self.address, self.hello.clone());
        self.state = State::Calling(Box::new(call), self.platform.now());
        self.room.phase = Phase::Paused;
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

    /// Says again what the host has forgotten. Only a game keeps the seats of a broken line.
    fn remind_the_room(&mut self) {
        if self.room.details.is_none() {
            return;
        }
        let seats = 0..self.room.seats.len();
        let held: Vec<usize> = seats.filter(|&seat| self.room.seats[seat].is_you).collect();
        for (count, seat) in held.into_iter().enumerate() {
            self.request(RoomRequest::Sit { seat, keeps_others: count > 0 });
        }
        if self.is_away {
            self.request(RoomRequest::Away(true));
        }
    }

    fn come_back(&mut self, welcome: Welcome) {
        self.state = State::Linked(welcome.stream);
        // The host starts again from a blank handset, and tells of the room once it has sent that.
        self.outputs = Outputs::default();
        self.paper = welcome.fits_paper.then(Paper::default);
        for seat in &mut self.room.seats {
            seat.is_absent = false;
        }
        self.remind_the_room();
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

fn find_cartridge(shelf: &Shelf, name: &str) -> Result<Arc<CartridgeSpec>, Error> {
    shelf.find(name).cloned().map_err(|_| {
        Error::failed(format!("the host plays {}, which is not on this shelf", plain(name, 60)))
    })
}

fn make_plain(details: &mut Details) {
    details.url = plain(&details.url, 300);
    details.people.truncate(MOST_PEOPLE);
    details.score.truncate(MOST_ROWS);
    let people = details.people.iter_mut().map(|person| &mut person.name);
    let scorers = details.score.iter_mut().map(|(name, _)| name);
    let others = details.leader.iter_mut().chain(&mut details.paused_by).chain([&mut details.code]);
    for name in people.chain(scorers).chain(others) {
        *name = plain_name(name);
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
