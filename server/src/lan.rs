//! `--lan`: the address at which phones on the same network can reach this machine.

use std::net::{IpAddr, Ipv4Addr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// This machine's most likely address on a home or school network.
pub fn address() -> Result<Ipv4Addr, String> {
    let interfaces =
        if_addrs::get_if_addrs().map_err(|cause| format!("cannot list the network interfaces: {cause}"))?;
    best(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip()))).ok_or_else(|| {
        "this machine is on no network that phones could reach; connect it, or give --public-url".into()
    })
}

fn best<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    // Containers, virtual machines and tunnels have private addresses too, which no phone can reach.
    let is_virtual = |name: &str| {
        ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"]
            .iter()
            .any(|kind| name.starts_with(kind))
    };
    let usable = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some((name, address)),
        _ => None,
    });
    usable
        .min_by_key(|(name, address)| (is_virtual(name), !address.is_private(), address.octets()[0] != 192))
        .map(|(_, address)| address)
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
            best(all[..count].iter().map(|(name, address)| (*name, address.parse().unwrap())))
                .map(|best| best.to_string())
        };
        assert_eq!(
            [3, 4, 5, 6].map(best_of),
            [None, Some("172.17.0.1"), Some("10.1.2.3"), Some("192.168.1.20")]
                .map(|best| best.map(String::from))
        );
    }
}
