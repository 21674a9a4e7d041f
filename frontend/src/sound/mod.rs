//! The speaker that plays the piezo.

#[cfg(feature = "sound")]
mod feed;
#[cfg(feature = "sound")]
mod speaker;
#[cfg(feature = "sound")]
mod stream;

#[cfg(feature = "sound")]
pub(crate) use speaker::Speaker;

/// A build without sound has a speaker that plays nothing and never fails.
#[cfg(not(feature = "sound"))]
pub(crate) struct Speaker;

#[cfg(not(feature = "sound"))]
#[expect(clippy::unused_self, reason = "it mirrors the real one")]
impl Speaker {
    pub fn new() -> Self {
        Self
    }

    pub fn expect_sound(&mut self) {}

    pub fn play(&mut self, _: Option<(&fathom_machine::Sound, u8)>) -> Option<fathom_app::Event> {
        None
    }
}
