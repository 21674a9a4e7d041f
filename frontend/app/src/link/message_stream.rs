//! Messages on a connection: four bytes of length, then JSON. A host's are deflated.

use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::{Connection, SharedPlatform};

const LONGEST_FROM_GUEST: usize = 1 << 10;
const LONGEST_FROM_HOST: usize = 256 << 10;
const LONGEST_INFLATED: u64 = 4 << 20;
const READ_AT_ONCE: usize = 4 << 10;
/// Each end speaks this often, and takes a long silence for a broken line.
const HEARTBEAT: Duration = Duration::from_secs(1);
const SILENCE: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Host,
    Guest,
}

pub(super) struct MessageStream {
    platform: SharedPlatform,
    connection: Box<dyn Connection>,
    end: End,
    received: Vec<u8>,
    unsent: Vec<u8>,
    heard_at: Duration,
    spoke_at: Duration,
}

fn broken(cause: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause)
}

impl MessageStream {
    pub fn new(platform: &SharedPlatform, connection: Box<dyn Connection>, end: End) -> Self {
        Self {
            platform: platform.clone(),
            connection,
            end,
            received: Vec::new(),
            unsent: Vec::new(),
            heard_at: platform.now(),
            spoke_at: platform.now(),
        }
    }

    /// The next whole message, if one has come. No more is read than it takes to find one, so a
    /// peer that sends too fast is held back by its own connection.
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<Option<T>> {
        let longest = if self.end == End::Host { LONGEST_FROM_GUEST } else { LONGEST_FROM_HOST };
        loop {
            if let Some((length, rest)) = self.received.split_first_chunk() {
                let length = u32::from_be_bytes(*length) as usize;
                if length > longest {
                    return Err(broken("a message was too long"));
                } else if let Some(body) = rest.get(..length) {
                    let message = decode(body, self.end == End::Guest);
                    self.received.drain(..4 + length);
                    self.heard_at = self.platform.now();
                    return message.map(Some);
                }
            }
            let mut bytes = [0; READ_AT_ONCE];
            match self.connection.read(&mut bytes) {
                Ok(0) => {
                    return Err(io::Error::new(
                        ErrorKind::UnexpectedEof,
                        "the connection was closed",
                    ));
                }
                Ok(count) => self.received.extend(&bytes[..count]),
                Err(error) if !is_only_waiting(&error) => return Err(error),
                Err(_) if self.platform.now() > self.heard_at + SILENCE => {
                    return Err(io::Error::new(ErrorKind::TimedOut, "the line went silent"));
                }
                Err(_) => return Ok(None),
            }
        }
    }

    /// Queues a message, and sends as much as will go.
    pub fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut body = serde_json::to_vec(message)?;
        if self.end == End::Host {
            let json = std::mem::take(&mut body);
            DeflateEncoder::new(&json[..], Compression::new(3)).read_to_end(&mut body)?;
        }
        self.unsent.extend((body.len() as u32).to_be_bytes().into_iter().chain(body));
        self.spoke_at = self.platform.now();
        self.flush().map(drop)
    }

    /// Returns whether everything has gone.
    pub fn flush(&mut self) -> io::Result<bool> {
        while !self.unsent.is_empty() {
            match self.connection.write(&self.unsent) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(count) => drop(self.unsent.drain(..count)),
                Err(error) if is_only_waiting(&error) => return Ok(false),
                Err(error) => return Err(error),
            }
        }
        Ok(true)
    }

    /// Whether the other end has hung up with nothing more to say.
    pub fn is_closed(&self) -> bool {
        self.connection.is_closed()
    }

    pub fn owes_a_heartbeat(&self) -> bool {
        self.unsent.is_empty() && self.platform.now() > self.spoke_at + HEARTBEAT
    }
}

fn is_only_waiting(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

fn decode<T: DeserializeOwned>(body: &[u8], is_deflated: bool) -> io::Result<T> {
    let mut inflated = Vec::new();
    if is_deflated {
        DeflateDecoder::new(body)
            .take(LONGEST_INFLATED)
            .read_to_end(&mut inflated)
            .map_err(|_| broken("a message made no sense"))?;
    }
    serde_json::from_slice(if is_deflated { &inflated } else { body })
        .map_err(|_| broken("a message made no sense"))
}
