//! The addresses at which guests can call a host.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::IfOperStatus;

/// One address of one of this computer's network interfaces.
struct Own {
    ip: IpAddr,
    is_up: bool,
    /// Whether the default route uses its interface.
    is_default: bool,
}

/// The likeliest first. There is at least one. "Every address" is of no use to a guest, so the
/// computer's own stand for it.
pub(super) fn reachable(bound: SocketAddr) -> Vec<SocketAddr> {
    let ips =
        if bound.ip().is_unspecified() { ranked(own(), bound.is_ipv6()) } else { vec![bound.ip()] };
    ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

/// A listener on `::` takes both kinds of address. The older kind is the easier to type.
fn ranked(mut own: Vec<Own>, takes_ipv6: bool) -> Vec<IpAddr> {
    own.retain(|own| {
        let is_callable = match own.ip {
            IpAddr::V4(_) => true,
            // A guest would have to name an interface of its own to call a link-local address.
            IpAddr::V6(ip) => takes_ipv6 && !ip.is_unicast_link_local(),
        };
        own.is_up && is_callable && !own.ip.is_loopback()
    });
    own.sort_by_key(|own| (!own.is_default, own.ip.is_ipv6()));
    if own.is_empty() {
        vec![Ipv4Addr::LOCALHOST.into()]
    } else {
        own.iter().map(|own| own.ip).collect()
    }
}

fn own() -> Vec<Own> {
    let route = DefaultRoute::find();
    let describe = |interface: if_addrs::Interface| Own {
        ip: interface.ip(),
        // Tunnels give their state as unknown, and work all the same.
        is_up: matches!(interface.oper_status, IfOperStatus::Up | IfOperStatus::Unknown),
        is_default: route.uses(&interface),
    };
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(describe).collect()
}

/// The name of its interface.
#[cfg(target_os = "linux")]
struct DefaultRoute(Option<String>);

#[cfg(target_os = "linux")]
impl DefaultRoute {
    fn find() -> Self {
        let [ipv4, ipv6] = ["route", "ipv6_route"]
            .map(|table| std::fs::read_to_string(format!("/proc/net/{table}")).unwrap_or_default());
        Self::in_tables(&ipv4, &ipv6)
    }

    /// Of several, the one with the lowest metric. `proc_net(5)` gives the columns.
    fn in_tables(ipv4: &str, ipv6: &str) -> Self {
        let cheapest = |table: &str| {
            let routes = table.lines().filter_map(|line| {
                match line.split_whitespace().collect::<Vec<_>>()[..] {
                    [name, "00000000", _, _, _, _, metric, "00000000", _, _, _] => {
                        Some((metric.parse().ok()?, name))
                    }
                    [_, "00", _, _, _, metric, _, _, _, name] if name != "lo" => {
                        Some((u32::from_str_radix(metric, 16).ok()?, name))
                    }
                    _ => None,
                }
            });
            routes.min().map(|(_, name)| name.to_owned())
        };
        Self(cheapest(ipv4).or_else(|| cheapest(ipv6)))
    }

    fn uses(&self, interface: &if_addrs::Interface) -> bool {
        self.0.as_ref() == Some(&interface.name)
    }
}

/// The address that it sends from.
#[cfg(not(target_os = "linux"))]
struct DefaultRoute(Option<IpAddr>);

#[cfg(not(target_os = "linux"))]
impl DefaultRoute {
    /// Giving a UDP socket a destination sends nothing, but makes the system choose its source.
    /// This destination is kept for examples, so only a default route leads to it.
    fn find() -> Self {
        let source = || {
            let socket = std::net::UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
            socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9))?;
            socket.local_addr()
        };
        Self(source().ok().map(|address| address.ip()))
    }

    fn uses(&self, interface: &if_addrs::Interface) -> bool {
        self.0 == Some(interface.ip())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn laptop() -> Vec<Own> {
        let own = |ip: &str, is_up, is_default| Own { ip: ip.parse().unwrap(), is_up, is_default };
        vec![
            own("127.0.0.1", true, false),
            own("192.168.122.1", true, false),
            own("192.168.1.7", false, false),
            own("fe80::1", true, true),
            own("fd00::7", true, true),
            own("10.0.0.7", true, true),
        ]
    }

    #[test]
    fn the_default_routes_address_leads_and_one_that_is_down_is_left_out() {
        let shown = |own, takes_ipv6| {
            ranked(own, takes_ipv6).iter().map(IpAddr::to_string).collect::<Vec<_>>()
        };
        assert_eq!(shown(laptop(), false), ["10.0.0.7", "192.168.122.1"]);
        assert_eq!(shown(laptop(), true), ["10.0.0.7", "fd00::7", "192.168.122.1"]);
        assert_eq!(shown(Vec::new(), true), ["127.0.0.1"]);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn the_cheapest_default_route_names_the_interface() {
        let ipv4 = "Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT\n\
            virbr0 007AA8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0\n\
            wlan0 00000000 0100000A 0003 0 0 600 00000000 0 0 0\n\
            eth0 00000000 0101000A 0003 0 0 100 00000000 0 0 0";
        let any = "0".repeat(32);
        let ipv6 = format!(
            "{any} 00 {any} 00 {any} 00000000 00000001 00000000 00200200 lo\n\
             {any} 00 {any} 00 {any} 00000400 00000001 00000000 00000003 wlan1"
        );
        assert_eq!(DefaultRoute::in_tables(ipv4, &ipv6).0.as_deref(), Some("eth0"));
        assert_eq!(DefaultRoute::in_tables("", &ipv6).0.as_deref(), Some("wlan1"));
    }
}
