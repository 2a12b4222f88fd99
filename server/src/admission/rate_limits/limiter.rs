//! The token buckets of every rate limit, and charging a player and an address together.

use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, RateLimiter};

use super::buckets::Buckets;
use super::rates::{Rate, RateLimit};
use crate::runtime::{Networks, Refused};
use crate::store::{AccountId, SessionToken};

const SOCKET_RATE: Rate = Rate(100, 1200);

/// Who asks for something, and is charged for it.
#[derive(Clone, Copy)]
pub struct ChargedTo {
    pub account: AccountId,
    pub address: IpAddr,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Player {
    Account(AccountId),
    /// The hash of a session's token, for what is limited before the database is asked whose it is.
    Session(u64),
}

/// The key under which an address is limited. One household or machine has a whole IPv6 /64.
pub fn rate_limit_key(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        IpAddr::V4(_) => address,
    }
}

/// A limit that has been reached.
pub struct Exceeded {
    limit: RateLimit,
    by_address: bool,
    wait: Duration,
}

impl From<Exceeded> for Refused {
    fn from(Exceeded { limit, by_address, wait }: Exceeded) -> Self {
        let what = limit.rates().what;
        let whose = if by_address { " from your address" } else { "" };
        Self::rate_limited(&format!("{what}{whose}"), wait)
    }
}

/// The buckets of one rate limit.
struct BucketPair {
    players: Option<Buckets<Player>>,
    addresses: Buckets<IpAddr>,
}

/// Tokens that have been taken. They stay spent unless this is refunded.
pub struct Charge<'a> {
    player: Option<(&'a Buckets<Player>, Player)>,
    address: Option<(&'a Buckets<IpAddr>, IpAddr)>,
    count: NonZeroU32,
}

impl Charge<'_> {
    pub fn refund(self) {
        if let Some((buckets, player)) = self.player {
            buckets.refund(&player, self.count);
        }
        if let Some((buckets, address)) = self.address {
            buckets.refund(&address, self.count);
        }
    }
}

pub struct RateLimits {
    exempt: Networks,
    by_limit: [BucketPair; RateLimit::ALL.len()],
    hasher: RandomState,
}

impl RateLimits {
    pub fn new(exempt: Networks) -> Self {
        let by_limit = RateLimit::ALL.map(RateLimit::rates).map(|rates| BucketPair {
            players: rates.per_player.map(|rate| Buckets::new(rate.quota())),
            addresses: Buckets::new(rates.per_address.quota()),
        });
        Self { exempt, by_limit, hasher: RandomState::new() }
    }

    pub fn spend(&self, limit: RateLimit, charged_to: ChargedTo) -> Result<(), Refused> {
        self.spend_many(limit, charged_to, NonZeroU32::MIN)
    }

    /// Spends several at once, for work that costs several times the usual.
    pub fn spend_many(
        &self,
        limit: RateLimit,
        charged_to: ChargedTo,
        count: NonZeroU32,
    ) -> Result<(), Refused> {
        self.take(limit, Some(Player::Account(charged_to.account)), charged_to.address, count)?;
        Ok(())
    }

    /// Spends for someone whose account is not known. Their session's token, if they show one, stands for it.
    pub fn spend_by_token(
        &self,
        limit: RateLimit,
        token: Option<&SessionToken>,
        address: IpAddr,
    ) -> Result<(), Refused> {
        let player = token.map(|token| Player::Session(self.hasher.hash_one(&token.0)));
        self.take(limit, player, address, NonZeroU32::MIN)?;
        Ok(())
    }

