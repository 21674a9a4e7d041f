//! A network in memory, which can be cut.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};

use crate::jobs::locked;
use crate::platform::{Connection, Listener, USUAL_PORT};

/// What a listener on every address can be called at. They are kept for examples.
const OWN_ADDRESSES: [Ipv4Addr; 3] = [
    Ipv4Addr::new(192, 0, 2, 200),
    Ipv4Addr::new(198, 51, 100, 200),
    Ipv4Addr::new(203, 0, 113, 200),
];

/// Only ports tell its listeners apart.
#[derive(Clone, Default)]
pub struct Network(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    computers: u64,
    /// The callers that are waiting at each port.
    ports: BTreeMap<u16, VecDeque<End>>,
    is_cut: bool,
}

type Pipe = Arc<Mutex<VecDeque<u8>>>;

struct End {
    network: Network,
    incoming: Pipe,
    outgoing: Pipe,
}

struct Port(Network, SocketAddr);

impl Network {
    /// Returns its number.
    pub(super) fn add_computer(&self) -> u64 {
        let mut state = locked(&self.0);
        state.computers += 1;
        state.computers
    }

    /// While it is cut, calls fail and bytes vanish, and nobody is told.
    pub fn set_cut(&self, is_cut: bool) {
        locked(&self.0).is_cut = is_cut;
    }

    pub(super) fn listen(&self, mut address: SocketAddr) -> io::Result<Box<dyn Listener>> {
        let mut state = locked(&self.0);
        if address.port() == 0 {
            address.set_port(state.ports.keys().last().map_or(USUAL_PORT, |last| last + 1));
        }
        if state.ports.contains_key(&address.port()) {
            return Err(ErrorKind::AddrInUse.into());
        }
        state.ports.insert(address.port(), VecDeque::new());
        Ok(Box::new(Port(self.clone(), address)))
    }

    pub(super) fn connect(&self, address: &str) -> io::Result<Box<dyn Connection>> {
        let address: SocketAddr = address.parse().map_err(|_| ErrorKind::InvalidInput)?;
        let mut state = locked(&self.0);
        if state.is_cut {
            return Err(ErrorKind::TimedOut.into());
        }
        let callers = state.ports.get_mut(&address.port()).ok_or(ErrorKind::ConnectionRefused)?;
        let [there, back] = [Pipe::default(), Pipe::default()];
        callers.push_back(End {
            network: self.clone(),
            incoming: there.clone(),
            outgoing: back.clone(),
        });
        Ok(Box::new(End { network: self.clone(), incoming: back, outgoing: there }))
    }
}

impl Listener for Port {
    fn accept(&mut self) -> Option<(Box<dyn Connection>, IpAddr)> {
        let caller = locked(&self.0.0).ports.get_mut(&self.1.port())?.pop_front()?;
        Some((Box::new(caller), Ipv4Addr::LOCALHOST.into()))
    }

    fn address(&self) -> SocketAddr {
        self.1
    }

    fn reachable_at(&self) -> Vec<SocketAddr> {
        if !self.1.ip().is_unspecified() {
            return vec![self.1];
        }
        OWN_ADDRESSES.map(|ip| SocketAddr::new(ip.into(), self.1.port())).into()
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        locked(&self.0.0).ports.remove(&self.1.port());
    }
}

impl Connection for End {
    fn is_closed(&self) -> bool {
        let has_hung_up = Arc::strong_count(&self.incoming) == 1;
        has_hung_up && locked(&self.incoming).is_empty() && !locked(&self.network.0).is_cut
    }
}

impl Read for End {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = locked(&self.incoming).read(bytes)?;
        if count == 0 && !self.is_closed() { Err(ErrorKind::WouldBlock.into()) } else { Ok(count) }
    }
}

impl Write for End {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !locked(&self.network.0).is_cut {
            locked(&self.outgoing).extend(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
