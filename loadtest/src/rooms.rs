//! Co-op rooms whose members take turns to tap until their board is finished.

use std::fmt;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use hdrhistogram::Histogram;
use hunchless_engine::room::Setup;
use hunchless_schema::wire::{Command, Start};

use crate::Error;
use crate::bot::Bot;

#[derive(clap::Args)]
pub struct Plan {
    /// The host and port of your own server, started with --rate-limit-exempt for this machine
    #[arg(long, default_value = "127.0.0.1:8080")]
    pub server: String,
    /// Rooms that play at once
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=2000))]
    pub rooms: u16,
    /// Players in each room
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=64))]
    pub players: u8,
    /// Seconds after which the run is given up
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub time_limit: u64,
}

pub struct Report {
    /// For each tap, the microseconds until the last member of its room had it.
    pub latencies: Histogram<u64>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, tail] = [0.5, 0.99].map(|share| self.latencies.value_at_quantile(share) as f64 / 1000.0);
        let taps = self.latencies.len();
        write!(f, "{taps} taps reached every member once and in order: p50 {median:.1} ms, p99 {tail:.1} ms")
    }
}

pub async fn run(plan: &Plan) -> Result<Report, Error> {
    let rooms = try_join_all((0..plan.rooms).map(|_| play_room(plan)));
    let rooms = tokio::time::timeout(Duration::from_secs(plan.time_limit), rooms)
        .await
        .map_err(|_| Error::OutOfTime)??;
    let mut latencies = Histogram::new(3).expect("three digits of precision are allowed");
    rooms.into_iter().flatten().for_each(|latency| latencies += latency.as_micros() as u64);
    Ok(Report { latencies })
}

async fn play_room(plan: &Plan) -> Result<Vec<Duration>, Error> {
    let mut bots = try_join_all((0..plan.players).map(|_| Bot::connect(&plan.server))).await?;
    let seats = i64::from(plan.players).try_into().expect("a plan has 1 to 64 players");
    let room = bots[0].open_room(Setup { seats, ..Setup::default() }).await?.to_string();
    try_join_all(
        bots.iter_mut()
            .map(|bot| bot.send(Command::Join { room: room.clone(), spectate: false, recap: false })),
    )
    .await?;
    bots[0].send(Command::Start(Start { room: Some(room), ..Start::default() })).await?;
    converge(&mut bots).await?;
    let mut latencies = Vec::new();
    while let Some(tap) = bots[0].forced_tap() {
        let sent = Instant::now();
        bots.rotate_left(1);
        bots[0].send(tap).await?;
        converge(&mut bots).await?;
        latencies.push(sent.elapsed());
    }
    let finished = bots[0].play.as_ref().is_some_and(|play| play.outcome.is_some());
    if finished { Ok(latencies) } else { Err(Error::Broken("a board got stuck".into())) }
}

/// Waits until everyone has come as far as the first bot, and checks that they see the same board.
async fn converge(bots: &mut [Bot]) -> Result<(), Error> {
    let seen = |bot: &Bot| bot.play.as_ref().map(|play| (play.seq, play.revealed.clone()));
    let expected = seen(&bots[0]);
    for bot in bots {
        while bot.play.as_ref().map(|play| play.seq) < expected.as_ref().map(|(seq, _)| *seq) {
            bot.receive().await?;
        }
        if seen(bot) != expected {
            return Err(Error::Broken("two members of a room see different boards".into()));
        }
    }
    Ok(())
}
