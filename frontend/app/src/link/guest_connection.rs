//! The host's end of one guest's connection.

use std::io;

use fathom_machine::sheet::Paper;
use fathom_machine::{Input, Machine, Outputs, Review};

use super::allowance::Allowance;
use super::message_stream::MessageStream;
use super::outgoing_review::OutgoingReview;
use super::protocol::{FromGuest, FromHost};
use super::room::{Room, Signal};
use crate::change::Change;

/// A review is much work, so asking for one counts as so many messages.
const PRICE_OF_A_REVIEW: i32 = 60;
/// A guest that uses all its allowance for so many ticks on end is no person.
const LONGEST_FLOOD: u32 = 300;
/// A slow guest misses any more than these.
const MOST_SIGNALS_WAITING: usize = 8;

pub(super) struct GuestConnection {
    stream: MessageStream,
    allowance: Allowance,
    flood: u32,
    /// What the guest has been told.
    room: Option<Room>,
    outputs: Outputs,
    heard: u64,
    paper: Paper,
    review: Option<OutgoingReview>,
    /// Those that have yet to be sent.
    signals: Vec<Signal>,
}

impl GuestConnection {
    pub fn new(stream: MessageStream) -> Self {
        Self {
            stream,
            allowance: Allowance::default(),
            flood: 0,
            room: None,
            outputs: Outputs::default(),
            heard: 0,
            paper: Paper::default(),
            review: None,
            signals: Vec::new(),
        }
    }

    /// What has come since the last tick, as far as the allowance goes. The rest waits.
    pub fn listen(&mut self, messages: &mut Vec<FromGuest>) -> io::Result<()> {
        self.allowance.tick();
        while !self.allowance.is_spent()
            && let Some(message) = self.stream.receive()?
        {
            messages.push(message);
            self.allowance.spend(1);
        }
        self.flood = if self.allowance.is_spent() { self.flood + 1 } else { 0 };
        if self.flood > LONGEST_FLOOD { Err(io::Error::other("it sent too much")) } else { Ok(()) }
    }

    pub fn set_paper(&mut self, paper: Paper) {
        let names = std::mem::take(&mut self.paper.names);
        self.paper = paper.within_limits();
        self.paper.names = names;
    }

    /// A guest that sends no paper sends its clicks on the log instead, so they are followed here.
    pub fn note_input(&mut self, input: &Input) {
        match input {
            _ if !self.paper.is_classic => {}
            Input::Click(name) if Paper::is_for_viewing(name) => self.paper.click(name),
            Input::Release(_) => {}
            _ => self.paper.turn = None,
        }
    }

    /// A handset as this guest wants it drawn.
    pub fn outputs_of(&mut self, machine: &Machine, handset: usize, room: &Room) -> Outputs {
        self.paper.names = room.names();
        machine.outputs_on(handset, &self.paper)
    }

    /// Sends what has changed. While earlier messages are still going out it sends nothing, so a
    /// slow guest just sees fewer moments.
    pub fn update(&mut self, room: Room, handset: Option<(Outputs, u64)>) -> io::Result<()> {
        if !self.stream.flush()? {
            return Ok(());
        }
        if let Some((outputs, heard)) = handset {
            let change = Change::between(&self.outputs, &outputs);
            if change.is_some() || heard != self.heard {
                self.stream.send(&FromHost::Update {
                    heard,
                    change: Box::new(change.unwrap_or_default()),
                })?;
            }
            self.outputs = outputs;
            self.heard = heard;
        }
        if self.room.as_ref() != Some(&room) {
            self.stream.send(&FromHost::Room(Box::new(self.room.insert(room).clone())))?;
        }
        for signal in self.signals.drain(..) {
            self.stream.send(&FromHost::Signal(signal))?;
        }
        if let Some(message) = self.review.as_mut().and_then(OutgoingReview::next_message) {
            self.stream.send(&message)?;
        }
        if self.stream.owes_a_heartbeat() { self.stream.send(&FromHost::Ping) } else { Ok(()) }
    }

    pub fn signal(&mut self, signal: Signal) {
        self.signals.push(signal);
        self.signals.truncate(MOST_SIGNALS_WAITING);
    }

    /// Starts sending a review, or only its first step, unless one is on its way.
    pub fn send_review(
        &mut self,
        review: impl FnOnce() -> Option<Box<dyn Review>>,
        only_the_start: bool,
    ) {
        if !self.review.as_ref().is_some_and(OutgoingReview::is_on_its_way) {
            self.allowance.spend(PRICE_OF_A_REVIEW);
            let paper = self.paper.clone();
            self.review = review().map(|review| OutgoingReview::new(review, paper, only_the_start));
        }
    }

    /// Asks for a step of the review that was last sent.
    pub fn look_at(&mut self, step: usize, paper: Paper) {
        if let Some(review) = &mut self.review {
            review.look_at(step, paper);
        }
    }

    pub fn say_goodbye(mut self, reason: &str) {
        self.stream.send(&FromHost::Goodbye(reason.into())).ok();
    }
}
