//! Rate limits, for each address and for each socket.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;

use crate::refused::Refused;

/// Past this many recent addresses for one action, all addresses share one allowance for it.
const MAX_ADDRESSES: usize = 200_000;

/// What an address may only do so often. The allowances leave room for a school behind one address.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    Request,
    Command,
    NewGuest,
    NewRoom,
    NewBoard,
    NewRiddle,
    NewLeague,
    Replay,
    Export,
    /// Naming a room that one is not a member of, whether or not it exists.
    Knock,
}

impl Action {
    const ALL: [Self; 10] = [
        Self::Request,
        Self::Command,
        Self::NewGuest,
        Self::NewRoom,
        Self::NewBoard,
        Self::NewRiddle,
        Self::NewLeague,
        Self::Replay,
        Self::Export,
        Self::Knock,
    ];

    /// What it is called, how many may come at once, and how many a minute after that.
    const fn allowance(self) -> (&'static str, u32, u32) {
        match self {
            Self::Request => ("requests", 600, 1200),
            Self::Command => ("commands", 2000, 30_000),
            Self::NewGuest => ("new guests", 100, 30),
            Self::NewRoom => ("new rooms", 30, 10),
            Self::NewBoard => ("new boards", 60, 60),
            Self::NewRiddle => ("new mysteries", 200, 120),
            Self::NewLeague => ("new leagues", 30, 10),
            Self::Replay => ("replays", 120, 60),
            Self::Export => ("exports", 10, 2),
            Self::Knock => ("room codes tried", 80, 20),
        }
    }
}

fn quota(burst: u32, per_minute: u32) -> Quota {
    let quota = Quota::with_period(Duration::from_secs(60) / per_minute).zip(NonZeroU32::new(burst));
    quota.map(|(quota, burst)| quota.allow_burst(burst)).expect("no allowance is zero")
}

/// What an address is counted as. One household or machine has a whole IPv6 /64.
pub fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        IpAddr::V4(_) => address,
    }
}

pub struct Limits {
    exempt: Vec<IpNet>,
    by_action: [DefaultKeyedRateLimiter<IpAddr>; Action::ALL.len()],
}

impl Limits {
    pub fn new(exempt: Vec<IpNet>) -> Self {
        let by_action =
            Action::ALL.map(Action::allowance).map(|(_, burst, rate)| RateLimiter::keyed(quota(burst, rate)));
        Self { exempt, by_action }
    }

    pub fn is_exempt(&self, address: IpAddr) -> bool {
        self.exempt.iter().any(|network| network.contains(&address))
    }

    pub fn spend(&self, action: Action, address: IpAddr) -> Result<(), Refused> {
        self.spend_many(action, address, NonZeroU32::MIN)
    }

    /// Spends several at once, for work that costs several times the usual.
    pub fn spend_many(&self, action: Action, address: IpAddr, count: NonZeroU32) -> Result<(), Refused> {
        if self.is_exempt(address) {
            return Ok(());
        }
        let limiter = &self.by_action[action as usize];
        let key =
            if limiter.len() >= MAX_ADDRESSES { Ipv6Addr::UNSPECIFIED.into() } else { household(address) };
        let wait = |until: governor::NotUntil<_>| until.wait_time_from(limiter.clock().now());
        let checked = limiter.check_key_n(&key, count).expect("nothing costs more than a whole allowance");
        checked.map_err(|until| Refused::rate_limited(action.allowance().0, wait(until)))
    }

    pub fn for_socket(&self, address: IpAddr) -> SocketLimit {
        SocketLimit((!self.is_exempt(address)).then(|| RateLimiter::direct(quota(100, 1200))))
    }

    /// Forgets the addresses whose allowance is full again.
    pub fn sweep(&self) {
        for limiter in &self.by_action {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// The messages that one socket may send.
pub struct SocketLimit(Option<DefaultDirectRateLimiter>);

impl SocketLimit {
    pub fn spend(&self) -> Result<(), Refused> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        let wait = |until: governor::NotUntil<_>| until.wait_time_from(limiter.clock().now());
        limiter.check().map_err(|until| Refused::rate_limited("messages on this socket", wait(until)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_of_one_ipv6_network_share_an_allowance() {
        let limits = Limits::new(Vec::new());
        let spend = |address: String| limits.spend(Action::NewRoom, address.parse().unwrap());
        let admitted = (0..100).filter(|host| spend(format!("2001:db8:0:1::{host}")).is_ok()).count();
        assert!((30..40).contains(&admitted), "{admitted}");
        assert!(spend("2001:db8:0:2::1".into()).is_ok());
    }
}