    /// Spends ahead, for what may turn out to be free.
    pub fn charge(&self, limit: RateLimit, charged_to: ChargedTo) -> Result<Charge<'_>, Exceeded> {
        self.take(limit, Some(Player::Account(charged_to.account)), charged_to.address, NonZeroU32::MIN)
    }

    fn take(
        &self,
        limit: RateLimit,
        player: Option<Player>,
        address: IpAddr,
        count: NonZeroU32,
    ) -> Result<Charge<'_>, Exceeded> {
        let mut charge = Charge { player: None, address: None, count };
        if self.exempt.contains(address) {
            return Ok(charge);
        }
        let BucketPair { players, addresses } = &self.by_limit[limit as usize];
        // Anyone can make up tokens, so a crowd of players must not refuse the rest. Their addresses still limit them.
        charge.player = players.as_ref().filter(|players| !players.is_crowded()).zip(player);
        if let Some((players, player)) = &charge.player {
            players.take(player, count).map_err(|wait| Exceeded { limit, by_address: false, wait })?;
        }
        // A crowd of addresses shares one bucket.
        let address =
            if addresses.is_crowded() { Ipv6Addr::UNSPECIFIED.into() } else { rate_limit_key(address) };
        if let Err(wait) = addresses.take(&address, count) {
            charge.refund();
            return Err(Exceeded { limit, by_address: true, wait });
        }
        Ok(Charge { address: Some((addresses, address)), ..charge })
    }

    pub fn for_socket(&self, address: IpAddr) -> SocketLimit {
        SocketLimit((!self.exempt.contains(address)).then(|| RateLimiter::direct(SOCKET_RATE.quota())))
    }

    /// Forgets the players and addresses whose allowance is full again.
    pub fn sweep(&self) {
        for BucketPair { players, addresses } in &self.by_limit {
            players.iter().for_each(Buckets::sweep);
            addresses.sweep();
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

    fn charged_to(account: usize, address: &str) -> ChargedTo {
        ChargedTo { account: account.to_string().parse().unwrap(), address: address.parse().unwrap() }
    }

    /// How many of 1,000 exports are admitted. They refill too slowly to matter here.
    fn exports(limits: &RateLimits, charged_to: impl Fn(usize) -> ChargedTo) -> usize {
        (0..1000).filter(|&attempt| limits.spend(RateLimit::Export, charged_to(attempt)).is_ok()).count()
    }

    #[test]
    fn addresses_of_one_ipv6_network_share_an_allowance() {
        let limits = RateLimits::new(Networks::default());
        let admitted = exports(&limits, |host| charged_to(host, &format!("2001:db8:0:1::{host}")));
        assert!((400..410).contains(&admitted), "{admitted}");
        assert!(limits.spend(RateLimit::Export, charged_to(0, "2001:db8:0:2::1")).is_ok());
    }

    #[test]
    fn what_a_players_limit_refuses_is_not_charged_to_their_address() {
        let limits = RateLimits::new(Networks::default());
        assert_eq!(exports(&limits, |_| charged_to(0, "192.0.2.1")), 10);
        let others = exports(&limits, |attempt| charged_to(attempt + 1, "192.0.2.1"));
        assert!((390..400).contains(&others), "{others}");
    }

    #[test]
    fn what_an_addresss_limit_refuses_is_not_charged_to_the_player() {
        let limits = RateLimits::new(Networks::default());
        exports(&limits, |attempt| charged_to(attempt + 1, "192.0.2.1"));
        let here = exports(&limits, |_| charged_to(0, "192.0.2.1"));
        let elsewhere = exports(&limits, |_| charged_to(0, "192.0.2.2"));
        assert!(here < 10 && here + elsewhere == 10, "{here} {elsewhere}");
    }

    #[test]
    fn one_player_can_neither_empty_an_address_nor_use_all_that_comes_back_to_it() {
        for (number, limit) in RateLimit::ALL.into_iter().enumerate() {
            assert_eq!(limit as usize, number);
            let Rate(shared_burst, shared_rate) = limit.rates().per_address;
            if let Some(Rate(burst, rate)) = limit.rates().per_player {
                assert!(shared_burst >= 10 * burst && shared_rate >= 2 * rate, "{limit:?}");
            }
        }
    }
}
