//! The Fathom handheld on a desktop: painter, window, speaker, recorder and command line.
//!
//! It knows no game. All it shows comes from a cartridge's overlay, options and sheet.
//!
//! The other crates are re-exported, so a cartridge needs only this one. To put one on the shelf:
//!
//! ```ignore
//! fn main() -> std::process::ExitCode {
//!     fathom::run(&fathom::cartridges::shelf().with(my_cartridge()))
//! }
//! ```

// Much of what is kept between runs is only for the window.
#![cfg_attr(not(feature = "window"), expect(dead_code, unused_imports))]

mod change;
mod cli;
#[cfg(fuzzing)]
pub mod fuzzing;
mod interrupt;
mod keyboard;
mod link;
mod look;
mod paint;
mod play;
pub mod record;
mod sound;
mod storage;
#[cfg(feature = "window")]
mod window;

pub use cli::run;
pub use {
    fathom_cartridges as cartridges, fathom_machine as machine, fathom_roms as roms,
    fathom_tools as tools,
};
