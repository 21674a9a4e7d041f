//! The sound device, opened again whenever it stops working, and closed while it is not needed.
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
/// The device is closed after this long with no sound and no input. One that is fed silence wakes
/// the processor dozens of times a second, and can keep the computer from sleeping.
const LONGEST_UNUSED: Duration = Duration::from_secs(5);

pub(crate) struct Speaker {
    stream: Option<Stream>,
    opened_at: Instant,
    checked_at: Instant,
    /// Whether the stream was already taking sound at the last check.
    had_begun: bool,
    /// When there was last a sound or some input.
    needed_at: Instant,
    closing: Vec<JoinHandle<()>>,
    /// Whether it has no stream because none is needed.
    is_resting: bool,
    /// Whether the user has been told that there is no sound.
    is_silent: bool,
}

impl Speaker {
    /// It does not touch the device until it is first asked to play.
    pub fn new() -> Self {
        let now = Instant::now();
        Self {
            stream: None,
            opened_at: now,
            checked_at: now,
            had_begun: false,
            needed_at: now,
            closing: Vec::new(),
            is_resting: true,
            is_silent: false,
        }
    }

    /// The user has done something. The device is opened for it, so that a beep will not be late.
    pub fn expect_sound(&mut self) {
        self.needed_at = Instant::now();
    }

    /// Plays one tick at a volume in percent, or `None` if the user wants no sound. Returns news
    /// when sound is lost or comes back.
    pub fn play(&mut self, tick: Option<(&Sound, u8)>) -> Option<Event> {
        if tick.is_some_and(|(sound, _)| *sound != Sound::Silence) {
            self.expect_sound();
        }
        let Some((sound, volume)) = tick.filter(|_| self.needed_at.elapsed() < LONGEST_UNUSED)
        else {
            self.close();
            self.is_resting = true;
            return None;
        };
        if std::mem::take(&mut self.is_resting) {
            self.try_another();
        }
        if let Some(stream) = &mut self.stream {
            stream.play(sound, volume);
        }
        self.check()
    }

    /// Gives up on a stream that does not work, and tries another.
    fn check(&mut self) -> Option<Event> {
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
        // A stream that began late in this span cannot have taken much of it.
        let is_opening = self.checked_at - self.opened_at < TIME_TO_OPEN && !self.had_begun;
        self.had_begun = stream.has_begun();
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

    fn close(&mut self) {
        self.closing.extend(self.stream.take().map(Stream::close));
    }

    fn give_up(&mut self, words: &'static str) -> Option<Event> {
        self.close();
        let was_silent = std::mem::replace(&mut self.is_silent, true);
        (!was_silent).then_some(Event::SoundLost(words))
    }

    fn try_another(&mut self) {
        self.closing.retain(|thread| !thread.is_finished());
        if self.closing.len() < MOST_STUCK {
            self.stream = Some(Stream::open());
            self.opened_at = Instant::now();
            self.checked_at = self.opened_at;
            self.had_begun = false;
        }
    }
}
