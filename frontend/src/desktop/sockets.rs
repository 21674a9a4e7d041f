//! Linked play's connections, over TCP.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::time::Duration;

use fathom_app::platform::{Connection, Listener, USUAL_PORT};
use socket2::{Domain, SockRef, Socket, Type};

use super::addresses;

const BACKLOG: i32 = 128;
const CALLING_TIME: Duration = Duration::from_secs(5);
/// Left alone, the system would queue megabytes for a slow guest, who would then watch minutes of
/// stale play.
const SEND_BUFFER: usize = 32 << 10;

pub(super) fn listen(address: SocketAddr) -> io::Result<Box<dyn Listener>> {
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
    Ok(Box::new(Port { address: listener.local_addr()?, listener }))
}

/// Connects to the first of a name's addresses that answers.
pub(super) fn connect(address: &str) -> io::Result<Box<dyn Connection>> {
    let addresses =
        resolve(address).map_err(|cause| io::Error::new(ErrorKind::InvalidInput, cause))?;
    let mut stream = Err(ErrorKind::AddrNotAvailable.into());
    for address in addresses {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, CALLING_TIME));
    }
    connection(stream?)
}

fn resolve(address: &str) -> io::Result<Vec<SocketAddr>> {
    match address.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => Ok(vec![SocketAddr::new(ip, USUAL_PORT)]),
        Err(_) if address.contains(':') => address.to_socket_addrs().map(Iterator::collect),
        Err(_) => (address, USUAL_PORT).to_socket_addrs().map(Iterator::collect),
    }
}

fn connection(stream: TcpStream) -> io::Result<Box<dyn Connection>> {
    stream.set_nonblocking(true)?;
    stream.set_nodelay(true)?;
    SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER)?;
    Ok(Box::new(Stream(stream)))
}

struct Port {
    listener: TcpListener,
    address: SocketAddr,
}

impl Listener for Port {
    fn accept(&mut self) -> Option<(Box<dyn Connection>, IpAddr)> {
        let (stream, from) = self.listener.accept().ok()?;
        Some((connection(stream).ok()?, from.ip()))
    }

    fn address(&self) -> SocketAddr {
        self.address
    }

    fn reachable_at(&self) -> Vec<SocketAddr> {
        addresses::reachable(self.address)
    }
}

struct Stream(TcpStream);

impl Read for Stream {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.read(bytes)
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Connection for Stream {
    fn is_closed(&self) -> bool {
        match self.0.peek(&mut [0]) {
            Ok(count) => count == 0,
            Err(error) => !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted),
        }
    }
}
