//! The Fathom handheld on a desktop: the command line, the recorder, and the window, speaker, files
//! and sockets that the app runs on.
//!
//! It knows no game and no page. All it shows comes from the app.
//!
//! The other crates are re-exported, so a cartridge needs only this one. To put one on the shelf:
//!
//! ```ignore
//! fn main() -> std::process::ExitCode {
//!     fathom::run(&fathom::cartridges::shelf().with(my_cartridge()))
//! }
//! ```

mod cli;
mod desktop;
mod phones;
pub mod record;
#[cfg(feature = "window")]
mod sound;
#[cfg(feature = "window")]
mod window;

use std::process::ExitCode;

#[cfg(fuzzing)]
pub use fathom_app::fuzzing;
pub use {
    fathom_cartridges as cartridges, fathom_machine as machine, fathom_roms as roms,
    fathom_tools as tools,
};

/// Runs the `fathom` command with these cartridges on its shelf.
pub fn run(shelf: &machine::Shelf) -> ExitCode {
    #[cfg(feature = "window")]
    let open_window: Option<cli::OpenWindow> = Some(window::open);
    #[cfg(not(feature = "window"))]
    let open_window = None;
    cli::run(shelf, open_window)
}
