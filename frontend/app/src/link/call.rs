//! Calling a host, up to its welcome.

use std::io;
use std::time::Duration;

use super::message_stream::{End, MessageStream};
use super::protocol::{FromHost, Hello, plain};
use crate::jobs::{JobQueue, Pending};
use crate::platform::{Connection, SharedPlatform};

const BETWEEN_CALLS: Duration = Duration::from_millis(400);
const LONGEST_QUEUING: Duration = Duration::from_mins(10);

pub(super) struct Call {
    platform: SharedPlatform,
    address: String,
    hello: Hello,
    started: Duration,
    stage: Stage,
    /// Whether the host has said that other callers come first.
    pub is_host_busy: bool,
}

enum Stage {
    Resting { until: Duration },
    Connecting(Pending<io::Result<Box<dyn Connection>>>),
    Greeted(MessageStream),
}

/// A host's welcome, and the stream that it came on.
pub(super) struct Welcome {
    pub stream: MessageStream,
    pub cartridge: String,
    pub rate: u32,
    pub heard: u64,
    pub fits_paper: bool,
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

impl Call {
    pub fn new(platform: &SharedPlatform, address: &str, hello: Hello) -> Self {
        Self {
            platform: platform.clone(),
            address: address.into(),
            hello,
            started: platform.now(),
            stage: Stage::Resting { until: Duration::ZERO },
            is_host_busy: false,
        }
    }

    /// Hangs up, and calls again in a moment.
    pub fn retry(&mut self) {
        self.stage = Stage::Resting { until: self.platform.now() + BETWEEN_CALLS };
    }

    /// Goes as far as it can without waiting. `None` until the host has welcomed it.
    pub fn poll(&mut self) -> Result<Option<Welcome>, Failure> {
        match &mut self.stage {
            Stage::Resting { until } if self.platform.now() >= *until => self.connect(),
            Stage::Resting { .. } => {}
            Stage::Connecting(connecting) => {
                if let Some(connection) = connecting.take() {
                    let mut stream = MessageStream::new(&self.platform, connection?, End::Guest);
                    stream.send(&self.hello)?;
                    self.stage = Stage::Greeted(stream);
                }
            }
            Stage::Greeted(stream) => {
                stream.flush()?;
                if let Some(message) = stream.receive()? {
                    return self.hear(message);
                }
            }
        }
        Ok(None)
    }

    fn connect(&mut self) {
        let platform = self.platform.clone();
        let address = self.address.clone();
        let worker = JobQueue::start(&self.platform, "call");
        self.stage = Stage::Connecting(worker.ask(move || platform.connect(&address)));
    }

    fn hear(&mut self, message: FromHost) -> Result<Option<Welcome>, Failure> {
        match message {
            FromHost::Welcome { cartridge, rate, heard, fits_paper } => {
                let ended = Stage::Resting { until: Duration::MAX };
                Ok(match std::mem::replace(&mut self.stage, ended) {
                    Stage::Greeted(stream) => {
                        Some(Welcome { stream, cartridge, rate, heard, fits_paper })
                    }
                    _ => None,
                })
            }
            FromHost::Busy { .. } if self.platform.now() > self.started + LONGEST_QUEUING => {
                self.started = self.platform.now();
                Err(io::Error::other("it is still busy with other callers").into())
            }
            FromHost::Busy { is_queued } => {
                self.is_host_busy = true;
                if !is_queued {
                    self.retry();
                }
                Ok(None)
            }
            FromHost::Goodbye(reason) => Err(Failure::Refused(plain(&reason, 200))),
            _ => Err(Failure::Refused("that is no Fathom host".into())),
        }
    }
}
