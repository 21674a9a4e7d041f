//! A headless host, a proxy that spoils its connections, and a guest written from the protocol's
//! description alone. All of it stays on loopback.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};

use crate::desktop::Process;

const PATIENCE: Duration = Duration::from_mins(2);

/// `fathom host --headless`.
pub struct Host {
    /// The program.
    pub process: Process,
    /// Where it listens.
    pub address: String,
    /// Its join code.
    pub code: String,
    events: mpsc::Receiver<Value>,
}

impl Host {
    /// Starts it on a free port, unless the arguments name one.
    pub fn start(fathom: &Path, home: &Path, arguments: &str) -> Result<Self> {
        let mut command = Command::new(fathom);
        command
            .args(["host", "--headless"])
            .args(arguments.split_whitespace())
            .env("FATHOM_HOME", home);
        command
            .args(["--listen", "127.0.0.1:0"].iter().filter(|_| !arguments.contains("--listen")));
        let mut process = Process(
            command.current_dir(home).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?,
        );
        let (lines, (sender, events)): (Lines<_>, _) =
            (BufReader::new(process.0.stdout.take().context("no pipe")?).lines(), mpsc::channel());
        std::thread::spawn(move || {
            lines
                .map_while(|line| serde_json::from_str(&line.ok()?).ok())
                .try_for_each(|event| sender.send(event))
        });
        let mut host = Self { process, address: String::new(), code: String::new(), events };
        let listening = host.next("listening")?;
        [host.address, host.code] =
            ["address", "code"].map(|name| listening[name].as_str().unwrap_or_default().into());
        Ok(host)
    }

    /// Skips to the next event of a kind.
    pub fn next(&self, kind: &str) -> Result<Value> {
        let mut events = std::iter::from_fn(|| self.events.recv_timeout(PATIENCE).ok());
        events
            .find(|event| event["event"] == kind)
            .with_context(|| format!("the host never said {kind}"))
    }

    /// Kills it outright, and returns the events that have not been read.
    pub fn kill(mut self) -> Result<Vec<Value>> {
        self.process.0.kill()?;
        self.process.0.wait()?;
        Ok(self.events.iter().collect())
    }
}

/// What a [`Proxy`] does to each connection.
#[derive(Clone, Copy, Default)]
pub struct Faults {
    /// Each way.
    pub delay: Duration,
    /// Whether bytes are passed on a few at a time.
    pub splits: bool,
    /// Cuts a connection once it is this old, with whatever is on its way.
    pub cuts_after: Option<Duration>,
}

/// It runs until the process ends.
pub struct Proxy {
    /// Where guests call.
    pub address: String,
    /// The bytes that it has carried, both ways.
    pub bytes: Arc<AtomicUsize>,
    /// The connections that it has taken.
    pub calls: Arc<AtomicUsize>,
}

impl Proxy {
    /// Stands in front of a host.
    pub fn start(host: &str, faults: Faults) -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let host = host.to_owned();
        let proxy = Self {
            address: listener.local_addr()?.to_string(),
            bytes: Arc::default(),
            calls: Arc::default(),
        };
        let bytes = Arc::clone(&proxy.bytes);
        let calls = Arc::clone(&proxy.calls);
        std::thread::spawn(move || {
            for near in listener.incoming().flatten() {
                calls.fetch_add(1, Ordering::Relaxed);
                if let Ok(far) = TcpStream::connect(&host) {
                    carry(&near, &far, faults, &bytes).and(carry(&far, &near, faults, &bytes)).ok();
                }
            }
        });
        Ok(proxy)
    }
}

fn carry(from: &TcpStream, to: &TcpStream, faults: Faults, bytes: &Arc<AtomicUsize>) -> Result<()> {
    let mut from = from.try_clone()?;
    let mut to = to.try_clone()?;
    let bytes = Arc::clone(bytes);
    let opened = Instant::now();
    let (sender, queue) = mpsc::channel();
    to.set_nodelay(true)?;
    std::thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            bytes.fetch_add(count, Ordering::Relaxed);
            sender.send((Instant::now() + faults.delay, buffer[..count].to_vec())).ok();
        }
    });
    std::thread::spawn(move || {
        for (due, packet) in queue {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let is_cut = faults.cuts_after.is_some_and(|age| opened.elapsed() > age);
            let mut pieces = packet[..packet.len() / if is_cut { 2 } else { 1 }]
                .chunks(if faults.splits { 3 + packet.len() / 5 } else { 4096 });
            let passed = pieces.try_for_each(|piece| {
                std::thread::sleep(Duration::from_micros(200 * u64::from(faults.splits)));
                to.write_all(piece)
            });
            if is_cut || passed.is_err() {
                break;
            }
        }
        to.shutdown(Shutdown::Both).ok();
    });
    Ok(())
}

/// A connection that speaks the protocol, or anything else.
pub struct Caller(pub TcpStream);

impl Caller {
    /// Connects, and says nothing.
    pub fn connect(host: &Host) -> Result<Self> {
        let stream = TcpStream::connect(&host.address)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        Ok(Self(stream))
    }

    /// The same with as little room as the system allows for what it has not read.
    pub fn with_a_small_buffer(host: &Host) -> Result<Self> {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
        socket.set_recv_buffer_size(1)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.connect(&host.address.parse::<SocketAddr>()?.into())?;
        Ok(Self(socket.into()))
    }

    /// Connects and says hello, with some of the usual fields replaced.
    pub fn hello(host: &Host, changes: &Value) -> Result<Self> {
        let mut caller = Self::connect(host)?;
        let mut hello = json!({"version": 1, "code": host.code, "ticket": "A".repeat(20)});
        changes
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(name, value)| hello[name] = value.clone());
        caller.send(&hello).map(|()| caller)
    }

    /// Sends one message.
    pub fn send(&mut self, message: &Value) -> Result<()> {
        let body = message.to_string();
        Ok(self.0.write_all(&[&(body.len() as u32).to_be_bytes(), body.as_bytes()].concat())?)
    }

    /// Presses and releases a key, named by its place.
    pub fn press(&mut self, key: &str) -> Result<()> {
        ["press", "release"]
            .into_iter()
            .try_for_each(|what| self.send(&json!({"input": {what: key}})))
    }

    /// The next message that is no heartbeat, or `None` once the host has hung up.
    pub fn receive(&mut self) -> Result<Option<Value>> {
        loop {
            let mut length = [0; 4];
            if self.0.read_exact(&mut length).is_err() {
                return Ok(None);
            }
            let mut body = vec![0; u32::from_be_bytes(length) as usize];
            self.0.read_exact(&mut body)?;
            match serde_json::from_reader(flate2::read::DeflateDecoder::new(&body[..]))? {
                Value::String(_) => drop(self.send(&json!("ping"))),
                message => return Ok(Some(message)),
            }
        }
    }

    /// Skips to the next message for which a pointer leads to a value.
    pub fn until(&mut self, pointer: &str, wanted: &Value) -> Result<Value> {
        loop {
            let message = self
                .receive()?
                .with_context(|| format!("the host hung up before {pointer} was {wanted}"))?;
            if message.pointer(pointer) == Some(wanted) {
                return Ok(message);
            }
        }
    }
}
