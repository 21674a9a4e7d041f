//! Calling a host, up to its welcome. It blocks, so a window does it on another thread.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use super::USUAL_PORT;
use super::protocol::{FromHost, Hello, plain};
use super::wire::{End, Wire};

const CALLING_TIME: Duration = Duration::from_secs(5);
pub(super) const BETWEEN_CALLS: Duration = Duration::from_millis(400);
const LONGEST_QUEUING: Duration = Duration::from_mins(10);

pub(super) struct Answer {
    pub wire: Wire,
    pub cartridge: String,
    pub rate: u32,
    pub heard: u64,
}

pub(super) enum Failure {
    /// It may go better next time.
    NoAnswer(io::Error),
    Refused(String),
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::NoAnswer(cause)
    }
}

/// A name or a number, with or without a port.
pub(super) fn resolve(address: &str) -> io::Result<Vec<SocketAddr>> {
    match address.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => Ok(vec![SocketAddr::new(ip, USUAL_PORT)]),
        Err(_) if address.contains(':') => address.to_socket_addrs().map(Iterator::collect),
        Err(_) => (address, USUAL_PORT).to_socket_addrs().map(Iterator::collect),
    }
}

/// Each time the host says that it is busy, `keeps_trying` is asked whether to go on.
pub(super) fn call(
    addresses: &[SocketAddr],
    hello: &Hello,
    mut keeps_trying: impl FnMut() -> bool,
) -> Result<Answer, Failure> {
    let started = Instant::now();
    let mut wire = greet(addresses, hello)?;
    loop {
        wire.flush()?;
        match wire.receive()? {
            Some(FromHost::Welcome { cartridge, rate, heard }) => {
                return Ok(Answer { wire, cartridge, rate, heard });
            }
            Some(FromHost::Busy { .. })
                if !keeps_trying() || started.elapsed() > LONGEST_QUEUING =>
            {
                return Err(io::Error::other("it is still busy with other callers").into());
            }
            Some(FromHost::Busy { is_queued: true }) => {}
            Some(FromHost::Busy { is_queued: false }) => {
                std::thread::sleep(BETWEEN_CALLS);
                wire = greet(addresses, hello)?;
            }
            Some(FromHost::Goodbye(reason)) => return Err(Failure::Refused(plain(&reason, 200))),
            Some(_) => return Err(Failure::Refused("that is no Fathom host".into())),
            None => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}

/// Connects to the first address that answers, and says hello.
fn greet(addresses: &[SocketAddr], hello: &Hello) -> io::Result<Wire> {
    let mut stream = Err(ErrorKind::AddrNotAvailable.into());
    for address in addresses {
        stream = stream.or_else(|_| TcpStream::connect_timeout(address, CALLING_TIME));
    }
    let mut wire = Wire::new(stream?, End::Guest)?;
    wire.send(hello)?;
    Ok(wire)
}
