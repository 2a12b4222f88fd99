//! Draws the faults of a run from its seed.

use std::fmt;
use std::time::Duration;

use clap::ValueEnum;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

pub const NODES: usize = 3;

/// Long enough, after its lease has ended, for an isolated node to close its sockets.
const STRANDING: Duration = Duration::from_secs(11);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum, Serialize)]
#[value(rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Kill,
    Freeze,
    Drain,
    Restart,
    RestartNats,
    RestartPostgres,
    CrashPostgres,
    FullDisk,
    SlowPostgres,
    SlowNats,
    SilencePostgres,
    SilenceNats,
    ExpireLease,
}

/// What a fault acts on. Two faults that overlap never share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Node(usize),
    Nats,
    Postgres,
    /// The link of one node, or of all.
    PostgresLink(Option<usize>),
    NatsLink(Option<usize>),
    /// The node that is writing most when the fault begins.
    BusiestNode,
}

impl Target {
    fn conflicts_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::BusiestNode, _) | (_, Self::BusiestNode) => true,
            (Self::PostgresLink(one), Self::PostgresLink(another))
            | (Self::NatsLink(one), Self::NatsLink(another)) => {
                one.is_none() || another.is_none() || one == another
            }
            _ => self == other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: Kind,
    pub target: Target,
    /// The time from the start of its episode.
    pub offset: Duration,
    /// How long the condition lasts, or the process stays down.
    pub length: Duration,
    /// What a slow link adds to each round trip.
    pub delay: Option<Duration>,
}

/// Faults that overlap. The cluster must recover from one episode before the next begins.
pub type Episode = Vec<Fault>;

/// Draws `count` faults of the `kinds`. The `lease` scales their lengths, and changes nothing else.
pub fn draw(seed: u64, count: usize, kinds: &[Kind], lease: Duration) -> Vec<Episode> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut episodes: Vec<Episode> = Vec::new();
    for _ in 0..count {
        let Some(&kind) = kinds.choose(&mut rng) else { break };
        let fault = Fault::draw(kind, lease, &mut rng);
        let overlaps = rng.random_ratio(2, 5);
        let fits = |episode: &Episode| {
            episode.len() < 3 && !episode.iter().any(|other| other.target.conflicts_with(fault.target))
        };
        let share = rng.random_range(0..100);
        match episodes.last_mut().filter(|episode| overlaps && fits(episode)) {
            Some(episode) => episode.push(Fault { offset: episode[0].length * share / 100, ..fault }),
            None => episodes.push(vec![fault]),
        }
    }
    episodes
}

impl Fault {
    fn draw(kind: Kind, lease: Duration, rng: &mut ChaCha8Rng) -> Self {
        let node = rng.random_range(0..NODES);
        let link = rng.random_ratio(2, 3).then_some(node);
        let short = Duration::from_millis(rng.random_range(100..1000));
        let past_lease = lease * rng.random_range(110..180) / 100;
        let sometimes_long = match rng.random_range(0..100) {
            0..50 => short,
            50..96 => past_lease,
            _ => lease + STRANDING,
        };
        let seldom_long = if rng.random_ratio(1, 6) { past_lease } else { short };
        let a_second_or_so = Duration::from_secs(1) + short / 2;
        let (target, length) = match kind {
            Kind::Kill | Kind::Drain => (Target::Node(node), seldom_long),
            Kind::Freeze => (Target::Node(node), sometimes_long),
            Kind::Restart => (Target::Node(node), Duration::ZERO),
            Kind::RestartNats => (Target::Nats, seldom_long),
            Kind::RestartPostgres | Kind::CrashPostgres | Kind::FullDisk => (Target::Postgres, seldom_long),
            Kind::SlowPostgres => (Target::PostgresLink(link), a_second_or_so),
            Kind::SlowNats => (Target::NatsLink(link), a_second_or_so),
            Kind::SilencePostgres => (Target::PostgresLink(link), sometimes_long),
            Kind::SilenceNats => (Target::NatsLink(link), sometimes_long),
            Kind::ExpireLease => (Target::BusiestNode, a_second_or_so),
        };
        let is_slow = matches!(kind, Kind::SlowPostgres | Kind::SlowNats);
        let delay = is_slow.then(|| Duration::from_millis(rng.random_range(20..600)));
        Self { kind, target, offset: Duration::ZERO, length, delay }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.to_possible_value().ok_or(fmt::Error)?.get_name())?;
        match self.target {
            Target::Node(node) | Target::PostgresLink(Some(node)) | Target::NatsLink(Some(node)) => {
                write!(f, " of node {node}")?;
            }
            Target::PostgresLink(None) | Target::NatsLink(None) => f.write_str(" of every node")?,
            Target::BusiestNode => f.write_str(" of the busiest node")?,
            Target::Nats | Target::Postgres => {}
        }
        if let Some(delay) = self.delay {
            write!(f, " by {} ms", delay.as_millis())?;
        }
        write!(f, " for {} ms", self.length.as_millis())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEASE: Duration = Duration::from_secs(2);

    fn thousand(seed: u64) -> Vec<Episode> {
        draw(seed, 1000, Kind::value_variants(), LEASE)
    }

    #[test]
    fn the_seed_alone_decides_the_schedule() {
        assert_eq!(thousand(7), thousand(7));
        assert_ne!(thousand(7), thousand(8));
    }

    #[test]
    fn a_shorter_run_has_the_first_faults_of_a_longer_one() {
        assert_eq!(draw(7, 30, Kind::value_variants(), LEASE).concat(), thousand(7).concat()[..30]);
    }

    #[test]
    fn there_are_as_many_faults_as_asked_for_and_of_every_kind() {
        let faults = thousand(1).concat();
        assert_eq!(faults.len(), 1000);
        assert!(Kind::value_variants().iter().all(|kind| faults.iter().any(|fault| fault.kind == *kind)));
    }

    #[test]
    fn freezes_fall_on_both_sides_of_any_lease() {
        for lease in [LEASE, LEASE * 5] {
            let freezes = draw(1, 100, &[Kind::Freeze], lease).concat();
            assert!(freezes.iter().all(|fault| fault.kind == Kind::Freeze));
            assert!(freezes.iter().filter(|fault| fault.length < lease).count() > 25);
            assert!(freezes.iter().filter(|fault| fault.length > lease).count() > 25);
        }
    }

    #[test]
    fn faults_overlap_but_never_on_one_target() {
        let episodes = thousand(1);
        assert!(episodes.iter().filter(|episode| episode.len() > 1).count() > 100);
        for episode in episodes {
            for (index, fault) in episode.iter().enumerate() {
                assert!(fault.offset <= episode[0].length);
                assert!(episode[..index].iter().all(|other| other.target != fault.target));
                assert!(fault.kind != Kind::ExpireLease || episode.len() == 1);
            }
        }
        assert!(Target::NatsLink(None).conflicts_with(Target::NatsLink(Some(1))));
        assert!(!Target::NatsLink(None).conflicts_with(Target::PostgresLink(None)));
    }
}
