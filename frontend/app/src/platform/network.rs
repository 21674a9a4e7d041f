//! The connections that linked games run over.

use std::io::{Read, Write};
use std::net::{IpAddr, SocketAddr};

/// The port that a host tries first, and that an address without one means.
pub const USUAL_PORT: u16 = 4747;

/// Bytes each way, in order. It never waits: a read or write that would have to fails with
/// [`WouldBlock`](std::io::ErrorKind::WouldBlock). It queues little, so a slow peer is soon noticed.
pub trait Connection: Read + Write + Send {
    /// Whether the other end has hung up with nothing more to say.
    fn is_closed(&self) -> bool;
}

/// Where guests call. Dropping it frees its port.
pub trait Listener: Send {
    /// The next caller and the computer that it calls from, if one is waiting.
    fn accept(&mut self) -> Option<(Box<dyn Connection>, IpAddr)>;

    /// The address that it listens on, with the port that it got.
    fn address(&self) -> SocketAddr;

    /// The addresses that guests can call, the likeliest first. There is at least one.
    fn reachable_at(&self) -> Vec<SocketAddr>;

    /// The address of the page that phones open, ending in `/`.
    fn page(&self) -> String {
        format!("http://{}/", self.reachable_at()[0])
    }
}
