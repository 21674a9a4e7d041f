//! Where a host takes calls, and who is let through to its room.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use fathom_tools::Error;

use super::callers::Callers;
use super::message_stream::{End, MessageStream};
use super::protocol::Hello;
use crate::platform::{Listener, SharedPlatform, USUAL_PORT};

const MOST_CALLS_A_TICK: usize = 8;

/// Where a host listens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listen {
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

pub(super) struct Acceptor {
    platform: SharedPlatform,
    /// `None` if the port was lost in a move.
    listener: Option<Box<dyn Listener>>,
    bound: SocketAddr,
    /// As guests can call it, the likeliest first. There is at least one.
    pub addresses: Vec<SocketAddr>,
    /// The address of the page that phones open.
    pub page: String,
    pub code: String,
    callers: Callers,
}

fn listen_on(platform: &SharedPlatform, address: SocketAddr) -> Result<Box<dyn Listener>, Error> {
    let listener = platform.listen(address);
    listener.map_err(|cause| Error::failed(format!("cannot listen on {address}: {cause}")))
}

impl Acceptor {
    /// `last_port` is the one that a saved game's guests will be calling.
    pub fn open(
        platform: &SharedPlatform,
        listen: Listen,
        last_port: Option<u16>,
        code: String,
    ) -> Result<Self, Error> {
        let port = listen.port.or(last_port).unwrap_or(USUAL_PORT);
        let listener = match listen_on(platform, SocketAddr::new(listen.ip, port)) {
            Err(_) if listen.port.is_none() => listen_on(platform, SocketAddr::new(listen.ip, 0))?,
            listener => listener?,
        };
        Ok(Self {
            platform: platform.clone(),
            bound: listener.address(),
            addresses: listener.reachable_at(),
            page: listener.page(),
            listener: Some(listener),
            code,
            callers: Callers::default(),
        })
    }

    pub fn is_on_the_network(&self) -> bool {
        !self.bound.ip().is_loopback()
    }

    /// Moves between this computer alone and the local network, on the same port. If it cannot, it
    /// goes back to where it was.
    pub fn set_on_the_network(&mut self, is_on: bool) -> Result<(), Error> {
        let ip = if is_on { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        self.listener = None;
        let moved = listen_on(&self.platform, SocketAddr::new(ip.into(), self.bound.port()));
        let failure = moved.as_ref().err().cloned();
        if let Ok(listener) = moved.or_else(|_| listen_on(&self.platform, self.bound)) {
            self.bound = listener.address();
            self.addresses = listener.reachable_at();
            self.page = listener.page();
            self.listener = Some(listener);
        }
        failure.map_or(Ok(()), Err)
    }

    /// Those who have given the right code.
    pub fn admit(&mut self, is_known: impl Fn(&str) -> bool) -> Vec<(MessageStream, Hello)> {
        let now = self.platform.now();
        for _ in 0..MOST_CALLS_A_TICK {
            let call = self.listener.as_mut().and_then(|listener| listener.accept());
            let Some((connection, from)) = call else { break };
            self.callers.add(MessageStream::new(&self.platform, connection, End::Host), from, now);
        }
        self.callers.admit(&self.code, now, is_known)
    }
}
