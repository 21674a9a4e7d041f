//! The whole of Fathom that is not tied to one kind of device: every page, play, going back,
//! reviews, the look, linked games and GIFs.
//!
//! ```text
//! events ──> App ──> Scene ──> Painter ──> pixels
//!             └────> Platform: clock, randomness, files, workers, connections
//! ```
//!
//! A shell gives the [`App`] a [`Platform`](platform::Platform), and then has four things to do:
//! pass on each [`Event`], call [`App::tick`] sixty times a second, show [`App::scene`], and play
//! [`App::sound`]. This crate has no clock, thread, file or socket; `clippy.toml` forbids them.
//!
//! It joins Fathom's own crates, and is no part of the promised interface.

mod app;
pub mod browser;
mod capture;
mod challenge;
mod change;
mod coach;
mod event;
#[cfg(test)]
mod fake;
#[cfg(fuzzing)]
pub mod fuzzing;
mod games;
mod image_files;
mod input;
mod line_up;
mod notices;
mod pages;
pub mod platform;
mod playback;
mod preferences;
mod rating;
mod session;
#[cfg(test)]
mod tests;
mod thinking;

// The command line also uses these with no `App`, to record, and to host or join headless.
#[doc(hidden)]
pub mod film;
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod keyboard;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod look;
#[doc(hidden)]
pub mod paint;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod synth;

pub use app::{
    App, Buzz, Launch, Opening, Place, Viewport, WindowState, holds_images, with_images,
};
pub use event::{Chord, Event, PadEvent};
pub use pages::ControlPlace;
