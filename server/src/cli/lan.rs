//! `--lan`: the address at which phones on the same network can reach this machine.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// How the adapters of containers, virtual machines and tunnels begin their names. No phone can reach those.
const VIRTUAL: [&str; 21] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "ipsec",
    "lxc",
    "lxd",
    "podman",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
    "wg",
    "zt",
];

/// This machine's most likely address on a home or school network.
pub fn address() -> Result<Ipv4Addr, String> {
    let interfaces =
        if_addrs::get_if_addrs().map_err(|cause| format!("cannot list the network interfaces: {cause}"))?;
    let named = interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip()));
    best(named, default_route()).ok_or_else(|| {
        "this machine is on no network that phones could reach; connect it, or give --public-url".into()
    })
}

/// The source address of the default route. Connecting a UDP socket chooses a route and sends nothing, and no
/// network has a route of its own to an address that is reserved for documentation.
fn default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(203, 0, 113, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Prefers the default route's address, unless that is a tunnel's, as it is while a VPN is on.
fn best<'a>(
    interfaces: impl Iterator<Item = (&'a str, IpAddr)>,
    default_route: Option<IpAddr>,
) -> Option<Ipv4Addr> {
    let usable = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some((name, address)),
        _ => None,
    });
    let drawbacks = |&(name, address): &(&str, Ipv4Addr)| {
        let is_virtual = VIRTUAL.iter().any(|kind| name.to_lowercase().starts_with(kind));
        (is_virtual, default_route != Some(address.into()), !address.is_private(), address.octets()[0] != 192)
    };
    usable.min_by_key(drawbacks).map(|(_, address)| address)
}

/// A QR code for a terminal, in black on white whatever the terminal's own colours.
pub fn qr_code(url: &str) -> Result<String, qrcode::types::QrError> {
    let picture = QrCode::new(url)?.render::<Dense1x2>().build();
    Ok(picture.lines().map(|line| format!("\x1b[30;107m{line}\x1b[0m\n")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_real_network_is_preferred_to_containers_and_tunnels() {
        let all = [
            ("lo", "127.0.0.1"),
            ("eth1", "169.254.3.4"),
            ("wlan0", "fe80::1"),
            ("docker0", "172.17.0.1"),
            ("wlan0", "10.1.2.3"),
            ("eth0", "192.168.1.20"),
        ];
        let best_of = |count| {
            best(all[..count].iter().map(|(name, address)| (*name, address.parse().unwrap())), None)
                .map(|best| best.to_string())
        };
        assert_eq!(
            [3, 4, 5, 6].map(best_of),
            [None, Some("172.17.0.1"), Some("10.1.2.3"), Some("192.168.1.20")]
                .map(|best| best.map(String::from))
        );
    }

    #[test]
    fn the_default_route_is_preferred_unless_it_is_a_tunnel() {
        // A virtual adapter's name may not give it away.
        let all = [
            ("vEthernet (WSL)", "192.168.80.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("Wi-Fi", "10.1.2.3"),
            ("Tailscale", "100.64.0.7"),
        ];
        let best_of = |interfaces: &[(&str, &str)], route: &str| {
            let named = interfaces.iter().map(|(name, address)| (*name, address.parse().unwrap()));
            best(named, route.parse().ok()).unwrap().to_string()
        };
        assert_eq!(best_of(&all, "10.1.2.3"), "10.1.2.3");
        assert_eq!(best_of(&[all[0], all[2], all[3]], "100.64.0.7"), "10.1.2.3");
        // A host of virtual machines may reach its real network through a virtual switch.
        assert_eq!(best_of(&[all[0], ("vEthernet (External)", "10.1.2.3")], "10.1.2.3"), "10.1.2.3");
    }
}
