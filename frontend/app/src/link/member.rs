//! One person in a host's room.

use std::time::Duration;

use fathom_machine::Seat;

use super::guest_connection::GuestConnection;
use super::room::Person;

/// Whoever has been away for longer no longer leads the room, or keeps its lobby waiting.
const LONG_ABSENCE: Duration = Duration::from_secs(90);

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub(super) struct Member {
    pub name: String,
    /// `None` for the host's own player.
    pub ticket: Option<String>,
    pub seats: Vec<Seat>,
    /// Handset 0 is nobody's and shows only what is public. Everyone without a seat looks at it.
    pub handset: usize,
    pub connection: Option<GuestConnection>,
    /// By the platform's clock.
    pub absent_since: Option<Duration>,
    /// How many inputs have been taken, and how many of those a tick has acted on.
    pub heard: u64,
    pub shown: u64,
    /// These two are as its hello has them.
    pub knows_rooms: bool,
    pub is_phone: bool,
    pub is_ready: bool,
    /// Whether it has chosen to have no seat.
    pub only_watches: bool,
    pub asks_for: Option<Seat>,
}

impl Member {
    /// The host's own player.
    pub fn own() -> Self {
        Self { knows_rooms: true, is_ready: true, ..Self::default() }
    }

    /// What it is known by in a save and in the score.
    pub fn key(&self) -> String {
        self.ticket.as_ref().map_or("host".into(), |ticket| ticket.to_ascii_lowercase())
    }

    pub fn is_absent(&self) -> bool {
        self.absent_since.is_some()
    }

    pub fn is_absent_for(&self, time: Duration, now: Duration) -> bool {
        self.absent_since.is_some_and(|since| now >= since + time)
    }

    pub fn is_long_gone(&self, now: Duration) -> bool {
        self.is_absent_for(LONG_ABSENCE, now)
    }

    /// Whether its line has broken. A phone that sleeps is absent too, but its app keeps the line.
    pub fn has_hung_up(&self) -> bool {
        self.connection.is_none() && self.is_absent()
    }

    pub fn leave_seats(&mut self) {
        self.seats.clear();
        self.handset = 0;
    }

    pub fn as_person(&self, is_awaited: bool, is_watching: bool) -> Person {
        Person {
            name: self.name.clone(),
            is_ready: self.is_ready,
            is_absent: self.is_absent(),
            is_awaited,
            is_watching,
            asks_for: self.asks_for.map(|seat| seat.0),
        }
    }
}
