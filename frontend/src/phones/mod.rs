//! The shell for phones: it serves the page, and runs an app for each phone that opens it.
//!
//! ```text
//!            ┌─ a link's first byte ───────────────────────────────┐
//! port ── Gate ─ GET ──> one of the page's files                   ├──> Host
//!            └─ WebSocket ──> Arrival ──> Phone: App, Guest ── pipe ┘
//! ```
//!
//! It all runs on one thread, behind the host's [`Listener`]. So the host sees a phone as it sees
//! any guest, and checks its code under the same limits.

mod arrival;
mod files;
mod gate;
mod messages;
mod names;
mod phone;
mod pipe;
mod platform;
mod request;
mod socket;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use fathom_app::platform::{Connection, Listener};
use fathom_machine::{Shelf, Ticks};

use arrival::Arrival;
use gate::Gate;
pub(crate) use names::PublicUrl;
use phone::Phone;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND);
/// How long the thread sleeps while any page is open, and just after a tap.
const REST: Duration = Duration::from_millis(5);
const SHORT_REST: Duration = Duration::from_millis(2);
/// After a longer stall, the lost time is let go.
const MOST_LATENESS: Duration = Duration::from_millis(100);
/// More callers than this, waiting for the host's next tick, are hung up on.
const MOST_CALLERS_WAITING: usize = 256;
const MOST_ARRIVALS: usize = 64;

/// A connection for the host, and the computer that it is from.
type Caller = (Box<dyn Connection>, IpAddr);

/// What a host offers to phones.
#[derive(Clone, Default)]
pub(crate) struct Site {
    /// Their apps need the cartridges' overlays and manuals.
    pub shelf: Shelf,
    /// The page's address, if it is reached through a proxy.
    pub public_url: Option<PublicUrl>,
}

/// The listener that a host is given.
struct Served {
    address: SocketAddr,
    reachable_at: Vec<SocketAddr>,
    page: String,
    callers: Receiver<Caller>,
    is_closing: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

/// Serves the page on a port, and passes on the guests who call there.
pub(crate) fn serve(port: Box<dyn Listener>, site: Site) -> io::Result<Box<dyn Listener>> {
    let (to_host, callers) = mpsc::sync_channel(MOST_CALLERS_WAITING);
    let mut served = Served {
        address: port.address(),
        reachable_at: port.reachable_at(),
        page: site.public_url.as_ref().map_or_else(|| port.page(), ToString::to_string),
        callers,
        is_closing: Arc::default(),
        thread: None,
    };
    let is_closing = Arc::clone(&served.is_closing);
    let work = move || {
        let gate = Gate::new(port, site.public_url, to_host.clone());
        Server { gate, shelf: site.shelf, to_host, arrivals: Vec::new(), phones: Vec::new() }
            .run(&is_closing);
    };
    served.thread = Some(std::thread::Builder::new().name("phones".into()).spawn(work)?);
    Ok(Box::new(served))
}

impl Listener for Served {
    fn accept(&mut self) -> Option<Caller> {
        self.callers.try_recv().ok()
    }

    fn address(&self) -> SocketAddr {
        self.address
    }

    fn reachable_at(&self) -> Vec<SocketAddr> {
        self.reachable_at.clone()
    }

    fn page(&self) -> String {
        self.page.clone()
    }
}

impl Drop for Served {
    /// The port is free once this returns.
    fn drop(&mut self) {
        self.is_closing.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

struct Server {
    gate: Gate,
    shelf: Shelf,
    to_host: SyncSender<Caller>,
    arrivals: Vec<Arrival>,
    /// The host lets in only so many.
    phones: Vec<Phone>,
}

impl Server {
    fn run(mut self, is_closing: &AtomicBool) {
        let mut next_tick = Instant::now();
        while !is_closing.load(Ordering::Relaxed) {
            let now = Instant::now();
            let is_a_tick = now >= next_tick;
            if is_a_tick {
                next_tick = (next_tick + TICK).max(now.checked_sub(MOST_LATENESS).unwrap_or(now));
            }
            if is_a_tick || self.gate.is_busy() || !self.arrivals.is_empty() {
                self.admit();
            }
            self.run_phones(is_a_tick);
            std::thread::sleep(
                self.rest().min(next_tick.saturating_duration_since(Instant::now())),
            );
        }
        // Each page is told the host's last words.
        self.run_phones(true);
    }

    fn rest(&self) -> Duration {
        if self.phones.iter().any(Phone::is_lively) {
            SHORT_REST
        } else if self.gate.is_busy() || self.phones.iter().any(Phone::has_a_page) {
            REST
        } else {
            TICK
        }
    }

    fn admit(&mut self) {
        for (socket, from) in self.gate.poll() {
            make_room(&mut self.arrivals, MOST_ARRIVALS, |arrival| arrival.from);
            self.arrivals.push(Arrival::new(socket, from));
        }
        for arrival in std::mem::take(&mut self.arrivals) {
            self.arrivals.extend(arrival.advance(&mut self.phones, &self.shelf, &self.to_host));
        }
    }

    /// A cartridge's overlay or manual that makes one app panic must not close the port.
    fn run_phones(&mut self, is_a_tick: bool) {
        self.phones.retain_mut(|phone| {
            catch_unwind(AssertUnwindSafe(|| phone.run(is_a_tick))).unwrap_or(false)
        });
    }
}

/// If a list is full, drops the oldest entry of whichever computer has the most, so that one
/// computer cannot keep the others out.
fn make_room<T>(list: &mut Vec<T>, most: usize, from: impl Fn(&T) -> IpAddr) {
    if list.len() >= most {
        let crowd =
            |&place: &usize| list.iter().filter(|one| from(one) == from(&list[place])).count();
        let place = (0..list.len()).rev().max_by_key(crowd).unwrap_or_default();
        list.remove(place);
    }
}
