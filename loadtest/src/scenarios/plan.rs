//! The flags that every scenario takes.

use std::time::Duration;

use clap::value_parser;
use hunchless_engine::{Level, Size};

use super::Scenario;
use crate::bots::{Format, Lineup};
use crate::{Error, Result};

#[derive(Clone, clap::Parser)]
pub struct Plan {
    /// The host and port of your own server, without TLS, started with --rate-limit-exempt for this machine.
    /// Give several nodes with commas between, and each room's players are spread over them
    #[arg(long, env = "HUNCHLESS_SERVER", value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_delimiter = ',', value_parser = address)]
    pub server: Vec<String>,
    /// Players at once, up to 100000 [default: 4000 for midnight and reconnect, one room for spectators, else 800]
    #[arg(long, env = "HUNCHLESS_PLAYERS", value_name = "COUNT", value_parser = value_parser!(u32).range(1..=100_000))]
    pub players: Option<u32>,
    /// Players in each room, up to 64
    #[arg(long, env = "HUNCHLESS_ROOM_SIZE", value_name = "COUNT", default_value_t = 8, value_parser = value_parser!(u8).range(1..=64))]
    pub room_size: u8,
    /// What is played, by equal numbers, with commas between [default: all for steady and churn, daily for midnight, else coop]
    #[arg(long, env = "HUNCHLESS_GAMES", value_name = "GAME", value_delimiter = ',', ignore_case = true)]
    pub games: Vec<Format>,
    /// Who watches each co-op room, up to 1900. In stalled, they never read [default: 1000 for spectators, 2 for stalled]
    #[arg(long, env = "HUNCHLESS_SPECTATORS", value_name = "COUNT", value_parser = value_parser!(u16).range(..=1900))]
    pub spectators: Option<u16>,
    /// Moves a second in all, up to a million. A ramp begins there [default: one for each player every 2 s]
    #[arg(long, env = "HUNCHLESS_RATE", value_name = "MOVES", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub rate: Option<u32>,
    /// The length of each stage of play, up to 3600 [default: 70 for stalled, 1200 for churn, 5 for ramp and overload, else 20]
    #[arg(long, env = "HUNCHLESS_SECONDS", value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=3600))]
    pub seconds: Option<u64>,
    /// Of the boards, as width x height
    #[arg(long, env = "HUNCHLESS_SIZE", default_value_t)]
    pub size: Size,
    /// Of the boards, from 1 to 7
    #[arg(long, env = "HUNCHLESS_LEVEL", default_value = "1")]
    pub level: Level,
    /// The server's process, if it runs on this Linux machine, to report its CPU and memory
    #[arg(long, env = "HUNCHLESS_PID", value_name = "ID", value_delimiter = ',')]
    pub pid: Vec<u32>,
    /// Seconds, up to 7200, after which the run is given up [default: 600 more than its stages can take]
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

impl Plan {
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

    pub(super) fn lineups(&self, scenario: Scenario) -> Result<Vec<Lineup>> {
        let games = match scenario {
            _ if !self.games.is_empty() => &self.games,
            Scenario::Steady | Scenario::Churn => <Format as clap::ValueEnum>::value_variants(),
            Scenario::Midnight => &[Format::Daily],
            _ => &[Format::Coop],
        };
        let watchers = |usual| self.spectators.unwrap_or(usual).into();
        let (spectators, stalled) = match scenario {
            Scenario::Spectators => (watchers(1000), 0),
            Scenario::Stalled => (0, watchers(2)),
            _ => (watchers(0), 0),
        };
        let (mut lineups, everyone, room_size) = (Vec::new(), self.players(scenario), self.room_size.into());
        for (first, &format) in (0..everyone).step_by(room_size).zip(games.iter().cycle()) {
            let players = room_size.min(everyone - first);
            let party =
                Lineup { format, players, spectators: 0, stalled: 0, size: self.size, level: self.level };
            match format {
                Format::Split if !(2..=8).contains(&players) => {
                    let cause = format!("split clues takes rooms of 2 to 8, and one would have {players}");
                    return Err(Error::Setup(format!("{cause}; change --players, --room-size or --games")));
                }
                Format::Coop | Format::MysteryCoop => lineups.push(Lineup { spectators, stalled, ..party }),
                _ if format.mode().is_some() => lineups.push(party),
                _ => lineups.extend(vec![Lineup { players: 1, ..party }; players]),
            }
        }
        Ok(lineups)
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
