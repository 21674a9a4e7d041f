//! Fathom without a window: tapes, the harness that runs them, the conformance suite and the arena.
//!
//! ```
//! # fn main() -> Result<(), fathom_tools::Error> {
//! let shelf = fathom_cartridges::shelf();
//! let mut harness = fathom_tools::Harness::from_tape(&shelf, "cartridge sea-duel\nseed 7")?;
//! harness.press("GO MOVE-N FIRE-W GO GO")?;
//! harness.until("ready")?;
//! harness.expect("fact fuel.ship 17")?;
//! assert_eq!(harness.show().lcd.len(), 16);
//! # Ok(())
//! # }
//! ```
//!
//! The `native` feature, which is on by default, holds all that needs files, processes, threads or
//! a clock: the arena, the conformance suite, goldens, and every function that opens a file.
//! Without it the crate builds for WebAssembly, and tapes and saves are read from text.

pub mod analysis;
pub mod assembler;
#[doc(hidden)]
pub mod driver;
mod error;
mod harness;
#[doc(hidden)]
pub mod images;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod path_text;
mod playback;
mod save;
mod setting;
mod tape;
mod text;

#[cfg(feature = "native")]
pub mod arena;
#[cfg(feature = "native")]
mod atomic_file;
#[cfg(feature = "native")]
pub mod conformance;
#[cfg(feature = "native")]
pub mod golden;
#[cfg(feature = "native")]
mod process_group;
#[cfg(feature = "native")]
mod program;

pub use error::Error;
pub use harness::{Harness, Snapshot};
pub use playback::{Playback, Step, Tape};
pub use save::Save;

// These are for Fathom's own crates, and are no part of the promised interface.
#[cfg(feature = "native")]
#[doc(hidden)]
pub use {atomic_file::AtomicFile, program::Program, setting::file_named_in, text::read_lines};
#[doc(hidden)]
pub use {
    harness::{Remote, RemotePlayback},
    playback::FileAtHand,
    setting::assign,
    tape::TapeWriter,
    text::Lines,
};
