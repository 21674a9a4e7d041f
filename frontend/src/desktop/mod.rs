//! A desktop as the app's platform: its clocks, files, threads, sockets, programs and signals.

mod addresses;
#[cfg(all(windows, feature = "window"))]
pub(crate) mod console;
mod files;
#[cfg(target_os = "linux")]
pub(crate) mod input_method;
pub(crate) mod interrupt;
mod lock;
mod sockets;
mod worker;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use fathom_app::platform::{
    Abilities, Connection, Files, Listener, Platform, Program, SharedPlatform, Worker,
};
use fathom_machine::{Match, Request};
use fathom_tools::images::{self, Opened};
use fathom_tools::{Error, path_text};

use crate::phones::{self, Site};
use files::Disk;
use worker::Thread;

struct Desktop {
    started: Instant,
    site: Site,
    /// Under X11, what has been copied lasts only as long as this does.
    #[cfg(feature = "window")]
    clipboard: std::sync::Mutex<Option<arboard::Clipboard>>,
}

/// `site` is what phones are offered whenever it hosts.
pub(crate) fn platform(site: Site) -> SharedPlatform {
    Arc::new(Desktop {
        started: Instant::now(),
        site,
        #[cfg(feature = "window")]
        clipboard: None.into(),
    })
}

/// A message on standard error. If even that fails, there is nobody left to tell.
pub(crate) fn tell(message: &str) {
    // It may quote a file, which must not be able to command the terminal.
    let message = message.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
    writeln!(io::stderr(), "fathom: {message}").ok();
}

impl Platform for Desktop {
    fn abilities(&self) -> Abilities {
        // A window on macOS has a button of its own for full screen.
        Abilities { full_screen: !cfg!(target_os = "macos"), ..Abilities::ALL }
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn date(&self) -> u32 {
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        seconds.try_into().unwrap_or(u32::MAX)
    }

    fn date_in_words(&self, date: u32) -> String {
        let moment = jiff::Timestamp::from_second(date.into()).unwrap_or_default();
        let local = moment.to_zoned_datetime(jiff::tz::TimeZone::system());
        local.strftime("%-d %b %Y, %H:%M").to_string()
    }

    fn random(&self) -> Result<u64, Error> {
        getrandom::u64()
            .map_err(|cause| Error::failed(format!("the system gives no random numbers: {cause}")))
    }

    fn report(&self, message: &str) {
        tell(message);
    }

    #[cfg(feature = "window")]
    fn copy(&self, text: &str) -> bool {
        let mut clipboard = fathom_app::jobs::locked(&self.clipboard);
        *clipboard = clipboard.take().or_else(|| arboard::Clipboard::new().ok());
        clipboard.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn files(&self) -> &dyn Files {
        &Disk
    }

    fn places(&self) -> Vec<(String, PathBuf)> {
        files::places()
    }

    fn open_image(&self, name: &str) -> Option<Opened> {
        Some(images::open(&path_text::resolve(Path::new(""), name)))
    }

    fn start_worker(&self, name: &'static str) -> Box<dyn Worker> {
        Box::new(Thread::start(name))
    }

    fn listen(&self, address: SocketAddr) -> io::Result<Box<dyn Listener>> {
        phones::serve(sockets::listen(address)?, self.site.clone())
    }

    fn connect(&self, address: &str) -> io::Result<Box<dyn Connection>> {
        sockets::connect(address)
    }

    fn start_program(&self, command: &str, patience: Duration) -> Result<Box<dyn Program>, String> {
        Ok(Box::new(Process(fathom_tools::Program::start(command, patience)?)))
    }
}

/// A bot that runs as a process.
struct Process(fathom_tools::Program);

impl Program for Process {
    fn ask(&mut self, cartridge: &str, game: &dyn Match, request: &Request) {
        self.0.ask(cartridge, game, request);
    }

    fn answer(&mut self) -> Result<Option<String>, String> {
        self.0.answer(Duration::ZERO)
    }
}
