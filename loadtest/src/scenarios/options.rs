//! The scenarios, the flags that they all take, and each scenario's defaults.

use std::time::Duration;

use clap::value_parser;
use hunchless_engine::{Level, Size};

use crate::bots::{Format, PartySpec};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenario {
    Steady,
    Ramp,
    Midnight,
    Spectators,
    Reconnect,
    Stalled,
    Overload,
    Churn,
}

#[derive(Clone, clap::Parser)]
pub struct ScenarioOptions {
    /// The host and port of your own server, without TLS, started with --rate-limit-exempt for this machine.
    /// With several nodes, separated by commas, each room's players are spread over them
    #[arg(long, env = "HUNCHLESS_SERVER", value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_delimiter = ',', value_parser = address)]
    pub server: Vec<String>,
    /// Players at once, up to 100000 [default: 4000 for midnight and reconnect, one room for spectators, else 800]
    #[arg(long, env = "HUNCHLESS_PLAYERS", value_name = "COUNT", value_parser = value_parser!(u32).range(1..=100_000))]
    pub players: Option<u32>,
    /// Players in each room, up to 64
    #[arg(long, env = "HUNCHLESS_ROOM_SIZE", value_name = "COUNT", default_value_t = 8, value_parser = value_parser!(u8).range(1..=64))]
    pub room_size: u8,
    /// The games to play, separated by commas. Players are divided evenly among them [default: all for steady and churn, daily for midnight, else coop]
    #[arg(long, env = "HUNCHLESS_GAMES", value_name = "GAME", value_delimiter = ',', ignore_case = true)]
    pub games: Vec<Format>,
    /// Spectators in each co-op room, up to 1900. In stalled, they never read their sockets [default: 1000 for spectators, 2 for stalled]
    #[arg(long, env = "HUNCHLESS_SPECTATORS", value_name = "COUNT", value_parser = value_parser!(u16).range(..=1900))]
    pub spectators: Option<u16>,
    /// Total moves per second, up to a million. A ramp starts at this rate [default: one for each player every 2 s]
    #[arg(long, env = "HUNCHLESS_RATE", value_name = "MOVES", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub rate: Option<u32>,
    /// The length of each stage of play, up to 3600 [default: 70 for stalled, 1200 for churn, 5 for ramp and overload, else 20]
    #[arg(long, env = "HUNCHLESS_SECONDS", value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=3600))]
    pub seconds: Option<u64>,
    /// Start every room at the beginning of its board, so that all the rounds end together
    #[arg(long, env = "HUNCHLESS_NO_STAGGER", value_parser = clap::builder::BoolishValueParser::new())]
    pub no_stagger: bool,
    /// The size of the boards, as width x height
    #[arg(long, env = "HUNCHLESS_SIZE", default_value_t)]
    pub size: Size,
    /// The level of the boards, from 1 to 7
    #[arg(long, env = "HUNCHLESS_LEVEL", default_value = "1")]
    pub level: Level,
    /// The server's process id, if it runs on this Linux machine, to report its CPU and memory
    #[arg(long, env = "HUNCHLESS_PID", value_name = "ID", value_delimiter = ',')]
    pub pid: Vec<u32>,
    /// The time limit of the run in seconds, up to 7200 [default: 600 more than its stages can take]
    #[arg(long, env = "HUNCHLESS_TIME_LIMIT", value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=7200))]
    pub time_limit: Option<u64>,
}

fn address(text: &str) -> std::result::Result<String, &'static str> {
    let text = text.trim().to_lowercase();
    let bare = text.trim_start_matches("http://").trim_end_matches('/');
    let is_address =
        |(host, port): (&str, &str)| !host.contains(['/', ' ', '@']) && port.parse::<u16>().is_ok();
    let fits = bare.rsplit_once(':').is_some_and(is_address);
    fits.then(|| bare.into())
        .ok_or("give the host and port that the server listens on, such as 127.0.0.1:8080")
}

impl ScenarioOptions {
    fn players(&self, scenario: Scenario) -> usize {
        let usual = match scenario {
            Scenario::Midnight | Scenario::Reconnect => 4000,
            Scenario::Spectators => self.room_size.into(),
            _ => 800,
        };
        self.players.unwrap_or(usual) as usize
    }

    pub(super) fn rate(&self, scenario: Scenario) -> f64 {
        self.rate.map_or(self.players(scenario) as f64 / 2.0, f64::from)
    }

    pub(super) fn length(&self, scenario: Scenario) -> Duration {
        Duration::from_secs(self.seconds.unwrap_or(match scenario {
            Scenario::Stalled => 70,
            Scenario::Churn => 1200,
            Scenario::Ramp | Scenario::Overload => 5,
            _ => 20,
        }))
    }

    pub(super) fn specs(&self, scenario: Scenario) -> Result<Vec<PartySpec>> {
        let games = match scenario {
            _ if !self.games.is_empty() => &self.games,
            Scenario::Steady | Scenario::Churn => <Format as clap::ValueEnum>::value_variants(),
            Scenario::Midnight => &[Format::Daily],
            _ => &[Format::Coop],
        };
        let watchers = |usual| self.spectators.unwrap_or(usual).into();
        let spectators = match scenario {
            Scenario::Spectators => watchers(1000),
            Scenario::Stalled => 0,
            _ => watchers(0),
        };
        let stalled = if scenario == Scenario::Stalled { watchers(2) } else { 0 };
        let mut specs = Vec::new();
        let everyone = self.players(scenario);
        let room_size = self.room_size.into();
        for (first, &format) in (0..everyone).step_by(room_size).zip(games.iter().cycle()) {
            let players = room_size.min(everyone - first);
            let party =
                PartySpec { format, players, spectators: 0, stalled: 0, size: self.size, level: self.level };
            match format {
                Format::Split | Format::TeamsSplit
                    if party.teams().is_none() && !(2..=8).contains(&players) =>
                {
                    let cause = format!("split clues takes rooms of 2 to 8, and one would have {players}");
                    return Err(Error::Setup(format!("{cause}; change --players, --room-size or --games")));
                }
                Format::Coop | Format::MysteryCoop => specs.push(PartySpec { spectators, stalled, ..party }),
                _ if format.mode().is_some() => specs.push(party),
                _ => specs.extend(vec![PartySpec { players: 1, ..party }; players]),
            }
        }
        Ok(specs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_the_server_prints_it_and_tls_is_refused() {
        for typed in ["127.0.0.1:8080", " HTTP://127.0.0.1:8080/ "] {
            assert_eq!(address(typed).as_deref(), Ok("127.0.0.1:8080"));
        }
        assert!(
            ["https://play.example.org:443", "play.example.org", ""]
                .map(address)
                .iter()
                .all(|read| read.is_err())
        );
    }
}
