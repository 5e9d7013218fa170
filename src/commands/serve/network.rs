//! This machine's ports, addresses and names.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, TcpListener, UdpSocket};

use anyhow::{Context, bail};

use crate::exit::bad_input;

const USUAL_PORT: u16 = 3333;

pub(super) fn parse_host(text: &str) -> Result<IpAddr, &'static str> {
    if text.eq_ignore_ascii_case("localhost") {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    let address = text.trim_matches(['[', ']']).parse();
    address.map_err(|_| "expected an IP address, such as 127.0.0.1, or 0.0.0.0 for every network")
}

pub(super) fn listen(host: IpAddr, port: Option<u16>) -> anyhow::Result<TcpListener> {
    let ports = port.map_or(USUAL_PORT..=u16::MAX, |port| port..=port);
    for port in ports.clone() {
        match TcpListener::bind((host, port)) {
            Err(why) if why.kind() == ErrorKind::AddrInUse => {}
            Err(why) if why.kind() == ErrorKind::AddrNotAvailable => {
                let why = format!("{host} is not an address of this machine; try --lan");
                return Err(bad_input(why));
            }
            bound => return bound.with_context(|| format!("port {port} on {host} can't be used")),
        }
    }
    bail!("port {} is already in use; choose another, or --port 0 for any free one", ports.start())
}

pub(super) fn loopback_like(address: IpAddr) -> IpAddr {
    if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() }
}

/// The address by which other devices at home most likely know this machine.
pub(super) fn home_address() -> anyhow::Result<Option<IpAddr>> {
    let interfaces = if_addrs::get_if_addrs().context("this machine's networks can't be listed")?;
    let usable = interfaces.iter().filter(|it| it.is_oper_up() && !it.is_p2p());
    Ok(likeliest(usable.map(if_addrs::Interface::ip), default_route_address()))
}

/// This machine's address on the network that has the default route. Connecting a UDP socket only
/// makes the system choose a route, and sends nothing.
fn default_route_address() -> Option<IpAddr> {
    /// It is reserved for examples, so only the default route leads to it.
    const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(FAR_AWAY).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// The `routed` address, if it is among them, since a virtual adapter's can look just like a home's.
/// Otherwise, home routers mostly give out 192.168 and then 10, and containers' bridges take 172.
fn likeliest(addresses: impl Iterator<Item = IpAddr>, routed: Option<IpAddr>) -> Option<IpAddr> {
    let rank = |address: IpAddr| match address {
        IpAddr::V4(it) if it.is_private() => {
            [192, 10, 172].iter().position(|&n| n == it.octets()[0])
        }
        IpAddr::V4(it) if !it.is_loopback() && !it.is_link_local() => Some(usize::MAX),
        _ => None,
    };
    let ranked = addresses.filter_map(|address| Some((rank(address)?, address)));
    ranked
        .min_by_key(|&(rank, address)| (Some(address) != routed, rank))
        .map(|(_, address)| address)
}

/// What other devices may call this machine.
pub(super) fn own_names() -> Vec<String> {
    let full = gethostname::gethostname().to_string_lossy().into_owned();
    let short = full.split('.').next().unwrap_or_default().to_owned();
    vec![format!("{short}.local"), short, full]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(addresses: &[&str], routed: Option<&str>) -> Option<String> {
        let parse = |text: &str| text.parse().unwrap();
        likeliest(addresses.iter().copied().map(parse), routed.map(parse)).map(|it| it.to_string())
    }

    #[test]
    fn the_default_route_is_preferred_to_a_virtual_adapter_unless_it_is_a_tunnel() {
        let addresses = ["192.168.56.1", "10.0.0.2"];
        assert_eq!(pick(&addresses, Some("10.0.0.2")).unwrap(), "10.0.0.2");
        assert_eq!(pick(&addresses, Some("10.8.0.6")).unwrap(), "192.168.56.1");
    }

    #[test]
    fn with_no_route_the_home_network_is_preferred_to_a_containers_bridge() {
        let pick = |addresses: &[&str]| pick(addresses, None);
        assert_eq!(pick(&["172.17.0.1", "10.0.0.2", "192.168.1.7"]).unwrap(), "192.168.1.7");
        assert_eq!(pick(&["127.0.0.1", "192.0.2.1", "172.17.0.1"]).unwrap(), "172.17.0.1");
        assert_eq!(pick(&["127.0.0.1", "169.254.3.4", "::1"]), None);
    }
}
