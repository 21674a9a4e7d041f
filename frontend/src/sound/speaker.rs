//! The sound device, opened again whenever it stops working.
//!
//! Opening or closing a device can block for good. So each stream lives on a thread of its own,
//! and the speaker only watches its counters.

use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use fathom_machine::Sound;

use super::stream::Stream;
use fathom_app::Event;

/// How often a stream is judged, and so how soon another is tried.
const CHECK_INTERVAL: Duration = Duration::from_millis(1500);
/// A wireless device can take this long to open.
const TIME_TO_OPEN: Duration = Duration::from_millis(4500);
/// No more streams are tried while this many have yet to close.
const MOST_STUCK: usize = 4;

pub(crate) struct Speaker {
    stream: Option<Stream>,
    opened_at: Instant,
    checked_at: Instant,
    closing: Vec<JoinHandle<()>>,
    /// Whether the user has been told that there is no sound.
    is_silent: bool,
}

impl Speaker {
    pub fn open() -> Self {
        let now = Instant::now();
        Self {
            stream: Some(Stream::open()),
            opened_at: now,
            checked_at: now,
            closing: Vec::new(),
            is_silent: false,
        }
    }

    /// Plays one tick at a volume in percent. Returns news when sound is lost or comes back.
    pub fn play(&mut self, sound: &Sound, volume: u8) -> Option<Event> {
        if let Some(stream) = &self.stream {
            stream.play(sound, volume);
        }
        if self.stream.as_ref().is_some_and(Stream::has_failed_to_open) {
            return self.give_up("No sound device: playing silently.");
        }
        let span = self.checked_at.elapsed();
        if span < CHECK_INTERVAL {
            return None;
        }
        self.checked_at = Instant::now();
        let Some(stream) = &self.stream else {
            self.try_another();
            return None;
        };
        let is_opening = self.checked_at - self.opened_at < TIME_TO_OPEN && !stream.has_begun();
        if stream.has_kept_up(span) {
            std::mem::take(&mut self.is_silent).then_some(Event::SoundBack)
        } else if is_opening {
            None
        } else {
            let news =
                self.give_up("The sound device has gone: playing silently until it is back.");
            self.try_another();
            news
        }
    }

    fn give_up(&mut self, words: &'static str) -> Option<Event> {
        self.closing.extend(self.stream.take().map(Stream::close));
        let was_silent = std::mem::replace(&mut self.is_silent, true);
        (!was_silent).then_some(Event::SoundLost(words))
    }

    fn try_another(&mut self) {
        self.closing.retain(|thread| !thread.is_finished());
        if self.closing.len() < MOST_STUCK {
            self.stream = Some(Stream::open());
            self.opened_at = Instant::now();
        }
    }
}
