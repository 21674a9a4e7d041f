//! The listening socket.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::str::FromStr;

use fathom_tools::Error;
use socket2::{Domain, Socket, Type};

use super::USUAL_PORT;
use super::addresses::reachable;
use super::callers::Callers;
use super::protocol::Hello;
use super::wire::{End, Wire};

const MOST_CALLS_A_TICK: usize = 8;
const BACKLOG: i32 = 128;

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
        match (text.parse::<SocketAddr>(), text.trim_matches(['[', ']']).parse()) {
            (Ok(address), _) => Ok(Self { ip: address.ip(), port: Some(address.port()) }),
            (_, Ok(ip)) => Ok(Self { ip, port: None }),
            _ => Err("expected an address such as 0.0.0.0 or 127.0.0.1:4747"),
        }
    }
}

pub(super) struct Door {
    listener: Option<TcpListener>,
    bound: SocketAddr,
    /// As guests can call it, the likeliest first. There is at least one.
    pub addresses: Vec<SocketAddr>,
    pub code: String,
    callers: Callers,
}

fn bind(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // Systems differ in whether `::` takes IPv4 callers unless it is told to.
    if address.is_ipv6() && address.ip().is_unspecified() {
        socket.set_only_v6(false)?;
    }
    // A host that comes back must get its port at once. On Windows this would mean sharing it.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    socket.set_nonblocking(true)?;
    let listener = TcpListener::from(socket);
    listener.local_addr().map(|address| (listener, address))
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
            addresses: reachable(address),
            code,
            callers: Callers::new(),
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
            (self.listener, self.bound, self.addresses) =
                (Some(listener), address, reachable(address));
        }
        failure.map_or(Ok(()), Err)
    }

    /// Those who have given the right code.
    pub fn admit(&mut self, is_known: impl Fn(&str) -> bool) -> Vec<(Wire, Hello)> {
        for _ in 0..MOST_CALLS_A_TICK {
            let Some(Ok((stream, from))) = self.listener.as_ref().map(TcpListener::accept) else {
                break;
            };
            if let Ok(wire) = Wire::new(stream, End::Host) {
                self.callers.add(wire, from.ip());
            }
        }
        self.callers.admit(&self.code, is_known)
    }
}
