//! The Fathom handheld on a desktop: painter, window, speaker, recorder and command line.
//!
//! It knows no game. All it shows comes from a cartridge's overlay, options and sheet.

mod cli;
mod interrupt;
mod keyboard;
mod look;
mod paint;
pub mod record;
mod sound;
#[cfg(feature = "window")]
mod window;

pub use cli::run;
