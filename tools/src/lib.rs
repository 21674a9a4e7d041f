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

pub mod arena;
pub mod assembler;
mod atomic_file;
pub mod conformance;
#[doc(hidden)]
pub mod driver;
mod error;
pub mod golden;
mod harness;
#[doc(hidden)]
pub mod images;
#[doc(hidden)]
pub mod path_text;
mod process_group;
mod program;
mod save;
mod setting;
mod tape;
mod text;

pub use error::Error;
pub use harness::{Harness, Snapshot};
pub use save::Save;
pub use tape::{Playback, Step, Tape};

// For the `fathom` crate alone, and no part of the promised interface.
#[doc(hidden)]
pub use {
    atomic_file::AtomicFile,
    harness::{Remote, RemotePlayback},
    program::Program,
    setting::{assign, file_named_in},
    tape::TapeWriter,
    text::{Lines, read_lines},
};
