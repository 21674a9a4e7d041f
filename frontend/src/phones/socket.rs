//! A page's WebSocket. It never waits.

use std::io::Write;
use std::time::{Duration, Instant};

use fathom_app::platform::Connection;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Error, Message, WebSocket};

use super::gate::is_only_waiting;
use super::messages::{FromPage, Goodbye, ToPage};

const LONGEST_FROM_PAGE: usize = 1 << 10;
const MOST_UNSENT: usize = 4 << 20;
/// A longer message is deflated, and sent as bytes.
const LONGEST_AS_TEXT: usize = 300;
/// Each end speaks this often, and takes a long silence for a broken line.
const HEARTBEAT: Duration = Duration::from_secs(1);
const SILENCE: Duration = Duration::from_secs(5);

pub(super) struct Socket {
    frames: WebSocket<Box<dyn Connection>>,
    heard_at: Instant,
    spoke_at: Instant,
    /// Its tables are large, so it is made once it is needed, and then kept.
    deflater: Option<DeflateEncoder<Vec<u8>>>,
}

/// The socket has closed, gone silent, or carried something that no page sends.
pub(super) struct Broken;

impl Socket {
    /// The upgrade must have been answered.
    pub fn new(connection: Box<dyn Connection>) -> Self {
        let limits = WebSocketConfig::default()
            .read_buffer_size(2 * LONGEST_FROM_PAGE)
            .write_buffer_size(0)
            .max_write_buffer_size(MOST_UNSENT)
            .max_message_size(Some(LONGEST_FROM_PAGE))
            .max_frame_size(Some(LONGEST_FROM_PAGE));
        Self {
            frames: WebSocket::from_raw_socket(connection, Role::Server, Some(limits)),
            heard_at: Instant::now(),
            spoke_at: Instant::now(),
            deflater: None,
        }
    }

    /// The next message, if one has come.
    pub fn receive(&mut self) -> Result<Option<FromPage>, Broken> {
        let message = match self.frames.read() {
            Ok(Message::Text(json)) => serde_json::from_str(&json).map_err(|_| Broken)?,
            Ok(Message::Ping(_) | Message::Pong(_)) => FromPage::Ping,
            Err(error) if would_block(&error) && self.heard_at.elapsed() < SILENCE => {
                return Ok(None);
            }
            _ => return Err(Broken),
        };
        self.heard_at = Instant::now();
        Ok(Some(message))
    }

    /// Queues a message, and sends as much as will go.
    pub fn send(&mut self, message: &ToPage) -> Result<(), Broken> {
        let json = serde_json::to_string(message).map_err(|_| Broken)?;
        let message = if json.len() > LONGEST_AS_TEXT {
            let deflater = self
                .deflater
                .get_or_insert_with(|| DeflateEncoder::new(Vec::new(), Compression::new(3)));
            let deflated =
                deflater.write_all(json.as_bytes()).and_then(|()| deflater.reset(Vec::new()));
            Message::binary(deflated.map_err(|_| Broken)?)
        } else {
            Message::text(json)
        };
        self.spoke_at = Instant::now();
        has_gone(self.frames.send(message)).map(drop)
    }

    /// Returns whether everything has gone.
    pub fn flush(&mut self) -> Result<bool, Broken> {
        has_gone(self.frames.flush())
    }

    pub fn owes_a_heartbeat(&self) -> bool {
        self.spoke_at.elapsed() > HEARTBEAT
    }

    pub fn say_goodbye(mut self, goodbye: Goodbye) {
        self.send(&ToPage::Goodbye(goodbye)).ok();
        self.frames.close(None).ok();
    }
}

fn has_gone(written: Result<(), Error>) -> Result<bool, Broken> {
    match written {
        Ok(()) => Ok(true),
        Err(error) if would_block(&error) => Ok(false),
        Err(_) => Err(Broken),
    }
}

fn would_block(error: &Error) -> bool {
    matches!(error, Error::Io(cause) if is_only_waiting(cause.kind()))
}
