//! Connections that are not, or not only, sockets.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::sync::{Arc, Mutex};

use fathom_app::jobs::locked;
use fathom_app::platform::Connection;

/// A writer has to wait once so many bytes are unread.
const CAPACITY: usize = 64 << 10;

/// One end of a connection in memory.
pub(super) struct Pipe {
    incoming: Arc<Mutex<VecDeque<u8>>>,
    outgoing: Arc<Mutex<VecDeque<u8>>>,
}

impl Pipe {
    pub fn pair() -> [Self; 2] {
        let [there, back] = [Arc::default(), Arc::default()];
        [
            Self { incoming: Arc::clone(&back), outgoing: Arc::clone(&there) },
            Self { incoming: there, outgoing: back },
        ]
    }
}

impl Connection for Pipe {
    fn is_closed(&self) -> bool {
        Arc::strong_count(&self.incoming) == 1 && locked(&self.incoming).is_empty()
    }
}

impl Read for Pipe {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = locked(&self.incoming).read(bytes)?;
        if count == 0 && !self.is_closed() { Err(ErrorKind::WouldBlock.into()) } else { Ok(count) }
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut outgoing = locked(&self.outgoing);
        let count = bytes.len().min(CAPACITY - outgoing.len());
        outgoing.extend(&bytes[..count]);
        if count == 0 { Err(ErrorKind::WouldBlock.into()) } else { Ok(count) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A connection with the bytes that have been read from it put back.
pub(super) struct Rewound {
    put_back: VecDeque<u8>,
    rest: Box<dyn Connection>,
}

impl Rewound {
    pub fn new(put_back: Vec<u8>, rest: Box<dyn Connection>) -> Self {
        Self { put_back: put_back.into(), rest }
    }
}

impl Connection for Rewound {
    fn is_closed(&self) -> bool {
        self.put_back.is_empty() && self.rest.is_closed()
    }
}

impl Read for Rewound {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.put_back.is_empty() { self.rest.read(bytes) } else { self.put_back.read(bytes) }
    }
}

impl Write for Rewound {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.rest.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.rest.flush()
    }
}
