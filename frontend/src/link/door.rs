//! The listening socket, and the callers who have not given the code yet. They are sent nothing.

use std::collections::VecDeque;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::str::FromStr;
use std::time::{Duration, Instant};

use fathom_tools::Error;

use super::protocol::Hello;
use super::wire::{End, Wire};
use super::{USUAL_PORT, is_same_secret};

/// Past this many, the caller who has kept silent longest is sent away.
const MOST_CALLERS: usize = 32;
const TIME_TO_SPEAK: Duration = Duration::from_secs(5);
/// After a wrong code, no other is looked at for this long, whoever gives it.
const PENALTY: Duration = Duration::from_millis(500);

/// Where a host listens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Listen {
    ip: IpAddr,
    /// With none, the usual one if it is free, or else any.
    port: Option<u16>,
}

impl Default for Listen {
    fn default() -> Self {
        Self { ip: Ipv4Addr::LOCALHOST.into(), port: None }
    }
}

impl FromStr for Listen {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase().replace("localhost", "127.0.0.1");
        match (text.parse::<SocketAddr>(), text.parse()) {
            (Ok(address), _) => Ok(Self { ip: address.ip(), port: Some(address.port()) }),
            (_, Ok(ip)) => Ok(Self { ip, port: None }),
            _ => Err("expected an address such as 0.0.0.0 or 127.0.0.1:4747"),
        }
    }
}

pub(super) struct Door {
    listener: Option<TcpListener>,
    bound: SocketAddr,
    /// As guests can call it.
    pub address: SocketAddr,
    pub code: String,
    callers: VecDeque<Caller>,
    next_look: Instant,
}

struct Caller {
    wire: Wire,
    came_at: Instant,
    hello: Option<Hello>,
}

fn bind(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let listener = TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    listener.local_addr().map(|address| (listener, address))
}

/// "Every address" is of no use to a guest, so one of the machine's own stands for it.
fn reachable(address: SocketAddr) -> SocketAddr {
    let own = || {
        let ips = if_addrs::get_if_addrs().ok()?.into_iter().map(|interface| interface.ip());
        ips.filter(|ip| ip.is_ipv4() && !ip.is_loopback())
            .min_by_key(|ip| !ip.to_string().starts_with("192.168."))
    };
    let ip = if address.ip().is_unspecified() {
        own().unwrap_or(Ipv4Addr::LOCALHOST.into())
    } else {
        address.ip()
    };
    SocketAddr::new(ip, address.port())
}

impl Door {
    /// `last_port` is the one that a saved game's guests will be calling.
    pub fn open(listen: Listen, last_port: Option<u16>, code: String) -> Result<Self, Error> {
        let wanted = SocketAddr::new(listen.ip, listen.port.or(last_port).unwrap_or(USUAL_PORT));
        let bound = bind(wanted).or_else(|busy| {
            if listen.port.is_some() { Err(busy) } else { bind(SocketAddr::new(listen.ip, 0)) }
        });
        let (listener, address) =
            bound.map_err(|cause| Error::failed(format!("cannot listen on {wanted}: {cause}")))?;
        Ok(Self {
            listener: Some(listener),
            bound: address,
            address: reachable(address),
            code,
            callers: VecDeque::new(),
            next_look: Instant::now(),
        })
    }

    pub fn is_on_the_network(&self) -> bool {
        !self.bound.ip().is_loopback()
    }

    /// Moves between this computer alone and the local network, on the same port.
    pub fn set_on_the_network(&mut self, is_on: bool) -> Result<(), Error> {
        let ip = if is_on { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let wanted = SocketAddr::new(ip.into(), self.bound.port());
        self.listener = None;
        let moved = bind(wanted)
            .map_err(|cause| Error::failed(format!("cannot listen on {wanted}: {cause}")));
        let failure = moved.as_ref().err().cloned();
        if let Ok((listener, address)) = moved.or_else(|_| bind(self.bound)) {
            (self.listener, self.bound, self.address) =
                (Some(listener), address, reachable(address));
        }
        failure.map_or(Ok(()), Err)
    }

    /// Those who have given the right code. One with a known ticket need not queue behind guessers.
    pub fn admit(&mut self, is_known: impl Fn(&str) -> bool) -> Vec<(Wire, Hello)> {
        for _ in 0..MOST_CALLERS / 4 {
            let Some(Ok((stream, _))) = self.listener.as_ref().map(TcpListener::accept) else {
                break;
            };
            if self.callers.len() == MOST_CALLERS {
                let silent = self.callers.iter().position(|caller| caller.hello.is_none());
                self.callers.remove(silent.unwrap_or(MOST_CALLERS - 1));
            }
            let caller = |wire| Caller { wire, came_at: Instant::now(), hello: None };
            self.callers.extend(Wire::new(stream, End::Host).map(caller));
        }
        let mut admitted = Vec::new();
        for mut caller in std::mem::take(&mut self.callers) {
            let Ok(hello) = caller
                .hello
                .take()
                .map_or_else(|| caller.wire.receive::<Hello>(), |hello| Ok(Some(hello)))
            else {
                continue;
            };
            match hello {
                // It would learn nothing from an answer, so it need hold nobody up.
                Some(_) if caller.wire.is_closed() => {}
                Some(hello) if is_known(&hello.ticket) || Instant::now() >= self.next_look => {
                    if is_same_secret(&self.code, hello.code.trim()) {
                        admitted.push((caller.wire, hello));
                    } else {
                        self.next_look = Instant::now() + PENALTY;
                    }
                }
                None if caller.came_at.elapsed() > TIME_TO_SPEAK => {}
                hello => self.callers.push_back(Caller { hello, ..caller }),
            }
        }
        admitted
    }
}
