//! The piezo's voice, and the speaker that plays it.

#[cfg(feature = "sound")]
mod feed;
#[cfg(feature = "sound")]
mod speaker;
#[cfg(feature = "sound")]
mod stream;
mod synth;

#[cfg(feature = "sound")]
pub(crate) use speaker::Speaker;
pub(crate) use synth::Synth;

/// A change in whether there is sound.
#[cfg_attr(all(feature = "window", not(feature = "sound")), expect(dead_code))]
pub(crate) enum News {
    /// With words on why.
    Lost(&'static str),
    Back,
}

/// A build without sound has a speaker that plays nothing and never fails.
#[cfg(all(feature = "window", not(feature = "sound")))]
pub(crate) struct Speaker;

#[cfg(all(feature = "window", not(feature = "sound")))]
#[expect(clippy::unused_self, reason = "it mirrors the real one")]
impl Speaker {
    pub fn open() -> Self {
        Self
    }

    pub fn play(&mut self, _sound: &fathom_machine::Sound, _volume: u8) -> Option<News> {
        None
    }
}
