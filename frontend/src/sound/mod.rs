//! The piezo's voice, and the speaker that plays it.

#[cfg(feature = "sound")]
mod speaker;
mod synth;

#[cfg(feature = "sound")]
pub(crate) use speaker::Speaker;
pub(crate) use synth::Synth;

/// A build without sound has a speaker that plays nothing and never fails.
#[cfg(all(feature = "window", not(feature = "sound")))]
pub(crate) struct Speaker;

#[cfg(all(feature = "window", not(feature = "sound")))]
#[expect(clippy::unused_self, reason = "it mirrors the real one")]
impl Speaker {
    pub fn open() -> Self {
        Self
    }

    pub fn play(&self, _sound: &fathom_machine::Sound, _volume: u8) {}

    pub fn trouble(&self) -> Option<&'static str> {
        None
    }
}
